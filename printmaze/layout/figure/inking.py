"""A placed figure as marks: a puzzle, or its key."""

from printmaze.drawing.corridors import TAIL
from printmaze.drawing.graph import GraphDrawing
from printmaze.graphics.marks import BLACK, WHITE, Color, Mark, Pen, Role, grey
from printmaze.layout.figure.markers.marker import CLEARANCE
from printmaze.layout.figure.markers.marks import marker_marks
from printmaze.layout.figure.pens import IN_TUBES, dotted
from printmaze.layout.figure.placing import Placement
from printmaze.layout.symbols import disc, paper_disc, rings
from printmaze.layout.typesetting import centred
from printmaze.printers import THINNEST_LINE
from printmaze.puzzles.style import MID_GREY

FAINT = grey(0.72)


def inked(placed: Placement) -> list[Mark]:
    """What only some figures have is loaded for those."""
    figure = placed.figure
    if figure.board:
        from printmaze.layout.figure.board_marks import board_marks

        return board_marks(placed, figure.board)
    colors = placed.style.colors(placed.solved, figure.roads and not figure.backdrop)
    art, pen = colors[Role.ART], _route_pen(placed) if placed.solved else None
    cap = pen.width if pen and pen.cap == "round" else placed.widths.solution
    tail = TAIL * placed.scale + (cap + CLEARANCE) / 2
    markers = marker_marks(placed, tail, art)
    if figure.stones:
        from printmaze.layout.figure.stone_marks import stone_marks

        return stone_marks(placed, figure.stones) + markers
    marks = _walls(placed, colors[Role.WALL])
    if pen:
        route = _route(placed, pen, colors[Role.ROUTE])
        # Under lines, to keep them crisp; over tubes, which would hide it.
        marks = marks + route if figure.tube or figure.graph else route + marks
    elif figure.guide:
        marks.append(placed.ink(figure.guide, MID_GREY, dotted(0.8 * placed.widths.solution), Role.ROUTE))
    if figure.roads or figure.backdrop or figure.islands or placed.style.ground:
        from printmaze.layout.figure.scene_marks import in_scene

        marks = in_scene(placed, marks, art)
    return marks + markers + _items(placed)


def _walls(placed: Placement, color: Color) -> list[Mark]:
    figure, wall = placed.figure, placed.widths.wall
    if figure.graph:
        return _graph(placed, figure.graph, color)
    tube = figure.tube * placed.scale
    marks: list[Mark] = []
    for layer in figure.walls:
        ink = WHITE if layer.role is Role.GROUND else color
        if layer.path.filled:
            pen = None
        elif layer.role is Role.GROUND:
            pen = Pen(tube - 2 * wall, layer.cap)
        elif tube:
            pen = Pen(tube, layer.cap, lining=tube - 2 * wall)
        else:
            pen = Pen(placed.widths.outline if layer.bold else wall, layer.cap)
        marks.append(placed.ink(layer.path, ink, pen, layer.role))
    if not (tube and figure.start and figure.finish.room):
        return marks
    # A tube is too narrow for a marker, so it opens into a round room.
    for gate in (figure.start, figure.finish):
        if gate.room:
            centre, width = placed.at(gate.at), max(tube, IN_TUBES * gate.room * placed.scale)
            marks.insert(0, disc(centre, width, color, Role.WALL))
            marks.append(paper_disc(centre, width - 2 * wall))
    return marks


def _graph(placed: Placement, graph: GraphDrawing, color: Color) -> list[Mark]:
    """The start is a large dot, and the finish a ring round one."""
    wall, marks = placed.widths.wall, list[Mark]()
    dot = min(max(0.27 * placed.corridor, 1.8 * wall), 4 * wall, 0.6 * placed.corridor)
    if graph.unused:
        marks.append(placed.ink(graph.unused, FAINT, Pen(max(THINNEST_LINE, wall / 3))))
    marks += [placed.ink(layer.path, color, Pen(wall), Role.WALL) for layer in placed.figure.walls]
    marks.append(placed.ink(graph.dots, color, Pen(dot), Role.WALL))
    for end, shares in zip(graph.ends, ([1.9], [1.9, 1.4, 0.8]), strict=False):
        marks += rings(placed.at(end), dot, color, *shares)
    return marks + [paper_disc(placed.at(item.at), 0.75 * placed.corridor) for item in placed.printed_items]


def _route_pen(placed: Placement) -> Pen:
    figure, style, width = placed.figure, placed.style, placed.widths.solution
    if figure.shows == "shade":
        return Pen(0.9 * placed.widths.opening) if figure.tube else Pen(placed.corridor, "butt")
    if figure.shows == "arrows":
        return Pen(style.solution_width or max(THINNEST_LINE, placed.corridor / 14))
    return Pen(width, dash=(1.2 * width, 2.2 * width) if style.solution == "dashed" else ())


def _route(placed: Placement, pen: Pen, color: Color) -> list[Mark]:
    figure = placed.figure
    marks: list[Mark] = [placed.ink(figure.answer, color, pen, Role.ROUTE)] if figure.answer else []
    if not figure.start:  # a closed maze has no finish, so mark the cell that the arrows lead to
        width = 0.6 * figure.cell_width * placed.scale
        marks.append(disc(placed.at(figure.finish.at), width, color, Role.ROUTE))
    return marks


def _items(placed: Placement) -> list[Mark]:
    marks: list[Mark] = []
    for item in placed.printed_items:
        line, at = placed.setter.regular.line(item.text), placed.at(item.at)
        if item.right and (placed.solved or placed.figure.guide):  # part the solution or the guide round it
            widest = item.room * placed.scale - 2.2 * placed.widths.wall
            width = min(widest, placed.item_size * abs(complex(line.width, 1.1)))
            marks.append(paper_disc(at, width))
        color = grey(0.5) if placed.solved and not item.right else BLACK
        marks.append(centred(line, at, placed.item_size, color))
    return marks
