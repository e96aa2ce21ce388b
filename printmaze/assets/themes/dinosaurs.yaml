format: 1
about: Dinosaurs, eggs and volcanoes
extends: storybook  # scenes, picture mazes and grids take turns, to suit each level
mazes:
  shape: [t-rex, volcano, dinosaur, egg, crocodile, palm-tree, turtle, lizard]
  scenery: [palm-tree, volcano, herb, rock, t-rex, dinosaur, tree]
  # One sentence for each pair below.
  instructions: [help_find, help_find, help_reach, take_to, help_reach, help_find, help_reach]
style:
  start:  [dinosaur, t-rex, turtle, egg, t-rex, crocodile, dinosaur]
  finish: [egg, meat-on-bone, desert-island, nest-with-eggs, volcano, fish, palm-tree]
  ground: ["#c5e59b", "#f6dc9c", "#a9dfc3", "#f7c99b"]
  accent: "#2e7031"
  font: Andika
book:
  cover: {color: "#3f9b4b"}
