format: 1
about: For adults, with no pictures; fine lines on many grids
style:
  accent: "#1f3a5f"
  heading_font: Rubik
  font: Rubik
levels:
  # A small maze looks best on a plain grid.
  - from: 1
    mazes: {grid: [square, hex, circular, brick]}
  - from: 4
    mazes: {grid: [square, circular, hex, cairo, organic, octagon, triangle, brick]}
book:
  cover: {color: "#1f3a5f"}
