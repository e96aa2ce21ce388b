"""A placed figure as marks: a puzzle, or its key."""

from printmaze.drawing.corridors import TAIL
from printmaze.graphics.marks import Color, Ink, Mark, Pen, Role
from printmaze.layout.figure.backdrop_marks import backdrop_marks
from printmaze.layout.figure.board_marks import board_marks
from printmaze.layout.figure.graph_marks import graph_marks
from printmaze.layout.figure.markers.in_strip import Site
from printmaze.layout.figure.markers.marker import CLEARANCE
from printmaze.layout.figure.markers.marks import marker_marks
from printmaze.layout.figure.placing import Placement
from printmaze.layout.figure.scene_marks import IN_TUBES, clearing_marks, ground_marks, scenery_marks
from printmaze.layout.figure.stone_marks import stone_marks
from printmaze.layout.symbols import disc
from printmaze.layout.typesetting import centred
from printmaze.printers import THINNEST_LINE
from printmaze.puzzles.style import MID_GREY

Colors = dict[Role, Color]


def inked(placed: Placement) -> list[Mark]:
    figure, widths = placed.figure, placed.widths
    if figure.board:
        return board_marks(placed, figure.board)
    colors = placed.style.colors(placed.solved, figure.roads and not figure.backdrop)
    marks, cap = _walls(placed, colors), widths.solution
    if placed.solved:
        pen = _route_pen(placed)
        route = _route(placed, pen, colors[Role.ROUTE])
        # Under lines, to keep them crisp; over tubes, which would hide it.
        marks = marks + route if figure.tube or figure.graph else route + marks
        if pen.cap == "round":
            cap = pen.width
    elif figure.guide:
        dot = 0.8 * widths.solution
        pen = Pen(dot, dash=(0.01, 2.6 * dot))
        marks.append(Ink(figure.guide, placed.origin, placed.scale, MID_GREY, pen, Role.ROUTE))
    tail = TAIL * placed.scale + (cap + CLEARANCE) / 2
    site = Site(
        placed.origin,
        placed.scale,
        placed.area,
        widths.outline,
        tail,
        placed.corridor,
        colors[Role.ART],
        colors[Role.GROUND],
    )
    if figure.stones:
        return stone_marks(placed, figure.stones) + marker_marks(placed.markers, site)
    marks += scenery_marks(placed, colors[Role.ART])
    if figure.has_clearings:
        marks += clearing_marks(placed, colors[Role.ART])
    else:
        marks += marker_marks(placed.markers, site)
    return backdrop_marks(placed) + ground_marks(placed) + marks + _items(placed, colors)


def _walls(placed: Placement, colors: Colors) -> list[Mark]:
    figure, wall = placed.figure, placed.widths.wall
    if figure.graph:
        return graph_marks(placed, colors[Role.WALL])
    tube = figure.tube * placed.scale
    marks: list[Mark] = []
    for layer in figure.walls:
        if layer.role is Role.GROUND:
            pen = Pen(tube - 2 * wall, layer.cap)
        elif tube:
            pen = Pen(tube, layer.cap, lining=tube - 2 * wall)
        else:
            pen = Pen(placed.widths.outline if layer.bold else wall, layer.cap)
        marks.append(Ink(layer.path, placed.origin, placed.scale, colors[layer.role], pen, layer.role))
    if not (tube and figure.start and figure.finish.room):
        return marks
    # A tube is too narrow for a marker, so it opens into a round room.
    for gate in (figure.start, figure.finish):
        if gate.room:
            centre, width = placed.at(gate.at), max(tube, IN_TUBES * gate.room * placed.scale)
            marks.insert(0, disc(centre, width, colors[Role.WALL], Role.WALL))
            marks.append(disc(centre, width - 2 * wall, colors[Role.GROUND], Role.GROUND))
    return marks


def _route_pen(placed: Placement) -> Pen:
    figure, style, width = placed.figure, placed.style, placed.widths.solution
    if figure.shows == "shade":
        return Pen(0.9 * placed.widths.opening) if figure.tube else Pen(placed.corridor, "butt")
    if figure.shows == "arrows":
        return Pen(style.solution_width or max(THINNEST_LINE, placed.corridor / 14))
    return Pen(width, dash=(1.2 * width, 2.2 * width) if style.solution == "dashed" else ())


def _route(placed: Placement, pen: Pen, color: Color) -> list[Mark]:
    figure, marks = placed.figure, list[Mark]()
    if figure.answer:
        marks.append(Ink(figure.answer, placed.origin, placed.scale, color, pen, Role.ROUTE))
    if not figure.start:  # a closed maze has no finish, so mark the cell that the arrows lead to
        marks.append(
            disc(placed.at(figure.finish.at), 0.6 * figure.cell_width * placed.scale, color, Role.ROUTE)
        )
    return marks


def _items(placed: Placement, colors: Colors) -> list[Mark]:
    if not placed.shows_items or placed.item_size < placed.setter.least:
        return []  # only a key goes without them, and its filled blanks give the answer
    marks: list[Mark] = []
    for item in placed.figure.items:
        line, at = placed.setter.regular.line(item.text), placed.at(item.at)
        if placed.solved and item.right:  # part the solution round it
            widest = item.room * placed.scale - 2.2 * placed.widths.wall
            width = min(widest, placed.item_size * abs(complex(line.width, 1.1)))
            marks.append(disc(at, width, colors[Role.GROUND], Role.GROUND))
        color = colors[Role.TEXT]
        if placed.solved and not item.right:
            color = color.mixed(colors[Role.GROUND], 0.5)
        marks.append(centred(line, at, placed.item_size, color))
    return marks
