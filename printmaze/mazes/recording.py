"""The order in which a maze's passages were opened, found by carving it again with a recorder."""

from collections.abc import Callable
from typing import Any, NamedTuple

from printmaze.arrays import Pairs
from printmaze.mazes.rng import Rng
from printmaze.mazes.tree import UNSEEN

Passage = tuple[int, int]  # where an algorithm grows a tree, the cell that is new to it comes second


class Carving(NamedTuple):
    passages: list[Passage]  # of one spanning tree, in order
    laid_first: int = 0  # how many were open before the algorithm began


class Recorder(Rng):
    """Gives the same numbers as an `Rng`, and keeps a record of every tree that is carved with them."""

    def __init__(self, key: str) -> None:
        super().__init__(key)
        self.carvings: list[Carving] = []

    def carving_within(self, passages: Pairs) -> Carving | None:
        """A search may carve several trees, and keep any one of them."""
        kept = set(map(frozenset, passages.T.tolist()))
        within = (tree for tree in self.carvings[::-1] if kept.issuperset(map(frozenset, tree.passages)))
        return next(within, None)


class _WatchedParents(list[int]):
    def __init__(self, size: int, passages: list[Passage]) -> None:
        super().__init__([UNSEEN] * size)
        self.passages = passages

    def __setitem__(self, cell: Any, parent: Any) -> None:
        super().__setitem__(cell, parent)
        if cell != parent:
            self.passages.append((parent, cell))


def unseen_cells(size: int, rng: Rng) -> list[int]:
    """Parents for an algorithm to fill in. Only a recorder's are watched, so plain carving pays nothing."""
    if not isinstance(rng, Recorder):
        return [UNSEEN] * size
    rng.carvings.append(Carving([]))
    return _WatchedParents(size, rng.carvings[-1].passages)


def record(rng: Rng, passages: Callable[[], Pairs], laid_first: int = 0) -> None:
    """For a tree that is not made by filling in parents. Only a recorder has its `passages` worked out."""
    if isinstance(rng, Recorder):
        rng.carvings.append(Carving([(one, other) for one, other in passages().T.tolist()], laid_first))
