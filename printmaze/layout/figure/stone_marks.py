"""A placed field of stepping stones as marks: a puzzle, or its key."""

from dataclasses import replace
from functools import lru_cache

from printmaze.drawing.stones import BANK, SHORE, Stones
from printmaze.graphics.marks import BLACK, WHITE, Color, Mark, Pen, Role, grey
from printmaze.graphics.paths import VectorPath
from printmaze.layout.box import Box
from printmaze.layout.figure.pens import dotted
from printmaze.layout.figure.placing import Placement
from printmaze.layout.picture_marks import picture
from printmaze.layout.typesetting import centred
from printmaze.printers import THINNEST_LINE
from printmaze.puzzles.style import MID_GREY

BRIDGE, WAY = 0.13, 0.34  # their widths, in corridors
SHADE, PALE = 0.74, 0.88  # the lightness of a key's stones on the route, and of a ground made from the accent


def stone_marks(placed: Placement, stones: Stones) -> list[Mark]:
    style, corridor = placed.style, placed.corridor
    edge = Pen(style.wall_width or max(THINNEST_LINE, corridor / 50))
    ink = style.wall_color or style.accent or grey(0.3)

    def drawn(path: VectorPath | None, color: Color, pen: Pen | None, role: Role) -> list[Mark]:
        return [placed.ink(_unfilled(path) if pen else path, color, pen, role)] if path else []

    marks: list[Mark] = []
    if placed.solved:
        ink, edge = MID_GREY, Pen(max(THINNEST_LINE, corridor / 50))
    elif ground := _ground(placed):
        marks += drawn(stones.bridges, ground, Pen(2 * SHORE * corridor), Role.GROUND)
        marks += drawn(stones.faces, ground, Pen(2 * BANK * corridor), Role.GROUND)
    for path in (stones.bridges, stones.doorsteps):
        pen = edge if placed.solved else Pen(BRIDGE * corridor, "butt")
        marks += drawn(path, ink.paled_to(0.62), pen, Role.WALL)
    route = style.solution_color or BLACK
    if placed.solved:
        pen = Pen(style.solution_width or WAY * corridor, "butt")
        marks += drawn(placed.figure.answer, route, pen, Role.ROUTE)
    marks += drawn(stones.faces, WHITE, None, Role.GROUND) + drawn(stones.faces, ink, edge, Role.WALL)
    if placed.solved:
        marks += drawn(stones.route_faces, route.paled_to(SHADE), None, Role.ROUTE)
        marks += drawn(stones.route_faces, route, Pen(2.5 * edge.width), Role.ROUTE)
    elif placed.figure.guide:  # the dots would run through the items, so they ring them
        marks += drawn(stones.route_faces, ink, dotted(3 * edge.width), Role.ROUTE)
    if stones.beside:
        source, centre, width = stones.beside
        marks.append(picture(source, Box.around(placed.at(centre), width * placed.scale), art=style.art))
    return marks + _items(placed, stones)


def _ground(placed: Placement) -> Color | None:
    style = placed.style
    if style.ground or not style.accent or style.art.mode not in ("color", "grey"):
        return style.ground
    return style.accent.paled_to(min(PALE, 1 - style.art.lightest))


@lru_cache(16)
def _unfilled(path: VectorPath) -> VectorPath:
    return replace(path, filled=False) if path.filled else path


def _items(placed: Placement, stones: Stones) -> list[Mark]:
    """All in one size and ink on a puzzle, right or wrong."""
    setter, side = placed.setter, stones.stone.picture_size * placed.scale
    texts = {text for text, _, _ in stones.items}
    lines = {text: setter.regular.line(text) for text in texts - stones.pictures.keys()}
    # A font that runs wider than the fixed metrics is set smaller.
    widest = max([stones.ems, *(line.width for line in lines.values())])
    size = max(setter.least, stones.stone.type_size(widest) * placed.scale)
    box = Box.around(0j, side)
    art = {text: picture(stones.pictures[text], box, art=placed.style.art) for text in texts - lines.keys()}
    # Small letters are centred on their own middle, or they would sit low.
    lift = 0.07j * size if any(map(str.islower, lines)) else 0
    marks: list[Mark] = []
    for text, centre, on_route in stones.items:
        at = placed.at(centre)
        if text in art:
            marks.append(art[text]._replace(at=art[text].at + at))
        elif placed.item_size >= setter.least:  # only a small key goes without
            color = grey(0.42) if placed.solved and not on_route else BLACK
            marks.append(centred(lines[text], at - lift, size, color))
    return marks
