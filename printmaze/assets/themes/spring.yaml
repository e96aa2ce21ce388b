format: 1
about: Bunnies, chicks, eggs and blossom
extends: storybook  # in which scenes, picture mazes and grids take turns, to suit each level
mazes:
  shape: [bunny, egg, hatching-chick, tulip, sheep, duck, flower, butterfly, chick]
  scenery: [tulip, cherry-blossom, flower, seedling, butterfly, tree, chick]
  # A sentence for each start and finish below.
  instructions:
    [help_find, help_find, take_to, help_find, help_find, help_reach, help_reach, help_find, help_find,
     help_find, take_to]
style:
  start: [rabbit, chick, egg, bee, sheep, bird, butterfly, duck, frog, bunny, raindrop]
  finish:
    [carrot, hen, basket, cherry-blossom, four-leaf-clover, nest-with-eggs, tulip, hatching-chick, umbrella,
     egg, seedling]
  ground: ["#d6efb0", "#fbd9e6", "#fdf0ad", "#d2e6fa", "#e3d6f6"]
  accent: "#b8386e"
  heading_font: Fredoka
  font: Andika
book:
  cover: {color: "#e76f9f"}
