"""Text becomes lines of shaped glyphs, in any mix of scripts and directions. Lengths are in ems."""

import re
import unicodedata
from dataclasses import dataclass
from functools import lru_cache
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

import numpy as np
import uharfbuzz as hb
from bidi import get_base_level, get_display

from printmaze.arrays import Ints, Points
from printmaze.errors import JobError
from printmaze.graphics.fonts import DEFAULT, EM, EMOJI, FALLBACK, Family, Font, load_font

CAP_HEIGHT = 0.7
AS_EMOJI = "\ufe0f"
_FIRST_MARK = "\u0300"  # no character before it joins another
_DIRECTION_CONTROLS = re.compile("[\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069]")


class Glyph(NamedTuple):
    """Its lengths are in thousandths of an em."""

    number: int
    advance: int
    right: int
    up: int
    text: str  # what it stands for, when the PDF is searched or copied


@dataclass(frozen=True, eq=False)
class Run:
    """Glyphs of one font, from left to right."""

    font: Font
    glyphs: list[Glyph]
    width: float


class Line(NamedTuple):
    text: str
    runs: list[Run]
    width: float

    def outline(self) -> tuple[Points, Ints]:
        """The points and verbs of all its glyphs."""
        points: list[Points] = [np.empty(0, complex)]
        verbs: list[Ints] = [np.empty(0, np.intp)]
        x = 0
        for run in self.runs:
            for glyph in run.glyphs:
                its_points, its_verbs = run.font.outline(glyph.number)
                points.append(its_points + complex(x + glyph.right, -glyph.up) / EM)
                verbs.append(its_verbs)
                x += glyph.advance
        return np.concatenate(points), np.concatenate(verbs)


def letters(text: str) -> list[str]:
    """Letters as a reader counts them: each with its marks, and an emoji of several parts as one."""
    if len(text) == 1 or max(text, default="") < _FIRST_MARK:  # spares most jobs a slow import
        return list(text)
    import regex

    return list(regex.findall(r"\X", text))


class Typeface:
    """A font, with the bundled ones behind it for the characters that it lacks."""

    def __init__(self, first: Font, *others: Path | Font) -> None:
        self._first, self._others = first, others
        self._word = lru_cache(4096)(self._shape_word)

    def line(self, text: str, right_to_left: bool | None = None) -> Line:
        """One line. By default its first letter sets its direction."""
        shown = text if text.isprintable() else re.sub(r"[\t-\r\x85\u2028\u2029]", " ", text)
        if right_to_left or not text.isascii():
            shown = get_display(shown, base_dir={None: None, True: "R", False: "L"}[right_to_left])
            shown = _DIRECTION_CONTROLS.sub("", shown)  # their work is done
        runs = [run for word in re.split("( )", shown) if word for run in self._word(word)]
        return Line(text, runs, sum([run.width for run in runs]))

    def wrap(self, text: str, width: float) -> list[Line]:
        """Lines no wider than `width`, broken at spaces, or between letters where a word is too long."""
        lines = []
        for paragraph in text.splitlines():
            whole = self.line(paragraph)
            if whole.width <= width:
                lines.append(whole)
            else:
                right_to_left = get_base_level(paragraph) == 1
                lines += [self.line(row, right_to_left) for row in self._rows(paragraph, width)]
        return lines

    def _rows(self, paragraph: str, width: float) -> list[str]:
        rows, used = [""], 0.0
        for word in paragraph.split(" "):
            too_long = self.line(word).width > width
            for index, piece in enumerate(letters(word) if too_long else [word]):
                spaced = f" {piece}" if index == 0 and rows[-1] else piece
                used += self.line(spaced).width
                if used > width and rows[-1]:
                    rows.append(piece)
                    used = self.line(piece).width
                else:
                    rows[-1] += spaced
        return rows

    def _shape_word(self, shown: str) -> list[Run]:
        """A word whose letters are already in the order shown, from left to right."""
        if shown.isascii():
            run = _shape(self._first, shown, False)
            if all(glyph.number for glyph in run.glyphs):
                return [run]
        # One font for the whole word where there is one, so that its letters match.
        whole = self._font_for(shown)
        runs = []
        for (font, backward), group in groupby(letters(shown), lambda letter: self._setting(letter, whole)):
            parts = list(group)
            runs.append(_shape(font, "".join(reversed(parts) if backward else parts), backward))
        return runs

    def _setting(self, letter: str, preferred: Font | None) -> tuple[Font, bool]:
        """A letter's font, and whether its script runs from right to left."""
        emoji = (
            AS_EMOJI in letter or letter[0] >= "\U0001f000" or unicodedata.east_asian_width(letter[0]) == "W"
        )
        if emoji and load_font(EMOJI).has(letter[0]):
            return load_font(EMOJI), False
        if font := preferred or self._font_for(letter):
            return font, unicodedata.bidirectional(letter[0]) in ("R", "AL")
        missing = next((character for character in letter if not self._font_for(character)), letter[0])
        raise JobError(
            f"no font has {missing!r} (U+{ord(missing):04X} {unicodedata.name(missing, 'unnamed')}); "
            "remove it, or set style.font to a font file that has it",
            f"={missing}",
        )

    def _font_for(self, text: str) -> Font | None:
        drawn = [c for c in text if unicodedata.category(c) != "Cf" and not "\ufe00" <= c <= AS_EMOJI]
        fonts = (font if isinstance(font, Font) else load_font(font) for font in (self._first, *self._others))
        return next((font for font in fonts if all(map(font.has, drawn))), None)


def typeface(
    first: Family | Path | None = None, bold: bool = False, last: Family | Path | None = None
) -> Typeface:
    """The bundled fonts, with a user's font before them, or `last` to fill only their gaps."""
    bundled = DEFAULT.font(bold)
    first, last = (Family.of(font) if isinstance(font, Path) else font for font in (first, last))
    return _typeface(
        (first or DEFAULT).font(bold), bundled, FALLBACK, EMOJI, *([last.font(bold)] if last else [])
    )


_typeface = lru_cache(16)(Typeface)


def _shape(font: Font, text: str, right_to_left: bool) -> Run:
    buffer = hb.Buffer()
    buffer.add_str(text)
    buffer.direction = "rtl" if right_to_left else "ltr"
    buffer.language = "und"  # or else the machine's locale would choose among a font's variants
    buffer.guess_segment_properties()
    buffer.cluster_level = hb.BufferClusterLevel.MONOTONE_CHARACTERS
    buffer.flags = hb.BufferFlags.REMOVE_DEFAULT_IGNORABLES
    # Latin ligatures would come out of a search or a copy as one odd character.
    hb.shape(font.shaper, buffer, {"liga": False} if not right_to_left else None)
    infos, positions = buffer.glyph_infos, buffer.glyph_positions or []
    starts = sorted({info.cluster for info in infos})
    texts = {start: text[start:end] for start, end in zip(starts, [*starts[1:], None], strict=False)}
    # A PDF keeps one meaning for each glyph, so a mark must mean itself and not the letter that it is on.
    marks = {font.shaper.get_nominal_glyph(ord(mark)): mark for mark in filter(unicodedata.combining, text)}
    glyphs = []
    for info, place in zip(infos, positions, strict=True):
        meaning = marks.get(info.codepoint, texts[info.cluster])
        texts[info.cluster] = texts[info.cluster].replace(meaning, "", 1)
        glyphs.append(Glyph(info.codepoint, place.x_advance, place.x_offset, place.y_offset, meaning))
    return Run(font, glyphs, sum([glyph.advance for glyph in glyphs]) / EM)
