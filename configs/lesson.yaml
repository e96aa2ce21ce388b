# A computing lesson: three ways to turn a grid into a spanning tree, and a maze beside its graph.
title: How mazes are made
seed: 4
page: {fields: [name, date]}
mazes: {size: 8x5}
style: {art: color, stars: off}
sections:
  - algorithm: kruskal
    size: 5x9
    label: A maze is a tree
    instructions: >-
      These two pictures show one maze. Count the dots and the dark lines: what do you notice?
      Draw the route in both. Then add any one faint line, and find the loop that it makes.
    style: {walls: lines-and-graph}
  - algorithm: backtracker
    steps: 6
    label: Depth-first search
    instructions: >-
      It goes as deep as it can, and keeps its way back on a stack. At the dead end, circle every cell
      that it must take off the stack before it can carve again.
  - algorithm: kruskal
    steps: 6
    label: Kruskal's algorithm
    instructions: >-
      It tries the walls in a random order, and opens each one that parts two sets. In frame 5,
      find another wall that it will never open. How many sets are there in each frame?
  - algorithm: prim
    steps: 6
    label: Prim's algorithm
    instructions: >-
      It grows one tree outward from one cell. In frame 2, mark every wall that it could open next.
      Why do all three algorithms end with the same number of passages?
answers: {per_page: 2x2}
