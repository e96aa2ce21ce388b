"""Text, names and seeds."""

import re
import unicodedata

from printmaze.job.data import Typed, keyword
from printmaze.job.values.base import TextType, ValueType, offering

MOST_TEXT = 10_000


def check_nothing_lost(text: Typed) -> None:
    if text.lost:
        whole = (f"{text} {text.lost}" if text.lost.startswith("#") else f"{text.lost} {text}").strip()
        raise ValueError(f'YAML would drop {text.lost} from this text; put it in quotes: "{whole}"')


def _text(text: Typed) -> str:
    check_nothing_lost(text)
    if len(text) > MOST_TEXT:
        raise ValueError(f"a text may have at most {MOST_TEXT:,} characters")
    return "" if text == "none" and not text.quoted else unicodedata.normalize("NFC", text.strip())


def _name(text: Typed) -> str:
    if not (name := _text(text)):
        raise ValueError('a pupil needs a name; if it is really none, write "none" in quotes')
    return name


def plain_seed(text: str) -> str:
    """A seed in its one spelling: `010` is `10`, and accents are composed."""
    return re.sub(r"^\+?0*(?=\d+$)", "", unicodedata.normalize("NFC", text.strip()))


def _seed(text: Typed) -> str:
    if not 0 < len(text.strip()) <= MOST_TEXT:
        raise ValueError("use a whole number, any word, or random")
    if not text.isdecimal():
        check_nothing_lost(text)  # or `Week #1` and `Week #2` would give the same mazes
    return "random" if keyword(text) == "random" else plain_seed(text)


TEXT = TextType(_text, {"type": ["string", "number", "boolean"]})
NAME = TextType(_name, TEXT.schema)
SEED = ValueType(_seed, offering(["random"], "string", "integer"))
