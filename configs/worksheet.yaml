# Four pages for a rainy break, with the answers at the end.
title: Rainy day mazes
page:
  fields: [name, date]
  logo: umbrella
mazes:
  count: 4
  difficulty: {from: easy, to: medium}
  instructions: Help the mouse find the cheese.
style:
  start: mouse
  finish: cheese
