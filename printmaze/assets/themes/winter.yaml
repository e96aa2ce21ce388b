format: 1
about: Snowmen, penguins and warm mittens
extends: storybook  # in which scenes, picture mazes and grids take turns, to suit each level
mazes:
  shape: [snowman, penguin, polar-bear, pine-tree, seal, fox, owl, teapot, mountain]
  scenery: [pine-tree, snowflake, snowman, snow-capped-mountain, ice-cube, deer, house]
  # A sentence for each start and finish below.
  instructions:
    [help_find, help_find, help_reach, help_reach, help_reach, help_find, take_to, help_find, help_find,
     take_to, help_find]
style:
  start: [penguin, snowman, skier, polar-bear, fox, child, sled, squirrel, seal, scarf, snowboarder]
  finish:
    [fish, top-hat, snow-capped-mountain, ice-cube, pine-tree, gloves, house, chestnut, penguin, snowman,
     hot-beverage]
  ground: ["#cde6f8", "#d9d7f4", "#bfe6e6", "#b3cff0", "#3d6ea5"]
  accent: "#1f5c99"
  heading_font: Fredoka
  font: Andika
book:
  cover: {color: "#4a90cf"}
