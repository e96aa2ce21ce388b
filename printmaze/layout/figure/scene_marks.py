"""What a maze lies on, and what stands on its islands."""

from math import inf

import numpy as np

from printmaze.arrays import Points
from printmaze.drawing.figure import IN_CIRCLE
from printmaze.graphics.marks import Color, Group, Mark, Pen, Role
from printmaze.graphics.paths import LINE, MOVE, VectorPath, trace
from printmaze.grids.shapes import Letters
from printmaze.layout.box import Box
from printmaze.layout.figure.placing import Placement
from printmaze.layout.picture_marks import picture
from printmaze.layout.symbols import panel
from printmaze.printers import THINNEST_LINE

BESIDE_HERO = 0.85  # the most that scenery may measure, in sides of a picture in a clearing
BEYOND = np.array([-1 - 1j, 1 - 1j, 1 + 1j, -1 + 1j])  # a frame round any picture
DOORWAY = np.array([-0.2 - 0.55j, 0.3 - 0.55j, 0.3 + 0.55j, -0.2 + 0.55j])  # in corridors; outward is real


def in_scene(placed: Placement, maze: list[Mark], color: Color) -> list[Mark]:
    """The maze's marks, with all that lies under and on them. `color` is that of line art."""
    return _backdrop(placed) + _ground(placed) + maze + _on_islands(placed, color)


def _backdrop(placed: Placement) -> list[Mark]:
    """The picture behind a maze that has its shape: pale under the corridors, and in full elsewhere."""
    backdrop, art = placed.figure.backdrop, placed.style.art
    if not backdrop or not backdrop.source:
        return []
    if art.mode == "none":
        if not isinstance(backdrop.source, Letters):
            return []
        art = art._replace(mode="line")  # a name cannot do without its dots, nor an island without its name
    from printmaze.art.rendering import art_marks
    from printmaze.art.sources import artwork_of
    from printmaze.art.stumps import stumps_of

    if isinstance(backdrop.source, Letters):
        from printmaze.art.lettering import artwork_of_letters

        artwork = artwork_of_letters(backdrop.source.drawn, colored=art.mode != "line")
    else:
        artwork = artwork_of(backdrop.source)
    at, size = placed.at(backdrop.centre), backdrop.width * placed.scale
    room = [(ring - backdrop.centre) / backdrop.width for ring in backdrop.room]
    # The picture's own outline would shut the doors.
    gates = [gate for gate in (placed.figure.start, placed.figure.finish) if gate and gate.side]
    doorways = [(gate.at + gate.outward * DOORWAY - backdrop.centre) / backdrop.width for gate in gates]
    marks = art_marks(artwork, art, size)
    if isinstance(backdrop.source, Letters):
        # Dots match the walls, and an island's letters leave room to colour.
        pen = Pen(max(THINNEST_LINE, min(placed.widths.outline, 0.025 * size / backdrop.source.ems)) / size)
        marks = [mark._replace(pen=pen) if mark.pen else mark for mark in marks]
    layers = [Group(marks)]
    is_painted = art.mode != "line" and not isinstance(backdrop.source, Letters)
    if is_painted and not placed.solved and (stumps := stumps_of(artwork, room)):
        fills, lines = ([mark for mark in marks if bool(mark.pen) is stroked] for stroked in (False, True))
        layers = [Group([Group(fills)], clip=_all_but(stumps)), Group(lines)]
    beside_doors = Group(layers, clip=_all_but(doorways))
    full = Group([beside_doors], at, size, clip=_all_but(room))
    if placed.solved:  # a key is small, and its route must stand out
        return [full]
    return [Group([Group(art_marks(artwork, art, size, pale=True))], at, size, clip=_all_but(doorways)), full]


def _all_but(rings: list[Points]) -> VectorPath:
    rings = [BEYOND, *rings]
    verbs = np.concatenate([[MOVE] + [LINE] * (len(ring) - 1) for ring in rings])
    return trace(np.concatenate(rings), verbs, 4000, filled=True, even_odd=True)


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
