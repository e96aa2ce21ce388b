# No walls: only the right numbers, letters, words or pictures lead across the stones.
title: Stepping stones
page: {fields: [name, date]}
style: {art: color, accent: "#1f6f8b"}
mazes:
  count: 4
  age: 7
  grid: [square, hex, brick, organic]
  trail:
    - follow: {multiples_of: 3}
    - follow: {right: [b], wrong: [d]}
    - follow: {right: [cat, hat, mat, bat], wrong: [cot, hit, map, bag]}
    - follow: {right: [🍎, 🍌, 🍓], wrong: [🥕, 🌽, 🥦]}
