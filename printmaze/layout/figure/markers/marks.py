"""What stands at a maze's start and finish, as marks."""

from printmaze.graphics.marks import Color, Ink, Mark, Role
from printmaze.layout.box import Box
from printmaze.layout.figure.markers.in_strip import Site, badge_beside, pointer_at
from printmaze.layout.figure.markers.marker import Marker
from printmaze.layout.picture_marks import picture
from printmaze.layout.symbols import ARROW, STAR, disc
from printmaze.layout.typesetting import centred


def marker_marks(markers: list[Marker], site: Site) -> list[Mark]:
    marks: list[Mark] = []
    taken: list[Box] = []
    at_doors = [marker for marker in markers if marker.gate.side]
    for marker in at_doors:
        gate, settled = marker.gate, marker.pointer_box
        box, size = (settled, settled.width) if settled else pointer_at(marker, site)
        taken.append(box)
        if marker.kind == "dot":
            marks += _dot(box.centre, size, marker.is_start, site)
        else:
            marks.append(
                Ink(ARROW, box.centre, gate.outward * (-size if marker.is_start else size), site.color)
            )
    for marker, pointer in zip(at_doors, taken[:], strict=True):
        if marker.badge:
            taken.append(marker.badge_box or badge_beside(pointer, marker, site, taken))
            marks.append(_badge(marker, taken[-1], site.color, _facing(taken[-1], pointer, site.area)))
    for marker in markers:
        if not marker.gate.side:
            marks += _goal(marker, site)
    return marks


def _dot(centre: complex, size: float, is_start: bool, site: Site) -> list[Mark]:
    color = site.color
    if is_start or size < 7:
        return [disc(centre, size, color)]
    return [
        disc(centre, size, color),
        disc(centre, size * 0.72, site.ground, Role.GROUND),
        disc(centre, size * 0.42, color),
    ]


def _facing(badge: Box, pointer: Box, area: Box) -> int:
    """Toward the door; from straight above or below it, toward the middle of the maze."""
    aside = round((pointer.centre - badge.centre).real, 6)
    if abs(aside) < badge.width / 4:
        aside = round((area.centre - badge.centre).real, 6)
    return 1 if aside > 0 else -1


def _badge(marker: Marker, box: Box, color: Color, facing: int = 0) -> Mark:
    return (
        centred(marker.word, box.centre, marker.size, color)
        if marker.word
        else picture(marker.kind, box, color, art=marker.style.art, facing=facing)
    )


def _goal(marker: Marker, site: Site) -> list[Mark]:
    """A finish inside the maze has only its cell to stand in."""
    centre, room = site.origin + marker.gate.at * site.scale, marker.gate.room * site.scale - 2 * site.wall
    if marker.kind == "dot":
        return _dot(centre, min(0.7 * room, 2 * marker.pointer), False, site)
    if marker.kind == "arrow" or (marker.word and abs(marker.badge) > room):
        return [Ink(STAR, centre, min(0.82 * room, 3 * marker.pointer), site.color)]
    size = min(0.65 * room, 1.5 * marker.size)  # so that its corners, too, stay inside
    # The paper disc hides the end of a solution.
    return [
        disc(centre, min(room, abs(marker.badge) if marker.word else 1.35 * size), site.ground, Role.GROUND),
        _badge(marker, Box.around(centre, size, size), site.color),
    ]
