"""A shaped maze as large as its area allows, with its markers in the paper round it."""

from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

import numpy as np

from printmaze.arrays import Points, bounds_of
from printmaze.drawing.corridors import TAIL
from printmaze.drawing.figure import Figure, Gate
from printmaze.layout.box import Box
from printmaze.layout.figure.markers.free_paper import nearest_free
from printmaze.layout.figure.markers.marker import CLEARANCE, Marker, extent
from printmaze.layout.figure.pens import Widths

Tries = tuple[tuple[float, float], ...]  # shares of a picture's side: its size, and its gap from its pointer
TRIES: Tries = ((1, 0.2), (0.86, 0.2))  # before more room is kept for it
LAST_TRIES: Tries = (*TRIES, (0.86, 0.5), (0.86, 0.9), (0.7, 0.9), (0.55, 0.9))  # for a door deep in a notch
STRAY = 0.6  # a gap that any badge may leave to its pointer, in pointers
KEEPING = (0, 0.25, 0.5, 0.75, 1)  # of the room that a badge would need straight out from its door
ALONG = np.linspace(0, 1, 200)  # the side of a box
Fit = tuple[list[Marker], float, complex, complex]  # the markers, and a placement's scale, spare and shift


class Claim(NamedTuple):
    """A square of paper that must stay in the area. It lies a fixed way from a point of the figure."""

    point: complex
    offset: complex  # in points, as is `half`
    half: float  # of its side

    def box(self, origin: complex, scale: float) -> Box:
        return Box.around(origin + self.point * scale + self.offset, 2 * self.half)


def fitted(figure: Figure, markers: list[Marker], area: Box, widths: Widths) -> Fit:
    """Room is kept for a word or a picture only when the free paper has no place for it."""
    pen = max(widths.outline, widths.solution) / 2 + CLEARANCE / 4
    lead = (widths.solution + CLEARANCE) / 2  # from the end of a solution to its pointer
    walls = [Claim(figure.low, 0, pen), Claim(figure.high, 0, pen)]
    # A solution or a guide runs on past a door, even one with no marker.
    doors = [gate for gate in (figure.start, figure.finish) if gate and gate.side]
    marked = [marker.gate for marker in markers]
    walls += [Claim(gate.at + TAIL * gate.outward, 0, pen) for gate in doors if gate not in marked]
    corridor = figure.pitch * _largest_scale(walls, area)
    at_doors = [marker for marker in markers if marker.gate.side]
    pointers = [_pointer(marker, marker.pointer_for(corridor), lead) for marker in at_doors]
    middle, kept = (figure.low + figure.high) / 2, [0] * len(at_doors)

    def settled(origin: complex, scale: float) -> Iterator[Marker]:
        """The markers with their places. A badge that finds none is left without."""
        outlines = [origin + scale * _outline(figure, marker.gate) for marker in at_doors]
        taken = []
        for marker, outline in zip(at_doors, outlines, strict=True):
            full = marker.pointer_for(figure.pitch * scale)
            for share in (1, 0.8, 0.6):  # in a notch it shrinks, and never leaves its door
                box = _pointer(marker, max(min(5, full), share * full), lead).box(origin, scale)
                reach = box.width / 2 + pen if marker.kind == "dot" else 0.42 * box.width
                if abs(outline - box.centre).min().round(6) > reach:
                    break
            taken.append(box)
        for marker, step, pointer, outline in zip(at_doors, kept, taken[:], outlines, strict=True):
            places = (
                nearest_free(badge, stray, pointer, marker.gate.outward, outline, pen, taken, area)
                for badge, stray in _tries(marker, LAST_TRIES if step == len(KEEPING) - 1 else TRIES)
            )
            if place := next(filter(None, places), None):
                taken.append(place)
            yield marker._replace(pointer_box=pointer, badge_box=place)

    while True:
        keeping = zip(at_doors, pointers, kept, strict=True)
        rooms = [_room(marker, pointer, figure, KEEPING[step]) for marker, pointer, step in keeping if step]
        claims = walls + pointers + rooms
        scale = _largest_scale(claims, area)
        centred = area.centre - middle * scale
        whole = _round([claim.box(centred, scale) for claim in claims])
        shift = whole.kept_in(area).corner - whole.corner  # no more than the claims need
        placed = list(settled(centred + shift, scale))
        wanting = [
            index
            for index, marker in enumerate(placed)
            if marker.badge and not marker.badge_box and kept[index] + 1 < len(KEEPING)
        ]
        if not wanting:
            break
        kept[wanting[0]] += 1

    badges = [marker.badge_box for marker in placed if marker.badge_box]
    left, top, right, bottom = area.margins(_round([whole.moved(shift), *badges]))
    spare = 2 * complex(max(0, min(left, right)), max(0, min(top, bottom)))  # it is cut evenly on both sides
    return placed + [marker for marker in markers if not marker.gate.side], scale, spare, shift


def _pointer(marker: Marker, size: float, lead: float) -> Claim:
    gate = marker.gate
    return Claim(gate.at + TAIL * gate.outward, gate.outward * (lead + size / 2), size / 2)


def _room(marker: Marker, pointer: Claim, figure: Figure, share: float) -> Claim:
    """Paper beyond the figure's bounds, on the side of a marker's door."""
    side = marker.gate.side
    edge = figure.high if side.real + side.imag > 0 else figure.low
    level_with_door = pointer.point + side * ((edge - pointer.point) / side).real
    return Claim(level_with_door, side * share * (extent(marker.badge, side) + 2 * CLEARANCE), 0)


def _largest_scale(claims: list[Claim], area: Box) -> float:
    limits = []
    for one, other, axis in product(claims, claims, (1, 1j)):
        apart = extent(other.point - one.point, axis)
        if apart > 1e-9:
            fixed = extent(other.offset - one.offset, axis) + one.half + other.half
            limits.append((extent(area.size, axis) - fixed) / apart)
    return max(1e-6, min(limits))


def _round(boxes: list[Box]) -> Box:
    lefts, tops, rights, bottoms = zip(*boxes, strict=True)
    return Box(min(lefts), min(tops), max(rights), max(bottoms))


def _tries(marker: Marker, tries: Tries) -> Iterator[tuple[complex, float]]:
    """Sizes for its badge, if it has one, each with how far it may stray from the pointer."""
    for share, gap in tries:
        if marker.badge and marker.may_shrink_to(share):
            yield marker.badge * share, max(STRAY * marker.pointer, gap * marker.size) + CLEARANCE


def _outline(figure: Figure, gate: Gate) -> Points:
    """Points round all that a marker must keep off."""
    if figure.backdrop:
        return figure.backdrop.outline
    # Of a rim of whole cells a gate knows only the part ahead of it, so all that lies behind counts as taken.
    corners = (np.array([figure.low, figure.high]) - gate.at) / gate.side
    low, high = bounds_of(corners)
    across, back = 1j * (low.imag + (high - low).imag * ALONG), low.real * ALONG
    behind = np.concatenate([across, across + low.real, back + across[0], back + across[-1]])
    return np.append(gate.at + gate.side * behind, gate.obstacles)
