# Each algorithm's plain output at one size, with its measured level.
title: Eleven algorithms
mazes:
  count: 11
  per_page: 3x4
  size: 16x15
  algorithm: [backtracker, growing-tree, hunt-and-kill, kruskal, prim, wilson, aldous-broder,
              eller, sidewinder, binary-tree, division]
  label: "{algorithm}, {level}"
style: {stars: off}
answers: {per_page: 3x4}
