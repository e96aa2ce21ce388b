# A puzzle book. `printmaze check THIS-FILE` shows its plan and the printer's rules.
# `printmaze build THIS-FILE` writes the interior and the cover.
title: My Big Book of Mazes
subtitle: From easy to hard
author: Your Name
seed: SEED  # keep this, and the mazes stay the same while you edit the rest
# theme: dinosaurs  # an illustrated book, if you also remove style and color; see: printmaze list themes

page:
  size: 8.5x11in

book:
  printer: kdp  # or ingramspark, lulu, home, download
  stock: white  # or cream, standard-color, color
  front: [title, copyright, belongs-to, instructions, contents]
  blank_backs: off  # on: nothing behind a puzzle, for felt pens
  cover:
    color: "#0d63a6"
    blurb: Mazes that start easy and get harder, with every answer in the back.

style:
  start: mouse  # see: printmaze list pictures
  finish: cheese

answers:
  per_page: 4  # or auto: as many as stay easy to read

sections:
  - title: Warm-up
    intro: Sharpen your pencil.
    count: 27
    difficulty: {from: easy, to: 5}
  - title: Shapes
    count: 19
    difficulty: {from: 5, to: 6.5}
    shape: [heart, cat, star, rocket, rabbit, house, dinosaur, butterfly, apple, duck]
  - title: Round and round
    count: 27
    difficulty: {from: medium, to: hard}
    grid: [circular, hex]

# redo: [7, 12]  # replaces just these mazes
