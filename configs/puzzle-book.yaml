# A book for KDP: `printmaze build` gives the interior and the cover.
title: 100 Mazes for Clever Kids
subtitle: From first steps to fiendish
author: Printmaze Press
seed: 2027
page: {size: 8.5x11in}
book:
  printer: kdp
  front: [title, copyright, belongs-to, instructions, contents]
  back:
    - {title: You did it!, image: trophy, text: "One hundred mazes, and not one of them beat you."}
  cover:
    blurb: >
      Squares, honeycombs, circles and bridges. Cats, rockets and dinosaurs. Even pictures that
      appear only when you shade the way through. They start easy and end fiendish, and every
      answer is in the back.
style: {start: mouse, finish: cheese}
answers: {per_page: 4}
sections:
  - title: Warm-up
    intro: Sharpen your pencil. The mouse is hungry, and the cheese is not far.
    count: 23
    difficulty: {from: easy, to: 5.5}
    grid: [square, hex, square, circular, brick, octagon]
    style: {walls: [lines, lines, rounded]}
  - title: Shapes
    intro: Animals, machines and a few surprises.
    count: 23
    difficulty: {from: 5.5, to: 7}
    shape: [heart, cat, star, rocket, bunny, house, dinosaur, butterfly, apple, duck, castle, fish, pine,
            plane, llama, mushroom, anchor, guitar, umbrella, swan, crown, car, moon]
    style: {start: arrow, finish: arrow}
  - title: Over and under
    intro: These paths cross on bridges. You may go over or under, but you cannot jump off.
    count: 15
    difficulty: {from: 5.5, to: 7.5}
    weave: 18%
    style: {start: car, finish: house}
  - title: Round and round
    intro: No more corners to hide in.
    count: 15
    difficulty: {from: 6, to: 8}
    grid: [circular, hex, circular, cairo]
    shape: circle
    style: {start: bee, finish: flower}
  - title: Expert
    intro: These are big. Take your time.
    count: 15
    difficulty: {from: hard, to: expert}
    grid: [square, triangle, square, cairo]
    algorithm: [growing-tree, growing-tree, backtracker]
    style: {start: key, finish: gem}
  - title: Hidden pictures
    intro: A last surprise. Find the way through, then shade it in. What do you see?
    count: 9
    reveal: [heart, pine, fish, house, star, bunny, duck, apple, anchor]
    style: {start: pencil, finish: arrow}
