"""The entries of `redo`: numbers of mazes, and their codes."""

import re
from dataclasses import dataclass
from typing import Annotated

from printmaze.job.data import Data, Typed
from printmaze.job.values.base import ANY_NUMBER_OF, ValueType, exactly
from printmaze.job.values.numbers import number

_NUMBER = number(0, 1_010_000, whole=True)
_CODE = "[A-Za-z0-9]{4,32}"


def _code(text: Typed) -> str:
    if not re.fullmatch(_CODE, text.strip()):
        raise ValueError(f"{text[:50]!r} is not a code, such as K7QX; `printmaze check --codes` lists them")
    return text.strip().upper()


def _number(text: Typed) -> int:
    if re.fullmatch(_CODE, text) and not text.isdecimal():
        raise ValueError(f"{text!r} is not a number; a code is written {{code: {text}}}")
    return int(_NUMBER.parse(text))


CODE = ValueType(_code, {"type": ["string", "integer"], "pattern": f"^{_CODE}$"})


@dataclass(frozen=True, eq=False)
class _EntryType(ValueType[int | str]):
    def read(self, value: Data | str) -> int | str:
        if not isinstance(value, dict):
            return super().read(value)
        if list(value) != ["code"]:
            raise ValueError("a maze is named by its number, or as {code: K7QX}")
        return CODE.read(value[Typed("code")])


_BY_CODE = exactly({"code": CODE.schema}, "code")
ENTRY = _EntryType(_number, {"anyOf": [_NUMBER.schema, _BY_CODE]})
Redo = Annotated[tuple[Annotated[int | str, ENTRY], ...], ANY_NUMBER_OF]
