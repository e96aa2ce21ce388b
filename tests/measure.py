"""Measure a finished PDF as a printer would. Lengths are points from the page's bottom left corner."""

import ctypes
import io
import re
from functools import cached_property
from itertools import pairwise
from math import inf
from pathlib import Path
from typing import NamedTuple

import numpy as np
import pikepdf
import pypdfium2
import pypdfium2.raw as pdfium

WHITE = (1.0,)
SPACES = {"g": "DeviceGray", "rg": "DeviceRGB", "k": "DeviceCMYK"}
STROKES, FILLS = {"S", "s", "B", "B*", "b", "b*"}, {"f", "F", "f*", "B", "B*", "b", "b*"}
OPERATORS = " ".join([*STROKES, *FILLS, "q Q cm w d gs g G rg RG k K cs CS Do BT Tf Tm Tr Tj TJ"])


class Box(NamedTuple):
    left: float
    bottom: float
    right: float
    top: float

    @property
    def x(self):
        return (self.left + self.right) / 2

    @property
    def y(self):
        return (self.bottom + self.top) / 2

    @property
    def width(self):
        return self.right - self.left

    @property
    def height(self):
        return self.top - self.bottom

    def grown(self, by):
        return Box(self.left - by, self.bottom - by, self.right + by, self.top + by)

    def holds(self, other):
        return (
            self.left <= other.left
            and self.bottom <= other.bottom
            and other.right <= self.right
            and other.top <= self.top
        )

    def meets(self, other):
        across = self.left < other.right and other.left < self.right
        return across and self.bottom < other.top and other.bottom < self.top


class Stroke(NamedTuple):
    width: float
    color: tuple
    dashed: bool


class Character(NamedTuple):
    text: str
    box: Box  # of its ink


class Label(NamedTuple):
    """One line of type, as it was set."""

    text: str  # from left to right, so Hebrew is backward
    size: float
    color: tuple
    box: Box  # from the baseline to the height of capitals
    turned: bool


class Image(NamedTuple):
    dpi: float
    box: Box


class State(NamedTuple):
    matrix: pikepdf.Matrix
    width: float = 1
    dashed: bool = False
    stroke: tuple = (0.0,)
    fill: tuple = (0.0,)


class Font:
    def __init__(self, font):
        inner = font.DescendantFonts[0] if "/DescendantFonts" in font else font
        self.name = str(font.BaseFont)[1:].split("+")[-1]
        self.embedded = any(key.startswith("/FontFile") for key in inner.get("/FontDescriptor", {}))
        widths = list(inner.get("/W", []))
        self.widths = {int(code): float(own[0]) for code, own in zip(widths[::2], widths[1::2], strict=True)}
        table = font.ToUnicode.read_bytes().decode() if "/ToUnicode" in font else ""
        self.meanings = {
            int(code, 16): bytes.fromhex(text).decode("utf-16-be")
            for code, text in re.findall(r"bfchar<(\w+)><(\w+)>", table)
        }

    def read(self, parts):
        """The text and the width, in ems, of what a TJ operator shows."""
        text, width = "", 0.0
        for part in parts:
            if isinstance(part, pikepdf.String):
                codes = np.frombuffer(bytes(part), ">u2").tolist()
                text += "".join(self.meanings.get(code, "") for code in codes)
                width += sum(self.widths[code] for code in codes)
            else:
                width -= float(part)
        return text, width / 1000


def _placed(matrix, *corners):
    box = matrix.transform(pikepdf.Rectangle(*corners))
    return Box(box.llx, box.lly, box.urx, box.ury)


