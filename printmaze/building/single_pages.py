"""The bytes of a job's SVG or PNG files, each of one page."""

from collections.abc import Iterable

from printmaze.building.edition import Edition
from printmaze.output.png import is_grey, pixels_of, to_png
from printmaze.output.svg import to_svg
from printmaze.workers import Workers


def svgs_of(edition: Edition) -> Iterable[bytes]:
    return (to_svg(edition.page(path, 1)).encode() for path in edition.files)


def pngs_of(edition: Edition, workers: Workers) -> Iterable[bytes]:
    sources, pixels = [], 0.0
    for path in edition.files:
        page = edition.page(path, 1)
        pixels += pixels_of(page)
        sources.append((edition.excerpt(path, [page]), is_grey(page)))
    return workers.map(_png, sources, pixels * 1e-8, "Rendering")


def _png(source: tuple[bytes, bool]) -> bytes:
    return to_png(*source)
