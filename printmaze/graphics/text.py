"""Text becomes lines of shaped glyphs, in any mix of scripts and directions. Lengths are in ems."""

import re
import unicodedata
from collections.abc import Iterator
from functools import cached_property, lru_cache, partial
from itertools import groupby
from operator import itemgetter
from pathlib import Path
from typing import NamedTuple

import numpy as np
from bidi import get_base_level

from printmaze.arrays import Ints, Points
from printmaze.errors import JobError
from printmaze.graphics import fonts
from printmaze.graphics.fonts import EM, Family, Font
from printmaze.graphics.scripts import CYRILLIC, LATIN, reads_from_right, script_of, shown_order
from printmaze.graphics.scripts import letters as letters
from printmaze.graphics.shaping import Run, shape

CAP_HEIGHT = 0.7
AS_EMOJI, GAP_SIGN = "\ufe0f", "\ufffc"
# Each keeps room in a line for a picture. They have no direction, so they fall in with the words round them.
GAPS = tuple(GAP_SIGN + chr(0xFE00 + number) for number in range(8))
GAP_WIDTH = 2.2
_BLANKS = {blank: blank for blank in (" ", *GAPS)}
_PLAIN = [*map(chr, range(128)), "·"]  # these need no choice of font or direction
_WORDS_AND_SPACES = re.compile(" +|[^ ]+")
_EMOJI = Family.of(fonts.EMOJI)
FontChoice = tuple[tuple[str, Font], ...]  # the font for each script of a text


class Line(NamedTuple):
    text: str
    runs: list[Run]
    width: float
    gaps: tuple[tuple[str, float], ...] = ()  # each with its middle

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


