"""What a lock holds."""

from dataclasses import dataclass
from typing import Any, NamedTuple

from printmaze.puzzles.kinds.kind import Content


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
