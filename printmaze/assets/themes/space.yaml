format: 1
about: Rockets, planets and friendly aliens
extends: storybook  # in which scenes, picture mazes and grids take turns, to suit each level
mazes:
  shape: [rocket, planet, alien, ufo, astronaut, crescent-moon, robot, sun, star]
  scenery: [planet, star, satellite, crescent-moon, ufo, rocket]
  # A sentence for each start and finish below.
  instructions:
    [help_reach, help_find, help_reach, help_find, help_reach, take_to, help_find, help_reach, help_find,
     help_reach, help_find]
style:
  start: [rocket, alien, astronaut, robot, ufo, satellite, astronaut, rocket, alien-monster, robot, ufo]
  finish:
    [planet, ufo, rocket, battery, earth-globe-americas, full-moon, alien, crescent-moon, glowing-star,
     satellite, sun]
  ground: ["#c9c2f0", "#39457f", "#b5d3f5", "#5a3f8f", "#1f5a7a"]
  accent: "#39357f"
  heading_font: Fredoka
  font: Andika
book:
  cover: {color: "#262c63"}
