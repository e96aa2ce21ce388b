"""A trail of the letters of a word."""

import re
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass
from itertools import accumulate
from typing import Self

from printmaze.errors import JobError, either
from printmaze.graphics.fonts import FALLBACK, load_font
from printmaze.graphics.text import letters
from printmaze.job.model import TrailKeys
from printmaze.job.words import substitute
from printmaze.mazes.rng import Rng
from printmaze.puzzles.kinds.kind import Context, Exercise
from printmaze.puzzles.kinds.trail import Lesson, Trail

ALPHABETS = (
    "abcdefghijklmnoprstuvwy",
    "αβγδεζηθικλμνξοπρστυφχψω",
    "абвгдежзиклмнопрстуфхцчшя",
    "אבגדהוזחטיכלמנסעפצקרשת",
    "ابتثجحخدذرزسشصضطظعغفقكلمنهوي",
    "0123456789",
    "🍎🐟🌙🚗🎈🌵🐌🔔🍄⚽",
)

FINAL_FORMS = str.maketrans("ךםןףץ", "כמנפצ")
SHIN_DOTS = "\u05c1\u05c2"  # they belong to one letter, unlike vowel points
SPELT_SIGNS = "'’׳&%#@"  # punctuation that can begin or end a word, as in dogs' and 50%
IN_SINGLE_QUOTES = r"(?<!\w)['‘’‚](.+?)['‘’](?!\w)"


@dataclass(frozen=True)
class Spelling(Trail):
    letters: tuple[str, ...]
    breaks: tuple[int, ...] = ()  # the letters that begin a new word

    @classmethod
    def of(cls, keys: TrailKeys, context: Context) -> Self:
        typed = keys.spell[context.uses % len(keys.spell)]
        words = _words(_filled(typed, context.values))
        if not words:
            raise JobError(f"{typed[:50]!r} has no letters to collect; use a word", "trail")
        breaks = accumulate(map(len, words[:-1]))
        return cls(tuple(letter for word in words for letter in word), tuple(breaks))

    @property
    def seed_text(self) -> str:
        return f"spell {''.join(self.letters)!a}"

    @property
    def stops(self) -> int:
        return len(self.letters)

    def lesson(self, room: int, rng: Rng) -> Lesson:
        bare = {_base(letter).casefold().translate(FINAL_FORMS) for letter in self.letters}
        decoys = [_other_letters(letter, bare) for letter in self.letters]
        return Lesson(Exercise("spell", list(self.letters), [], is_word=True, breaks=self.breaks), decoys)


def _filled(typed: str, values: Mapping[str, str]) -> str:
    for name in re.findall(r"\{([^{}]*)\}", typed):
        if name not in values:
            known = either(f"{{{name}}}" for name in sorted(values, key=lambda name: name != "name"))
            advice = f"use {known}" if values else "write the word itself"
            raise JobError(f"{{{name[:50]}}} is not a placeholder; {advice}", "trail")
    if "{name}" in typed and not values["name"]:
        raise JobError("{name} is a pupil's given name, and this job has no pupils; add a roster", "trail")
    return substitute(typed, values)


def _words(text: str) -> list[list[str]]:
    """The letters of each word, without the punctuation round it."""
    around = "".join(filter(_is_punctuation, set(text)))
    words = (word.strip(around) for word in re.sub(IN_SINGLE_QUOTES, r"\1", text).split())
    return [letters(word) for word in words if word]


def _is_punctuation(character: str) -> bool:
    """Or one of the unseen marks that come with pasted text."""
    if character in "`´<>\u200b\u200e\u200f\ufeff":
        return True
    return unicodedata.category(character).startswith("P") and character not in SPELT_SIGNS


def _base(letter: str) -> str:
    return unicodedata.normalize("NFD", letter)[0]


def _script(character: str) -> str:
    is_picture = unicodedata.category(character) == "So"
    return "emoji" if is_picture else unicodedata.name(character, "?").split()[0]


def _alphabet(character: str) -> str:
    """For a script that is not listed, the character's neighbours in Unicode."""
    script, category, code = _script(character), unicodedata.category(character), ord(character)
    nearby = map(chr, range(max(33, code - 12), code + 12))
    alike = "".join(
        other for other in nearby if (_script(other), unicodedata.category(other)) == (script, category)
    )
    if (font := load_font(FALLBACK)).has(character):  # a rare letter must not be the one that needs a font
        alike = "".join(filter(font.has, alike))
    return next((alphabet for alphabet in ALPHABETS if _script(alphabet[0]) == script), alike)


def _other_letters(letter: str, used: set[str]) -> list[str]:
    """Letters of the same script and case that the word lacks, with the same vowel points if it has them."""
    base, points = _base(letter), ""
    if unicodedata.bidirectional(base) in ("R", "AL"):
        points = "".join(mark for mark in letter[1:] if mark not in SHIN_DOTS)
    return [
        (other.upper() if base.isupper() else other) + points
        for other in _alphabet(base)
        if other.casefold() not in used
    ]
