"""A document as PDF: vector paths, embedded fonts, no transparency, and the same bytes every time."""

import io
import zlib
from functools import lru_cache

from printmaze.drawing.fonts import Font
from printmaze.drawing.images import Bitmap
from printmaze.drawing.marks import Color, Document, Ink, Page, Photo, Text
from printmaze.drawing.paths import Path
from printmaze.drawing.text import Run
from printmaze.output.pdf_fonts import EmbeddedFont
from printmaze.output.pdf_objects import Objects

CAPS = {"butt": b"0 J 0 j", "round": b"1 J 1 j", "square": b"2 J 0 j"}


def to_pdf(document: Document) -> bytes:
    return _Writer(document).write()


class _Writer:
    def __init__(self, document: Document) -> None:
        self.document = document
        self.objects = Objects()
        self.fonts: dict[Font, EmbeddedFont] = {}
        self.shown: dict[tuple[Run, float], bytes] = {}
        self.stored: dict[
            Path | Bitmap, tuple[bytes, bytes]
        ] = {}  # each with its name and its entry in resources
        self.used: dict[bytes, None] = {}  # the entries that the current page needs

    def write(self) -> bytes:
        objects, document = self.objects, self.document
        (tree, page_tree), (fonts, font_list) = objects.reserve(), objects.reserve()
        pages = [self._page(page, tree, fonts) for page in document.pages]
        page_tree.content = b"<</Type/Pages/Count %d/Kids[%s]>>" % (len(pages), b"\n".join(pages))
        font_list.content = b"<<%s>>" % b"".join(
            b"%s %s" % (font.name, font.embed(objects)) for font in self.fonts.values()
        )

        catalog = b"/Type/Catalog/Pages %s/Lang%s" % (tree, objects.text(document.language))
        if document.right_to_left:
            catalog += b"/ViewerPreferences<</Direction/R2L>>"
        if bookmarks := [
            (page.bookmark, own) for page, own in zip(document.pages, pages, strict=True) if page.bookmark
        ]:
            catalog += b"/Outlines " + self._outline(bookmarks)
        credits = ((b"/Title", document.title), (b"/Author", document.author))
        return objects.finish(
            b"<<%s>>" % catalog,
            b"<<%s>>" % b"".join(key + objects.text(text) for key, text in credits if text),
        )

    def _outline(self, bookmarks: list[tuple[str, bytes]]) -> bytes:
        root, outline = self.objects.reserve()
        references, entries = zip(*(self.objects.reserve() for _ in bookmarks), strict=True)
        for index, (title, page) in enumerate(bookmarks):
            links = [b"/Prev " + own for own in references[:index][-1:]] + [
                b"/Next " + own for own in references[index + 1 : index + 2]
            ]
            entries[index].content = b"<</Title%s/Parent %s/Dest[%s/Fit]%s>>" % (
                self.objects.text(title),
                root,
                page,
                b"".join(links),
            )
        outline.content = b"<</Type/Outlines/First %s/Last %s/Count %d>>" % (
            references[0],
            references[-1],
            len(entries),
        )
        return root

    def _page(self, page: Page, tree: bytes, fonts: bytes) -> bytes:
        self.used = {}
        height = page.height
        content = b"\n".join(
            [
                self._ink(mark, height)
                if isinstance(mark, Ink)
                else self._text(mark, height)
                if isinstance(mark, Text)
                else self._photo(mark, height)
                for mark in page.marks
            ]
        )
        return self.objects.add(
            b"<</Type/Page/Parent %s/MediaBox[0 0 %.7g %.7g]/Contents %s"
            b"/Resources<</Font %s/XObject<<%s>>>>>>"
            % (tree, page.width, height, self.objects.stream(content), fonts, b"".join(self.used))
        )

    def _ink(self, mark: Ink, height: float) -> bytes:
        path, at, scale, color, pen = mark
        scale /= path.grain
        # Paths run down the page, and PDF's y runs up.
        matrix = (scale.real, -scale.imag, -scale.imag, -scale.real, at.real, height - at.imag)
        state = _color(color, self.document.grey, bool(pen))
        if pen:
            unit = abs(scale)
            # Rounded up, so that a line set at a printer's limit does not come out a hair under it.
            state += b" %.4f w %s" % (pen.width / unit * 1.0001 + 0.00005, CAPS[pen.cap])
            if pen.dash:
                state += b"[%.5f %.5f]0 d" % (pen.dash[0] / unit, pen.dash[1] / unit)
        placed = (
            b"q %.7f %.7f %.7f %.7f %.2f %.2f cm " % matrix
            if scale.imag
            else b"q %.7f 0 0 %.7f %.2f %.2f cm " % (matrix[0], *matrix[3:])
        )
        return b"%s%s %s Do Q" % (placed, state, self._name(path))

    def _text(self, mark: Text, height: float) -> bytes:
        line, at, size, color, turn = mark
        parts = [
            b"BT %s %g %g %g %g %.2f %.2f Tm"
            % (
                _color(color, self.document.grey, False),
                turn.real,
                -turn.imag,
                turn.imag,
                turn.real,
                at.real,
                height - at.imag,
            )
        ]
        font = None
        for run in line.runs:
            if run.font is not font:
                font = run.font
                embedded = self.fonts.get(font) or self.fonts.setdefault(
                    font, EmbeddedFont(font, b"/F%d" % len(self.fonts))
                )
                parts.append(b"%s %.4g Tf" % (embedded.name, size))
            parts.append(
                self.shown.get((run, size)) or self.shown.setdefault((run, size), embedded.show(run, size))
            )
        return b"".join(parts) + b" ET"

    def _photo(self, mark: Photo, height: float) -> bytes:
        bitmap, at, across, down = mark
        return b"q %.3f 0 0 %.3f %.3f %.3f cm %s Do Q" % (
            across,
            down,
            at.real,
            height - at.imag - down,
            self._name(bitmap),
        )

    def _name(self, thing: Path | Bitmap) -> bytes:
        """Stored once, however many pages show it: a puzzle and its key share their walls."""
        if thing not in self.stored:
            name = b"/X%d" % len(self.stored)
            reference = self._form(thing) if isinstance(thing, Path) else self._image(thing)
            self.stored[thing] = name, b"%s %s" % (name, reference)
        name, entry = self.stored[thing]
        self.used[entry] = None
        return name

    def _form(self, path: Path) -> bytes:
        # The box clips, so it leaves room for the widest pen.
        reach = 2 * path.reach + int(path.grain)
        entries = b"/Subtype/Form/BBox[%d %d %d %d]/Resources<<>>/Filter/FlateDecode" % (
            -reach,
            -reach,
            reach,
            reach,
        )
        return self.objects.encoded(path.deflated, entries)

    def _image(self, bitmap: Bitmap) -> bytes:
        image = bitmap.image.convert("L") if self.document.grey else bitmap.image
        if bitmap.photographic:
            image.save(file := io.BytesIO(), "JPEG", quality=93, subsampling=0)
            content, coding = file.getvalue(), b"DCT"
        else:
            content, coding = zlib.compress(image.tobytes(), 3), b"Flate"
        space = b"Gray" if self.document.grey else b"RGB"
        entries = b"/Subtype/Image/Width %d/Height %d/ColorSpace/Device%s/BitsPerComponent 8/Filter/%sDecode"
        return self.objects.encoded(content, entries % (*image.size, space, coding))


@lru_cache(256)
def _color(color: Color, grey: bool, stroked: bool) -> bytes:
    """Black is grey ink, never RGB, which a press would print in four colours."""
    operator = (
        b"%.3g g" % round(color.lightness, 3) if grey or color.is_grey else b"%.3f %.3f %.3f rg" % color
    )
    return operator.upper() if stroked else operator
