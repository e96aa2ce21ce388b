"""Whom a book is for, and the colours, type, pictures and words that its cover takes from it."""

from collections.abc import Sequence
from enum import Enum, auto
from pathlib import Path
from typing import NamedTuple

from printmaze.graphics.fonts import Family
from printmaze.graphics.images import is_svg
from printmaze.graphics.marks import Color
from printmaze.graphics.pictures import Picture
from printmaze.job.model import Cover, Job
from printmaze.job.task import Task
from printmaze.job.words import noun_for, substitute
from printmaze.layout.book.cast import Cast, cast_of
from printmaze.layout.book.cover.lettering import least_seal
from printmaze.layout.book.cover.palette import GOLD, YELLOW, Palette
from printmaze.layout.book.cover.sheet import Sheet, sheet_for
from printmaze.layout.book.plan import Plan
from printmaze.layout.typesetting import Typesetter
from printmaze.layout.wording import Wording
from printmaze.printers import SMALLEST_TYPE
from printmaze.puzzles.specs import Spec

LARGE_TYPE = 14  # points; a book with nothing smaller is in large print
BOAST = 10  # mazes; fewer are not worth a badge
ADULT = 18
SEAL_LETTERS = 20


class Audience(Enum):
    YOUNG = auto()
    OLDER = auto()
    ADULT = auto()
    LARGE_PRINT = auto()


GROUNDS = {
    Audience.YOUNG: Color(0.1, 0.66, 0.93),
    Audience.OLDER: Color(0.36, 0.18, 0.68),
    Audience.ADULT: Color(0.07, 0.15, 0.29),
    Audience.LARGE_PRINT: Color(0.04, 0.33, 0.6),
}


class Look(NamedTuple):
    task: Task
    cover: Cover
    sheet: Sheet
    specs: list[Spec]
    cast: Cast
    audience: Audience
    colors: Palette
    headings: Typesetter
    body: Typesetter
    wording: Wording

    @property
    def job(self) -> Job:
        return self.task.job

    @property
    def forward(self) -> int:
        """1, or -1 where lines are read from the right."""
        return -1 if self.job.right_to_left else 1

    @property
    def playful(self) -> bool:
        return self.audience in (Audience.YOUNG, Audience.OLDER)

    @property
    def badges(self) -> list[str]:
        """The user's text or else the ages, and then the number of mazes. `badge: none` leaves all out."""
        if self.cover.badge == "":
            return []
        count = len(self.specs)
        boast = f"{count} {self.job.word(noun_for(count, self.job.language))}" if count >= BOAST else ""
        return [
            text for text in (self.wording.fill_book(self.cover.badge or "") or self._ages, boast) if text
        ]

    @property
    def seals(self) -> list[str]:
        """The badges that are short enough to be round. The rest are ribbons."""
        return [
            text
            for text in self.badges
            if len(text) <= SEAL_LETTERS and least_seal(text, self.headings.bold) <= 9 * self.sheet.unit
        ]

    @property
    def _ages(self) -> str:
        ages = _ages_of(self.specs)
        if not ages or ages[0] >= ADULT:  # on a cover, "18+" says something else
            return ""
        first, last = int(ages[0]), int(ages[-1])
        span = f"{first}+" if first == last or last >= ADULT else f"{first}-{last}"
        return substitute(self.job.word("ages"), {"ages": span})

    @property
    def pictures(self) -> list[Picture]:
        """A hero, a prize, then the rest by turns. A PNG or JPEG would be too coarse at a cover's sizes."""
        cast = self.cast
        kinds = (cast.heroes, cast.prizes, cast.shapes, cast.scenery)
        by_turns = (kind[turn] for turn in range(6) for kind in kinds if turn < len(kind))
        return [own for own in dict.fromkeys(by_turns) if not isinstance(own, Path) or is_svg(own)]


def look_of(plan: Plan, cover: Cover) -> Look:
    job, specs = plan.task.job, [spec for spec in plan.specs if spec.pupil.position == 0]
    cast = cast_of(specs)
    audience, style = _audience(cast, _ages_of(specs)), cast.style
    accent = style.accent if style.accent and not style.accent.is_grey else None
    colors = Palette.on(
        cover.color or accent or GROUNDS[audience], GOLD if audience is Audience.ADULT else YELLOW
    )

    def setter(font: Family | None) -> Typesetter:
        return Typesetter(font, SMALLEST_TYPE, job.right_to_left)

    font = job.style.font[0]
    sheet, headings = sheet_for(job, cover, plan.copies.page_count), setter(style.heading_font or font)
    return Look(plan.task, cover, sheet, specs, cast, audience, colors, headings, setter(font), plan.wording)


def _ages_of(specs: Sequence[Spec]) -> list[float]:
    """From the youngest up."""
    ramps = (ramp for spec in specs for ramp in spec.section.mazes.age if ramp)
    return sorted({age for ramp in ramps for age in (ramp.first, ramp.last)})


def _audience(cast: Cast, ages: list[float]) -> Audience:
    has_pictures = bool(cast.heroes or cast.prizes or cast.scenery)
    middle = (ages[0] + ages[-1]) / 2 if ages else None
    if cast.style.text_size >= LARGE_TYPE and not has_pictures and (middle is None or middle >= 13):
        return Audience.LARGE_PRINT
    if middle is None:
        young, older = cast.level < 3.5, cast.level < 5
    else:
        young, older = middle < 7.5, middle < 14
    if young:
        return Audience.YOUNG
    return Audience.OLDER if older or has_pictures else Audience.ADULT
