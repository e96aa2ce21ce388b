"""The types of value a key can hold. Each reads typed text, and describes itself for the JSON Schema."""

import os
import re
import unicodedata
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from difflib import get_close_matches
from pathlib import Path
from typing import Any, Generic, NamedTuple, TypeVar

from pydantic import GetCoreSchemaHandler, GetJsonSchemaHandler
from pydantic_core import CoreSchema, core_schema

from printmaze.errors import either
from printmaze.graphics.marks import Color
from printmaze.graphics.pictures import IMAGE_SUFFIXES, NAMES, Picture, is_emoji
from printmaze.grids.shapes import OUTLINES
from printmaze.grids.tilings import Size
from printmaze.job.data import Data, Typed, is_absent, keyword
from printmaze.job.yaml_file import QUOTE_IT
from printmaze.mazes.difficulty import HIGHEST, LEVELS, LOWEST
from printmaze.mazes.loops import Loops
from printmaze.units import INCH as INCH
from printmaze.units import MM as MM
from printmaze.units import PAPERS

Schema = dict[str, Any]
T = TypeVar("T")

UNITS = {"mm": MM, "cm": 10 * MM, "in": INCH, "inch": INCH, "inches": INCH, '"': INCH, "pt": 1.0}
SWITCHES = dict.fromkeys(("on", "yes", "true"), True) | dict.fromkeys(("off", "no", "false", "none"), False)
MOST_TEXT = 10_000
NUMBER = r"([-+]?(?:\d+(?:[.,]\d*)?|[.,]\d+))"
UNIT = f"({'|'.join(UNITS)})"
BY = r"\s*[x×*]\s*"


@dataclass(frozen=True, eq=False)
class ValueType(Generic[T]):
    """Marks a field of the model as one value, which `parse` reads or refuses with a ValueError."""

    parse: Callable[[Typed], T]
    schema: Schema

    def read(self, value: Data | str) -> T:
        if is_absent(value):
            raise ValueError("a value is missing here; add one")
        if isinstance(value, dict):
            raise ValueError(f"expected one value, not keys; if the braces are text, {QUOTE_IT}")
        if not isinstance(value, str):
            raise ValueError(f"expected one value; if the brackets are text, {QUOTE_IT}")
        typed = value if isinstance(value, Typed) else Typed(value)
        if typed.lost and not typed:
            raise ValueError(f'YAML reads {typed.lost} as a comment; put it in quotes: "{typed.lost}"')
        return self.parse(typed)

    def __get_pydantic_core_schema__(self, _source: object, _handler: GetCoreSchemaHandler) -> CoreSchema:
        return core_schema.no_info_plain_validator_function(self.read)

    def __get_pydantic_json_schema__(self, _schema: CoreSchema, _handler: GetJsonSchemaHandler) -> Schema:
        return dict(self.schema)


@dataclass(frozen=True, eq=False)
class Shorthand:
    """Marks a field that also has a short form, which `expand` turns into the long one."""

    expand: Callable[[Any], object]
    schema: Schema | None = None  # of the short form; by default, of one item of the list

    def __get_pydantic_core_schema__(self, source: object, handler: GetCoreSchemaHandler) -> CoreSchema:
        return core_schema.no_info_before_validator_function(self.expand, handler(source))

    def __get_pydantic_json_schema__(self, schema: CoreSchema, handler: GetJsonSchemaHandler) -> Schema:
        long = handler(schema)
        return {"anyOf": [self.schema or long["items"], long]}


def _listed(value: object) -> object:
    return value if isinstance(value, list | tuple) else [value]


def _filled(value: object) -> object:
    if value == []:
        raise ValueError("the list is empty; give it a value or remove it")
    return _listed(value)


def not_a_bare_list(value: object) -> object:
    """`name, date` is one text to YAML."""
    if isinstance(value, Typed) and ", " in value and not value.quoted:
        raise ValueError(f"a list goes in brackets, as in [{value[:50]}]; one text with a comma, in quotes")
    return value


ONE_OR_MORE = Shorthand(_filled)
ANY_NUMBER_OF = Shorthand(lambda value: [] if value == "none" else _listed(not_a_bare_list(value)))


def unknown(word: str, options: Iterable[str], others: str = "") -> ValueError:
    """The error for a word that is not among `options`, with the nearest one."""
    options = list(options)
    if "," in word:
        return ValueError(f"{word[:50]!r} is not known; a list goes in brackets, as in [{word[:50]}]")
    if near := get_close_matches(keyword(word[:50]), options, 1):
        return ValueError(f"{word!r} is not known; did you mean {near[0]}?")
    return ValueError(f"{word[:50]!r} is not known; use {others or either(options)}")


def _words(options: Iterable[str], *types: str) -> Schema:
    """A schema that lets editors offer `options` while other spellings stay valid."""
    return {"anyOf": [{"enum": list(options)}, {"type": list(types)}]} if types else {"enum": list(options)}


def choice(options: Iterable[str], **aliases: str) -> ValueType[str]:
    known = {option: option for option in options} | aliases

    def parse(text: Typed) -> str:
        if keyword(text) not in known:
            raise unknown(text, dict.fromkeys(known.values()))
        return known[keyword(text)]

    return ValueType(parse, _words(known))


