format: 1
about: Castles, dragons and unicorns
extends: storybook  # in which scenes, picture mazes and grids take turns, to suit each level
mazes:
  shape: [unicorn, crown, frog, mushroom, swan, castle, gem, dress]
  scenery: [castle, mushroom, pine-tree, rose, sparkles, tree, fairy]
  # A sentence for each start and finish below.
  instructions:
    [help_reach, help_reach, help_find, help_find, help_find, help_find, help_find, take_to, help_reach,
     help_find, take_to]
style:
  start: [princess, unicorn, dragon, king, fairy, frog, wizard, key, swan, elf, rose]
  finish:
    [castle, rainbow, gem, crown, magic-wand, princess, crystal-ball, padlock, lotus, mushroom, princess]
  ground: ["#f8cfe4", "#d9cdf5", "#c8e9bd", "#fbe5ae", "#c6e4f7"]
  accent: "#7a2f94"
  heading_font: Fredoka
  font: Andika
book:
  cover: {color: "#8a4cb8"}
