format: 1
about: Pumpkins, ghosts and sweets; nothing too scary
extends: storybook  # in which scenes, picture mazes and grids take turns, to suit each level
mazes:
  shape: [pumpkin, ghost, owl, black-cat, bat, witch, crescent-moon, castle, candy]
  scenery: [pumpkin, spider-web, bat, maple-leaf, candle, owl, ghost]
  # A sentence for each start and finish below.
  instructions:
    [help_find, help_reach, help_find, help_reach, help_reach, help_reach, help_find, help_find, help_reach,
     take_to, help_find]
style:
  start: [witch, ghost, black-cat, vampire, spider, bat, zombie, skull, owl, candle, alien-monster]
  finish:
    [broom, derelict-house-building, pumpkin, castle, spider-web, crescent-moon, candy, bone, tree, pumpkin,
     lollipop]
  ground: ["#f9b968", "#6b4a9b", "#c5dc7f", "#d3c0ee", "#fbdc8a"]
  accent: "#a84400"
  heading_font: Fredoka
  font: Andika
book:
  cover: {color: "#4b2a7b"}
