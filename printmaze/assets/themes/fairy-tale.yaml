format: 1
about: Castles, dragons and unicorns
extends: storybook  # in which scenes, picture mazes and grids take turns, to suit each level
mazes:
  shape: [castle, unicorn, crown, dragon-face, princess, frog, wizard, swan, mushroom, gem]
  scenery: [castle, mushroom, pine-tree, rose, sparkles, tree, fairy]
  # A sentence for each start and finish below.
  instructions:
    [help_reach, help_reach, help_find, help_find, help_find, help_find, help_find, take_to, help_find,
     help_find, take_to]
style:
  start: [princess, unicorn, dragon, king, fairy, frog, wizard, key, mermaid, elf, ring]
  finish:
    [castle, rainbow, gem, crown, magic-wand, princess, crystal-ball, padlock, spiral-shell, mushroom, king]
  ground: ["#f8cfe4", "#d9cdf5", "#c8e9bd", "#fbe5ae", "#c6e4f7"]
  accent: "#7a2f94"
  heading_font: Fredoka
  font: Andika
book:
  cover: {color: "#8a4cb8"}
