format: 1
about: For weak sight, with no pictures; large type, bold walls, wide corridors and large keys
mazes:
  grid: [square, hex, square, circular]
style:
  accent: "#12355b"
  heading_font: Atkinson Hyperlegible Next
  font: Atkinson Hyperlegible Next
  text_size: 16pt
  start: word
  finish: word
# A grid drops out where it cannot give the corridor, so the hardest mazes are square.
levels:
  - {from: 1, mazes: {corridor: 10mm}, style: {wall_width: 4pt, solution_width: 4pt}}
  - {from: 5, mazes: {corridor: 7mm}, style: {wall_width: 3pt, solution_width: 3pt}}
  - {from: 7.5, mazes: {corridor: 5mm}, style: {wall_width: 2.25pt, solution_width: 2.25pt}}
  - {from: 9.5, mazes: {grid: square, corridor: 4mm}, style: {wall_width: 1.75pt, solution_width: 2pt}}
key_corridor: 8mm
book:
  cover: {color: "#12355b", badge: large_print}
