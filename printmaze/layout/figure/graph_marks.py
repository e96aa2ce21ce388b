"""A maze's graph as marks."""

from printmaze.drawing.graph import GraphDrawing
from printmaze.graphics.marks import WHITE, Color, Ink, Mark, Pen, Role, grey
from printmaze.layout.figure.placing import Placement
from printmaze.layout.symbols import disc
from printmaze.printers import THINNEST_LINE

FAINT = grey(0.72)


def graph_marks(placed: Placement, graph: GraphDrawing, color: Color) -> list[Mark]:
    """The start is a large dot, and the finish a ring round one."""
    at, scale, wall = placed.origin, placed.scale, placed.widths.wall
    dot = min(max(0.27 * placed.corridor, 1.8 * wall), 4 * wall, 0.6 * placed.corridor)
    marks: list[Mark] = []
    if graph.unused:
        marks.append(Ink(graph.unused, at, scale, FAINT, Pen(max(THINNEST_LINE, wall / 3))))
    marks += [Ink(layer.path, at, scale, color, Pen(wall), Role.WALL) for layer in placed.figure.walls]
    marks.append(Ink(graph.dots, at, scale, color, Pen(dot), Role.WALL))
    marks += [disc(placed.at(end), 1.9 * dot, color) for end in graph.ends]
    for finish in map(placed.at, graph.ends[1:]):
        marks += [disc(finish, 1.4 * dot, WHITE, Role.GROUND), disc(finish, 0.8 * dot, color)]
    clear = 0.75 * placed.corridor
    return marks + [disc(placed.at(item.at), clear, WHITE, Role.GROUND) for item in placed.printed_items]
