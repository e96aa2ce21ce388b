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

import ctypes
import re
from functools import cached_property
from typing import NamedTuple

import numpy as np
import pypdfium2.raw as pdfium
from PIL import Image, ImageDraw
from scipy import ndimage
from scipy.sparse import coo_array
from scipy.sparse.csgraph import connected_components

from printmaze.drawing.answers import BRIDGE_GAP
from printmaze.drawing.walls import STUB
from printmaze.graphics.marks import Role
from tests.measure import is_picture, is_stroked, parts_of

# Greys from 0 to 255. Anything darker than DARK is a wall, and anything else below MARK is an answer.
DARK, MARK, DISC, PAPER, WHITE = 50, 190, 210, 230, 255
DARK_ART = 128  # art that is darker could be taken for a wall
KEY_WALL = 140  # as printed. A key is repainted as a puzzle is, with dark walls and a grey answer.
DIAGONALS = np.ones((3, 3), bool)


class Kind(NamedTuple):
    doors: int
    loops: int
    holes: int
    bridges: int
    shaped: bool
    shaded: bool
    corners: np.ndarray  # as shares of the box, from its top left
    rim: np.ndarray  # likewise: the middles of its borders, unless some of them may be round a hole
    clearings: list  # the centre of each, likewise, and its width in cells
    goal: complex  # where the finish is, likewise
    centres: np.ndarray | None = None  # of the cells within a true outline, likewise
    doorways: np.ndarray | None = None  # and the middles of its doors
    links: np.ndarray | None = None  # each two of those cells that a passage could join
    gaps: np.ndarray | None = None  # the middle of the border between them
    room: tuple = ()  # the rings that bound those cells
    sparse: bool = False  # whether its cells fill only a part of that room, as for tracing
    stubs: np.ndarray | bool = False  # which corners end a wall so short that it may be left out


class Print:
    """One maze on its page, as a mask for each kind of pixel. `cell` is a cell's width in pixels."""

    def __init__(self, built, spot, columns, cell, solved=False, inks=()):
        self.cell, self.margin = cell, round(0.6 * cell)
        greys = _render(built.document(spot["file"]), spot, round(columns * cell), self.margin, dict(inks))
        if solved:
            greys = np.select([greys == KEY_WALL, greys < DARK], [0, KEY_WALL], greys.astype(int))
        self.walls, self.answer = greys < DARK, (greys >= DARK) & (greys < MARK)
        self.marks, self.discs = greys == MARK, greys == DISC
        self.paper, self.white = greys == PAPER, greys == WHITE
        self.tubes = self.white.any()

    @cached_property
    def clearance(self):
        """How far each pixel is from a wall."""
        return ndimage.distance_transform_edt(~self.walls)

    @cached_property
    def views(self):
        """Where the edge of the picture is in plain view: up or down, and left or right."""
        return tuple(_in_view(self.walls, axis) for axis in (0, 1))

    @cached_property
    def floor(self):
        """The inside of the tubes. A lone pixel, in the corner where a rail meets a wall, is no part."""
        return _touching(~self.walls & ~self.paper, self.white & np.roll(self.white, 1, axis=0))

    def pixels(self, shares):
        """The rows and columns of points that are given as shares of the box."""
        height, width = np.subtract(self.walls.shape, 2 * self.margin)
        return (self.margin + shares.imag * height).astype(int), (self.margin + shares.real * width).astype(
            int
        )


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
    kind = _kind_of(maze, loops)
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
        puzzle = Print(built, entry["puzzle"], columns, cell, inks=_inks(style, solved=False))
        assert puzzle.answer.any() == guide, "it has no guide" if guide else "it shows an answer"
        assert not (_grown(puzzle.answer, 1) & puzzle.walls).any(), "the guide meets a wall"
        _check_maze(puzzle, kind)
        if kind.centres is not None:
            _check_pencil(puzzle, kind, _dark_art(built, entry["puzzle"], columns, puzzle))
        if entry["answer"]:
            side, key = "key", Print(built, entry["answer"], columns, cell, True, _inks(style, solved=True))
            _check_same_walls(puzzle, key)
            _check_maze(key, kind)
            if arrows or (arrows is None and maze.start is None):
                followed = not (kind.doors or kind.clearings or kind.bridges or entry["grid"] == "circular")
                _check_arrows(key, kind, entry["cells"], followed)
            else:
                _check_line(key, kind)
    except AssertionError as fault:
        raise AssertionError(f"the {side} of maze {entry['number']} ({entry['grid']}): {fault}") from None


