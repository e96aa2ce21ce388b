"""Text becomes a shape for a maze."""

from functools import lru_cache

import numpy as np
import shapely

from printmaze.errors import JobError
from printmaze.graphics.paths import CURVE, LINE, MOVE
from printmaze.graphics.text import Typeface, letters
from printmaze.grids.shapes import Shape

MOST_LETTERS = 60
EM_DETAIL = 17  # whole cells to the em


@lru_cache(256)
def lettering(text: str, face: Typeface, aspect: float, smooth: bool) -> Shape:
    if len(letters(text)) > MOST_LETTERS:
        raise JobError(
            f"a shape can show at most {MOST_LETTERS} letters; shorten the text", "shape", "reveal"
        )
    points, verbs = face.line(text).outline()
    rings: list[list[complex]] = []
    for index in np.flatnonzero(np.isin(verbs, (MOVE, LINE, CURVE))).tolist():
        if verbs[index] == MOVE:
            rings.append([])
        rings[-1].append(points[index])
    if not rings:
        raise JobError(f"the text {text!r} draws nothing; use letters or digits", "shape", "reveal")
    body = shapely.build_area(
        shapely.node(shapely.MultiLineString([[(p.real, p.imag) for p in [*r, r[0]]] for r in rings]))
    )
    left, top, right, bottom = body.bounds
    ems = max(right - left, bottom - top)
    body = shapely.transform(body, lambda xy: (xy - np.array([left + right, top + bottom]) / 2) / ems)
    return Shape(f"text {text}", body, smooth=smooth, detail=EM_DETAIL * ems, blur=0.62, lettering=True)
