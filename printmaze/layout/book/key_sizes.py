"""How many keys can share a page and still be easy to read."""

from collections.abc import Callable, Sequence

from printmaze.errors import JobError
from printmaze.grids.tilings import Size
from printmaze.job.values import MM
from printmaze.layout.figure.placing import Placement
from printmaze.layout.plan import Arrangement
from printmaze.puzzles.making import Puzzle

LEAST_OPENING, LEAST_ROOMY_CORRIDOR = 1.5 * MM, 3 * MM  # tubes and arrows need the second
GRIDS = {  # the ways to put so many keys on a page
    9: [(3, 3)],
    8: [(2, 4), (4, 2)],
    6: [(2, 3), (3, 2)],
    4: [(2, 2), (1, 4), (4, 1)],
    3: [(2, 2), (1, 3), (3, 1)],
    2: [(1, 2), (2, 1)],
    1: [(1, 1)],
}


def fullest_spread(puzzles: Sequence[Puzzle], trial: Callable[[Puzzle, Size], Placement]) -> Arrangement:
    """`trial` places a key on a page of so many columns and rows. A few keys are not shrunk for nothing."""
    # Mazes that are drawn alike fit alike, so one of each kind is enough. The largest are likeliest to fail.
    kinds = sorted(
        {_kind(puzzle): puzzle for puzzle in puzzles}.values(), key=lambda one: -one.maze.cell_count
    )

    def narrowest(size: Size) -> float:
        """The narrowest corridor of any key; 0 if one would be hard to read."""
        corridors = []
        for puzzle in kinds:
            try:
                placement = trial(puzzle, size)
            except JobError:
                return 0
            if not _is_legible(puzzle, placement):
                return 0
            corridors.append(placement.corridor)
        return min(corridors)

    enough = min((most for most in GRIDS if most >= len(puzzles)), default=max(GRIDS))
    for most in (most for most in GRIDS if most <= enough):
        corridor, size = max((narrowest(size), size) for size in GRIDS[most])
        if corridor:
            return Arrangement(size, most)
    return Arrangement((1, 1), 1)


def _kind(puzzle: Puzzle) -> object:
    figure, spec = puzzle.figure, puzzle.spec
    trail = puzzle.trail and puzzle.code  # no two trails need the same room
    return puzzle.maze.blueprint, figure.tube, figure.finish.side, trail, spec.style, spec.order.corridor


def _is_legible(puzzle: Puzzle, key: Placement) -> bool:
    figure = puzzle.figure
    if figure.tube or figure.shows == "arrows":
        wide = key.corridor >= LEAST_ROOMY_CORRIDOR
    else:
        wide = figure.opening * key.scale >= LEAST_OPENING
    readable = not key.shows_items or key.item_size >= key.setter.least
    return wide and readable and key.corridor >= puzzle.spec.order.corridor / 2
