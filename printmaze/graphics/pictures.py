"""The bundled pictures: every emoji of the Noto Emoji font, most of them also by name."""

from pathlib import Path
from typing import NamedTuple, TypeGuard

from printmaze.graphics.assets import ASSETS
from printmaze.graphics.fonts import EMOJI, load_font
from printmaze.graphics.text import AS_EMOJI, Line, letters, typeface

Picture = str | Path  # an emoji or a keyword, or else an image
SIGNS = ("arrow", "dot", "word")  # markers that are no pictures
IMAGE_SUFFIXES = (".png", ".jpg", ".jpeg")
NAMES: dict[str, str] = dict(map(str.split, (ASSETS / "pictures.txt").read_text("utf-8").splitlines()))


class ArtStyle(NamedTuple):
    """How pictures are drawn."""

    mode: str = "line"  # or grey, color or none
    lightest: float = 0.1  # the least share of black ink that the printer can hold


def is_picture(marker: object) -> TypeGuard[Picture]:
    return isinstance(marker, Picture) and marker not in SIGNS


def is_emoji(text: str) -> bool:
    return not text.isascii() and load_font(EMOJI).has(text[0]) and len(letters(text)) == 1


def emoji_line(emoji: str) -> Line:
    return typeface(EMOJI).line(emoji.removesuffix(AS_EMOJI))
