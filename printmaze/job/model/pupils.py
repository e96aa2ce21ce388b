"""The keys of `roster`."""

from dataclasses import replace
from pathlib import Path
from typing import Annotated

from printmaze.errors import JobError
from printmaze.job.data import Typed
from printmaze.job.model.block import Block, key, short_form
from printmaze.job.model.levels import Age, Difficulty
from printmaze.job.values.base import Shorthand, is_off, not_a_bare_list
from printmaze.job.values.files import existing_file
from printmaze.job.values.text import NAME

MOST_PUPILS = 5_000


class PupilKeys(Block):
    name: Annotated[str, NAME] = key("The pupil's name", ...)
    difficulty: Difficulty = key("The pupil's own level")
    age: Age = key("The pupil's own age")


def _read(path: Path) -> object:
    from printmaze.job.roster import read_roster

    try:
        return read_roster(path)
    except JobError as error:
        raise JobError.of(replace(problem, key="roster") for problem in error.problems) from None


def _pupils(value: object) -> object:
    if is_off(value):
        return []
    if isinstance(value, Typed) and "." not in value:
        not_a_bare_list(value)
    pupils = _read(existing_file(value)) if isinstance(value, Typed) else value
    if isinstance(pupils, list) and not 0 < len(pupils) <= MOST_PUPILS:
        raise ValueError(f"a roster needs from 1 to {MOST_PUPILS:,} pupils, and this has {len(pupils):,}")
    return pupils


Roster = Annotated[
    tuple[Annotated[PupilKeys, short_form(lambda name: {"name": name}, {"type": "string"})], ...],
    Shorthand(_pupils, {"type": "string"}),
]
