# The letters of each word lie along the way out.
title: Animal words
page: {fields: [name, date]}
mazes:
  count: 3
  age: 7
  trail: {spell: [rabbit, giraffe, dolphin]}
style: {walls: rounded, start: word, finish: word}
