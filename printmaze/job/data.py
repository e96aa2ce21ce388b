"""A job before it is validated: lists, mappings and text that remembers where it was typed."""

import re
import unicodedata
from collections.abc import Iterator, Mapping
from itertools import count
from pathlib import Path
from typing import NamedTuple, TypeAlias

from printmaze.errors import JobError, Problem

MOST_DEPTH = 20
MOST_VALUES = 100_000
TOO_DEEP = f"a job may nest at most {MOST_DEPTH} levels deep"


class Place(NamedTuple):
    source: str = "job"  # a file's name, or a flag
    line: int | None = None
    folder: Path = Path()  # what paths typed here are relative to

    def __str__(self) -> str:
        return f"{self.source}, line {self.line}" if self.line else self.source

    def error(self, message: str, key: str | None = None, needs_key: bool = False) -> JobError:
        """The error for a mistake that was typed here."""
        plain_key = None if key is None else str(key)
        return JobError.of([Problem(message, plain_key, self.source, self.line, needs_key=needs_key)])


class Typed(str):
    """A value exactly as typed. Only the key that holds it knows whether `No` is a word or a switch."""

    place = Place()
    quoted = False
    escaped = False  # in double quotes, where YAML reads a backslash as the start of a code
    lost = ""  # text beside it that YAML took for a comment or an anchor
    spelled = ""  # of a key: as it was typed, before case and spacing were evened out
    # Filled in once its key has read it as the name of a file.
    file: Path | None = None
    leads_to: frozenset[Path] = frozenset()  # the files that were read because of that one
    notes: tuple[str, ...] = ()  # on how it was read, for the user

    @classmethod
    def at(cls, place: Place, text: str) -> "Typed":
        typed = cls(text)
        typed.place = place
        return typed


class Null(Typed):
    """`null` or `~`: text to a key that holds text, and no value to any other."""


class Blank(dict[Typed, "Data"]):
    """What follows a key with nothing after it: no value, or a block with no keys."""


Data: TypeAlias = Typed | list["Data"] | dict[Typed, "Data"] | None
Keys: TypeAlias = dict[Typed, Data]


def keyword(text: str, joiner: str = "-") -> str:
    """Letter case and width never matter in keys and keywords, and `-`, `_` and a space are the same."""
    return re.sub(r"[-_\s]+", joiner, unicodedata.normalize("NFKC", text).strip().lower())


def as_key(place: Place, text: str) -> Typed:
    key = Typed.at(place, keyword(text, "_"))
    key.spelled = " ".join(text.split())
    return key


def is_absent(value: object) -> bool:
    return value is None or isinstance(value, Blank | Null)


def take(keys: Keys, name: str) -> tuple[Typed, Data] | None:
    """Remove a key. If it had a value, give both."""
    key = next((key for key in keys if key == name), None)
    if key is None:
        return None
    value = keys.pop(key)
    return None if is_absent(value) else (key, value)


def check_limits(place: Place, depth: int, values: int) -> None:
    if depth > MOST_DEPTH:
        raise place.error(TOO_DEEP)
    if values > MOST_VALUES:
        raise place.error(f"a job may hold at most {MOST_VALUES:,} values, counting each use of an alias")


def from_python(job: Mapping[str, object], place: Place) -> Keys:
    """A program's dict, as if it had been typed."""
    seen = count()

    def convert_keys(keys: Mapping[str, object], depth: int) -> Keys:
        return {as_key(place, str(key)): convert(value, depth + 1) for key, value in keys.items()}

    def convert(value: object, depth: int) -> Data:
        check_limits(place, depth, next(seen))
        if isinstance(value, Mapping):
            return convert_keys(value, depth)
        if isinstance(value, list | tuple | range):
            return [convert(item, depth + 1) for item in value]
        return None if value is None else Typed.at(place, str(value))

    return convert_keys(job, 0)


def find(data: Data, path: list[str]) -> tuple[Place | None, bool]:
    """Where the deepest part of a dotted key that is present was typed, and whether that was all of it."""
    place = None
    for step in path:
        if isinstance(data, list) and step.isdecimal() and int(step) < len(data):
            data = data[int(step)]
            first = next(iter(data), None) if isinstance(data, dict) else data
            place = first.place if isinstance(first, Typed) else place
        elif isinstance(data, dict) and step in data:
            key = next(key for key in data if key == step)
            place, data = key.place, data[key]
        elif not step.isdecimal():  # a single value stands for a list of one
            return place, False
    return place, True


def every_text(data: Data) -> Iterator[Typed]:
    return (text for _, text in keyed_texts(data))


def files_named(data: Data) -> set[Path]:
    """Once the data has been validated, even if that failed."""
    return {file for text in every_text(data) for file in (text.file, *text.leads_to) if file}


def keyed_texts(data: Data, path: tuple[str, ...] = ()) -> Iterator[tuple[str, Typed]]:
    """Each value with its dotted key. Only the items of `sections` are numbered."""
    if isinstance(data, Null):
        return
    if isinstance(data, Typed):
        yield ".".join(path), data
    elif isinstance(data, dict):
        for key, value in data.items():
            yield from keyed_texts(value, (*path, key))
    elif data:
        for index, item in enumerate(data):
            yield from keyed_texts(item, (*path, str(index)) if path == ("sections",) else path)