def _match(pattern: str, text: str) -> re.Match[str] | None:
    return re.fullmatch(pattern, text.strip().lower().replace("−", "-")) if len(text) < 50 else None


def _float(digits: str) -> float:
    if re.fullmatch(r"[1-9]\d{0,2},\d{3}", digits):
        raise ValueError(
            f"{digits} could be thousands or a decimal; write {digits.replace(',', '')} or use a point"
        )
    return float(digits.replace(",", "."))


def _in_range(value: float, low: float, high: float, whole: bool = False, unit: str = "") -> float:
    nearest = min(max(round(value) if whole else value, low), high)
    if nearest != value:
        kind = "a whole number " if whole else ""
        raise ValueError(
            f"{value:,.10g}{unit} must be {kind}from {low:,.10g}{unit} to {high:,.10g}{unit}; "
            f"the nearest is {nearest:.10g}{unit}"
        )
    return nearest


def number(low: float, high: float, whole: bool = False) -> ValueType[float]:
    def parse(text: Typed) -> float:
        if not (match := _match(NUMBER, text)):
            raise ValueError(f"{text[:50]!r} is not a number; use one from {low:,.10g} to {high:,.10g}")
        if whole and re.fullmatch(r"[1-9]\d{0,2}\.\d{3}", digits := match[1]):
            raise ValueError(f"{digits} could be thousands or a decimal; write {digits.replace('.', '')}")
        value = _in_range(_float(match[1]), low, high, whole)
        return int(value) if whole else float(value)

    return ValueType(parse, {"type": "integer" if whole else "number", "minimum": low, "maximum": high})


def length(least: float = 0, most: float = 200 * INCH) -> ValueType[float]:
    """A length in points."""

    def parse(text: Typed) -> float:
        if not (match := _match(rf"{NUMBER}\s*{UNIT}?", text)) or not (match[2] or _float(match[1]) == 0):
            amount = match[1] if match else "15"
            raise ValueError(f"a length needs a unit: mm, cm, in or pt, such as {amount}mm")
        unit = match[2] or "pt"
        scale = UNITS[unit]
        return scale * _in_range(_float(match[1]), round(least / scale, 3), round(most / scale, 3), unit=unit)

    return ValueType(parse, {"type": "string", "pattern": rf"^{NUMBER}\s*{UNIT}$"})


def share(most: float) -> ValueType[float]:
    def parse(text: Typed) -> float:
        if (match := _match(rf"{NUMBER}\s*(%?)", text)) and match[2]:
            return _in_range(_float(match[1]), 0, most * 100, unit="%") / 100
        if (match and _float(match[1]) == 0) or SWITCHES.get(keyword(text)) is False:
            return 0.0
        raise ValueError(f"use a share with a percent sign, from 0% to {most:.0%}")

    return ValueType(parse, {"anyOf": [{"type": "string", "pattern": "%$"}, {"const": 0}]})


def _switch(text: Typed) -> bool:
    if keyword(text) not in SWITCHES:
        raise unknown(text, ("on", "off"))
    return SWITCHES[keyword(text)]


def _check_whole(text: Typed) -> None:
    if text.lost:
        whole = (f"{text} {text.lost}" if text.lost.startswith("#") else f"{text.lost} {text}").strip()
        raise ValueError(f'YAML would drop {text.lost} from this text; put it in quotes: "{whole}"')


def _text(text: Typed) -> str:
    _check_whole(text)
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
        _check_whole(text)  # or `Week #1` and `Week #2` would give the same mazes
    return "random" if keyword(text) == "random" else plain_seed(text)


def _color(text: Typed) -> Color:
    from PIL.ImageColor import colormap, getrgb

    name = keyword(text, "")
    if name not in colormap and not re.fullmatch("#([0-9a-f]{3}){1,2}", name):
        raise unknown(text, colormap, 'a CSS colour name, or "#rrggbb" in quotes')
    red, green, blue, *_ = getrgb(name)
    return Color(red / 255, green / 255, blue / 255)


def _paper(text: Typed) -> tuple[float, float]:
    match = _match(rf"{NUMBER}\s*{UNIT}?{BY}{NUMBER}\s*{UNIT}", PAPERS.get(keyword(text), text))
    if not match:
        raise unknown(text, PAPERS, f"{', '.join(PAPERS)}, or a size with a unit, such as 6x9in")
    width, height = _float(match[1]) * UNITS[match[2] or match[4]], _float(match[3]) * UNITS[match[4]]
    if not (min(width, height) >= INCH and max(width, height) <= 200 * INCH):
        raise ValueError("each side of a page must be from 1in to 200in")
    return round(width, 4), round(height, 4)


def _size(text: Typed) -> Size | None:
    if keyword(text) in ("none", "auto"):
        return None
    if not (match := _match(rf"(\d+)(?:{BY}(\d+))?", text)):
        raise ValueError("use COLUMNSxROWS, such as 20x25, or one number")
    size = int(match[1]), int(match[2] or match[1])
    if min(size) < 2:
        raise ValueError(f"a maze needs 2 cells each way; the nearest is {max(2, size[0])}x{max(2, size[1])}")
    return size


