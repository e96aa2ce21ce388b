# Picture mazes at three ages: the outline carries the likeness, so corridors can be as wide as the age needs.
title: Picture mazes
mazes:
  count: 6
  age: [4, 4, 7, 7, 11, 11]
  shape: [snowman, pumpkin, t-rex, rocket, elephant, butterfly]
  grid: [square, square, square, organic, hex, square]
style: {art: [color, line]}
answers: {per_page: 6}
