format: 1
about: Santa, presents and trees
extends: storybook  # in which scenes, picture mazes and grids take turns, to suit each level
mazes:
  shape: [christmas-tree, santa, gift, snowman, bell, teddy, cookie, star, deer]
  scenery: [christmas-tree, gift, snowman, bell, snowflake, candle, candy]
  # A sentence for each start and finish below.
  instructions:
    [help_reach, take_to, help_find, help_find, help_find, take_to, help_reach, help_find, help_find,
     take_to, help_find]
style:
  start: [santa, gift, deer, elf, snowman, teddy, angel, santa, penguin, candy, mrs-claus]
  finish: [house, christmas-tree, carrot, gift, scarf, sled, glowing-star, cookie, bell, socks, deer]
  ground: ["#bfe2c3", "#f6c3bd", "#cfe6f7", "#f8e3a6", "#2f7d4f"]
  accent: "#b01e28"
  heading_font: Fredoka
  font: Andika
book:
  cover: {color: "#b5232d"}
