# Right answers pick the way through the first two, and counting in fives leads through the third.
title: Number trails
page: {fields: [name, class, date]}
mazes:
  count: 3
  age: 8
  grid: [square, hex, square]
  trail:
    - sums: {use: [add, subtract], up_to: 20}
    - sums: {table: 7}
    - counting: {from: 5, by: 5}