class Drawn:
    """Everything that a page's operators do, through its forms."""

    def __init__(self, page, fonts):
        self.strokes, self.fills, self.labels, self.images = [], [], [], []
        self.fonts, self.spaces, self.transparent = {}, set(), "/Group" in page.obj
        self._known_fonts = fonts
        self._follow(page, page.Resources, State(pikepdf.Matrix()))

    def _follow(self, stream, resources, state):
        saved, line = [], []
        for operands, operator in pikepdf.parse_content_stream(stream, OPERATORS + " ET"):
            name = str(operator)
            if name == "q":
                saved.append(state)
            elif name == "Q":
                state = saved.pop()
            elif name == "cm":
                state = state._replace(matrix=pikepdf.Matrix(*map(float, operands)) @ state.matrix)
            elif name == "w":
                state = state._replace(width=float(operands[0]))
            elif name == "d":
                state = state._replace(dashed=len(operands[0]) > 0)
            elif name.lower() in SPACES:
                self.spaces.add(SPACES[name.lower()])
                state = state._replace(
                    **{"fill" if name.islower() else "stroke": tuple(map(float, operands))}
                )
            elif name in ("cs", "CS"):
                self.spaces.add(str(operands[0])[1:])
            elif name in ("gs", "Tr"):  # the ways to blend ink, and to hide type
                self.transparent = True
            elif name == "Do":
                self._object(resources.XObject[operands[0]], state)
            elif name == "BT":
                line, at = [], state.matrix
            elif name == "Tm":
                at = pikepdf.Matrix(*map(float, operands)) @ state.matrix
            elif name == "Tf":
                font, size = self._font(resources.Font[operands[0]]), float(operands[1])
            elif name in ("Tj", "TJ"):
                text, width = font.read(operands if name == "Tj" else operands[0])
                line.append((text, width * size))
            elif name == "ET" and line:
                texts, widths = zip(*line, strict=True)
                box = _placed(at, 0, 0, sum(widths), 0.7 * size)
                self.labels.append(Label("".join(texts), size * _zoom(at), state.fill, box, at.b != 0))
            if name in STROKES:
                self.strokes.append(Stroke(state.width * _zoom(state.matrix), state.stroke, state.dashed))
            if name in FILLS:
                self.fills.append(state.fill)

    def _font(self, entry):
        if entry.objgen not in self._known_fonts:
            self._known_fonts[entry.objgen] = Font(entry)
        font = self._known_fonts[entry.objgen]
        self.fonts[font.name] = font.embedded
        return font

    def _object(self, thing, state):
        self.transparent |= any(key in thing for key in ("/SMask", "/Mask", "/Group"))
        if thing.Subtype == "/Image":
            self.spaces.add(str(thing.ColorSpace)[1:])
            box = _placed(state.matrix, 0, 0, 1, 1)
            self.images.append(
                Image(72 * min(int(thing.Width) / box.width, int(thing.Height) / box.height), box)
            )
        else:
            own = pikepdf.Matrix(thing.Matrix) if "/Matrix" in thing else pikepdf.Matrix()
            self._follow(thing, thing.get("/Resources"), state._replace(matrix=own @ state.matrix))


def parts_of(thing):
    """The objects in one of pdfium's form objects."""
    if pdfium.FPDFPageObj_GetType(thing) != pdfium.FPDF_PAGEOBJ_FORM:
        return []
    return [pdfium.FPDFFormObj_GetObject(thing, n) for n in range(pdfium.FPDFFormObj_CountObjects(thing))]


def is_picture(thing):
    """A path is a form of one object. A picture is a form of such forms."""
    return any(map(parts_of, parts_of(thing)))


def is_stroked(thing):
    if thing.type != pdfium.FPDF_PAGEOBJ_FORM or is_picture(thing):
        return False
    filled, stroked = ctypes.c_int(), ctypes.c_int()
    pdfium.FPDFPath_GetDrawMode(pdfium.FPDFFormObj_GetObject(thing, 0), filled, stroked)
    return bool(stroked.value)


def _zoom(matrix):
    return abs(matrix.a * matrix.d - matrix.b * matrix.c) ** 0.5


