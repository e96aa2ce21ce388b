# Wide corridors and bold walls, for a crayon.
title: Take me home
page: {fields: [name]}
mazes:
  count: 3
  age: {from: 4, to: 5}
  label: [Help the bee find the flower, Help the dog find the bone, Help the rabbit find the carrot]
style:
  walls: [tubes, rounded, lines]
  start: [bee, dog, rabbit]
  finish: [flower, bone, carrot]
  stars: off
answers: none
