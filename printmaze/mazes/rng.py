"""A maze's own random numbers."""

from collections.abc import Iterator, Sequence
from hashlib import sha256
from itertools import chain, repeat
from typing import TypeVar

import numpy as np
from numpy.random import PCG64

from printmaze.arrays import Floats, Ints, Pairs
from printmaze.grids.graph import CELL_BITS, Graph, Neighbours

T = TypeVar("T")


class Rng:
    """Everything here derives from PCG64's raw stream, the one that NumPy promises never to change."""

    def __init__(self, key: str) -> None:
        self._raw = PCG64(int.from_bytes(sha256(key.encode()).digest())).random_raw
        batches = map(self.fractions, chain([32], repeat(512)))
        self.rolls: Iterator[float] = chain.from_iterable(batch.tolist() for batch in batches)
        self.roll = self.rolls.__next__

    def fractions(self, count: int) -> Floats:
        """Numbers from 0 up to 1, as `roll` gives one at a time."""
        return (self._raw(count) >> 11) * 2.0**-53

    def below(self, limit: int) -> int:
        return int(self.roll() * limit)

    def pick(self, options: Sequence[T]) -> T:
        return options[self.below(len(options))]

    def order(self, count: int) -> Ints:
        """The numbers below `count`, shuffled."""
        return self._raw(count).argsort()  # 64-bit keys all but never tie, so any sort gives one order

    def shuffled(self, options: Sequence[T]) -> list[T]:
        return [options[index] for index in self.order(len(options)).tolist()]

    def links(self, graph: Graph) -> Pairs:
        """Its links, shuffled."""
        return graph.links[:, self.order(graph.links.shape[1])]

    def exits(self, graph: Graph) -> Neighbours:
        """Each cell's neighbours, shuffled. Doing all at once is far quicker than choosing at each step."""
        return graph.neighbours((self._raw(graph.links.size) >> (64 - CELL_BITS)).view(np.int64))