def _inks(style, solved):
    """The default grey for each colour of the job's, and for what a book in black ink makes of that."""
    if not style:
        return {}
    colors = style.colors(solved, roads=style.walls == "roads")
    usual = {Role.WALL: KEY_WALL, Role.ROUTE: 0} if solved else {Role.WALL: 0}
    if not (style.wall_color or style.solution_color):
        usual = {role: grey for role, grey in usual.items() if not colors[role].is_grey}
    return {
        tuple(round(255 * part) for part in color): grey
        for role, grey in usual.items()
        for color in (colors[role], [colors[role].lightness] * 3)
    }


def _kind_of(maze, loops):
    carved, grid = maze._maze, maze._maze.grid
    low, high = grid.bounds

    def as_shares(points):
        return (points - low).real / (high - low).real + 1j * (points - low).imag / (high - low).imag

    corners = as_shares(grid.corners[np.unique(grid.borders)])
    holes = 1 - (len(corners) - grid.borders.shape[1] + grid.size)  # Euler's formula
    doors = sum(end.door is not None for end in (carved.start, carved.finish))
    shaped = bool(carved.blueprint.shape)
    rim = np.empty(0, complex) if holes else as_shares(grid.middles(grid.rim))
    clearings = [(as_shares(grid.centres[cell]), width) for cell, width in grid.clearings.items()]
    bridges, goal = len(carved.crossings), as_shares(grid.centres[carved.finish.cell])
    plain = Kind(doors, loops, holes, bridges, shaped, carved.hides_picture, corners, rim, clearings, goal)
    if not grid.backdrop:
        return plain
    mouths = [grid.doorways[end.door][0] for end in (carved.start, carved.finish) if end.door is not None]
    short = grid.borders[:, grid.curves.chains(grid.corners).lengths < STUB]
    return plain._replace(
        centres=as_shares(grid.centres),
        doorways=as_shares(np.array(mouths, complex)),
        links=grid.links,
        gaps=as_shares(grid.middles(grid.link_borders)),
        room=tuple(map(as_shares, grid.backdrop.room)),
        sparse=bool(carved.blueprint.kept),
        stubs=np.isin(np.unique(grid.borders), short),
    )


