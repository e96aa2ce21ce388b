"""Font files, through HarfBuzz."""

import struct
from pathlib import Path
from typing import NamedTuple
from unicodedata import normalize

import numpy as np
import uharfbuzz as hb

from printmaze.arrays import Ints, Points
from printmaze.errors import JobError
from printmaze.graphics.assets import ASSETS, cached_until_changed
from printmaze.graphics.paths import CONTROL, CURVE, LINE, MOVE

EM = 1000  # HarfBuzz measures in thousandths of the type size, as PDF does
REGULAR_WEIGHT, BOLD_WEIGHT = 400, 700
FALLBACK, EMOJI = ASSETS / "fonts" / "DejaVuSans.ttf", ASSETS / "fonts" / "NotoEmoji-Regular.ttf"
# Bits of the OS/2 table's fsType. A font that grants printing or editing may be embedded, even if restricted.
_RESTRICTED, _GRANTED, _BITMAPS_ONLY = 0x2, 0xC, 0x200


class FontFile(NamedTuple):
    path: Path
    number: int = 0  # which font of a collection


class Family(NamedTuple):
    """A regular and a bold. They are one file if the font is variable, or has no bold."""

    regular: FontFile
    bold: FontFile

    @classmethod
    def of(cls, regular: Path, bold: Path | None = None) -> "Family":
        return cls(FontFile(regular), FontFile(bold or regular))

    def font(self, bold: bool) -> "Font":
        path, number = self.bold if bold else self.regular
        font: Font = load_font(path, number, REGULAR_WEIGHT)
        return load_font(path, number, BOLD_WEIGHT) if bold and font.axes else font


def _bundled(name: str, bold: str = "Bold") -> Family:
    return Family.of(ASSETS / "fonts" / f"{name}-Regular.ttf", ASSETS / "fonts" / f"{name}-{bold}.ttf")


DEFAULT, EARLY_READER = _bundled("Rubik"), _bundled("Andika")
DEJAVU, DEVANAGARI, THAI = Family.of(FALLBACK), _bundled("NotoSansDevanagari"), _bundled("NotoSansThai")
BUNDLED = {
    "Rubik": (DEFAULT, "the default"),
    "Andika": (EARLY_READER, "for early readers"),
    "Fredoka": (_bundled("Fredoka", "SemiBold"), "round and playful"),
    "Atkinson Hyperlegible Next": (_bundled("AtkinsonHyperlegibleNext"), "for large print"),
    "DejaVu Sans": (DEJAVU, "for Greek, Armenian and Georgian"),
    "Noto Sans Devanagari": (DEVANAGARI, "for Hindi, Marathi and Nepali"),
    "Noto Sans Thai": (THAI, "for Thai"),
}


def fault_of(face: hb.Face) -> str | None:
    """Why a font cannot be printed, and what to do."""
    tables = set(face.table_tags)
    outlines = face.glyph_count and tables & {"glyf", "CFF ", "CFF2"}
    if tables & {"CBDT", "sbix"} or ("EBDT" in tables and not outlines):
        return "is a bitmap font, which holds pictures and no outlines; use a font with outlines"
    if not outlines:
        return "is not a TrueType or OpenType font; use a .ttf or .otf file"
    rights = int.from_bytes(face.reference_table("OS/2").data[8:10])
    if rights & _BITMAPS_ONLY or (rights & _RESTRICTED and not rights & _GRANTED):
        return "has a licence that forbids embedding it in a PDF (its fsType says so); use another font"
    return None


class Font:
    def __init__(self, path: Path, number: int = 0, weight: int = REGULAR_WEIGHT) -> None:
        try:
            self.face = hb.Face(path.read_bytes(), number)
        except OSError as error:
            raise JobError(f"cannot read {path}: {error.strerror}", "style.font") from None
        if fault := fault_of(self.face):
            raise JobError(f"{path} {fault}", "style.font")
        self.axes: dict[str, float] = {  # where a variable font is set, if not at its default
            axis.tag: min(max(weight, axis.min_value), axis.max_value)
            for axis in self.face.axis_infos
            if axis.tag == "wght"
        }
        self.shaper = hb.Font(self.face)
        self.shaper.scale = (EM, EM)
        self.shaper.set_variations(self.axes)

    @property
    def box(self) -> tuple[int, ...]:
        """Left, bottom, right and top of all its glyphs together, as the font declares them."""
        edges = struct.unpack(">4h", self.face.reference_table("head").data[36:44].ljust(8, b"\0"))
        return tuple(round(edge * EM / self.face.upem) for edge in edges)

    def has(self, character: str) -> bool:
        """HarfBuzz builds an accented letter from its parts, if the font has those."""
        glyph = self.shaper.get_nominal_glyph
        return bool(glyph(ord(character))) or all(glyph(ord(part)) for part in normalize("NFD", character))

    def outline(self, glyph: int) -> tuple[Points, Ints]:
        """A glyph's points and verbs, for type of size 1 on a baseline at 0."""
        pen = _Tracer()
        self.shaper.draw_glyph_with_pen(glyph, pen)
        return np.array(pen.points, complex).conj() / EM, np.array(pen.verbs, np.intp)


load_font = cached_until_changed(Font)


class _Tracer:
    """Takes an outline from HarfBuzz, under the method names that it calls."""

    def __init__(self) -> None:
        self.points: list[complex] = []
        self.verbs: list[int] = []

    def moveTo(self, point: tuple[float, float]) -> None:
        self.points.append(complex(*point))
        self.verbs.append(MOVE)

    def lineTo(self, point: tuple[float, float]) -> None:
        self.points.append(complex(*point))
        self.verbs.append(LINE)

    def curveTo(self, *points: tuple[float, float]) -> None:
        self.points += [complex(*point) for point in points]
        self.verbs += [CONTROL, CONTROL, CURVE]

    def qCurveTo(self, control: tuple[float, float], end: tuple[float, float]) -> None:
        pull, last = 2 * complex(*control), complex(*end)
        self.points += [(self.points[-1] + pull) / 3, (last + pull) / 3, last]
        self.verbs += [CONTROL, CONTROL, CURVE]

    def closePath(self) -> None:
        """Filling closes every contour."""
