"""Font files, through HarfBuzz."""

from pathlib import Path
from unicodedata import normalize

import numpy as np
import uharfbuzz as hb

from printmaze.arrays import Ints, Points
from printmaze.errors import JobError
from printmaze.graphics.assets import ASSETS, cached_until_changed
from printmaze.graphics.paths import CONTROL, CURVE, LINE, MOVE

REGULAR, BOLD, FALLBACK, EMOJI = (
    ASSETS / "fonts" / f"{name}.ttf"
    for name in ("Rubik-Regular", "Rubik-Bold", "DejaVuSans", "NotoEmoji-Regular")
)
EM = 1000  # HarfBuzz measures in thousandths of the type size, as PDF does


class Font:
    def __init__(self, path: Path) -> None:
        try:
            self.face = hb.Face(path.read_bytes())
        except OSError as error:
            raise JobError(f"cannot read {path}: {error.strerror}", "style.font") from None
        if not (self.face.glyph_count and {"glyf", "CFF ", "CFF2"} & set(self.face.table_tags)):
            raise JobError(
                f"{path} is not a TrueType or OpenType font; use a .ttf or .otf file", "style.font"
            )
        self.shaper = hb.Font(self.face)
        self.shaper.scale = (EM, EM)

    def has(self, character: str) -> bool:
        """HarfBuzz builds an accented letter from its parts, if the font has those."""
        glyph = self.shaper.get_nominal_glyph
        return bool(glyph(ord(character))) or all(glyph(ord(part)) for part in normalize("NFD", character))

    def outline(self, glyph: int) -> tuple[Points, Ints]:
        """A glyph's points and verbs, for type of size 1 on a baseline at 0."""
        pen = _Pen()
        self.shaper.draw_glyph_with_pen(glyph, pen)
        return np.array(pen.points, complex).conj() / EM, np.array(pen.verbs, np.intp)


load_font = cached_until_changed(Font)


class _Pen:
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
