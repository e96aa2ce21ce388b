format: 1
about: Farm animals, tractors and things to eat
extends: storybook  # in which scenes, picture mazes and grids take turns, to suit each level
mazes:
  shape: [pig, tractor, sheep, apple, cow, duck, rooster, horse, cow-face]
  scenery: [tree, sunflower, ear-of-rice, sheep, hen, tractor, corn]
  # A sentence for each start and finish below.
  instructions:
    [help_find, help_find, help_reach, help_find, help_find, help_find, help_find, help_find, take_to,
     help_find, take_to]
style:
  start: [chick, horse, farmer, pig, dog, cow, mouse, rabbit, tractor, cat, egg]
  finish: [hen, apple, tractor, corn, sheep, herb, cheese, carrot, house, glass-of-milk, basket]
  ground: ["#cbe89c", "#f8e09a", "#f3cdb0", "#b4e0b0", "#c9e6f5"]
  accent: "#a8321f"
  heading_font: Fredoka
  font: Andika
book:
  cover: {color: "#cf4a30"}
