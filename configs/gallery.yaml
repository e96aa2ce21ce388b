# Grids, shapes, walls, twists and markers, six to a page.
title: Every kind of maze
page: {margins: 12mm}
mazes: {per_page: 6, difficulty: 4.5}
style: {stars: off}
answers: {per_page: 6}
sections:
  - title: Grids
    grid: [hex, triangle, circular, octagon, brick, cairo]
    label: [Hex, Triangle, Circular, Octagon, Brick, Cairo]
  - title: Outlines
    shape: [heart, star, ring, triangle, diamond, hexagon]
    grid: [square, hex, circular, triangle, square, hex]
    label: [Heart, Star on hex, Ring on circular, Triangle on triangle, Diamond, Hexagon on hex]
    corridor: 2mm
  - title: Silhouettes and letters
    shape: [cat, rocket, dinosaur, butterfly, {text: ADA}, {text: "2027"}]
    label: [Cat, Rocket, Dinosaur, Butterfly, Letters, Digits]
    corridor: 1.5mm
  - title: Walls
    grid: [square, hex, circular]
    label: [Rounded, Rounded hex, Rounded circular, Tubes, Hex tubes, Circular tubes]
    style: {walls: [rounded, rounded, rounded, tubes, tubes, tubes]}
  - title: Twists
    weave: [20%, 20%, 0%, 0%, 0%, 0%]
    loops: [0, 0, 30%, 0, 0, 0]
    reveal: [none, none, none, heart, none, none]
    ends: [top-bottom, corners, top-bottom, top-bottom, center, none]
    label: [Weave, Weave with square corners, Loops, Hidden picture, Goal in the centre, Closed]
    corridor: 1.5mm
    style: {walls: [tubes, lines, lines, lines, lines, lines]}
  - title: Markers and ends
    ends: [top-bottom, left-right, farthest, corners, left-right, center]
    grid: [square, square, square, square, hex, circular]
    label: [Pictures, Words, Dots, No markers, Bee and flower, Rocket and planet]
    style:
      start: [mouse, word, dot, none, bee, rocket]
      finish: [cheese, word, dot, none, flower, planet]
      solution: [solid, dashed]
