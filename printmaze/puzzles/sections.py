"""A job's sections, with their defaults filled in."""

from typing import NamedTuple

from printmaze.errors import JobError
from printmaze.graphics.pictures import Picture
from printmaze.job.model import MOST_MAZES, Job, MazeKeys, StyleKeys
from printmaze.job.model.theme import Theme
from printmaze.puzzles.slots import capacity


class Section(NamedTuple):
    """A job without sections has one, untitled."""

    position: int | None  # in `sections`
    title: str
    intro: str
    mazes: MazeKeys
    style: StyleKeys
    image: Picture | None = None
    theme: Theme | None = None

    @property
    def total(self) -> int:
        """By default a page of mazes, or as many as it takes for every word to have its turn."""
        trails = self.mazes.trail
        last_words = (
            turn + (len(trail.spell) - 1) * len(trails)
            for turn, trail in enumerate(trails)
            if trail and trail.spell
        )
        return self.mazes.count or max(capacity(self.mazes.per_page), max(last_words, default=0) + 1)


def sections_of(job: Job) -> list[Section]:
    style = StyleKeys().overridden_by(job.style) if job.theme else job.style  # only what was typed
    if not job.sections:
        return [Section(None, "", "", job.mazes, style, theme=job.theme)]
    return [
        Section(
            position,
            own.title,
            own.intro,
            job.mazes.overridden_by(own),
            style.overridden_by(own.style),
            own.image,
            own.theme if "theme" in own.model_fields_set else job.theme,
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
