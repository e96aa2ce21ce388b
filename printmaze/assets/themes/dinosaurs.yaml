format: 1
about: Dinosaurs, eggs and volcanoes
extends: storybook  # in which scenes, picture mazes and grids take turns, to suit each level
mazes:
  shape: [t-rex, volcano, dinosaur, egg, crocodile, mountain, palm-tree, dodo]
  scenery: [palm-tree, volcano, herb, rock, t-rex, dinosaur, tree]
  # A sentence for each start and finish below.
  instructions:
    [help_find, help_find, help_reach, take_to, help_find, help_find, help_reach, help_find, help_reach,
     help_find, help_find]
style:
  start: [dinosaur, t-rex, turtle, egg, dinosaur, crocodile, t-rex, lizard, dinosaur, dodo, t-rex]
  finish:
    [egg, meat-on-bone, desert-island, nest-with-eggs, herb, fish, volcano, beetle, palm-tree, grapes, bone]
  ground: ["#c5e59b", "#f6dc9c", "#a9dfc3", "#f7c99b", "#d5e8f5"]
  accent: "#2e7031"
  heading_font: Fredoka
  font: Andika
book:
  cover: {color: "#3f9b4b"}