class Typeface:
    """A font, with the bundled and then the installed ones behind it for the characters that it lacks."""

    def __init__(self, first: Font, bold: bool, last: Font | None) -> None:
        self._first, self._bold, self._last = first, bold, last
        self._word = lru_cache(4096)(self._shape_word)
        self._plain_word = lru_cache(4096)(partial(shape, first, right_to_left=False))
        self._wrapped = lru_cache(1024)(self._wrap)
        self._font_for = lru_cache(4096)(self._find_font)
        self._plain = frozenset(filter(first.has, _PLAIN))

    def line(self, text: str, right_to_left: bool | None = None) -> Line:
        """One line. By default its first letter sets its direction."""
        return self._line(text, self._choose(text), right_to_left)

    def wrap(self, text: str, width: float) -> list[Line]:
        """Lines no wider than `width`, broken at spaces, or between letters where a word is too long."""
        return list(self._wrapped(text, width))

    def widest_word(self, text: str) -> float:
        choice = self._choose(text)
        return max((self._line(word, choice).width for word in text.split()), default=0)

    def _wrap(self, text: str, width: float) -> list[Line]:
        lines, choice = [], self._choose(text)
        for paragraph in text.splitlines():
            whole = self._line(paragraph, choice)
            if whole.width <= width:
                lines.append(whole)
            else:
                right_to_left = get_base_level(paragraph) == 1
                lines += [
                    self._line(row, choice, right_to_left) for row in self._rows(paragraph, choice, width)
                ]
        return lines

    def _line(self, text: str, choice: FontChoice, right_to_left: bool | None = None) -> Line:
        spaced = text if text.isprintable() else re.sub(r"[\t-\r\x85\u2028\u2029]", " ", text)
        if self._plain.issuperset(spaced) and not (right_to_left or choice):
            runs = list(map(self._plain_word, _WORDS_AND_SPACES.findall(spaced)))
            return Line(text, runs, sum([run.width for run in runs]))
        runs = []
        gaps = []
        try:
            for blank, word in groupby(shown_order(spaced, right_to_left), _BLANKS.get):
                if blank in GAPS:
                    for _ in word:
                        gaps.append((blank, sum([run.width for run in runs]) + GAP_WIDTH / 2))
                        runs.append(self._gap)
                elif blank and choice and runs and runs[-1].font in dict(choice).values():
                    runs += self._word(tuple(word), ((LATIN, runs[-1].font),))  # as the word before it
                else:
                    runs += self._word(tuple(word), choice)
        except _NoFontError as error:
            raise _no_font(error.args[0], text) from None
        return Line(text, runs, sum([run.width for run in runs]), tuple(gaps))

    @cached_property
    def _gap(self) -> Run:
        space = shape(self._first, " ", False).glyphs[0]
        return Run(self._first, [space._replace(advance=round(GAP_WIDTH * EM))])

    def _rows(self, paragraph: str, choice: FontChoice, width: float) -> list[str]:
        rows, used = [""], 0.0
        for word in paragraph.split(" "):
            too_long = self._line(word, choice).width > width
            for index, piece in enumerate(letters(word) if too_long else [word]):
                spaced = f" {piece}" if index == 0 and rows[-1] else piece
                used += self._line(spaced, choice).width
                if used > width and rows[-1]:
                    rows.append(piece)
                    used = self._line(piece, choice).width
                else:
                    rows[-1] += spaced
        return rows

    def _choose(self, text: str) -> FontChoice:
        """One font for all of a text's letters in each script, so that the parts of a name match."""
        if self._plain.issuperset(text):
            return ()
        used: dict[str, set[str]] = {}
        for letter in letters(text):
            if script := script_of(letter[0]):
                used.setdefault(script, set()).add(letter)
        chosen = {script: self._font_for("".join(sorted(used[script]))) for script in used}
        return tuple((script, font) for script, font in chosen.items() if font)

    def _shape_word(self, shown: tuple[str, ...], choice: FontChoice) -> list[Run]:
        """A word whose letters are already in the order shown, from left to right."""
        if not choice and self._plain.issuperset(shown):
            return [self._plain_word("".join(shown))]
        # Digits and punctuation go with the letters beside them.
        own = [script_of(letter[0]) for letter in shown]
        script, chosen, settings = next(filter(None, own), LATIN), dict(choice), []
        for letter, its_script in zip(shown, own, strict=True):
            script = its_script or script
            settings.append(
                (self._letters_font(letter, chosen.get(script)), reads_from_right(letter), script)
            )
        runs = []
        for (font, backward, _), group in groupby(zip(settings, shown, strict=True), itemgetter(0)):
            parts = [letter for _, letter in group]
            runs.append(shape(font, "".join(reversed(parts) if backward else parts), backward))
        return runs

    def _letters_font(self, letter: str, preferred: Font | None) -> Font:
        emoji = (
            AS_EMOJI in letter or letter[0] >= "\U0001f000" or unicodedata.east_asian_width(letter[0]) == "W"
        )
        if emoji and _EMOJI.font(False).has(letter[0]):
            return _EMOJI.font(False)
        if preferred and all(map(preferred.has, _drawn(letter))):
            return preferred
        if font := self._font_for(letter):
            return font
        raise _NoFontError(next((part for part in letter if not self._font_for(part)), letter[0]))

    def _find_font(self, text: str) -> Font | None:
        drawn = _drawn(text)
        return next((font for font in self._candidates(drawn) if all(map(font.has, drawn))), None)

    def _candidates(self, text: str) -> Iterator[Font]:
        """In order of preference. Each is read only if those before it will not do."""
        yield self._first
        yield fonts.DEFAULT.font(self._bold)
        if script_of(text[0]) in (LATIN, CYRILLIC):  # unlike DejaVu, it has a bold
            yield fonts.EARLY_READER.font(self._bold)
        yield from (family.font(self._bold) for family in (fonts.DEJAVU, _EMOJI))
        if self._last:
            yield self._last
        yield from (family.font(self._bold) for family in (fonts.DEVANAGARI, fonts.THAI))
        # What a font draws for a private or control character is anybody's guess.
        if not any(unicodedata.category(character) in ("Co", "Cc") for character in text):
            from printmaze.graphics.installed_fonts import families_with

            yield from (family.font(self._bold) for family in families_with(text))


def typeface(
    first: Family | Path | None = None, bold: bool = False, last: Family | Path | None = None
) -> Typeface:
    """The bundled fonts, with a user's font before them, or `last` to fill only their gaps."""
    first, last = (Family.of(font) if isinstance(font, Path) else font for font in (first, last))
    return _typeface((first or fonts.DEFAULT).font(bold), bold, last.font(bold) if last else None)


_typeface = lru_cache(16)(Typeface)


class _NoFontError(Exception):
    """Holds the character that no font has."""


def _no_font(character: str, text: str) -> JobError:
    start = max(0, text.find(character) - 25)
    name = f"U+{ord(character):04X} {unicodedata.name(character, 'unnamed')}"
    return JobError(
        f"no font has {character!r} ({name}), in {text[start : start + 50]!r}; "
        "install a font that has it, or set style.font to such a file, or remove it",
        f"={text}",
        f"={character}",
    )


def _drawn(text: str) -> str:
    """Without joiners and selectors, for which a font needs no glyph."""
    return "".join(
        c
        for c in text
        if unicodedata.category(c) != "Cf" and "VARIATION SELECTOR" not in unicodedata.name(c, "")
    )
