# The turns of a picture book. A theme that extends this one gives the pictures and colours:
# shape, scenery, start, finish, instructions and ground.
format: 1
style: {walls: rounded}
book:
  front: [title, copyright, belongs-to, instructions, contents]
  back: [certificate]
levels:
  # Wide roads past scenery, and every third page a picture.
  - from: 1
    turns:
      - &roads {mazes: {shape: none, ends: inside}, style: {walls: roads}}
      - &picture {mazes: {scenery: none}, style: {ground: white}}
      - &winding {mazes: {shape: none, ends: inside, grid: [organic, hex]}, style: {walls: roads}}
  # Walls join the roads.
  - from: 2.5
    turns:
      - *roads
      - *picture
      - &walled {mazes: {shape: none, ends: inside, grid: [hex, square, brick]}}
      - *winding
      - *picture
      - &rings {mazes: {shape: none, scenery: none, grid: circular}}
  # Finer walls, on more grids.
  - from: 5
    turns:
      - *roads
      - *picture
      - *walled
      - *rings
      - *picture
      - {mazes: {shape: none, ends: inside, grid: [cairo, octagon]}}
  # Too fine for roads or pictures.
  - from: 8
    mazes: {shape: none}
    style: {walls: lines, ground: white}
    turns:
      - mazes: {ends: inside}
      - &fine {mazes: {scenery: none, grid: [hex, circular, square, cairo, triangle]}}
      - *fine
      - *fine
