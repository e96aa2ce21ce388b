"""A shaped maze as large as its area allows, with its markers in the paper round it."""

from itertools import product
from typing import NamedTuple

import numpy as np

from printmaze.arrays import Points, bounds_of
from printmaze.drawing.corridors import TAIL
from printmaze.drawing.figure import Figure, Gate
from printmaze.layout.box import Box
from printmaze.layout.figure.markers.free_paper import nearest_free
from printmaze.layout.figure.markers.marker import CLEARANCE, LEAST_PICTURE, Marker, extent
from printmaze.layout.figure.pens import Widths

Tries = tuple[tuple[float, float], ...]  # shares of a picture's side: its size, and its gap from its pointer
TRIES: Tries = ((1, 0.2), (0.86, 0.2))  # before more room is kept for it
LAST_TRIES: Tries = (*TRIES, (0.86, 0.5), (0.86, 0.9), (0.7, 0.9), (0.55, 0.9))  # for a door deep in a notch
STRAY = 0.6  # a gap that any badge may leave to its pointer, in pointers
KEEPING = (0, 0.25, 0.5, 0.75, 1)  # of the room that a badge would need straight out from its door


class ShapeFit(NamedTuple):
    markers: list[Marker]
    scale: float
    spare: complex
    shift: complex


class Claim(NamedTuple):
    """A square of paper that must stay in the area. It lies a fixed way from a point of the figure."""

    point: complex
    offset: complex  # in points, as is `half`
    half: float  # of its side


def fitted(figure: Figure, markers: list[Marker], area: Box, widths: Widths) -> ShapeFit:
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

    while True:
        rooms = [
            _room(marker, pointer, figure, KEEPING[step])
            for marker, pointer, step in zip(at_doors, pointers, kept, strict=True)
            if step
        ]
        claims = walls + pointers + rooms
        scale = _largest_scale(claims, area)
        origin = _origin(claims, scale, area, area.centre - middle * scale)
        tries = [LAST_TRIES if step == len(KEEPING) - 1 else TRIES for step in kept]
        settled = _settled(figure, at_doors, tries, origin, scale, lead, pen, area)
        wanting = [
            index
            for index, marker in enumerate(settled)
            if marker.badge and not marker.badge_box and kept[index] + 1 < len(KEEPING)
        ]
        if not wanting:
            break
        kept[wanting[0]] += 1

    boxes = [_box(claim, origin, scale) for claim in claims]
    boxes += [marker.badge_box for marker in settled if marker.badge_box]
    inside = [marker for marker in markers if not marker.gate.side]
    return ShapeFit(settled + inside, scale, _spare(boxes, area), origin + middle * scale - area.centre)


def _pointer(marker: Marker, size: float, lead: float) -> Claim:
    gate = marker.gate
    return Claim(gate.at + TAIL * gate.outward, gate.outward * (lead + size / 2), size / 2)


def _room(marker: Marker, pointer: Claim, figure: Figure, share: float) -> Claim:
    """Paper beyond the figure's bounds, on the side of a marker's door."""
    side = marker.gate.side
    edge = figure.high if side.real + side.imag > 0 else figure.low
    level_with_door = pointer.point + side * ((edge - pointer.point) / side).real
    return Claim(level_with_door, side * share * (extent(marker.badge, side) + 2 * CLEARANCE), 0)


def _box(claim: Claim, origin: complex, scale: float) -> Box:
    return Box.around(origin + claim.point * scale + claim.offset, 2 * claim.half, 2 * claim.half)


def _largest_scale(claims: list[Claim], area: Box) -> float:
    limits = []
    for one, other, axis in product(claims, claims, (1, 1j)):
        apart = extent(other.point - one.point, axis)
        if apart > 1e-9:
            fixed = extent(other.offset - one.offset, axis) + one.half + other.half
            limits.append((extent(area.size, axis) - fixed) / apart)
    return max(1e-6, min(limits))


def _origin(claims: list[Claim], scale: float, area: Box, centred: complex) -> complex:
    """As near to centred as the claims allow."""
    boxes = [_box(claim, centred, scale) for claim in claims]
    left, top, right, bottom = (min(0, margin) for margin in _margins(boxes, area))
    return centred + complex(right - left, bottom - top)


def _margins(boxes: list[Box], area: Box) -> tuple[float, float, float, float]:
    lefts, tops, rights, bottoms = zip(*boxes, strict=True)
    return min(lefts) - area.left, min(tops) - area.top, area.right - max(rights), area.bottom - max(bottoms)


def _spare(boxes: list[Box], area: Box) -> complex:
    """What could be cut from the area, evenly on both sides."""
    left, top, right, bottom = _margins(boxes, area)
    return 2 * complex(max(0, min(left, right)), max(0, min(top, bottom)))


def _settled(
    figure: Figure,
    markers: list[Marker],
    tries: list[Tries],
    origin: complex,
    scale: float,
    lead: float,
    pen: float,
    area: Box,
) -> list[Marker]:
    """The markers with their places. A badge that finds none is left without."""
    outlines = [origin + scale * _outline(figure, marker.gate) for marker in markers]
    pointers = []
    for marker, outline in zip(markers, outlines, strict=True):
        full = marker.pointer_for(figure.pitch * scale)
        for share in (1, 0.8, 0.6):  # in a notch it shrinks, and never leaves its door
            box = _box(_pointer(marker, max(min(5, full), share * full), lead), origin, scale)
            reach = box.width / 2 + pen if marker.kind == "dot" else 0.42 * box.width
            if abs(outline - box.centre).min().round(6) > reach:
                break
        pointers.append(box)

    taken, settled = pointers[:], []
    for marker, own, pointer, outline in zip(markers, tries, pointers, outlines, strict=True):
        place = _badge_box(marker, own, pointer, outline, pen, taken, area) if marker.badge else None
        if place:
            taken.append(place)
        settled.append(marker._replace(pointer_box=pointer, badge_box=place))
    return settled


def _badge_box(
    marker: Marker,
    tries: Tries,
    pointer: Box,
    outline: Points,
    pen: float,
    taken: list[Box],
    area: Box,
) -> Box | None:
    for share, gap in tries:
        if share < 1 and (marker.word or share * marker.size < LEAST_PICTURE):
            continue
        badge = marker.badge * share
        stray = max(STRAY * marker.pointer, gap * marker.size) + CLEARANCE
        if box := nearest_free(badge, stray, pointer, marker.gate.outward, outline, pen, taken, area):
            return box
    return None


def _outline(figure: Figure, gate: Gate) -> Points:
    """Points round all that a marker must keep off."""
    if figure.backdrop:
        return figure.backdrop.outline
    # Of a rim of whole cells a gate knows only the part ahead of it, so all that lies behind counts as taken.
    corners = (np.array([figure.low, figure.high]) - gate.at) / gate.side
    low, high = bounds_of(corners)
    across, back = 1j * np.linspace(low.imag, high.imag, 200), np.linspace(low.real, 0, 200)
    behind = np.concatenate([across, across + low.real, back + across[0], back + across[-1]])
    return np.append(gate.at + gate.side * behind, gate.obstacles)
