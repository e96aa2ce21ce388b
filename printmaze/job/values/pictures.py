"""Colours, pictures and shapes."""

import re
from pathlib import Path
from typing import NamedTuple

from printmaze.errors import either
from printmaze.graphics.marks import Color
from printmaze.graphics.pictures import NAMES, Picture, is_emoji
from printmaze.grids.shapes import OUTLINES
from printmaze.job.data import Data, Typed, keyword
from printmaze.job.values.base import ValueType, exactly, is_off, unknown
from printmaze.job.values.files import picture_file
from printmaze.job.values.text import TEXT


def _color(text: Typed) -> Color:
    from PIL.ImageColor import colormap, getrgb

    name = keyword(text, "")
    if name not in colormap and not re.fullmatch("#([0-9a-f]{3}){1,2}", name):
        raise unknown(text, colormap, 'a CSS colour name, or "#rrggbb" in quotes')
    red, green, blue, *_ = getrgb(name)
    return Color(red / 255, green / 255, blue / 255)


def picture(*keywords: str) -> ValueType[Picture | None]:
    """A picture, or one of `keywords`. `none` is always one, and reads as None."""

    def parse(text: Typed) -> Picture | None:
        word = keyword(text)
        if is_off(text):
            return None
        if word in keywords:
            return word
        if word in NAMES or is_emoji(text.strip()):
            return NAMES.get(word, text.strip())
        if "." in word:
            return picture_file(text)
        others = [*keywords, "a name from `printmaze list pictures`", "an emoji", "an SVG, PNG or JPEG file"]
        raise unknown(text, [*keywords, *NAMES], either(others))

    return ValueType(parse, {"anyOf": [{"enum": [*keywords, "none", False]}, {"type": "string"}]})


class Lettering(NamedTuple):
    """A shape made of text."""

    text: str


def _lettering(value: Data) -> Picture | Lettering | None:
    if not isinstance(value, dict):
        return _outline.read(value)
    if list(value) == ["text"] and (text := TEXT.read(value[Typed("text")])):
        return Lettering(text)
    raise ValueError('a shape of letters is written {text: ADA} or {text: "{name}"}')


def _background(text: Typed) -> Color | Path | None:
    if is_off(text):
        return None
    return picture_file(text) if "." in text else _color(text)


BACKGROUND = ValueType(_background, {"type": "string"})
COLOR = ValueType(_color, {"type": "string"})
_outline = picture(*OUTLINES)
_LETTERING = exactly({"text": TEXT.schema}, "text")
SHAPE = ValueType(_outline.parse, {"anyOf": [*_outline.schema["anyOf"], _LETTERING]}, _lettering)
