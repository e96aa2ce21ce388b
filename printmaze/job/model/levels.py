"""Difficulty and age: one value, or a ramp across a section."""

import re
from typing import Annotated

from printmaze.job.data import keyword
from printmaze.job.model.block import Block, key, short_form
from printmaze.job.values.base import is_off
from printmaze.job.values.mazes import DIFFICULTY_SCHEMA, LEVEL
from printmaze.job.values.numbers import number
from printmaze.mazes.difficulty import LEVELS, LOWEST, TRACING

Level = Annotated[float, LEVEL]
Years = Annotated[float, number(2, 120)]


class Ramp(Block):
    """Levels that change evenly from a section's first maze to its last."""

    first: Level = key("The first maze's level", ..., "from")
    last: Level = key("The last maze's level", ..., "to")

    def at(self, progress: float) -> float:
        return round(self.first + (self.last - self.first) * progress, 3)


class Ages(Ramp):
    """Ages that change evenly from a section's first maze to its last."""

    first: Years = key("The age for the first maze", ..., "from")
    last: Years = key("The age for the last maze", ..., "to")


class Tracing(Ramp):
    """One winding way with no forks, in place of a level."""


def _difficulty(value: str) -> object:
    if keyword(value) == TRACING:
        return Tracing.model_construct(first=LOWEST, last=LOWEST)
    return _both_ends(value)


def _both_ends(value: str) -> object:
    end = "|".join([r"\d[\d.]*", *LEVELS])
    if ends := re.fullmatch(f"({end})(?: *[-–] *| to )({end})", value[:50].lower()):
        raise ValueError(f"a range is written {{from: {ends[1]}, to: {ends[2]}}}")
    return None if is_off(value) else {"from": value, "to": value}


Difficulty = Annotated[Ramp | None, short_form(_difficulty, DIFFICULTY_SCHEMA)]
Age = Annotated[Ages | None, short_form(_both_ends, number(2, 120).schema)]
