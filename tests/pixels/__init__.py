"""Check mazes as they are printed: from the pixels of the PDF, not from their passages in memory.

A maze is rendered on tinted paper, without smoothing, so that each pixel is of one kind. Text and filled
shapes (markers, pictures, a trail's items) are given a tint of their own, or a letter in a cell would count
as a wall. They still hide whatever they are printed over.

Walls that are lines make a perfect maze if they seal off no paper and fall into one piece for each door;
each loop adds a piece. Tubes are painted white inside: that must be one piece, with no island and a mouth
for each door. Roads are tubes, once their ground is taken away.
A maze with a true outline is checked so with its picture set aside. Then, with the picture's dark parts put
back, a pencil must get in by each door; between lines, one half a corridor wide must reach every cell.
A key must have the same walls, and one line that joins the doors and touches no wall.

The maze in memory is asked only what kind it is: how large its cells are, how many doors, bridges and
holes it should have, and whether it hides a picture. One fault needs more: a loop round a corner with no
wall left at it looks like a wide place in a corridor. So the bare grid says where the corners are,
and where the rim is, as the wall between two doors on one side may lie back in a hollow.
Within a true outline it also says where the gaps are that a key's arrows may point at.

Look at the page before believing or dismissing an alarm.

Not checked:
- Any key: that the line has no needless spur, or, with `loops`, that it is a shortest route. A gap in
  the line that is no wider than those between dashes passes.
- Lines: a solution may stop half a cell short of its door. In a shape, where a notch looks like a
  corridor, it only has to reach a place with a straight view out.
- True outlines: a pocket may be sealed if it is too small for a circle a quarter of a corridor wide, or is
  under a sixth of a cell and holds no cell's centre.
- Tubes: a cell that is not drawn at all looks like the paper between tubes.
- `reveal`: the shading must join the doors, but may touch walls, and is not compared with the picture.
- Arrows: they are counted, and must touch no wall. They are followed to the goal only in a closed maze
  with no bridges, on any grid but the circular.
- What markers and a trail's items show.
"""

import numpy as np

from tests.pixels.keys import check_arrows, check_line, check_same_walls
from tests.pixels.kinds import kind_of
from tests.pixels.masks import grown
from tests.pixels.prints import Print, dark_art, inks_of
from tests.pixels.walls import check_maze, check_pencil


def check_all(built, **options):
    for entry in built.mazes:
        check_printed(built, entry, **options)


def check_printed(built, entry, loops=0, arrows=None, guide=False, style=None):
    """Check the maze of one entry of `built.mazes`, and its key if it has one.

    `loops` is how many the job asked for, or True for at least one. `arrows` says that the key shows
    arrows, which a closed maze's does by default. `guide` says that the puzzle has a dotted guide.
    `style` is needed if the job sets the width or colour of its lines.
    """
    position = [(one["name"], one["number"], one["puzzle"]) for one in built.mazes].index(
        (entry["name"], entry["number"], entry["puzzle"])
    )
    maze = built.result.mazes[position]
    kind = kind_of(maze, loops)
    low, high = maze._maze.grid.bounds
    boxes = (entry[role]["box"] for role in ("puzzle", "answer") if entry[role])
    columns, (left, _, right, _) = (high - low).real, max(boxes, key=lambda box: box[2] - box[0])
    cell = max(20, 7 * ((right - left) / columns) ** 0.5)  # which makes a wall two pixels thick
    if style:
        thinnest = min(style.wall_width or np.inf, style.solution_width or np.inf)
        cell = max(cell, 2 * (right - left) / columns / thinnest)
    if maze.start is None and (kind.room or Print(built, entry["puzzle"], columns, 8).tubes):
        cell = max(cell, 64)  # arrows in tubes and cut cells are small, and it must show which way they point
    side = "puzzle"
    try:
        puzzle = Print(built, entry["puzzle"], columns, cell, inks=inks_of(style, solved=False))
        assert puzzle.answer.any() == guide, "it has no guide" if guide else "it shows an answer"
        assert not (grown(puzzle.answer, 1) & puzzle.walls).any(), "the guide meets a wall"
        check_maze(puzzle, kind)
        if kind.centres is not None:
            check_pencil(puzzle, kind, dark_art(built, entry["puzzle"], columns, puzzle))
        if entry["answer"]:
            side, key = "key", Print(built, entry["answer"], columns, cell, True, inks_of(style, solved=True))
            check_same_walls(puzzle, key)
            check_maze(key, kind)
            if arrows or (arrows is None and maze.start is None):
                followed = not (kind.doors or kind.clearings or kind.bridges or entry["grid"] == "circular")
                check_arrows(key, kind, entry["cells"], followed)
            else:
                check_line(key, kind)
    except AssertionError as fault:
        raise AssertionError(f"the {side} of maze {entry['number']} ({entry['grid']}): {fault}") from None
