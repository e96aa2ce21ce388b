"""Straight lines, arcs and polylines, many at a time."""

from functools import cached_property
from typing import NamedTuple

import numpy as np

from printmaze.arrays import Flags, Floats, Ints, Pairs, Points


class Segments(NamedTuple):
    """Straight lines and arcs."""

    start: Points
    end: Points
    turns: Floats | None = None  # in radians, clockwise on the page, a quarter turn at most; 0 if straight

    def take(self, chosen: Ints | Flags) -> "Segments":
        turns = None if self.turns is None else self.turns[chosen]
        return Segments(self.start[chosen], self.end[chosen], turns)

    def at(self, share: Floats | float) -> Points:
        """The points that share of the way along."""
        reach = (self.end - self.start) * share
        if self.turns is not None:
            circles = self.turns / (2 * np.pi)
            reach *= np.sinc(circles * share) / np.sinc(circles) * np.exp(0.5j * self.turns * (share - 1))
        return self.start + reach

    def heading(self, share: Floats | float) -> Points:
        """The direction of travel there, of length 1."""
        chord = self.end - self.start
        if self.turns is not None:
            chord = chord * np.exp(1j * self.turns * (share - 0.5))
        return np.asarray(chord / abs(chord))

    def part(self, low: Floats, high: Floats) -> "Segments":
        """What lies between two shares of the way along."""
        end = np.where(high < 1, self.at(high), self.end)  # exact, so that segments that met still do
        return Segments(self.at(low), end, None if self.turns is None else self.turns * (high - low))

    def nearest(self, points: Points | complex) -> Floats:
        """The share of the way along at which each is nearest to its own point."""
        return np.asarray(((points - self.start) / (self.end - self.start)).real.clip(0, 1))

    def distance(self, points: Points | complex) -> Floats:
        """From each segment to its own point."""
        return np.asarray(abs(self.at(self.nearest(points)) - points))

    def gap(self, others: "Segments") -> Floats:
        """From each straight segment to its own other."""
        tips = [one.distance(tip) for one, other in ((self, others), (others, self)) for tip in other[:2]]
        return np.where(self.crosses(others), 0, np.min(tips, axis=0))

    def crosses(self, others: "Segments") -> Flags:
        """Whether each straight segment crosses its own other."""
        (start, end), (its_start, its_end) = self._offsets(others), others._offsets(self)
        return np.asarray(((start > 0) != (end > 0)) & ((its_start > 0) != (its_end > 0)))

    def share_to(self, others: "Segments") -> Floats:
        """The share of the way along at which each crosses its own other."""
        start, end = self._offsets(others)
        return start / (start - end)

    def _offsets(self, others: "Segments") -> tuple[Floats, Floats]:
        """How far its two ends are to one side of the other's line, times the other's length."""
        along = others.end - others.start
        return cross(along, self.start - others.start), cross(along, self.end - others.start)


class Chains:
    """Curves as runs of segments that lie end to end. `owners` numbers the chain of each segment."""

    def __init__(self, segments: Segments, owners: Ints) -> None:
        self.segments = segments
        self.owners = owners

    @cached_property
    def lengths(self) -> Floats:
        """An arc counts as its chord."""
        return np.asarray(np.bincount(self.owners, self._chords), float)

    def at(self, share: Floats | float) -> Points:
        """The points that share of the way along."""
        segments, local_share = self._locate(share)
        return segments.at(local_share)

    def heading(self, share: Floats | float) -> Points:
        segments, local_share = self._locate(share)
        return segments.heading(local_share)

    def part(self, low: Floats, high: Floats) -> "Chains":
        """What lies between two shares of the way along."""
        before, own = self._shares
        low, high = (((share[self.owners] - before) / own).clip(0, 1) for share in (low, high))
        kept = high > low
        return Chains(self.segments.part(low, high).take(kept), self.owners[kept])

    @cached_property
    def _chords(self) -> Floats:
        return np.asarray(abs(self.segments.end - self.segments.start))

    @cached_property
    def _counts(self) -> Ints:
        return np.bincount(self.owners)

    @cached_property
    def _shares(self) -> tuple[Floats, Floats]:
        """The share of its chain that lies before each segment, and the share that the segment takes."""
        own = self._chords / self.lengths[self.owners]
        before = own.cumsum() - own
        first = self._counts.cumsum() - self._counts
        return before - before[first][self.owners], own

    def _locate(self, share: Floats | float) -> tuple[Segments, Floats | float]:
        """The segment of each chain that holds a share of it, and how far along the segment that is."""
        if len(self.owners) == len(self._counts):
            return self.segments, share
        before, own = self._shares
        found = np.searchsorted(self.owners + before, np.arange(len(self._counts)) + share, "right")
        found = np.minimum(found, self._counts.cumsum()) - 1
        return self.segments.take(found), (share - before[found]) / own[found]


class Curves(NamedTuple):
    """How borders run from corner to corner: straight, in an arc, or through any number of bends."""

    ends: Pairs  # the two corners of each; they are the same for one that runs all round an island
    turns: Floats | None = None  # as for Segments; 0 for a border with bends
    bends: Points = np.empty(0, complex)  # border after border, each from its first corner on
    bend_counts: Ints | None = None

    def take(self, borders: Ints) -> "Curves":
        ends = self.ends.take(borders, axis=1)
        turns = None if self.turns is None else self.turns[borders]
        if self.bend_counts is None:
            return Curves(ends, turns)
        counts = self.bend_counts[borders]
        shifts = self.bend_counts.cumsum()[borders] - counts.cumsum()
        return Curves(ends, turns, self.bends[np.arange(counts.sum()) + shifts.repeat(counts)], counts)

    def chains(self, corners: Points) -> Chains:
        (start, end), owners = corners[self.ends], np.arange(self.ends.shape[1])
        if self.bend_counts is None:
            return Chains(Segments(start, end, self.turns), owners)
        owners, last = owners.repeat(self.bend_counts + 1), (self.bend_counts + 1).cumsum() - 1
        at_bend = np.ones(len(owners), bool)  # whether each segment ends at one
        at_bend[last] = False
        start, end = start[owners], end[owners]
        end[at_bend] = start[1:][at_bend[:-1]] = self.bends
        segments = Segments(start, end, None if self.turns is None else self.turns[owners])
        real = start != end  # clipping may repeat a point
        return Chains(segments.take(real), owners[real])


def on_cubic(a: Points, b: Points, c: Points, d: Points, left: Floats) -> Points:
    """Points on Bézier curves from `a` to `d`, with that share of the way still to go."""
    gone = 1 - left
    return np.asarray(left**3 * a + 3 * left * gone * (left * b + gone * c) + gone**3 * d)


def cross(one: Points, other: Points) -> Floats:
    """Positive where the second turns clockwise from the first. Processors differ on a complex product."""
    return np.asarray(one.real * other.imag - one.imag * other.real)


def along_lines(start: Points, end: Points) -> Ints:
    """An order that brings the segments of each straight line together, one after another."""
    heading = (end - start) / abs(end - start)
    turned = np.rint(start / heading * 100)
    return np.lexsort((turned.real, turned.imag, np.rint(np.angle(heading) * 1000)))
