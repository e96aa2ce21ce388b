"""A trail of the letters of a word, with decoys that children mix up with them."""

import re
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass
from itertools import accumulate
from typing import Self

from printmaze.errors import JobError, either
from printmaze.graphics.fonts import FALLBACK, load_font
from printmaze.graphics.scripts import reads_from_right
from printmaze.graphics.text import letters
from printmaze.job.model import TrailKeys
from printmaze.job.words import substitute
from printmaze.mazes.rng import Rng
from printmaze.puzzles.asked import Asked
from printmaze.puzzles.kinds.kind import Exercise, Prompt
from printmaze.puzzles.kinds.trail import Lesson, Trail

FINAL_FORMS = str.maketrans("ךםןףץ", "כמנפצ")
SHIN_DOTS = "\u05c1\u05c2"  # they belong to one letter, unlike vowel points
SPELT_SIGNS = "'’׳&%#@"  # punctuation that can begin or end a word, as in dogs' and 50%
IN_SINGLE_QUOTES = r"(?<!\w)['‘’‚](.+?)['‘’](?!\w)"
ALPHABETS = (
    "abcdefghijklmnoprstuvwy",
    "αβγδεζηθικλμνξοπρστυφχψω",
    "абвгдежзиклмнопрстуфхцчшя",
    "אבגדהוזחטיכלמנסעפצקרשתךםןףץ",
    "ابتثجحخدذرزسشصضطظعغفقكلمنهوية",
    "0123456789",
    "🍎🐟🌙🚗🎈🌵🐌🔔🍄⚽",
)
LATIN = {
    "it": "abcdefghilmnopqrstuvzàèéìòù",
    "es": "abcdefghijlmnñopqrstuvyzáéíóú",
    "fr": "abcdefghijlmnopqrstuvxyzàçèéê",
    "de": "abcdefghijklmnoprstuvwzäöüß",
    "pt": "abcdefghijlmnopqrstuvxzáãçéêíóõ",
}
# Letters of a group look or sound alike.
ALIKE = "bdp pq gq mn nu mw hn ft ae ei ao ou בכ דר החת וזן טת כק אע סש סם גנ עצ בו "
ALIKE += "بتثن جحخ دذ رز سش سص صض ضظ طظ تط عغ فق قك هة تة"
ALIKE_IN = {
    "en": "ck cs sz iy gj fv",
    "it": "cq cg sz td fv eèé aà iì oò uù",
    "es": "bv csz gj iy cq nñ aá eé ií oó uú",
    "fr": "cçs sz gj fv td eéèê aà",
    "de": "fv vw td gk sßz eä aä oö uü",
    "pt": "cçs sz sx gj fv lu aáã eéê ií oóõ",
}


@dataclass(frozen=True)
class SpellingTrail(Trail):
    letters: tuple[str, ...]
    breaks: tuple[int, ...]  # the letters that begin a new word
    language: str
    prompt = Prompt("spell")

    @classmethod
    def of(cls, keys: TrailKeys, asked: Asked) -> Self:
        typed = keys.spell[asked.trail_uses % len(keys.spell)]
        words = _words(_filled(typed, asked.placeholders))
        if not words:
            raise JobError(f"{typed[:50]!r} has no letters to collect; use a word", "trail")
        breaks = accumulate(map(len, words[:-1]))
        return cls(tuple(letter for word in words for letter in word), tuple(breaks), asked.language)

    @property
    def seed_text(self) -> str:
        return f"spell {''.join(self.letters)!a}"

    @property
    def stops(self) -> int:
        return len(self.letters)

    def lesson(self, room: int, rng: Rng) -> Lesson:
        decoys = [_decoys(letter, self.letters, self.language, rng) for letter in self.letters]
        return Lesson(Exercise(list(self.letters), is_word=True, breaks=self.breaks), decoys)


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


def _decoys(letter: str, word: tuple[str, ...], language: str, rng: Rng) -> list[str]:
    """Letters that the word lacks, likely slips first, in the same case and with the same vowel points."""
    base, points = _base(letter), ""
    if reads_from_right(base):
        points = "".join(mark for mark in letter[1:] if mark not in SHIN_DOTS)
    groups = f"{ALIKE_IN.get(language, '')} {ALIKE}".split()
    slips = "".join(group for group in groups if (base if points else letter.lower()) in group)
    others = dict.fromkeys([*slips, *rng.shuffled(_alphabet_of(base, language))])
    cased = [other.upper() if base.isupper() else other for other in others]
    used = {look for own in word for look in _looks(own)}
    return [other + points for other in cased if len(other) == 1 and used.isdisjoint(_looks(other))]


def _looks(letter: str) -> set[str]:
    """What a letter could be taken for. An accent makes another letter, but a vowel point does not."""
    if reads_from_right(letter):
        return {_base(letter).translate(FINAL_FORMS)}
    return {letter.casefold(), "l"} if letter == "I" else {letter.casefold()}


def _alphabet_of(character: str, language: str) -> str:
    """For a script that is not listed, the character's neighbours in Unicode."""
    script, category, code = _script(character), unicodedata.category(character), ord(character)
    if script == "LATIN" and language in LATIN:
        return LATIN[language]
    nearby = map(chr, range(max(33, code - 12), code + 12))
    alike = "".join(
        other for other in nearby if (_script(other), unicodedata.category(other)) == (script, category)
    )
    if (font := load_font(FALLBACK)).has(character):  # a rare letter must not be the one that needs a font
        alike = "".join(filter(font.has, alike))
    return next((alphabet for alphabet in ALPHABETS if _script(alphabet[0]) == script), alike)


def _script(character: str) -> str:
    is_picture = unicodedata.category(character) == "So"
    return "emoji" if is_picture else unicodedata.name(character, "?").split()[0]
