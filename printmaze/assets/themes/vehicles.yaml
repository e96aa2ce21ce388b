format: 1
about: Cars, trains, boats and planes
extends: storybook  # in which scenes, picture mazes and grids take turns, to suit each level
mazes:
  shape: [truck, bus, tractor, ship, train, fire-engine, airplane, car, helicopter]
  scenery: [tree, house, vertical-traffic-light, pine-tree, office-building, construction-sign]
  # A sentence for each start and finish below.
  instructions:
    [help_reach, help_reach, help_reach, help_reach, help_reach, take_to, help_reach, help_reach,
     help_reach, help_reach, help_reach]
style:
  start: [bus, fire-engine, car, ambulance, train, parcel, tractor, racing-car, airplane, taxi, bicycle]
  finish:
    [school, fire, fuel-pump, hospital, station, truck, corn, chequered-flag, desert-island, hotel, tent]
  ground: ["#c3e3a4", "#cfd8e3", "#fbe08f", "#b6dcf3", "#f8cbb8"]
  accent: "#1c56a3"
  heading_font: Fredoka
  font: Andika
book:
  cover: {color: "#e0472f"}