class Page:
    """`strokes`, `fills`, `labels`, `images`, `fonts`, `spaces` and `transparent` come from `Drawn`."""

    def __init__(self, pdf, number):
        self.pdf, self.number = pdf, number
        self._page = pdf.objects.pages[number - 1]
        self.width, self.height = map(float, self._page.mediabox[2:])

    def __repr__(self):
        return f"<page {self.number}>"

    def __getattr__(self, name):
        return getattr(self._drawn, name)

    @cached_property
    def _drawn(self):
        return Drawn(self._page, self.pdf.known_fonts)

    @property
    def trim_box(self):
        return self._box("/TrimBox")

    @property
    def bleed_box(self):
        return self._box("/BleedBox")

    def _box(self, name):
        """None if the page does not state it."""
        return Box(*map(float, self._page.obj[name])) if name in self._page.obj else None

    @property
    def blank(self):
        return not (self.strokes or self.fills or self.labels or self.images)

    @property
    def lines(self):
        return [label.text for label in self.labels]

    @property
    def text(self):
        return " ".join(self.lines)

    def label(self, text):
        """The one line that reads `text`."""
        found = [label for label in self.labels if label.text == text]
        assert len(found) == 1, f"{text!r} is not once among {self.lines}"
        return found[0]

    @property
    def thinnest_stroke(self):
        """Of a tube, which is ink under a narrower white stroke, only the rim shows."""
        rims = [
            (under.width - over.width) / 2
            for under, over in pairwise(self.strokes)
            if over.color == WHITE != under.color
        ]
        return min([stroke.width for stroke in self.strokes] + rims, default=inf)

    @property
    def smallest_type(self):
        return min((label.size for label in self.labels), default=inf)

    @property
    def colors(self):
        """One number for a grey, three for RGB, four for CMYK."""
        return {*self.fills, *(mark.color for mark in self.strokes + self.labels)}

    @cached_property
    def characters(self):
        """In the order in which a viewer would copy them."""
        page = self.pdf.rendered[self.number - 1].get_textpage()
        codes = (pypdfium2.raw.FPDFText_GetUnicode(page, index) for index in range(page.count_chars()))
        return [
            Character(chr(code), Box(*page.get_charbox(index)))
            for index, code in enumerate(codes)
            if not chr(code).isspace()
        ]

    def pixels(self, scale=2, box=None, color=False):
        """Greys, or RGB, from 0 to 255, `scale` of them to a point."""
        crop = (box.left, box.bottom, self.width - box.right, self.height - box.top) if box else (0, 0, 0, 0)
        page = self.pdf.rendered[self.number - 1]
        return np.array(
            page.render(scale=scale, crop=crop, grayscale=not color, rev_byteorder=True).to_numpy()
        )

    def ink_box(self, scale=2):
        """None for a blank page. It may be up to a pixel too large on each side."""
        inked = self.pixels(scale) < 240
        rows, columns = np.flatnonzero(inked.any(1)), np.flatnonzero(inked.any(0))
        if not len(rows):
            return None
        across, down = self.width / inked.shape[1], self.height / inked.shape[0]
        left, right = float(columns[0] * across), float((columns[-1] + 1) * across)
        return Box(
            left, float(self.height - (rows[-1] + 1) * down), right, float(self.height - rows[0] * down)
        )

    def margins(self, scale=2):
        """The bare paper at the left, bottom, right and top."""
        ink = self.ink_box(scale) or Box(inf, inf, -inf, -inf)
        return Box(ink.left, ink.bottom, self.width - ink.right, self.height - ink.top)


class Pdf:
    def __init__(self, path):
        content = Path(path).read_bytes()
        self.objects, self.rendered = pikepdf.open(io.BytesIO(content)), pypdfium2.PdfDocument(content)
        self.known_fonts = {}
        self.pages = [Page(self, number) for number in range(1, len(self.objects.pages) + 1)]

    def page(self, number):
        """Pages count from 1."""
        return self.pages[number - 1]

    @property
    def bookmarks(self):
        """Each title, with its page."""
        return [(mark.get_title(), mark.get_dest().get_index() + 1) for mark in self.rendered.get_toc()]

    @property
    def metadata(self):
        return {key[1:]: str(value) for key, value in self.objects.docinfo.items()}

    @property
    def problems(self):
        return self.objects.check_pdf_syntax()


def opened(built, part=""):
    """A PDF of a `Built` job: the main one, or its "answers" or "cover"."""
    return Pdf(built.path.with_stem(f"{built.path.stem}-{part}") if part else built.path)
