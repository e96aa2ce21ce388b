"""What a lock holds, and its file: JSON, with a maze to a line."""

import json
import os
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from hashlib import sha256
from pathlib import Path
from typing import Any, NamedTuple

from pydantic import TypeAdapter

from printmaze import __version__
from printmaze.errors import JobError
from printmaze.job.data import Place
from printmaze.puzzles.kinds.kind import Content

FORMAT = 1
MOST_BYTES = 200_000_000
TOO_LARGE = f"a lock may be at most {MOST_BYTES // 1_000_000} MB; split the job"


@dataclass(frozen=True, eq=False)
class Locked:
    """One maze of a lock. The fields' names are those in the file."""

    code: str  # as printed
    number: int  # when it was locked
    pupil: str
    namesake: int
    shaping: str  # the keys that it was made for, page and level aside
    themed: list[str]  # those of them that its theme gave and its page had room for
    level: float  # that was asked for; 0 if none was
    carved_level: float | None  # the same, once it had bent to the page
    target: float | None  # that it was steered to
    ends: str
    bent: str
    plan: str  # equal while the page plan expects the same grid of its place
    seed_key: str  # which deals out its scenery
    whole_code: str
    fingerprint: str
    content: dict[str, Any]


class LockedRun(NamedTuple):
    """The mazes of a job, or of one combination of its matrix, in their order."""

    seed: str
    redo: list[int | str]  # the entries that they already obey
    rejected: list[str]  # the fingerprints of the mazes that those replaced
    mazes: list[Locked]


@dataclass(frozen=True, eq=False)
class Kept:
    """A locked maze in its place."""

    locked: Locked
    content: Content
    as_planned: bool  # whether its place is planned as it was when the maze was carved


def read_lock(path: Path) -> list[LockedRun]:
    """Nothing, if there is no such file."""
    if not os.path.lexists(path):
        return []
    try:
        if path.stat().st_size > MOST_BYTES:
            raise Place(str(path)).error(TOO_LARGE)
        return _runs(path.read_bytes(), path)
    except OSError as error:
        raise Place(str(path)).error(f"cannot read this lock: {error.strerror}") from None


def lock_bytes(runs: Sequence[LockedRun]) -> bytes:
    def listed(head: dict[str, object], name: str, lines: list[str]) -> str:
        return f'{json.dumps(head)[:-1]}, "{name}": [\n' + ",\n".join(lines) + "\n]}"

    blocks = []
    for seed, redo, rejected, mazes in runs:
        lines = [json.dumps(vars(maze)) for maze in mazes]
        blocks.append(listed({"seed": seed, "redo": redo, "rejected": rejected}, "mazes", lines))
    checksum = _checksum(list(map(json.loads, blocks)))
    text = listed({"format": FORMAT, "version": __version__, "checksum": checksum}, "runs", blocks) + "\n"
    if len(text) > MOST_BYTES:
        raise JobError(TOO_LARGE)
    return text.encode()


def damaged(path: Path) -> JobError:
    return Place(str(path)).error(
        "this lock is damaged or cut short; put back a good copy, or delete it to do without its mazes"
    )


@lru_cache(1)  # a job asks again for every change that it tries, and a matrix for every file
def _runs(content: bytes, path: Path) -> list[LockedRun]:
    try:
        lock = json.loads(content)
        if lock["format"] > FORMAT:
            raise Place(str(path)).error(
                f"this lock has format {lock['format']}, from a newer printmaze; "
                f"this one reads format {FORMAT}, so upgrade it"
            )
        if lock["format"] != FORMAT or lock["checksum"] != _checksum(lock["runs"]) or not lock["runs"]:
            raise damaged(path)
        return TypeAdapter(list[LockedRun]).validate_python(lock["runs"])
    except (ValueError, KeyError, TypeError, RecursionError):
        raise damaged(path) from None


def _checksum(runs: object) -> str:
    """Of the data and not of its text, whose line ends and spacing an editor may change."""
    return sha256(json.dumps(runs, sort_keys=True).encode()).hexdigest()
