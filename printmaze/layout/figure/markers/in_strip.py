"""Places for markers in the strip that is kept for them beside a plain maze."""

from collections.abc import Iterator
from itertools import product
from math import inf

from printmaze.drawing.figure import Gate
from printmaze.layout.box import Box
from printmaze.layout.figure.markers.marker import CLEARANCE, Marker, extent
from printmaze.layout.figure.placing import Placement

ALONG_WALL = list(product((1, 0.75, 0.55), (0, 0.3, -0.3)))  # a pointer's share of its size, and step aside


def pointer_at(marker: Marker, placed: Placement, tail: float) -> tuple[Box, float]:
    """The place and size of an arrow or dot. Beside a wall it steps aside or shrinks, to stay at its door.

    `tail` is how far a solution reaches beyond a door.
    """
    gate, corridor = marker.gate, placed.corridor
    door, across, down = placed.at(gate.at), abs(gate.outward.real), abs(gate.outward.imag)
    full = marker.pointer_for(corridor)
    breadth = 1 if marker.kind == "dot" else 0.75
    for share, nudge in ALONG_WALL:
        size = max(5, share * full)
        centre = door + gate.outward * (tail + size / 2 + 1j * nudge * corridor)
        width, height = size * (across + breadth * down), size * (down + breadth * across)
        box = _cleared(Box.around(centre, width, height), gate, placed)
        if abs(box.centre - centre) < 0.6 * full:
            break
    return box.kept_in(placed.area), size


def badge_beside(pointer: Box, marker: Marker, placed: Placement, tail: float, taken: list[Box]) -> Box:
    """The free place nearest the pointer. A picture would rather shrink than stray from its door."""
    gate, along = marker.gate, 1j * marker.gate.side
    # Most of the bundled creatures face left, so at the start they do best on the right of the arrow.
    toward = 1 if marker.is_start and along.real and not marker.word else placed.area.centre - pointer.centre
    along *= 1 if (toward / along).real >= 0 else -1
    behind = ((pointer.centre - placed.at(gate.at)) / gate.side).real - placed.widths.outline - CLEARANCE
    sill = pointer.centre - gate.side * behind  # level with the pointer, and just clear of the wall

    def places(badge: complex) -> Iterator[Box]:
        depth, first = extent(badge, gate.side), (pointer.width + extent(badge, along)) / 2 + CLEARANCE
        level = sill + gate.side * max(depth, pointer.width + tail) / 2
        steps = product(range(8), (1, -1))
        centres = [level + along * sign * (first + further * pointer.width) for further, sign in steps]
        if gate.obstacles:  # in a hollow of a shape there may be room in line with the arrow
            ahead = pointer.centre + gate.side * ((pointer.width + depth) / 2 + CLEARANCE)
            centres[:0] = [ahead + along * first * share for share in (0, 0.3, -0.3, 0.6, -0.6)]
        for centre in centres:
            yield _cleared(Box.around(centre, badge.real, badge.imag), gate, placed)

    best, least = None, inf
    for share in filter(marker.may_shrink_to, (1, 0.75, 0.55, 0.35)):
        for box in places(marker.badge * share):
            cost = box.gap(pointer) + (1 - share) * marker.size / 2
            is_free = min(map(box.gap, taken)) >= CLEARANCE / 2
            if cost < least - 1 and placed.area.holds(box) and is_free:
                best, least = box, cost
                if cost < 2 * CLEARANCE:
                    return box
    return best or next(places(marker.badge)).kept_in(placed.area)


def _cleared(box: Box, gate: Gate, placed: Placement) -> Box:
    """The box, brought into the area, and then slid outward until it is clear of the rim."""
    box = box.kept_in(placed.area)
    if not gate.obstacles:
        return box
    size, margin = box.size, placed.widths.outline / 2 + min(CLEARANCE / 2, placed.corridor / 12)
    reach, behind = extent(size, 1j * gate.side) / 2 + margin, extent(size, gate.side) / 2 + margin
    points = ((placed.at(point) - box.centre) / gate.side for point in gate.obstacles)
    slides = [point.real + behind for point in points if abs(point.imag) < reach]
    return box.moved(gate.side * max([0, *slides]))
