format: 1
about: Monkeys, tigers and parrots
extends: storybook  # in which scenes, picture mazes and grids take turns, to suit each level
mazes:
  shape: [elephant, lion, parrot, monkey-face, hippo, tiger-face, frog, pineapple, rhino]
  scenery: [palm-tree, hibiscus, herb, parrot, snake, tree, butterfly]
  # A sentence for each start and finish below.
  instructions:
    [help_find, help_find, help_find, help_reach, help_reach, help_find, help_reach, help_find, help_reach,
     help_find, help_find]
style:
  start: [monkey, elephant, parrot, tiger, frog, gorilla, sloth, hippo, butterfly, orangutan, giraffe]
  finish: [banana, watermelon, mango, palm-tree, lotus, pineapple, tree, melon, hibiscus, coconut, herb]
  ground: ["#9fd98f", "#f5d98a", "#93d8bd", "#d5e88a", "#f7c9a0"]
  accent: "#1b6340"
  heading_font: Fredoka
  font: Andika
book:
  cover: {color: "#1d7d4e"}
