"""Where the maze, the cast and the seals stand on a children's cover. Nothing lies over the maze."""

from typing import NamedTuple

from printmaze.layout.book.cover.lettering import least_seal
from printmaze.layout.book.cover.look import Audience, Look
from printmaze.layout.box import Box

# Sizes, as shares of the stage's shorter side.
HERO, PENCIL, FRIEND = 0.45, 0.25, 0.19
SEALS = (0.27, 0.22)
MOST_FRIENDS = 3


class Places(NamedTuple):
    maze: Box
    hero: Box  # with no pictures, a pencil's
    friends: list[Box]
    seals: list[Box]


def places_on(stage: Box, look: Look) -> Places:
    """The hero and the seals share a strip: beside the maze on a wide stage, and under it on a tall one."""
    side = min(stage.width, stage.height)
    seals = [
        max(share * side, least_seal(text, look.headings.bold))
        for text, share in zip(look.seals, SEALS, strict=False)
    ]
    friends = len(look.pictures[1 : 1 + MOST_FRIENDS]) if look.audience is Audience.YOUNG else 0
    arranged = _beside if stage.width > 1.1 * stage.height else _under
    return arranged(stage, look, side, seals, friends)


def _beside(stage: Box, look: Look, side: float, seals: list[float], friends: int) -> Places:
    from_right, friend = look.job.right_to_left, FRIEND * side
    # A picture has no words to lose at the trim, so it may lean into the margin.
    lean = 0.4 * look.sheet.margin if look.pictures else 0
    width = max([(HERO if look.pictures else PENCIL) * side - lean, *seals])
    strip, rest = stage.along(-lean, width, from_right), stage.along(width, stage.width, from_right)
    hero = strip._replace(top=strip.bottom - HERO * side)
    boxes, left = [], stage.along(0, width, from_right)
    for size in seals:
        boxes.append(Box.around(complex(left.centre.real, left.top + size / 2), size, size))
        left = left.trimmed(size)
    if not friends:
        return Places(rest, hero, [], boxes)
    row = rest._replace(top=rest.bottom - friend)
    return Places(rest.trimmed(bottom=friend), hero, _in_row(row, friends, friend, from_right), boxes)


def _under(stage: Box, look: Look, side: float, seals: list[float], friends: int) -> Places:
    from_right, friend = look.job.right_to_left, FRIEND * side
    height = max([(0.8 * HERO if look.pictures else PENCIL) * side, *seals])
    strip = stage._replace(top=stage.bottom - height)
    hero, left = strip.along(0, height, from_right), strip.along(height, strip.width, from_right)
    boxes = []
    for size in seals:
        boxes.append(Box.around(left.along(0, size, not from_right).centre, size, size))
        left = left.along(size, left.width, not from_right)
    row = left._replace(top=left.bottom - friend)
    return Places(stage.trimmed(bottom=height), hero, _in_row(row, friends, friend, from_right), boxes)


def _in_row(row: Box, most: int, size: float, from_right: bool) -> list[Box]:
    """As many squares as fit, evenly spread."""
    count = min(most, int(row.width / size))
    if count < 1:
        return []
    return [Box.around(cell.centre, size, size) for cell in row.cells((count, 1), 0, from_right)]
