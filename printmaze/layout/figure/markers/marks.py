"""A placed figure's markers, as marks."""

from printmaze.drawing.figure import IN_CIRCLE
from printmaze.graphics.marks import Color, Ink, Mark
from printmaze.layout.box import Box
from printmaze.layout.figure.markers.in_strip import badge_beside, pointer_at
from printmaze.layout.figure.markers.marker import Marker
from printmaze.layout.figure.pens import IN_TUBES
from printmaze.layout.figure.placing import Placement
from printmaze.layout.picture_marks import picture
from printmaze.layout.symbols import ARROW, STAR, disc, paper_disc, rings
from printmaze.layout.typesetting import centred


def marker_marks(placed: Placement, tail: float, color: Color) -> list[Mark]:
    """`tail` is how far a solution reaches beyond a door."""
    if placed.figure.has_clearings:
        return [mark for marker in placed.markers for mark in _in_clearing(marker, placed, color)]
    marks: list[Mark] = []
    taken: list[Box] = []
    at_doors = [marker for marker in placed.markers if marker.gate.side]
    for marker in at_doors:
        settled = marker.pointer_box
        box, size = (settled, settled.width) if settled else pointer_at(marker, placed, tail)
        taken.append(box)
        if marker.kind == "dot":
            marks += _dot(box.centre, size, marker.is_start, color)
        else:
            turn = marker.gate.outward * (-size if marker.is_start else size)
            marks.append(Ink(ARROW, box.centre, turn, color))
    for marker, pointer in zip(at_doors, taken[:], strict=True):
        if marker.badge:
            box = marker.badge_box or badge_beside(pointer, marker, placed, tail, taken)
            taken.append(box)
            marks.append(_badge(marker, box, color, placed, _facing(box, pointer, placed.area)))
    for marker in placed.markers:
        if not marker.gate.side:
            marks += _goal(marker, placed, color)
    return marks


def _dot(centre: complex, size: float, is_start: bool, color: Color) -> list[Mark]:
    return [disc(centre, size, color)] if is_start or size < 7 else rings(centre, size, color, 1, 0.72, 0.42)


def _facing(badge: Box, pointer: Box, area: Box) -> int:
    """Toward the door; from straight above or below it, toward the middle of the maze."""
    aside = round((pointer.centre - badge.centre).real, 6)
    if abs(aside) < badge.width / 4:
        aside = round((area.centre - badge.centre).real, 6)
    return 1 if aside > 0 else -1


def _badge(marker: Marker, box: Box, color: Color, placed: Placement, facing: int = 0) -> Mark:
    if marker.word:
        return centred(marker.word, box.centre, marker.size, color)
    return picture(marker.kind, box, color, art=placed.style.art, facing=facing)


def _goal(marker: Marker, placed: Placement, color: Color) -> list[Mark]:
    """A finish inside the maze has only its cell to stand in."""
    centre, room = placed.at(marker.gate.at), marker.gate.room * placed.scale - 2 * placed.widths.outline
    if marker.kind == "dot":
        return _dot(centre, min(0.7 * room, 2 * marker.pointer), False, color)
    if marker.kind == "arrow" or (marker.word and abs(marker.badge) > room):
        return [Ink(STAR, centre, min(0.82 * room, 3 * marker.pointer), color)]
    size = min(0.65 * room, 1.5 * marker.size)  # so that its corners, too, stay inside
    cover = min(room, abs(marker.badge) if marker.word else 1.35 * size)  # hides the end of a solution
    return [paper_disc(centre, cover), _badge(marker, Box.around(centre, size), color, placed)]


def _in_clearing(marker: Marker, placed: Placement, color: Color) -> list[Mark]:
    figure, gate = placed.figure, marker.gate
    centre, room = placed.at(gate.at), IN_TUBES * gate.room * placed.scale - 2 * placed.widths.outline
    if marker.kind == "dot":
        return rings(centre, room, color, *([0.4] if marker.is_start else [0.56, 0.42, 0.24]))
    size, cover = 0.8 * room / abs(complex(marker.word.width, 1.2)) if marker.word else 0, 0.85 * room
    if marker.word and size >= placed.setter.least:
        sign: Mark = centred(marker.word, centre, size, color)
    elif marker.kind in ("arrow", "word"):
        path, turn = (ARROW, gate.way) if marker.is_start else (STAR, 1)
        sign, cover = Ink(path, centre, 0.58 * room * turn, color), 0.6 * room
    else:
        # Where the way out leads up or down, it faces the maze.
        ahead = gate.way if abs(gate.way.real) > 0.6 else (figure.low + figure.high) / 2 - gate.at
        facing = 1 if ahead.real > 0 else -1
        sign = _badge(marker, Box.around(centre, IN_CIRCLE * room), color, placed, facing)
    # The paper hides the end of a solution or a guide, and makes the sign stand out from a ground.
    return [paper_disc(centre, cover), sign] if placed.solved or figure.guide or figure.floor else [sign]
