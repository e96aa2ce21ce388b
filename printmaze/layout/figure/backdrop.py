"""The picture behind a maze that has its shape: pale under the corridors, and in full everywhere else."""

import numpy as np

from printmaze.graphics.marks import Group, Mark
from printmaze.graphics.paths import LINE, MOVE, trace
from printmaze.layout.figure.placing import Placement

BEYOND = np.array([-1 - 1j, 1 - 1j, 1 + 1j, -1 + 1j])  # a frame round any picture


def backdrop_marks(placed: Placement) -> list[Mark]:
    backdrop, art = placed.figure.backdrop, placed.style.art
    if not backdrop or not backdrop.source or art.mode == "none":
        return []
    from printmaze.art.rendering import art_marks
    from printmaze.art.sources import artwork_of

    artwork, at, size = artwork_of(backdrop.source), placed.at(backdrop.centre), backdrop.width * placed.scale
    rings = [BEYOND, *((ring - backdrop.centre) / backdrop.width for ring in backdrop.room)]
    verbs = np.concatenate([[MOVE] + [LINE] * (len(ring) - 1) for ring in rings])
    outside = trace(np.concatenate(rings), verbs, 4000, filled=True, even_odd=True)
    full = Group([Group(art_marks(artwork, art, size))], at, size, clip=outside)
    if placed.solved:  # a key is small, and its route must stand out
        return [full]
    return [Group(art_marks(artwork, art, size, pale=True), at, size), full]
