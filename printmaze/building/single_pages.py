"""One page as a file of its own: SVG, PNG or PDF."""

from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from printmaze.building.edition import Edition
from printmaze.graphics.marks import Page
from printmaze.output.pdf import to_pdf
from printmaze.output.png import DPI, is_grey, pixels_of, to_png
from printmaze.output.svg import to_svg
from printmaze.workers import Workers


def pictures_of(edition: Edition, format: str, workers: Workers) -> Iterable[bytes]:
    """The bytes of each of its SVG or PNG files."""
    if format == "svg":
        return (render_page(edition, path, 1, "svg") for path in edition.files)
    sources = [_png_source(edition, path) for path in edition.files]
    return workers.map(_png, sources, sum(source.pixels for source in sources) * 1e-8, "Rendering")


def render_page(edition: Edition, path: Path, number: int, format: str, dpi: float = DPI) -> bytes:
    """Any one page of any of a job's files, from only its own mazes."""
    if format == "png":
        return _png(_png_source(edition, path, number, dpi))
    page = edition.page(path, number)
    return to_svg(page).encode() if format == "svg" else one_page_pdf(edition, path, page)


def one_page_pdf(edition: Edition, path: Path, page: Page) -> bytes:
    return to_pdf(edition.document(path, [page._replace(links=())]), edition.puzzles.encoded)


class _PngSource(NamedTuple):
    pdf: bytes
    grey: bool
    dpi: float
    pixels: float


def _png_source(edition: Edition, path: Path, number: int = 1, dpi: float = DPI) -> _PngSource:
    page = edition.page(path, number)
    with edition.task.blame():
        pixels = pixels_of(page)
    return _PngSource(one_page_pdf(edition, path, page), is_grey(page), dpi, pixels)


def _png(source: _PngSource) -> bytes:
    return to_png(source.pdf, source.grey, source.dpi)
