"""Cells and the links between them, with no geometry."""

from functools import cached_property

import numpy as np

from printmaze.arrays import Flags, Ints, Pairs

Neighbours = list[tuple[int, ...]]  # of each cell

NO_PAIRS: Pairs = np.empty((2, 0), np.intp)
CELL_BITS = 21  # enough for any cell number; three such fields fill a 64-bit sort key


class Graph:
    """Cells numbered from 0, and the links along which a passage may run."""

    def __init__(self, size: int, links: Pairs) -> None:
        self.size = size
        self.links = links

    def neighbours(self, ranks: Ints | int = 0) -> Neighbours:
        """Each cell's neighbours, ordered by `ranks`: a number of CELL_BITS bits for each end of a link."""
        keys, spans, numbers = self._link_ends
        ordered = np.sort(keys | ranks << CELL_BITS) & (1 << CELL_BITS) - 1
        everyones = tuple(numbers.take(ordered).tolist())  # a tuple is sliced in half the time of a list
        return [everyones[span] for span in spans]

    @cached_property
    def _link_ends(self) -> tuple[Ints, list[slice], Ints]:
        """Sort keys, each cell's span of them, and cell numbers as Python objects, made only once."""
        here, there = self.links.ravel().astype(np.int64), self.links[::-1].ravel()
        stops = np.bincount(here, minlength=self.size).cumsum().tolist()
        keys = np.sort(here << 2 * CELL_BITS | there)
        return keys, list(map(slice, [0, *stops], stops)), np.arange(self.size, dtype=object)


def pair_numbers(pairs: Pairs, size: int) -> Ints:
    """One number for each two of `size` cells, whichever comes first."""
    return np.asarray(pairs.min(axis=0).astype(np.int64) * size + pairs.max(axis=0))


def among(pairs: Pairs, others: Pairs, size: int) -> Flags:
    """Which pairs are also in `others`, either way round."""
    return np.isin(pair_numbers(pairs, size), pair_numbers(others, size))


def components(size: int, links: Pairs) -> Ints:
    """For each cell, the lowest cell that `links` connect it to."""
    label = np.arange(size)
    while links.size:
        ends = label[links]
        np.minimum.at(label, ends.max(axis=0), ends.min(axis=0))
        while not np.array_equal(label, higher := label[label]):
            label = higher
        links = links[:, label[links[0]] != label[links[1]]]
    return label


def without_loops(size: int, links: Pairs) -> Pairs:
    """The links in order, less each that would close a loop with those before it."""
    return links[:, list(map(Groups(size).join, *links.tolist()))]


class Groups:
    """Union-find: which cells are already connected."""

    def __init__(self, size: int) -> None:
        self._leader = list(range(size))

    def find(self, cell: int) -> int:
        leader = self._leader
        while leader[cell] != cell:
            leader[cell] = leader[leader[cell]]  # halves the way for the next search
            cell = leader[cell]
        return cell

    def join(self, one: int, other: int) -> bool:
        """Connect two cells. False if they were connected before."""
        leader = self._leader
        # Rem's method: climb from both at once, splicing as it goes, and stop as soon as they meet.
        above, beside = leader[one], leader[other]
        while above != beside:
            if above < beside:
                one, other, above, beside = other, one, beside, above
            leader[one] = beside
            if one == above:
                return True
            one, above = above, leader[above]
        return False
