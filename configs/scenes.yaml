# Roads between clearings, past scenery. The first has no forks, for pencil control.
title: Dinosaur valley
mazes:
  count: 3
  age: [3, 5, 7]
  difficulty: [tracing, none, none]
  ends: inside
  scenery: [palm, volcano, t-rex]
style: {walls: roads, art: color, ground: "#c5e59b", start: dinosaur, finish: egg}
