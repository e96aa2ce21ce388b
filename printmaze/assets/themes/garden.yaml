format: 1
about: Bees, snails and flowers
extends: storybook  # in which scenes, picture mazes and grids take turns, to suit each level
mazes:
  shape: [snail, strawberry, hedgehog, tulip, frog, bee, mushroom, flower, butterfly, caterpillar]
  scenery: [tulip, sunflower, mushroom, flower, seedling, tree, ladybug]
  # A sentence for each start and finish below.
  instructions:
    [help_find, help_find, help_find, help_reach, help_reach, help_find, help_find, help_find, help_reach,
     help_find, take_to]
style:
  start: [bee, snail, caterpillar, butterfly, bird, squirrel, ant, hedgehog, ladybug, rabbit, raindrop]
  finish:
    [sunflower, leafy-green, apple, tulip, nest-with-eggs, chestnut, strawberry, mushroom, four-leaf-clover,
     carrot, seedling]
  ground: ["#cdeaa5", "#fbd5df", "#fbe9a6", "#bfe6d6", "#ded5f5"]
  accent: "#a52a62"
  heading_font: Fredoka
  font: Andika
book:
  cover: {color: "#4e9f45"}
