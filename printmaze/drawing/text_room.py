"""The room that texts need, in ems, by fixed metrics: no font may decide the size of a quiz or a field."""

import re
import unicodedata
from functools import lru_cache

from printmaze.graphics.scripts import reads_from_right

FRACTION = re.compile(r"(?<![\w/.,])(\d{1,4})[/⁄](\d{1,4})(?![\w/]|[.,]\d)")
LINE, STACKED_LINE = 1.25, 2.2  # heights; the second holds a fraction
SPACE, PICTURE = 0.28, 1.35
LEAST_WIDTH, MOST_WIDTH = 1.2, 16
NARROW, WIDE = "fijlrtI.,:;!'’()|", "mwMW%@"


def has_fraction(text: str) -> bool:
    """One to stack. Among words that run from the right, it stays on the line."""
    return bool(FRACTION.search(text)) and not any(map(reads_from_right, text))


def is_sum(text: str) -> bool:
    """Short and with no words: it reads badly on two lines."""
    return len(text) <= 16 and any(map(str.isdigit, text)) and not any(map(str.isalpha, text))


def is_pictograph(character: str) -> bool:
    return unicodedata.category(character) == "So" and character > "\u2190"


@lru_cache(64)
def rooms_for(texts: tuple[str, ...]) -> list[complex]:
    """Widths and heights that would hold any of the texts, from the widest to the tallest."""
    wordings = [(_words(text), STACKED_LINE if has_fraction(text) else LINE) for text in texts]
    least = max(LEAST_WIDTH, *(width for words, _ in wordings for width, _ in words))
    whole = max(sum(map(sum, words)) - SPACE for words, _ in wordings)
    rooms: dict[float, float] = {}  # the least width for each height
    widths = (min(whole, MOST_WIDTH) * 0.9**step for step in range(16))
    for width in (round(max(width, least) + 0.005, 2) for width in widths):
        rooms[max(_lines(words, width) * line for words, line in wordings)] = width
    return [complex(width, height) for height, width in rooms.items()]


def _words(text: str) -> list[tuple[float, float]]:
    """The width of each part that cannot be broken, and of the space before it."""
    if is_sum(text):
        stacked = FRACTION.sub(lambda match: max(match.groups(), key=len) + " ", text)
        return [(sum(map(width_of, stacked)), SPACE)]
    parts = []
    for word in text.split():
        widths = list(map(width_of, word))
        if all(width == 0 or width >= 1 for width in widths):  # pictures and ideographs break anywhere
            parts += [(width, 0 if index else SPACE) for index, width in enumerate(widths)]
        else:
            parts.append((sum(widths), SPACE))
    return parts


def _lines(words: list[tuple[float, float]], room: float) -> int:
    lines, used = 1, -SPACE
    for width, space in words:
        used += space + width
        if used > room:
            lines, used = lines + 1, width
    return lines


def width_of(character: str) -> float:
    if unicodedata.category(character) in ("Mn", "Me", "Cf"):
        return 0
    if character == " ":
        return SPACE
    if is_pictograph(character):
        return PICTURE
    if unicodedata.east_asian_width(character) in "WF":
        return 1
    if character in NARROW + WIDE:
        return 0.36 if character in NARROW else 0.9
    return 0.72 if character.isupper() else 0.61
