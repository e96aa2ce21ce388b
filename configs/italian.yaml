# Italian words throughout. The text is model-translated.
language: it
title: Labirinti in città
subtitle: Perché perdersi è divertente
page: {fields: [name, class, date]}
mazes:
  per_page: 4
  difficulty: {from: 3, to: 5}
  grid: [square, circular, hex, triangle]
  label: "Labirinto {number}: {difficulty}"
