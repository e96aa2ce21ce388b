"""An SVG file as a whole page, with the ground that a picture cut out of it would lose."""

from pathlib import Path

import shapely
from shapely.geometry.base import BaseGeometry
from svgelements import Matrix

from printmaze.art import svg_file
from printmaze.art.artwork import Patch
from printmaze.art.reading import UnusableError
from printmaze.art.rendering import _filled
from printmaze.art.svg_document import Document
from printmaze.errors import JobError
from printmaze.graphics.assets import cached_until_changed
from printmaze.graphics.marks import Ink


class _WholePainter(svg_file._Painter):
    def _is_background(self, region: BaseGeometry) -> bool:
        return False


@cached_until_changed
def whole_svg(path: Path) -> tuple[list[Ink], complex]:
    """Its marks, centred on 0 and 1 long on the longer side, and its width and height in those units."""
    try:
        patches, page = _read(path)
        if not patches:
            raise UnusableError("is blank; use a picture that has shapes in it")
    except UnusableError as reason:
        raise JobError(f"{path} {reason}", f"={path.name}") from None
    left, top, right, bottom = shapely.total_bounds([page] if page else [patch.region for patch in patches])
    middle, longer = ((left + right) / 2, (top + bottom) / 2), max(right - left, bottom - top)
    marks = [
        Ink(_filled(shapely.transform(patch.region, lambda at: (at - middle) / longer)), 0j, 1, patch.color)
        for patch in patches
    ]
    return marks, complex(right - left, bottom - top) / longer


def _read(path: Path) -> tuple[list[Patch], BaseGeometry | None]:
    svg_file.read_svg(path)  # which words the errors of a damaged file
    document = Document(path)
    page, viewport = svg_file._page(document.root)
    setting = svg_file.Setting({}, Matrix(), viewport)
    shapes = list(svg_file._Walk(document).shapes(document.root, setting))
    return _WholePainter(document, page).painted(shapes).patches, page
