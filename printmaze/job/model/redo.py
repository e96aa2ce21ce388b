"""The entries of `redo`: numbers of mazes, and their codes."""

import re
from typing import Annotated

from printmaze.job.data import Data, Typed
from printmaze.job.values.base import ANY_NUMBER_OF, ValueType, exactly, one_value
from printmaze.job.values.mazes import MAZE_NUMBER

_CODE = "[A-Za-z0-9]{4,32}"


def _code(text: Typed) -> str:
    if not re.fullmatch(_CODE, text.strip()):
        raise ValueError(f"{text[:50]!r} is not a code, such as K7QX; `printmaze check --codes` lists them")
    return text.strip().upper()


def _number(text: Typed) -> int:
    if re.fullmatch(_CODE, text) and not text.isdecimal():
        raise ValueError(f"{text!r} is not a number; a code is written {{code: {text}}}")
    return int(MAZE_NUMBER.parse(text))


def _by_code(value: Data) -> int | str:
    if not (isinstance(value, dict) and list(value) == ["code"]):
        raise ValueError("a maze is named by its number, or as {code: K7QX}")
    return _code(one_value(value[Typed("code")]))


_BY_CODE = exactly({"code": {"type": ["string", "integer"], "pattern": f"^{_CODE}$"}}, "code")
ENTRY = ValueType(_number, {"anyOf": [MAZE_NUMBER.schema, _BY_CODE]}, _by_code)
Redo = Annotated[tuple[Annotated[int | str, ENTRY], ...], ANY_NUMBER_OF]