def _render(document, spot, width, margin, inks):
    """The spot's box, `width` pixels wide, with `margin` pixels round it."""
    page, (left, bottom, right, top) = document[spot["page"] - 1], spot["box"]
    scale, stroked, photos = (
        width / (right - left),
        [],
        [],
    )  # where each line of the maze is placed, and photos
    for thing in list(page.get_objects(max_depth=1)):
        x0, y0, x1, y1 = thing.get_bounds()
        inside = left < (x0 + x1) / 2 < right and bottom < (y0 + y1) / 2 < top
        part = pdfium.FPDFFormObj_GetObject(thing, 0) if thing.type == pdfium.FPDF_PAGEOBJ_FORM else thing
        fill, stroke, tone = ctypes.c_int(), ctypes.c_int(), ctypes.c_uint(0)
        pdfium.FPDFPath_GetDrawMode(part, fill, stroke)
        pdfium.FPDFPageObj_GetFillColor(part, tone, *(ctypes.c_uint() for _ in range(3)))
        _repaint(part, inks)
        is_panel = fill.value and not stroked and x0 < left and x1 > right and y0 < bottom and y1 > top
        if is_background(thing, page) or is_panel:  # a panel lies between the maze and a background
            pdfium.FPDFPageObj_SetIsActive(thing, False)
        elif thing.type == pdfium.FPDF_PAGEOBJ_IMAGE:
            photos += [((x0 + x1) / 2, (y0 + y1) / 2)] * inside
            pdfium.FPDFPageObj_SetIsActive(thing, False)
        elif is_picture(thing):  # one mark, whose lines are no walls; a maze's own picture is not even that
            pdfium.FPDFPageObj_SetIsActive(
                thing, (bool(stroked) or not inside) and x1 - x0 < 0.6 * (right - left)
            )
            for path in (path for layer in parts_of(thing) for path in parts_of(layer)):
                pdfium.FPDFPageObj_SetFillColor(path, *[MARK] * 3, 255)
                pdfium.FPDFPageObj_SetStrokeColor(path, *[MARK] * 3, 255)
        elif stroke.value:
            # Its bounds allow for a mitre at every bend, and at a hairpin that reaches far off.
            inside |= x0 < (left + right) / 2 < x1 and y0 < (bottom + top) / 2 < y1
            stroked += [thing.get_matrix().get()] * inside
            pdfium.FPDFPageObj_SetIsActive(thing, inside)
        elif thing.get_matrix().get() in stroked:  # the paper in the forks of roads stays white
            continue
        elif inside and fill.value and not stroked and MARK < tone.value < WHITE:  # a ground
            pdfium.FPDFPageObj_SetIsActive(thing, False)
        elif stroked or not inside or not fill.value:  # a disc under the tubes is the wall round their goal
            pdfium.FPDFPageObj_SetFillColor(part, *[DISC if tone.value == WHITE else MARK] * 3, 255)

    greys = _greys(page, spot, width, margin)
    for x, y in photos:
        greys[round(margin + (top - y) * scale), round(margin + (x - left) * scale)] = MARK
    return greys


def is_background(thing, page):
    """The first thing on a page, if it lies under nearly all of it, or what fills one piece of a sheet."""
    left, bottom, right, top = thing.get_bounds()
    width, height = page.get_size()
    if right - left < 0.49 * width or top - bottom < 0.49 * height or is_stroked(thing):
        return False
    covers = right - left > 0.8 * width and top - bottom > 0.85 * height
    in_corner = min(left, width - right) < 0.1 and min(bottom, height - top) < 0.1
    return in_corner or (covers and next(page.get_objects(max_depth=1)).get_bounds() == thing.get_bounds())


def _repaint(path, inks):
    """In the default inks. On a coloured ground, the walls of roads are a deep shade of it."""
    for get, put in (
        (pdfium.FPDFPageObj_GetStrokeColor, pdfium.FPDFPageObj_SetStrokeColor),
        (pdfium.FPDFPageObj_GetFillColor, pdfium.FPDFPageObj_SetFillColor),
    ):
        channels = [ctypes.c_uint() for _ in range(4)]
        get(path, *channels)
        rgb = [channel.value for channel in channels[:3]]
        if tuple(rgb) in inks:
            put(path, *[inks[tuple(rgb)]] * 3, 255)
        elif min(rgb) < max(rgb) < DARK_ART:
            put(path, 0, 0, 0, 255)


def _dark_art(built, spot, columns, puzzle):
    """Where the page as printed is dark, and neither a wall nor a mark is the cause."""
    page = built.document(spot["file"])[spot["page"] - 1]
    first, *rest = page.get_objects(max_depth=1)
    for thing in rest:
        if thing.type == pdfium.FPDF_PAGEOBJ_IMAGE:  # a marker
            pdfium.FPDFPageObj_SetIsActive(thing, False)
    greys = _greys(page, spot, round(columns * puzzle.cell), puzzle.margin)
    if is_background(first, page):  # it may come close, beside the plate
        pdfium.FPDFPageObj_SetIsActive(first, False)
        within = (slice(puzzle.margin, -puzzle.margin),) * 2
        printed, greys = greys, _greys(page, spot, round(columns * puzzle.cell), puzzle.margin)
        greys[within] = printed[within]
    return (greys < DARK_ART) & (puzzle.paper | puzzle.white)


