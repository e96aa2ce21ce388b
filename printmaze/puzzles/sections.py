"""A job's sections, with their defaults filled in."""

from typing import NamedTuple

from printmaze.errors import JobError
from printmaze.job.model import MOST_MAZES, Job, MazeKeys, StyleKeys
from printmaze.puzzles.slots import capacity


class Section(NamedTuple):
    """A job without sections has one, untitled."""

    position: int | None  # in `sections`
    title: str
    intro: str
    mazes: MazeKeys
    style: StyleKeys

    @property
    def total(self) -> int:
        return self.mazes.count or capacity(self.mazes.per_page)


def sections_of(job: Job) -> list[Section]:
    if not job.sections:
        return [Section(None, "", "", job.mazes, job.style)]
    return [
        Section(
            position, own.title, own.intro, job.mazes.overridden_by(own), job.style.overridden_by(own.style)
        )
        for position, own in enumerate(job.sections)
    ]


def numbers_of(job: Job) -> range:
    """The numbers of the mazes in each copy."""
    total = sum(section.total for section in sections_of(job))
    if (mazes := total * max(1, len(job.roster))) > MOST_MAZES:
        raise JobError(
            f"a file may hold at most {MOST_MAZES:,} mazes, not {mazes:,}; split the job", "count", "sections"
        )
    return range(job.first_number, job.first_number + total)
