"""A page's marks as PDF operators, with the paths, images and fonts that they name."""

import io
import zlib
from collections.abc import Mapping
from functools import lru_cache

from printmaze.graphics.fonts import Font
from printmaze.graphics.images import Bitmap
from printmaze.graphics.marks import Color, Ink, Mark, Page, Photo, Text
from printmaze.graphics.paths import VectorPath
from printmaze.output.pdf_fonts import EmbeddedFont
from printmaze.output.pdf_objects import Objects
from printmaze.output.pdf_paths import deflate

CAPS = {"butt": b"0 J 0 j", "round": b"1 J 1 j", "square": b"2 J 0 j"}


class Painter:
    def __init__(self, objects: Objects, grey: bool, ready: Mapping[VectorPath, bytes]) -> None:
        self._ready = ready
        self._objects, self._grey = objects, grey
        self._fonts: dict[Font, EmbeddedFont] = {}
        self._stored: dict[VectorPath | Bitmap, tuple[bytes, bytes]] = {}  # each one's name and reference
        self._used: dict[bytes, bytes] = {}  # those of them that the current page shows

    def paint(self, page: Page) -> tuple[bytes, bytes]:
        """The page's operators, and the entries of its XObject dictionary."""
        self._used = {}
        operators = b"\n".join([self._mark(mark, page.height) for mark in page.marks])
        return operators, b"".join(b"%s %s" % entry for entry in self._used.items())

    def embed_fonts(self) -> bytes:
        """The entries of the font dictionary, once every page is painted."""
        return b"".join(b"%s %s" % (font.name, font.embed(self._objects)) for font in self._fonts.values())

    def _mark(self, mark: Mark, height: float) -> bytes:
        # Marks are measured down the page, and PDF's y runs up.
        at = complex(mark.at.real, height - mark.at.imag)
        if isinstance(mark, Ink):
            return self._ink(mark, at)
        return self._text(mark, at) if isinstance(mark, Text) else self._photo(mark, at)

    def _ink(self, ink: Ink, at: complex) -> bytes:
        scale, pen = ink.scale / ink.path.resolution, ink.pen
        state = _color(ink.color, self._grey, stroked=bool(pen))
        if pen:
            unit = abs(scale)
            # Rounded up, so that a line set at a printer's limit does not come out a hair under it.
            state += b" %.4f w %s" % (pen.width / unit * 1.0001 + 0.00005, CAPS[pen.cap])
            if pen.dash:
                state += b"[%.5f %.5f]0 d" % (pen.dash[0] / unit, pen.dash[1] / unit)
        skew = b"%.7f" % -scale.imag if scale.imag else b"0"
        matrix = b"%.7f %s %s %.7f %.2f %.2f" % (scale.real, skew, skew, -scale.real, at.real, at.imag)
        return b"q %s cm %s %s Do Q" % (matrix, state, self._name(ink.path))

    def _text(self, text: Text, at: complex) -> bytes:
        turn, font = text.turn, None
        matrix = b"%g %g %g %g %.2f %.2f" % (turn.real, -turn.imag, turn.imag, turn.real, at.real, at.imag)
        parts = [b"BT %s %s Tm" % (_color(text.color, self._grey, stroked=False), matrix)]
        for run in text.line.runs:
            if run.font not in self._fonts:
                self._fonts[run.font] = EmbeddedFont(run.font, b"/F%d" % len(self._fonts))
            if font is not (font := self._fonts[run.font]):
                parts.append(b"%s %.4g Tf" % (font.name, text.size))
            parts.append(font.show(run, text.size))
        return b"".join(parts) + b" ET"

    def _photo(self, photo: Photo, at: complex) -> bytes:
        matrix = b"%.3f 0 0 %.3f %.3f %.3f" % (photo.width, photo.height, at.real, at.imag - photo.height)
        return b"q %s cm %s Do Q" % (matrix, self._name(photo.bitmap))

    def _name(self, thing: VectorPath | Bitmap) -> bytes:
        """Stored once, however many pages show it: a puzzle and its key share their walls."""
        if thing not in self._stored:
            reference = self._form(thing) if isinstance(thing, VectorPath) else self._image(thing)
            self._stored[thing] = b"/X%d" % len(self._stored), reference
        name, self._used[name] = self._stored[thing]
        return name

    def _form(self, path: VectorPath) -> bytes:
        reach = 2 * path.reach + int(path.resolution)  # the box clips, so it leaves room for the widest pen
        box = b"[%d %d %d %d]" % (-reach, -reach, reach, reach)
        return self._objects.encoded(
            self._ready.get(path) or deflate(path), b"/Subtype/Form/BBox%s/Resources<<>>/Filter/FlateDecode" % box
        )

    def _image(self, bitmap: Bitmap) -> bytes:
        image, space = (bitmap.image.convert("L"), b"Gray") if self._grey else (bitmap.image, b"RGB")
        if bitmap.photographic:
            image.save(file := io.BytesIO(), "JPEG", quality=93, subsampling=0)
            content, coding = file.getvalue(), b"DCT"
        else:
            content, coding = zlib.compress(image.tobytes(), 3), b"Flate"
        entries = b"/Subtype/Image/Width %d/Height %d/ColorSpace/Device%s/BitsPerComponent 8/Filter/%sDecode"
        return self._objects.encoded(content, entries % (*image.size, space, coding))


@lru_cache(256)
def _color(color: Color, grey: bool, stroked: bool) -> bytes:
    """Black is grey ink, never RGB, which a press would print in four colours."""
    as_grey = b"%.3g g" % round(color.lightness, 3)
    operator = as_grey if grey or color.is_grey else b"%.3f %.3f %.3f rg" % color
    return operator.upper() if stroked else operator