def _greys(page, spot, width, margin):
    left, bottom, right, top = spot["box"]
    scale = width / (right - left)
    size = width + 2 * margin, round((top - bottom) * scale) + 2 * margin
    greys = np.full(size[::-1], PAPER, np.uint8)
    bitmap = pdfium.FPDFBitmap_CreateEx(*size, pdfium.FPDFBitmap_Gray, greys.ctypes.data, size[0])
    matrix = pdfium.FS_MATRIX(
        scale, 0, 0, scale, margin - left * scale, margin - (page.get_height() - top) * scale
    )
    sharp = pdfium.FPDF_RENDER_NO_SMOOTHPATH | pdfium.FPDF_RENDER_NO_SMOOTHTEXT
    pdfium.FPDF_RenderPageBitmapWithMatrix(bitmap, page, matrix, pdfium.FS_RECTF(0, 0, *size), sharp)
    pdfium.FPDFBitmap_Destroy(bitmap)
    greys[[0, -1]] = greys[:, [0, -1]] = PAPER  # so that nothing runs off the edge
    return greys


def _grown(mask, steps, within=None):
    """`mask` spread by that many pixels, without leaving `within`."""
    for _ in range(round(steps)):
        wider = mask.copy()
        wider[1:] |= mask[:-1]
        wider[:-1] |= mask[1:]
        wider[:, 1:] |= mask[:, :-1]
        wider[:, :-1] |= mask[:, 1:]
        mask = wider if within is None else wider & within
    return mask


def _touching(mask, seeds):
    """The pieces of `mask` that hold a pixel of `seeds`."""
    labels, count = ndimage.label(mask)
    chosen = np.zeros(count + 1, bool)
    chosen[labels[seeds & mask]] = True
    return chosen[labels]


def _count(mask, diagonals=None, least=4):
    """How many pieces `mask` has. A speck, where two strokes meet at a sharp angle, is none."""
    labels, _ = ndimage.label(mask, diagonals)
    return int((np.bincount(labels[mask])[1:] >= least).sum())


def _thickness(strokes):
    return 2 * strokes.sum() / (_grown(strokes, 1) & ~strokes).sum()


def _check_maze(drawn, kind):
    loops = _loops_of_tubes(drawn, kind) if drawn.tubes else _loops_of_lines(drawn, kind)
    if kind.loops is True:
        assert loops > 0, "it has no loop"
    else:
        assert loops == kind.loops, f"it has {loops} loops, not {kind.loops}"
    if kind.doors == 1:
        _goal(drawn, kind)


def _check_pencil(drawn, kind, art):
    """A corridor is measured between the middles of its walls."""
    radius = 1 if drawn.tubes else drawn.cell / 4 - _thickness(drawn.walls) * 0.75 - 0.5
    faults = [(drawn.walls, drawn.clearance, "an opening is under half a corridor")]
    if art.any():
        dark = drawn.walls | art
        faults.append((dark, ndimage.distance_transform_edt(~dark), "art lies across the way"))
    for dark, clearance, fault in faults:
        places, _ = ndimage.label(clearance > radius, DIAGONALS)
        if drawn.tubes:  # which are printed over the art, so that only their mouths can be stopped
            mouths = _grown(drawn.paper, 1) & drawn.floor
            assert _count(_grown(places == places[0, 0], 2, ~dark) & mouths, DIAGONALS, 1) >= kind.doors, (
                fault
            )
            continue
        # A flowing wall may lean toward a centre.
        reached = _most_near(
            places, drawn.pixels(np.append(kind.centres, kind.doorways)), round(drawn.cell / 5)
        )
        assert reached.all(), fault
        assert (reached == (places[0, 0] if kind.doors else reached[0])).all(), fault
        for door in zip(*drawn.pixels(kind.doorways), strict=True):  # with one shut, the other must lead out
            rows, columns = np.ogrid[: dark.shape[0], : dark.shape[1]]
            shut = np.hypot(rows - door[0], columns - door[1]) < 0.65 * drawn.cell
            left, _ = ndimage.label((places > 0) & ~shut, DIAGONALS)
            assert kind.doors == 1 or (left[drawn.pixels(kind.centres)] == left[0, 0]).any(), fault


