"""A user's finished art, for the front or for the whole cover."""

from math import ceil, floor
from pathlib import Path

from printmaze.errors import JobError
from printmaze.graphics.images import Bitmap, bitmap
from printmaze.graphics.marks import Photo
from printmaze.job.model import Cover
from printmaze.layout.book.cover.sheet import Sheet
from printmaze.layout.box import Box
from printmaze.printers import pixels_for
from printmaze.units import INCH

MOST_CROPPED = 0.03  # of a wrap; more would move its lettering and its spine


def art_of(cover: Cover, sheet: Sheet, window: Box) -> Photo | None:
    """It fills its place, bleed included. Only the pixels within `window` are kept."""
    if cover.image and cover.wrap:
        raise JobError("a cover takes image (the front) or wrap (all of it); remove one", "book.cover.wrap")
    if cover.wrap:
        art = _read(cover.wrap, sheet.whole)
        _check_shape(art, sheet)
        return _cropped(art, sheet.whole, window)
    if cover.image:
        return _cropped(_read(cover.image, sheet.bled_front), sheet.bled_front, window)
    if cover.text is False:
        raise JobError(
            "text: off is for art that has its own lettering; add image or wrap, or remove it",
            "book.cover.text",
        )
    return None


def _read(path: Path, place: Box) -> Bitmap:
    return bitmap(path, max(6000, pixels_for(1.1 * max(place.width, place.height))))


def _check_shape(art: Bitmap, sheet: Sheet) -> None:
    (across, down), whole = art.image.size, sheet.whole
    if abs(across / down * whole.height / whole.width - 1) > MOST_CROPPED:
        raise JobError(
            f"{art.path.name} is not the shape of this cover, which is {whole.width / INCH:.3f}x"
            f"{whole.height / INCH:.3f}in with its bleed and a spine of {sheet.spine.width / INCH:.3f}in; "
            f"make it {pixels_for(whole.width)}x{pixels_for(whole.height)} pixels, "
            "or use image for a front alone",
            "book.cover.wrap",
        )


def _cropped(art: Bitmap, place: Box, window: Box) -> Photo:
    across, down = art.image.size
    shown = place if window.holds(place) else window
    density = min(across / place.width, down / place.height)
    corner = complex(across, down) / 2 + (shown.corner - place.centre) * density
    left, top = max(0, floor(corner.real)), max(0, floor(corner.imag))
    right = min(across, left + ceil(shown.width * density))
    bottom = min(down, top + ceil(shown.height * density))
    pixels = Bitmap(art.image.crop((left, top, right, bottom)), art.path)
    return Photo(pixels, shown.corner, shown.width, shown.height)
