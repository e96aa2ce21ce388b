# A printmaze job. Build it with: printmaze build THIS-FILE
title: My mazes
seed: SEED  # another seed gives other mazes

page:
  size: a4  # or letter, a5, 6x9in ...
  fields: [name, date]  # lines to write on

mazes:
  count: 4
  per_page: 1
  difficulty: easy  # beginner, easy, medium, hard, expert, 1 to 12, or {from: easy, to: hard}
  grid: square  # a list takes turns: [square, hex, circular]
  # shape: [heart, cat, rocket]  # see: printmaze list shapes

style:
  start: mouse  # arrow, dot, word, or see: printmaze list pictures
  finish: cheese

answers: end  # or next, separate, none