def _loops_of_lines(drawn, kind):
    sealed = (
        _sealed_in_room(drawn, kind)
        if kind.room
        else _count(~drawn.walls) - 1 - kind.holes - (not kind.doors)
    )
    assert sealed <= 0, f"{sealed} parts are sealed off"
    assert sealed == 0, "the outer wall, or the wall round a hole, has a gap"
    pieces, count = ndimage.label(drawn.walls, DIAGONALS)
    outer = np.unique(pieces[_outer_wall(drawn, kind, 3)])
    assert len(outer) == max(1, kind.doors), f"the outer wall is in {len(outer)} pieces"
    near, far = (
        _most_near(drawn.walls, drawn.pixels(kind.corners), 2 * round(reach * drawn.cell) + 1)
        for reach in (0.25, 0.25 + STUB)
    )
    rooms = (~np.where(kind.stubs, far, near)).sum()
    assert not rooms, f"it has {rooms} loops that are open rooms"
    return count - len(outer)


def _sealed_in_room(drawn, kind):
    """How many parts are cut off, or -1 for a leak. The tip of an ear that ink pinches shut is no part."""
    room = np.zeros_like(drawn.walls)
    for ring in kind.room:
        image = Image.new("1", room.shape[::-1])
        ImageDraw.Draw(image).polygon(np.column_stack(drawn.pixels(ring)[::-1]).ravel().tolist(), 1)
        room ^= np.array(image)
    parts, _ = ndimage.label(~drawn.walls)
    roomy = drawn.clearance > drawn.cell / 8
    is_part = (np.bincount(parts.ravel()) > drawn.cell**2 / 6) & (not kind.sparse)
    is_part[parts[drawn.pixels(kind.centres)]] = True
    inside = np.unique(parts[roomy & room & is_part[parts]])
    shut = ndimage.binary_fill_holes(room) & ~room
    if np.isin(parts[roomy & shut], inside).any() or (not kind.doors and parts[0, 0] in inside):
        return -1
    return len(inside) - 1


def _outer_wall(drawn, kind, reach):
    """Some pixels of each piece of it: those within `reach` of the open paper or of the grid's rim."""
    outside = np.logical_and(*drawn.views)
    outside[drawn.pixels(kind.rim)] = True
    return _grown(outside, reach) & drawn.walls


def _loops_of_tubes(drawn, kind):
    floor = drawn.floor
    mouths = _count(_grown(drawn.paper, 1) & floor, DIAGONALS, least=1)
    assert mouths == kind.doors, f"the tubes have {mouths} openings"
    pieces, count = ndimage.label(floor)
    tunnels = _tunnels(drawn, floor) if kind.bridges else np.empty((2, 2, 0), int)
    assert tunnels.shape[2] == kind.bridges, f"it has {tunnels.shape[2]} bridges, not {kind.bridges}"
    sealed = _joined(pieces, count, tunnels) - 1
    assert not sealed, f"{sealed} parts are sealed off"
    return _count(~floor, DIAGONALS) - 1 + kind.bridges - (count - 1)


