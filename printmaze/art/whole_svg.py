"""An SVG file as a whole page, with the ground that a picture cut out of it would lose."""

from pathlib import Path

import shapely

from printmaze.art.reading import UnusableError, blamed_on
from printmaze.art.rendering import filled_path
from printmaze.art.svg_file import read_svg
from printmaze.graphics.assets import cached_until_changed
from printmaze.graphics.marks import Ink


@cached_until_changed
def whole_svg(path: Path) -> tuple[list[Ink], complex]:
    """Its marks, centred on 0 and 1 long on the longer side, and its width and height in those units."""
    with blamed_on(path):
        patches, _, page = read_svg(path, whole=True)
        if not patches:
            raise UnusableError("is blank; use a picture that has shapes in it")
    left, top, right, bottom = shapely.total_bounds([page] if page else [patch.region for patch in patches])
    middle, longer = ((left + right) / 2, (top + bottom) / 2), max(right - left, bottom - top)
    marks = [
        Ink(
            filled_path(shapely.transform(patch.region, lambda at: (at - middle) / longer)),
            0j,
            1,
            patch.color,
        )
        for patch in patches
    ]
    return marks, complex(right - left, bottom - top) / longer
