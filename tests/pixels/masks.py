"""Growing, counting and measuring masks of pixels."""

import numpy as np
from scipy import ndimage
from scipy.sparse import coo_array
from scipy.sparse.csgraph import connected_components

DIAGONALS = np.ones((3, 3), bool)


def grown(mask, steps, within=None):
    """`mask` spread by that many pixels, without leaving `within`."""
    for _ in range(round(steps)):
        wider = mask.copy()
        wider[1:] |= mask[:-1]
        wider[:-1] |= mask[1:]
        wider[:, 1:] |= mask[:, :-1]
        wider[:, :-1] |= mask[:, 1:]
        mask = wider if within is None else wider & within
    return mask


def touching(mask, seeds):
    """The pieces of `mask` that hold a pixel of `seeds`."""
    labels, count = ndimage.label(mask)
    chosen = np.zeros(count + 1, bool)
    chosen[labels[seeds & mask]] = True
    return chosen[labels]


def count_of(mask, diagonals=None, least=4):
    """How many pieces `mask` has. A speck, where two strokes meet at a sharp angle, is none."""
    labels, _ = ndimage.label(mask, diagonals)
    return int((np.bincount(labels[mask])[1:] >= least).sum())


def thickness_of(strokes):
    return 2 * strokes.sum() / (grown(strokes, 1) & ~strokes).sum()


def most_near(values, places, side):
    """The highest value in a square about each place."""
    starts = np.maximum(0, np.array(places) - side // 2)
    stops = np.array(places) + (side + 1) // 2
    return np.array(
        [values[top:bottom, left:right].max() for top, left, bottom, right in np.vstack([starts, stops]).T]
    )


def in_view(walls, axis):
    length = walls.shape[axis]
    place = np.expand_dims(np.arange(length), 1 - axis)
    first = np.where(walls.any(axis), walls.argmax(axis), length)
    last = length - 1 - np.flip(walls, axis).argmax(axis)
    return (place < np.expand_dims(first, axis)) | (place > np.expand_dims(last, axis))


def parts_left(pieces, count, tunnels):
    """How many of the labelled pieces are left once tunnels join them."""
    pairs = np.array([pieces[tuple(side)] for side in tunnels])
    pairs = pairs[:, pairs.all(axis=0)] - 1
    return connected_components(coo_array((np.ones(pairs.shape[1]), tuple(pairs)), (count, count)))[0]
