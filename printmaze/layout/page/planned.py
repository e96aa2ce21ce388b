"""What is to go on a page, before any maze is carved."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from printmaze.grids.tilings import Size
from printmaze.job.model import OwnPage
from printmaze.puzzles.nominal_page import Paper, capacity, columns_and_rows
from printmaze.puzzles.pupils import Pupil
from printmaze.puzzles.specs import Spec


class Arrangement(NamedTuple):
    """How mazes share a page."""

    size: Size  # columns and rows
    most: int

    @classmethod
    def of(cls, per_page: int | Size, paper: Paper) -> "Arrangement":
        return cls(columns_and_rows(per_page, paper), capacity(per_page))


@dataclass(eq=False)
class PagePlan:
    holds: Literal["puzzles", "keys", "opener", "answers", "matter", "blank"]
    specs: Sequence[Spec] = ()  # of the mazes on it, or in the section or book that it stands before
    size: Size = (1, 1)  # columns and rows
    first: bool = False  # of its section, its keys or its contents
    matter: OwnPage | None = None
    position: int = 0  # among the pages of a contents that needs several
    number: int = 0  # counted from the start of its copy
    pupil: Pupil = field(default_factory=Pupil)  # whose copy it is in

    @property
    def has_mazes(self) -> bool:
        return self.holds in ("puzzles", "keys")
