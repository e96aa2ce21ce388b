"""What control each key of a job takes, with its choices. All of it is read off the job model."""

from functools import cache
from typing import Any, get_origin

from pydantic.fields import FieldInfo

from printmaze.app.labels import about_of, choice_of, label_of
from printmaze.art.hints import good_shapes
from printmaze.graphics.marks import Color
from printmaze.job.model import Job
from printmaze.job.model.block import blocks_in, keys_under, parts_of
from printmaze.job.model.levels import Ages, Ramp
from printmaze.job.themes import built_in_themes
from printmaze.job.values.base import (
    ANY_NUMBER_OF,
    ONE_OR_MORE,
    SWITCH,
    SWITCHES,
    Schema,
    Shorthand,
    ValueType,
)
from printmaze.job.values.files import FILE, IMAGE, THEME
from printmaze.job.values.fonts import FONT
from printmaze.job.values.mazes import LEVEL, PER_PAGE, PER_PAGE_OR_AUTO
from printmaze.job.values.numbers import PAPER, length
from printmaze.job.values.pictures import SHAPE
from printmaze.job.values.text import SEED

Control = dict[str, Any]

# Types that take a control of their own. The first that a key has wins.
CONTROLS: dict[object, str] = {
    Ages: "age",
    Ramp: "level",
    LEVEL: "level",
    SWITCH: "switch",
    PAPER: "paper",
    SHAPE: "shape",
    FONT: "font",
    THEME: "choice",
    Color: "color",
    FILE: "file",
    IMAGE: "file",
    SEED: "text",
    PER_PAGE: "text",
    PER_PAGE_OR_AUTO: "text",
}
LONG_TEXTS = ("blurb", "copyright", "intro", "text")


@cache
def form() -> dict[str, dict[str, Control]]:
    return {"keys": {key: _control(key, field) for key, field in keys_under(Job).items()}}


def _control(key: str, field: FieldInfo) -> Control:
    parts, has_keys = parts_of(field), bool(blocks_in(field))
    schemas = [part.schema for part in parts if isinstance(part, ValueType | Shorthand) and part.schema]
    forms = [form for schema in schemas[:1] for form in schema.get("anyOf", [schema])]
    if get_origin(field.annotation) is dict:
        kind = "block"
    elif ANY_NUMBER_OF in parts or (get_origin(field.annotation) is tuple and ONE_OR_MORE not in parts):
        kind = "list"
    else:
        kind = "block" if has_keys else _kind_of(key, forms)
    if kind != "list" or PAPER in parts:  # a paper is a pair of lengths
        kind = next((own for part, own in CONTROLS.items() if any(part is held for held in parts)), kind)

    about = about_of(key, field.description or "")
    control: Control = {"label": label_of(key), "about": about, "control": kind}
    if isinstance(field.default, str) and field.default != "none":
        control["default"] = field.default
    if kind not in ("switch", "block", "text") and (values := _values(forms, parts, has_keys)):
        control["choices"] = [choice_of(key, value) for value in values]
    return control


def _kind_of(key: str, forms: list[Schema]) -> str:
    first = forms[0]
    if "enum" in first:
        return "choice" if len(forms) == 1 else "picture"
    if "minimum" in first:
        return "number"
    if first == length().schema:
        return "length"
    return "long-text" if key.rpartition(".")[2] in LONG_TEXTS else "text"


def _values(forms: list[Schema], parts: list[object], has_keys: bool) -> list[str]:
    """Each choice once, without its other spellings."""
    if THEME in parts:
        return list(built_in_themes())
    values = [str(value) for form in forms for value in form.get("enum", ()) if not isinstance(value, bool)]
    values = [value for value in values if value == "none" or value not in SWITCHES]
    if SHAPE in parts:
        return list(dict.fromkeys([*values, *good_shapes()]))
    reader = next((part for part in parts if isinstance(part, ValueType)), None)
    if reader and len(forms) == 1 and not has_keys:
        return [value for value in values if str(reader.read(value)) == value]
    return values
