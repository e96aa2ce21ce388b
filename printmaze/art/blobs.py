"""A picture's layers as a child would see them: things, with their shading and highlights left out."""

from collections.abc import Iterator
from functools import lru_cache

import numpy as np
import shapely

from printmaze.arrays import Array, Flags, Floats, Ints, Points
from printmaze.art.artwork import Patch

PIXELS, SPAN = 220, 1.1  # of the map on which blobs are looked up; it has a border of paper
PAPER = -1  # in place of a blob's number; the last row of `colors` is the paper's
SHADE = 0.17  # colours nearer than this are one thing in two lights
# Lightness, and two axes of hue that count for less.
_TO_TONES = np.array([[0.299, 0.587, 0.114], [0.4, -0.4, 0], [0.15, 0.15, -0.3]]).T


class Blobs:
    """Every polygon of the patches, numbered from the bottom up."""

    def __init__(self, patches: tuple[Patch, ...]) -> None:
        shapes, patch_of = shapely.get_parts([patch.region for patch in patches], return_index=True)
        real = shapely.area(shapes) > 0
        self.shapes = shapes[real]
        self.colors = np.array([*(patches[patch].color for patch in patch_of[real]), (1, 1, 1)], float)
        self._tones = self.colors @ _TO_TONES
        self.lightness = self._tones[:, 0]
        self.areas = shapely.area(self.shapes)
        self.widths = 2 * self.areas / shapely.length(self.shapes)  # of a stripe; half that of a disc
        bounds = shapely.bounds(self.shapes)
        self.lengths = np.hypot(*(bounds[:, 2:] - bounds[:, :2]).T)
        count = len(self.shapes)
        self.bases = np.full(count, PAPER)  # the thing that most of each lies on
        self.on_paper = np.zeros(count)  # the share of each that lies on nothing
        self.things = np.zeros(count, bool)
        self._map = np.full(PIXELS**2, PAPER, np.int32)
        self._sort_out()
        self.shown = np.bincount(self._map + 1, minlength=count + 1)[1:] * (SPAN / PIXELS) ** 2

    def at(self, points: Points) -> Ints:
        """The thing that shows at each point."""
        column, row = (_in_pixels(axis).astype(int) for axis in (points.real, points.imag))
        things: Ints = self._map[row * PIXELS + column]
        return things

    def contrast(self, one: Ints | int, other: Ints | int) -> Floats:
        """Between the colours of blobs: 1 for black and white."""
        return np.asarray(np.linalg.norm(self._tones[one] - self._tones[other], axis=-1).round(4))

    def _sort_out(self) -> None:
        frames = np.flatnonzero(shapely.get_num_interior_rings(self.shapes))
        framed = shapely.polygons(shapely.get_exterior_ring(self.shapes[frames]))
        for blob, pixels in enumerate(_pixels_of(self.shapes)):
            if not len(pixels):
                continue
            shares = np.bincount(self._map[pixels] + 1) / len(pixels)
            self.on_paper[blob], self.bases[blob] = shares[0], shares.argmax() - 1
            if not self._is_shading(blob, shares[1:]):
                self.things[blob] = True
                self._map[pixels] = blob
            if self.on_paper[blob] > 0.15 and len(frames):
                # One that plugs a hole, as a pumpkin's eye does, is as good as on the blob round it.
                around = frames[(frames != blob) & shapely.contains_properly(framed, self.shapes[blob])]
                if len(around):
                    self.on_paper[blob], self.bases[blob] = 0, around[self.areas[around].argmax()]

    def _is_shading(self, blob: int, shares: Floats) -> bool:
        """`shares` says how much of it lies on each blob below."""
        if self.on_paper[blob] > 0.15:
            return False
        below, base = np.arange(len(shares)), self.bases[blob]
        lighter = self.lightness[blob] - self.lightness[base]
        is_crease = self.widths[blob] < 0.022 and lighter < -0.1 and self.lengths[blob] > 0.06
        if is_crease:
            return False
        alike = self.contrast(blob, below) < SHADE
        is_gleam = lighter > 0 and self.widths[blob] < 0.05 and self.lengths[blob] > 4.5 * self.widths[blob]
        if is_gleam and self.lightness[base] > 0.25:
            alike |= self._is_tint(blob, below)
        return bool(shares[alike].sum() > 0.75)

    def _is_tint(self, blob: int, others: Ints) -> Flags:
        """Whether its colour is theirs, mixed with some white."""
        own, theirs = 1 - self.colors[blob], 1 - self.colors[others]
        strength = (theirs @ own) / ((theirs**2).sum(axis=1) + 1e-9)
        stray = np.linalg.norm(own - strength[:, None] * theirs, axis=1)
        tints: Flags = (stray < 0.2) & (strength > 0.12) & (strength < 1)
        return tints


blobs_of = lru_cache(128)(Blobs)  # a book reads all of its pictures before it draws any


def _in_pixels(lengths: Floats) -> Floats:
    return ((lengths / SPAN + 0.5) * PIXELS).clip(0, PIXELS - 1)


def _counted(firsts: Ints, counts: Ints) -> Ints:
    """Ranges, one after another."""
    return np.repeat(firsts - np.cumsum(counts) + counts, counts) + np.arange(counts.sum())


def _pixels_of(shapes: Array[np.object_]) -> Iterator[Ints]:
    """The pixels in each polygon: those between pairs of its crossings of a row."""
    rings, shape_of = shapely.get_rings(shapes, return_index=True)
    corners, ring_of = shapely.get_coordinates(rings, return_index=True)
    x, y = (_in_pixels(corners) - 0.5).T
    rows = np.ceil(y).astype(int)
    counts = abs(np.diff(rows)) * (np.diff(ring_of) == 0)
    side = np.repeat(np.arange(len(counts)), counts)
    row = _counted(np.minimum(rows[:-1], rows[1:]), counts)
    column = x[side] + (row - y[side]) * np.diff(x)[side] / np.diff(y)[side]
    crossings = np.sort((shape_of[ring_of[side]] * PIXELS + row) * PIXELS + np.ceil(column).astype(int))
    pixels = _counted(crossings[::2], crossings[1::2] - crossings[::2])
    yield from np.split(pixels % PIXELS**2, np.searchsorted(pixels, np.arange(1, len(shapes)) * PIXELS**2))
