# The answers to the sums, and then counting in fives, lead the way.
title: Number trails
page: {fields: [name, class, date]}
mazes:
  count: 2
  difficulty: 4.5
  grid: [square, hex]
  trail:
    - sums: {use: [add, subtract], up_to: 20}
    - counting: {from: 5, by: 5}
