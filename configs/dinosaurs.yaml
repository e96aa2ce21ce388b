# One word, `theme`, gives a whole illustrated book: `printmaze build` writes the interior and the cover.
title: Dinosaur Mazes
author: Printmaze Press
seed: 2027
theme: dinosaurs
book: {cover: on}
mazes: {count: 24, age: {from: 4, to: 7}}
