"""Pieces of jobs, and ways to read their pages, that these tests share."""

import pytest

from printmaze import JobError
from tests.measure import Box

INCH = 72
PIXEL = 0.5  # points, at the scale that ink is measured at
BLACK, WHITE = (0.0,), (1.0,)
SENTENCE = "The quick brown fox jumps over the lazy dog by the river. "
LONG_TITLE = (SENTENCE * 4)[:200].strip()


def tiny(count=1, **keys):
    """Mazes that cost next to nothing."""
    return {"count": count, "size": "5x5"} | keys


def refusal(build, job):
    with pytest.raises(JobError) as caught:
        build(job)
    return str(caught.value)


def box_of(spot):
    """Of a manifest's puzzle or answer."""
    return Box(*spot["box"])


def pages_of(built, role):
    return [maze[role]["page"] for maze in built.mazes]


def shapes_of(built):
    """All that makes each maze what it is."""
    return [(maze.cells, maze.passages, maze.solution) for maze in built.result.mazes]


def sheet(page):
    return (page + 1) // 2


def spread(page):
    return page // 2


def assert_inside(page, left, bottom=None, right=None, top=None):
    """No ink in the margins. One length stands for all four."""
    least = [left if side is None else side for side in (left, bottom, right, top)]
    assert all(has >= needs - PIXEL for has, needs in zip(page.margins(), least, strict=True)), (
        page,
        page.margins(),
    )


def assert_apart(page, boxes=()):
    """No line of type meets another, or one of the boxes."""
    for index, label in enumerate(page.labels):
        for other in [*(label.box for label in page.labels[:index]), *boxes]:
            assert not label.box.grown(-0.05).meets(other), (page, label)
