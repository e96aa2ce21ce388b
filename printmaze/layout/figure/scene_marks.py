"""What a maze lies on, and what stands in its clearings and on its islands."""

from math import inf

from printmaze.drawing.figure import IN_CIRCLE
from printmaze.graphics.marks import Color, Ink, Mark, Role
from printmaze.layout.box import Box
from printmaze.layout.figure.backdrop_marks import backdrop_marks
from printmaze.layout.figure.markers.marker import Marker
from printmaze.layout.figure.pens import IN_TUBES
from printmaze.layout.figure.placing import Placement
from printmaze.layout.picture_marks import picture
from printmaze.layout.symbols import ARROW, STAR, panel, paper_disc, rings
from printmaze.layout.typesetting import centred

BESIDE_HERO = 0.85  # the most that scenery may measure, in sides of a picture in a clearing


def in_scene(placed: Placement, maze: list[Mark], color: Color) -> list[Mark]:
    """The maze's marks, with all that lies under and on them. `color` is that of line art."""
    marks = backdrop_marks(placed) + _ground(placed) + maze + _on_islands(placed, color)
    for marker in placed.markers if placed.figure.has_clearings else ():
        marks += _in_clearing(marker, placed, color)
    return marks


def _ground(placed: Placement) -> list[Mark]:
    """A panel under roads, unless they lie on a picture. Behind walls, the ground keeps within the rim."""
    figure, color = placed.figure, placed.style.ground_color(placed.figure.roads)
    if not color or (figure.roads and figure.backdrop):
        return []
    if not figure.roads:
        return [placed.ink(figure.floor, color, role=Role.GROUND)] if figure.floor else []
    span = (figure.high - figure.low) * placed.scale
    box = Box.around(placed.at((figure.low + figure.high) / 2), span.real, span.imag)
    shorter = min(box.width, box.height)
    if figure.is_round:
        return [panel(box, color, shorter / 2)]
    radius = min(0.06 * shorter, placed.corridor)
    if any(gate and gate.side for gate in (figure.start, figure.finish)):
        radius = min(radius, 0.35 * placed.corridor)  # a road may leave beside a corner
    return [panel(box, color, radius)]


def _on_islands(placed: Placement, color: Color) -> list[Mark]:
    figure, marks = placed.figure, list[Mark]()
    rooms = [marker.gate.room * placed.scale for marker in placed.markers if figure.has_clearings]
    most = BESIDE_HERO * IN_CIRCLE * min(rooms, default=inf)
    for island, source in zip(figure.islands, figure.scenery, strict=False):
        side = island.width * placed.scale
        if not figure.roads:
            side = IN_CIRCLE * (side - placed.widths.outline)
        box = Box.around(placed.at(island.centre), min(side, most))
        marks.append(picture(source, box, color, art=placed.style.art))
    return marks


def _in_clearing(marker: Marker, placed: Placement, color: Color) -> list[Mark]:
    gate = marker.gate
    centre, room = placed.at(gate.at), IN_TUBES * gate.room * placed.scale - 2 * placed.widths.outline
    if marker.word:
        size = 0.8 * room / abs(complex(marker.word.width, 1.2))
        if size >= placed.setter.least:
            return [*_cover(placed, centre, 0.85 * room), centred(marker.word, centre, size, color)]
    if marker.kind == "dot":
        return rings(centre, room, color, *([0.4] if marker.is_start else [0.56, 0.42, 0.24]))
    if marker.kind in ("arrow", "word"):
        path, turn = (ARROW, gate.way) if marker.is_start else (STAR, 1)
        return [*_cover(placed, centre, 0.6 * room), Ink(path, centre, 0.58 * room * turn, color)]
    # Where the way out leads up or down, it faces the maze.
    ahead = gate.way if abs(gate.way.real) > 0.6 else (placed.figure.low + placed.figure.high) / 2 - gate.at
    box = Box.around(centre, IN_CIRCLE * room)
    hero = picture(marker.kind, box, color, art=placed.style.art, facing=1 if ahead.real > 0 else -1)
    return [*_cover(placed, centre, 0.85 * room), hero]


def _cover(placed: Placement, centre: complex, width: float) -> list[Mark]:
    """Hides the end of a solution or a guide, and makes a start or a finish stand out from a ground."""
    return [paper_disc(centre, width)] if placed.solved or placed.figure.guide or placed.figure.floor else []
