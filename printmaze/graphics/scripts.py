"""What Unicode says of text: its letters, their scripts, and the order in which they are shown."""

import unicodedata
from functools import cache

import uharfbuzz as hb
from bidi import get_display

LATIN, CYRILLIC = "Latn", "Cyrl"
_FIRST_MARK = "\u0300"  # no character before it joins another
_DIRECTION_CONTROLS = frozenset("\u061c\u200e\u200f\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")


def letters(text: str) -> list[str]:
    """Letters as a reader counts them: each with its marks, and an emoji of several parts as one."""
    if len(text) == 1 or max(text, default="") < _FIRST_MARK:  # spares most jobs a slow import
        return list(text)
    import regex

    return list(regex.findall(r"\X", text))


@cache
def script_of(character: str) -> str | None:
    """None for digits, punctuation and symbols. Scripts that are mixed in one name count as one."""
    buffer = hb.Buffer()
    buffer.add_str(character)
    buffer.guess_segment_properties()
    script: str | None = buffer.script
    return "Hani" if script in ("Hira", "Kana", "Hang", "Bopo") else script


def reads_from_right(letter: str) -> bool:
    return unicodedata.bidirectional(letter[0]) in ("R", "AL")


def shown_order(text: str, right_to_left: bool | None) -> list[str]:
    """The letters from left to right, each of them whole."""
    typed = letters(text)
    if not (right_to_left or any(reads_from_right(c) or c in _DIRECTION_CONTROLS for c in text)):
        return typed
    # Reordering works on characters, so one of the same direction stands in for each letter of several.
    stand_ins: dict[str, str] = {}
    taken = set(text)
    for letter in dict.fromkeys(letter for letter in typed if len(letter) > 1):
        alike = _characters_of(unicodedata.bidirectional(letter[0]))
        stand_ins[letter] = next((character for character in alike if character not in taken), letter)
        taken.add(stand_ins[letter])
    originals = {stand_in: letter for letter, stand_in in stand_ins.items()}
    plain = "".join(stand_ins.get(letter, letter) for letter in typed)
    shown = get_display(plain, base_dir={None: None, True: "R", False: "L"}[right_to_left])
    return [originals.get(c, c) for c in shown if c not in _DIRECTION_CONTROLS]


@cache
def _characters_of(direction: str) -> list[str]:
    return [
        character
        for character in map(chr, range(0x100, 0x2C00))
        if unicodedata.bidirectional(character) == direction
        and unicodedata.category(character)[0] in "LNS"
        and not unicodedata.mirrored(character)
    ]
