# A week's spelling list on one sheet. The letters of each word lie along the way out.
title: Animal words
page: {fields: [name, date]}
mazes:
  age: 7
  per_page: 12
  trail:
    spell: [rabbit, giraffe, dolphin, whale, monkey, zebra, lamb, spider, beetle, tiger, squirrel, donkey]
style: {walls: rounded, stars: off}
