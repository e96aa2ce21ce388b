# One PDF for each combination in the matrix. Build them with: printmaze build THIS-FILE -o sheets
title: Maze of the week
seed: SEED

page:
  fields: [name, date]

mazes:
  count: 4
  label: "Week {number}"

matrix:
  page.size: [a4, letter]
  mazes.difficulty: [easy, medium, hard]
