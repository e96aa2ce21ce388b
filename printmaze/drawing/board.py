"""A quiz as it is drawn: boxes, and ways with a tag on each. It stretches to fill any area."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import product
from typing import NamedTuple

import numpy as np

from printmaze.drawing.text_room import rooms_for
from printmaze.graphics.pictures import Picture

BOX_PADDING, TAG_PADDING = 0.9 + 0.6j, 0.7 + 0.15j  # ems round the text, both sides together
BARE_WAY = 0.5  # ems of a way that show on each side of its tag
HEAD, PICTURED_HEAD = 0.085, 0.15  # the share of the height that is kept above the boxes, for the start
LEAST_HEAD = 1.7  # ems
RIM = 0.5  # ems between the boxes and the edge of the area

Way = tuple[int, int]  # two boxes, the lower first


class Sizes(NamedTuple):
    """Widths and heights, in ems. All boxes are alike, and so are all tags."""

    box: complex
    tag: complex


class BoardPlan(NamedTuple):
    """Where things may stand, from 0 to 1 across and down."""

    boxes: tuple[complex, ...]
    tags: tuple[complex, ...]
    head: float = HEAD

    def type_size(self, sizes: Sizes, area: complex) -> float:
        """The largest at which nothing comes too near anything else."""
        apart, boxes = _pairs(self.boxes, self.tags)
        box, tag = (np.array([size.real, size.imag]) for size in sizes)
        needed = (boxes * box + (2 - boxes) * tag) / 2 + BARE_WAY

        def largest(height: float, head: float) -> float:
            along = apart * (area.real, height) / (needed + apart * (box + 2 * RIM + (0, head)))
            return float(along.max(axis=1).min())

        return round(min(largest(area.imag * (1 - self.head), 0), largest(area.imag, LEAST_HEAD)), 3)

    def pitch(self, sizes: Sizes, area: complex) -> float:
        """About the least distance between the middles of two boxes."""
        apart, boxes = _pairs(self.boxes, self.tags)
        inner = area - sizes.box * self.type_size(sizes, area) - 1j * self.head * area.imag
        return max(1e-6, float(np.hypot(*(apart[boxes[:, 0] == 2] * (inner.real, inner.imag)).T).min()))


class Board(NamedTuple):
    plan: BoardPlan
    sizes: Sizes
    type_size: float  # that suits the solver
    questions: dict[int, str]
    answers: dict[Way, str]
    route: Sequence[int]
    picture: Picture | None = None  # which stands beside the start


def board_plan(centres: Sequence[complex], ways: Sequence[Way], pictured: bool = False) -> BoardPlan:
    across, down = ((part - part.min()) / np.ptp(part) for part in (np.real(centres), np.imag(centres)))
    boxes = (across + 1j * down).round(6).tolist()
    tags = ((boxes[one] + boxes[other]) / 2 for one, other in ways)
    return BoardPlan(tuple(boxes), tuple(tags), PICTURED_HEAD if pictured else HEAD)


def best_sizes(
    plan: BoardPlan, questions: tuple[str, ...], answers: tuple[str, ...], area: complex
) -> tuple[float, Sizes]:
    """The largest type that these texts can have, and the wrapping that gives it."""
    options = (
        Sizes(box + BOX_PADDING, tag + TAG_PADDING)
        for box, tag in product(rooms_for(questions), rooms_for(answers))
    )
    return max(((plan.type_size(sizes, area), sizes) for sizes in options), key=lambda option: option[0])


@lru_cache(256)
def _pairs(boxes: tuple[complex, ...], tags: tuple[complex, ...]) -> tuple[np.ndarray, np.ndarray]:
    """Each way that two things lie: how far apart across and down, and how many of the two are boxes."""
    spots = np.array([*boxes, *tags])
    one, other = np.triu_indices(len(spots), 1)
    steps, count = spots[one] - spots[other], (one < len(boxes)).astype(int) + (other < len(boxes))
    rows = np.array([abs(steps.real), abs(steps.imag), count]).round(4).T
    distinct = np.array(list(set(map(tuple, rows.tolist()))))
    return distinct[:, :2], distinct[:, 2:]