def _per_page(text: Typed) -> int | Size:
    if match := _match(rf"(\d+){BY}(\d+)", text):
        return int(_in_range(int(match[1]), 1, 10)), int(_in_range(int(match[2]), 1, 10))
    if match := _match(NUMBER, text):
        return int(_in_range(_float(match[1]), 1, 100, whole=True))
    raise ValueError("use a number, or COLUMNSxROWS such as 2x3")


def _level(text: Typed) -> float:
    if match := _match(NUMBER, text):
        return float(_in_range(_float(match[1]), LOWEST, HIGHEST))
    if keyword(text) not in LEVELS:
        raise unknown(text, LEVELS, f"{', '.join(LEVELS)}, or a level from {LOWEST} to {HIGHEST}")
    return float(LEVELS[keyword(text)])


def _loops(text: Typed) -> Loops | None:
    if _match(NUMBER, text):
        loops = Loops(passages=int(number(0, 1_000_000, whole=True).parse(text)))
    else:
        loops = Loops(share=share(1).parse(text))
    return loops if any(loops) else None


def path_of(text: Typed) -> Path:
    if "\0" in text:
        raise ValueError("this is not a usable path")
    if "." not in text:
        _check_whole(text)  # as in `class #2.csv`
    # Backslashes too, so that a job written on Windows works anywhere.
    path = Path(text.strip().replace("\\", "/"))
    return text.place.folder / (path.expanduser() if path.parts[:1] == ("~",) else path)


def existing_file(text: Typed) -> Path:
    text.file = path = path_of(text)
    if not os.path.isfile(path):  # noqa: PTH113 (Path.is_file raises on very long names)
        raise ValueError(f"there is no file {path}; paths start from the job file's folder")
    return path


def _output(text: Typed) -> Path:
    if (path := path_of(text)).suffix.lower() != ".pdf":
        raise ValueError(f"the output must end in .pdf, such as {path.stem or 'mazes'}.pdf")
    return path


def _image(text: Typed) -> Path:
    if path_of(text).suffix.lower() not in IMAGE_SUFFIXES:
        raise ValueError("use a PNG or JPEG file")
    return existing_file(text)


def picture(*keywords: str) -> ValueType[Picture | None]:
    """A picture, or one of `keywords`. `none` is always one, and reads as None."""

    def parse(text: Typed) -> Picture | None:
        word = keyword(text)
        if SWITCHES.get(word) is False:
            return None
        if word in keywords:
            return word
        if word in NAMES or is_emoji(text.strip()):
            return NAMES.get(word, text.strip())
        if "." in word:
            return _image(text)
        others = [*keywords, "a name from `printmaze list pictures`", "an emoji", "a PNG or JPEG file"]
        raise unknown(text, [*keywords, *NAMES], either(others))

    return ValueType(parse, {"anyOf": [{"enum": [*keywords, "none", False]}, {"type": "string"}]})


class Lettering(NamedTuple):
    """A shape made of text."""

    text: str


@dataclass(frozen=True, eq=False)
class _ShapeType(ValueType[Picture | Lettering | None]):
    def read(self, value: Data | str) -> Picture | Lettering | None:
        if not isinstance(value, dict):
            return super().read(value)
        if list(value) != ["text"] or not (text := TEXT.read(value[Typed("text")])):
            raise ValueError('a shape of letters is written {text: ADA} or {text: "{name}"}')
        return Lettering(text)


TEXT = ValueType(_text, {"type": ["string", "number", "boolean"]})
NAME = ValueType(_name, TEXT.schema)
SWITCH = ValueType(_switch, {"anyOf": [{"type": "boolean"}, {"enum": list(SWITCHES)}]})
SEED = ValueType(_seed, _words(["random"], "string", "integer"))
COLOR = ValueType(_color, {"type": "string"})
PAPER = ValueType(_paper, _words(PAPERS, "string"))
SIZE = ValueType(_size, {"type": ["string", "integer"]})
PER_PAGE = ValueType(_per_page, {"type": ["integer", "string"]})
PER_PAGE_OR_AUTO = ValueType(
    lambda text: None if keyword(text) == "auto" else _per_page(text), _words(["auto"], "integer", "string")
)
LEVEL = ValueType(_level, {"anyOf": [{"enum": list(LEVELS)}, number(LOWEST, HIGHEST).schema]})
LOOPS = ValueType(_loops, {"type": ["integer", "string"]})
FILE = ValueType(existing_file, {"type": "string"})
IMAGE = ValueType(_image, {"type": "string"})
OUTPUT = ValueType(_output, {"type": "string", "pattern": r"\.[pP][dD][fF]$"})
_outline = picture(*OUTLINES)
SHAPE = _ShapeType(
    _outline.parse,
    {
        "anyOf": [
            *_outline.schema["anyOf"],
            {"type": "object", "properties": {"text": TEXT.schema}, "required": ["text"]},
        ]
    },
)
