"""A job's sections, with their defaults filled in."""

from collections import Counter
from collections.abc import Iterable
from typing import TYPE_CHECKING, NamedTuple

from printmaze.errors import JobError
from printmaze.graphics.pictures import Picture
from printmaze.job.data import Typed
from printmaze.job.model import MOST_MAZES, Job, MazeKeys, StyleKeys
from printmaze.puzzles.nominal_page import MANY, capacity
from printmaze.puzzles.pupils import NO_GROUP, pupils_of, with_own

if TYPE_CHECKING:
    from printmaze.job.model.theme import Theme


class Section(NamedTuple):
    """A job without sections has one, untitled."""

    position: int | None  # in `sections`
    title: str
    intro: str
    mazes: MazeKeys
    style: StyleKeys
    image: Picture | None
    theme: "Theme | None"
    years: float | None = None  # the age that its type is set for: one for the whole class

    @property
    def total(self) -> int:
        """By default a page of mazes, or as many as it takes for every word to have its turn."""
        trails = self.mazes.trail
        last_words = (
            turn + (len(trail.spell) - 1) * len(trails)
            for turn, trail in enumerate(trails)
            if trail and trail.spell
        )
        least = capacity(self.mazes.per_page)
        if least >= MANY and all(trail and len(trail.spell) > 1 for trail in trails):
            least = 1  # a spelling list is not repeated to fill its sheet
        return self.mazes.count or max(least, max(last_words, default=0) + 1)


def sections_of(job: Job, group: Typed = NO_GROUP) -> list[Section]:
    """As the pupils of that group get them."""
    style = StyleKeys().overridden_by(job.style) if job.theme else job.style  # only what was typed
    sections = [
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
    return [
        section._replace(
            mazes=with_own(section.mazes, job.groups[group]) if group else section.mazes,
            years=_oldest([section.mazes]) or _oldest(job.groups.values()),
        )
        for section in sections or [Section(None, "", "", job.mazes, style, None, job.theme)]
    ]


def _oldest(blocks: Iterable[MazeKeys]) -> float | None:
    return max((ages.first for keys in blocks for ages in keys.age if ages), default=None)


def numbers_of(job: Job) -> range:
    """The numbers of the mazes in the longest copy."""
    sizes = Counter(pupil.group for pupil in pupils_of(job))
    numbers = {group: numbers_for(job, group) for group in sizes}
    if (mazes := sum(len(numbers[group]) * size for group, size in sizes.items())) > MOST_MAZES:
        raise JobError(
            f"a file may hold at most {MOST_MAZES:,} mazes, not {mazes:,}; split the job", "count", "sections"
        )
    return max(numbers.values(), key=len)


def numbers_for(job: Job, group: Typed) -> range:
    return range(
        job.first_number, job.first_number + sum(section.total for section in sections_of(job, group))
    )
