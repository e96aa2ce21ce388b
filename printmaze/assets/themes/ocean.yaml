format: 1
about: Whales, fish and treasure under the sea
extends: storybook  # in which scenes, picture mazes and grids take turns, to suit each level
mazes:
  shape: [whale, tropical-fish, turtle, ship, dolphin, seal, fish, shark]
  scenery: [coral, spiral-shell, squid, oyster, crab, anchor, bubbles]
  # A sentence for each start and finish below.
  instructions:
    [help_find, help_find, help_reach, help_find, help_reach, help_find, take_to, help_find, help_reach,
     help_find, help_find]
style:
  start: [dolphin, crab, sailboat, octopus, tropical-fish, whale, ship, lobster, turtle, seal, shark]
  finish: [fish, spiral-shell, desert-island, gem, coral, dolphin, anchor, crown, beach, shrimp, pufferfish]
  ground: ["#a8dcf2", "#f7e3b0", "#9fe0d8", "#b9cdf5", "#f9d3c8"]
  accent: "#0b5f8f"
  heading_font: Fredoka
  font: Andika
book:
  cover: {color: "#1783bd"}
