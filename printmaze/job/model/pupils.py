"""The keys of `roster` and `groups`."""

from pathlib import Path
from typing import Annotated

from pydantic import BeforeValidator

from printmaze.job.data import Typed, is_absent
from printmaze.job.model.block import Block, key, short_form
from printmaze.job.model.levels import Age, Difficulty
from printmaze.job.model.mazes import MazeKeys
from printmaze.job.names import Name, read_name
from printmaze.job.values.base import ONE_OR_MORE, ValueType, choice, is_off, not_a_bare_list
from printmaze.job.values.files import FILE
from printmaze.job.values.text import NAME, TEXT, check_nothing_lost

MOST_PUPILS = 5_000


def _name(text: Typed) -> Name:
    checked = NAME.parse(text)
    return text if isinstance(text, Name) else read_name(text.place, checked)


def _as_typed(text: Typed) -> Typed:
    check_nothing_lost(text)
    return text


AS_TYPED = ValueType(_as_typed, TEXT.schema)


class PupilKeys(Block):
    name: Annotated[Name, ValueType(_name, NAME.schema)] = key("The pupil's name", ...)
    difficulty: Difficulty = key("The pupil's own level")
    age: Age = key("The pupil's own age")
    group: Annotated[Typed | None, AS_TYPED] = key("One of the job's groups")


class RosterFile(Block):
    """A class list in a file, and how to read it."""

    file: Annotated[Path, FILE] = key("A CSV or spreadsheet file", ...)
    sheet: Annotated[Typed | None, AS_TYPED] = key("The spreadsheet's tab")
    name: Annotated[tuple[Annotated[Typed, AS_TYPED], ...], ONE_OR_MORE] = key(
        "The heading of the names, or a list of headings to join", ()
    )
    group: Annotated[Typed | None, AS_TYPED] = key("The heading of the pupils' groups")
    order: Annotated[str, choice(("list", "group"))] = key("The order of the sheets and keys", "list")
    show: Annotated[str, choice(("full", "first"))] = key("How much of each name the sheets show", "full")


def names_a_file(roster: object) -> bool:
    return not (is_absent(roster) or is_off(roster) or isinstance(roster, list))


def in_a_file(value: str) -> object:
    if "." not in value:
        not_a_bare_list(value)
    return None if is_off(value) else {"file": value}


class FiledRoster(Block):
    """The part of a job that is checked first, as the file's pupils then take its place."""

    roster: Annotated[RosterFile, short_form(in_a_file, FILE.schema)] = key("The class list", ...)


def _pupils(value: object) -> object:
    if is_off(value):
        return []
    if isinstance(value, list) and not 0 < len(value) <= MOST_PUPILS:
        raise ValueError(f"a roster needs from 1 to {MOST_PUPILS:,} pupils, and this has {len(value):,}")
    return value


def _groups(value: object) -> object:
    if is_off(value):
        return {}
    if not isinstance(value, dict):
        raise ValueError(
            "expected names, each with keys of mazes; write them as in {Red: {age: 6}, Blue: {age: 8}}"
        )
    return {name: {} if is_absent(keys) else keys for name, keys in value.items()}


def _group_name(name: Typed) -> Typed:
    NAME.parse(Typed.at(name.place, name.spelled))
    return name


Groups = Annotated[
    dict[Annotated[Typed, ValueType(_group_name, {"type": "string"})], MazeKeys], BeforeValidator(_groups)
]
Pupils = tuple[Annotated[PupilKeys, short_form(lambda name: {"name": name}, {"type": "string"})], ...]
Roster = Annotated[Pupils, BeforeValidator(_pupils, json_schema_input_type=str | RosterFile | Pupils)]