def _tunnels(drawn, floor):
    """For each bridge, a pixel on either side of it, as [side, row or column, bridge].

    A tube's wall has paper behind it. Only the two rails of a bridge have floor on both sides.
    """
    kinds = np.where(floor, ord("f"), np.where(drawn.walls, ord("w"), ord(" "))).astype(np.uint8)
    rail = b"w{1,%d}" % (drawn.cell // 4)
    bridge, found = re.compile(b"f(%sf{1,%d}%s)(?=f)" % (rail, drawn.cell, rail)), []
    for turned in (False, True):
        rows = kinds.T if turned else kinds
        before, after = np.zeros(rows.shape, bool), np.zeros(rows.shape, int)
        for match in bridge.finditer(rows.tobytes()):
            before.flat[match.start()], after.flat[match.start()] = True, len(match[1]) + 1
        rails, _ = ndimage.label(before, DIAGONALS)  # a road's may slant
        for number, (down, _) in enumerate(ndimage.find_objects(rails), 1):
            row = (down.start + down.stop) // 2
            column = (rails[row] == number).argmax()
            ends = np.array([(row, column), (row, column + after[row, column])])
            if down.stop - down.start > drawn.cell / 5:
                found.append(ends[:, ::-1] if turned else ends)
    return np.array(found, int).reshape(-1, 2, 2).transpose(1, 2, 0)


def _joined(pieces, count, tunnels):
    """How many of the labelled pieces are left once tunnels join them."""
    pairs = np.array([pieces[tuple(side)] for side in tunnels])
    pairs = pairs[:, pairs.all(axis=0)] - 1
    return connected_components(coo_array((np.ones(pairs.shape[1]), tuple(pairs)), (count, count)))[0]


def _in_view(walls, axis):
    length = walls.shape[axis]
    place = np.expand_dims(np.arange(length), 1 - axis)
    first = np.where(walls.any(axis), walls.argmax(axis), length)
    last = length - 1 - np.flip(walls, axis).argmax(axis)
    return (place < np.expand_dims(first, axis)) | (place > np.expand_dims(last, axis))


def _most_near(values, places, side):
    """The highest value in a square about each place."""
    starts = np.maximum(0, np.array(places) - side // 2)
    stops = np.array(places) + (side + 1) // 2
    return np.array(
        [values[top:bottom, left:right].max() for top, left, bottom, right in np.vstack([starts, stops]).T]
    )


def _goal(drawn, kind):
    """The marker, with its disc, that is nearest the finish: scenery may be nearer the middle."""
    marks = np.argwhere(drawn.marks & ~np.logical_or(*drawn.views))
    assert len(marks), "nothing marks the goal"
    nearest = np.zeros_like(drawn.marks)
    nearest[tuple(marks[np.hypot(*(marks - drawn.pixels(kind.goal)).T).argmin()])] = True
    return _touching(drawn.marks | drawn.discs, _grown(nearest, 3))  # the tip of a star may be a speck


def _check_same_walls(puzzle, key):
    """A key's walls are of another thickness, so each wall has only to lie near its twin."""
    heights = len(puzzle.walls), len(key.walls)
    assert abs(heights[0] - heights[1]) < puzzle.cell / 3, "it is not the puzzle's maze"
    one, other = puzzle.walls, key.walls[np.linspace(0, heights[1] - 1, heights[0]).round().astype(int)]
    slack = 2 + 2 * abs(_thickness(one) - _thickness(other))
    strays = (one & ~_grown(other, slack)) | (other & ~_grown(one, slack))
    # Where walls meet at a sharp angle, the last pixel of the point comes and goes. A wall is many pixels.
    assert not _count(strays, DIAGONALS, least=puzzle.cell / 6), "it is not the puzzle's maze"


def _check_line(key, kind):
    assert key.answer.any(), "it has no line"
    # The line may run up to a bridge, whose rails are the only walls with no paper behind them.
    walls = key.walls & _grown(key.paper, key.cell / 6) if kind.bridges else key.walls
    assert kind.shaded or not (_grown(key.answer, 1) & walls).any(), "the line meets a wall"
    free = key.floor if key.tubes else ~key.walls
    # Spreading the line along its corridor closes the gaps between dashes, and round a trail's items.
    width = _thickness(key.answer)
    dashed = key.answer.sum() < 6 * width**2 * ndimage.label(key.answer)[1]
    gap = 2.4 * width + (
        BRIDGE_GAP * key.cell + 2 if kind.bridges else 0
    )  # one may fall just before a tunnel
    line = _grown(key.answer, max(0.3 * key.cell, gap * dashed), free)
    if key.discs.any():
        line = _touching(line | key.discs | (key.marks & _grown(key.discs, key.cell / 2, free)), line)
    tunnels = _tunnels(key, free) if kind.bridges else np.empty((2, 2, 0), int)
    if kind.shaded:  # square shading leaves a sliver outside each rounded corner
        line = _touching(line, ndimage.binary_erosion(key.answer, iterations=round(key.cell / 4)))
    parts = _joined(*ndimage.label(line), tunnels)
    assert parts == 1, f"the line is in {parts} pieces"

    for centre, width in kind.clearings:
        nearest = np.hypot(*(np.argwhere(line) - key.pixels(centre)).T).min()
        assert nearest < 0.3 * width * key.cell, "the line stops short of a clearing"
    if kind.clearings:
        return
    if kind.doors == 1:
        assert (line & _goal(key, kind)).any(), "the line stops short of the goal"
    if key.tubes:
        mouths = _grown(key.paper, 1) & free
        mouths, _ = ndimage.label(mouths, DIAGONALS)
        assert len(np.unique(mouths[line & (mouths > 0)])) == kind.doors, "the line stops short of a door"
        return
    upright, level = key.views
    outside = upright | level
    if not kind.shaped:
        outside &= _grown(upright & level, 0.3 * key.cell)
    assert (line & outside).any(), "the line stops short of a door"
    if kind.doors == 2:
        # A line from door to door parts the two pieces of the outer wall.
        sides, _ = ndimage.label(~(line | outside), DIAGONALS)
        outer = sides[_outer_wall(key, kind, 1)]
        assert len(np.unique(outer)) == 2, "the line stops short of a door"


def _check_arrows(key, kind, cells, followed):
    assert not (_grown(key.answer, 1) & key.walls).any(), "an arrow meets a wall"
    arrows, (rows, columns) = key.answer.copy(), np.indices(key.answer.shape, sparse=True)
    for centre, _ in kind.clearings:  # whose marker stands in place of an arrow
        row, column = key.pixels(centre)
        arrows &= np.hypot(rows - row, columns - column) > key.cell / 2
    labels, count = ndimage.label(arrows, DIAGONALS)
    assert count == cells - max(1, len(kind.clearings)), f"it has {count} arrows for {cells} cells"
    if not followed:
        return
    middles, headings = [], []
    for number, window in enumerate(ndimage.find_objects(labels), 1):
        ink = (np.argwhere(labels[window] == number) + [side.start for side in window]) @ [1j, 1]
        reach = abs(ink - ink.mean())
        tail = ink[reach > 0.85 * reach.max()].mean()  # the barbs weigh an arrow toward its tip
        headings.append((ink.mean() - tail) / abs(ink.mean() - tail))
        middles.append(tail + headings[-1] * np.ptp((ink / headings[-1]).real) / 2)
    middles = np.append(middles, np.argwhere(_goal(key, kind)).mean(axis=0) @ [1j, 1])

    steps = (_steps_by_gaps if kind.room else _steps_by_sight)(key, kind, middles, headings)
    leads = coo_array((np.ones(count), (np.arange(count), list(steps))), (cells, cells))
    assert connected_components(leads)[0] == 1, "some arrows never lead to the goal"


def _steps_by_sight(key, kind, middles, headings):
    """The arrow, or the goal, that each arrow points at. On a road's bend it lies along the road."""
    spread, tries = (0.9, 3) if key.tubes else (0.4, 1)
    for middle, heading in zip(middles, headings, strict=False):
        ahead = (middles - middle) / heading
        cone = np.flatnonzero((abs(np.angle(ahead)) < spread) & (ahead != 0))
        nearest = cone[(abs(ahead) * (1 + abs(np.angle(ahead))))[cone].argsort()[:tries]]
        seen = [step for step in nearest if _in_sight(key, middle, middles[step])]
        assert seen, "an arrow points at a wall"
        yield seen[0]


def _steps_by_gaps(key, kind, middles, headings):
    """Likewise in cut cells, where an arrow points at a gap and the next may be round a corner."""
    centres, gaps = (np.array([1j, 1]) @ key.pixels(shares) for shares in (kind.centres, kind.gaps))
    cell_of = abs(middles[:, None] - centres).argmin(axis=1)
    assert len(set(cell_of)) == len(centres), "a cell has two arrows"
    arrow_in = cell_of.argsort()
    for middle, heading, cell in zip(middles, headings, cell_of, strict=False):
        own = np.flatnonzero((kind.links == cell).any(axis=0))
        link = own[abs(np.angle((gaps[own] - middle) / heading)).argmin()]
        step = arrow_in[kind.links[:, link].sum() - cell]
        assert _in_sight(key, middle, gaps[link], middles[step]), "an arrow points at a wall"
        yield step


def _in_sight(key, *points):
    way = np.linspace(points[:-1], points[1:], round(4 * key.cell)).round()
    return not key.walls[way.imag.astype(int), way.real.astype(int)].any()
