"""A book's pages without puzzles: front and back matter, and the pages that open its parts."""

from dataclasses import dataclass
from statistics import fmean

from printmaze.graphics.marks import Mark, grey
from printmaze.graphics.pictures import ArtStyle
from printmaze.job.model import OwnPage
from printmaze.layout.book.order import Copy
from printmaze.layout.box import Box
from printmaze.layout.column import PROSE, Column
from printmaze.layout.figure.inking import inked
from printmaze.layout.figure.ornaments import PLAIN, house_style, ornament
from printmaze.layout.figure.placing import place
from printmaze.layout.page.planned import PagePlan
from printmaze.layout.symbols import STARS_WIDTH, picture, rule, stars
from printmaze.layout.typesetting import CENTRE, LEADING, QUIET, Typesetter
from printmaze.layout.wording import Wording
from printmaze.mazes.difficulty import stars_of
from printmaze.mazes.recipe import Recipe
from printmaze.puzzles.puzzle import PuzzleSource
from printmaze.puzzles.style import MazeStyle
from printmaze.puzzles.turns import Turn

UNNUMBERED = ("title", "copyright", "belongs-to")
CONTENTS_ROW = 2.6  # in body type sizes
HIGH = 0.28  # the share of spare height above a few lines that have a page to themselves
LEAST_EMBLEM = 50  # points across the round maze on a title page


def contents_rows(box: Box, setter: Typesetter) -> int:
    return max(1, int(0.68 * box.height / (CONTENTS_ROW * setter.body)))


@dataclass(frozen=True)
class Matter:
    wording: Wording
    seed: str
    copy: Copy
    page: PagePlan
    box: Box
    rows: int  # of the contents, on one page
    puzzle_of: PuzzleSource

    @property
    def setter(self) -> Typesetter:
        return self.wording.setter(self.page.specs[0].style if self.page.holds == "opener" else None)

    @property
    def art(self) -> ArtStyle:
        job = self.wording.job
        return MazeStyle.of(job.style, Turn(), job).art

    @property
    def display(self) -> float:
        """The size of a heading that has the page to itself."""
        return max(self.setter.large, self.box.width / 13)

    @property
    def reading(self) -> float:
        """The size of a few lines under such a heading."""
        return min(max(0.9 * self.setter.body, self.box.width / 32), 1.35 * self.setter.body)

    def marks(self) -> list[Mark]:
        if not (own := self.page.matter):
            return self._opener()
        pages = {
            "title": self._title,
            "copyright": self._copyright,
            "belongs-to": self._belongs_to,
            "instructions": self._instructions,
            "contents": self._contents,
        }
        return pages[own.built_in]() if own.built_in else self._own(own)

    def _column(self, top: float, bottom: float = 1, indent: float = 0.06) -> Column:
        return Column(self.box.band(top, bottom).inset(self.box.width * indent, 0), self.setter)

    def _frieze(self, column: Column) -> None:
        """A long, low maze, in place of a rule."""
        figure = ornament(
            f"{self.seed} {self.page.number}",
            Recipe(size=(21, 3), algorithm="backtracker", ends="left-right"),
        )
        area = column.take(min(self.box.width / 12, column.box.height / 4))
        column.marks += inked(place(figure, PLAIN._replace(wall_color=grey(0.45)), area, self.setter))
        column.take(self.setter.body)

    def _title(self) -> list[Mark]:
        job, setter = self.wording.job, self.setter
        top, foot = self._column(0.08, 0.8), self._column(0.85)
        top.text(job.title or self.wording.word("mazes"), 1.25 * self.display, 0.36, bold=True, leading=1.15)
        top.text(job.subtitle, 0.9 * setter.large, 0.25)
        foot.text(job.author, 0.9 * setter.large)
        side = min(top.box.height - setter.body, 0.38 * self.box.height, top.box.width)
        if side < LEAST_EMBLEM:
            return top.marks + foot.marks
        figure = ornament(self.seed, Recipe(size=(6, 6), grid="circular", ends="center"))
        emblem = place(figure, PLAIN, Box.around(top.box.centre, side, side), setter)
        return top.marks + foot.marks + inked(emblem)

    def _copyright(self) -> list[Mark]:
        job, book = self.wording.job, self.wording.job.book
        assert book
        notice, isbn = book.copyright, book.isbn
        if notice is None:
            notice = (f"© {job.author}\n" if job.author else "") + self.wording.word("rights")
        if isbn and not isbn.upper().startswith("ISBN"):
            isbn = f"ISBN {isbn}"
        text = "\n\n".join(filter(None, (job.title, notice, isbn)))
        paragraph = self.setter.within(text, 1.15 * self.setter.small, self.box)
        return paragraph.marks(self.box.trimmed(self.box.height - paragraph.height), self.setter.start)

    def _belongs_to(self) -> list[Mark]:
        column = self._column(0.25, indent=0.12)
        self._frieze(column)
        column.take(self.display / 2)
        column.text(self.wording.word("belongs_to"), 0.8 * self.display, 0.4, bold=True)
        line = column.take(1.8 * self.display)
        name = self.setter.within(self.copy.pupil.name, self.setter.large, line)
        column.marks += name.marks(line.trimmed(line.height - name.height), CENTRE)
        return [*column.marks, rule(line.left, line.right, line.bottom)]

    def _instructions(self) -> list[Mark]:
        job, word, setter, specs = self.wording.job, self.wording.word, self.setter, self.page.specs
        recipes = [spec.design.recipe for spec in specs]
        notes = {
            "how_weave": any(recipe.weave for recipe in recipes),
            "how_reveal": any(recipe.reveal for recipe in recipes),
            "how_closed": any(recipe.ends == "none" for recipe in recipes),
            "how_stars": any(spec.style.stars is not False for spec in specs),
            "how_answers": any(page.holds == "keys" for page in self.copy.pages),
        }
        column = self._column(0.04, indent=0.1)
        column.text(word("instructions"), self.display * 0.8, 0.15, bold=True)
        column.text(word("how_to_play"), self.reading, 0.3)
        # The notes are set first, so that the example can have all the room that they leave.
        below = Column(column.box, setter)
        advice = "\n".join(word(name) for name, applies in notes.items() if applies)
        below.text(advice, 0.9 * self.reading, 0.45, leading=1.5)
        height = min(below.box.height, 0.85 * column.box.width)
        area = column.take(height).inset(0, min(setter.body, height / 12))
        figure = ornament(self.seed, Recipe(level=2.6, aspect=1.2), "lines")
        words = word("start"), word("finish")
        example = place(figure, house_style(job.style), area, setter, words, solved=True, illustrated=True)
        return column.marks + inked(example) + below.lowered(height / max(below.box.height, 1))

    def _contents(self) -> list[Mark]:
        column = self._column(0.04, indent=0.1)
        column.text(self.wording.word("contents"), self.display * 0.8, 0.15, bold=True)
        self._frieze(column)
        entries = self.copy.contents()[self.page.position * self.rows :][: self.rows]
        for index, (title, page) in enumerate(entries):
            # A long title may take what the rows after it can spare.
            column.marks += self._entry(title, page, column, column.box.height / (len(entries) - index))
        return column.marks

    def _entry(self, title: str, page: int, column: Column, most: float) -> list[Mark]:
        """A row of the contents, with dots from the title's last line to the page number."""
        setter, size, room = self.setter, self.reading, column.box
        number = setter.paragraph(str(page), size, room.width)
        beside = Box(0, 0, room.width - number.width - 2 * size, most)
        name = setter.within(title or " ", size, beside)
        row = column.take(min(most, max(CONTENTS_ROW * setter.body, name.height + size)))
        baseline = row.top + name.height - (LEADING - 1) * name.size
        marks = name.marks(row, setter.start) + number.marks(row._replace(top=baseline - size), setter.end)
        spans = name.lines[-1].width * name.size, number.width
        left, right = reversed(spans) if setter.right_to_left else spans
        return [*marks, rule(row.left + left + size / 2, row.right - right - size / 2, baseline, dotted=True)]

    def _opener(self) -> list[Mark]:
        setter, specs, word = self.setter, self.page.specs, self.wording.word
        first, last = specs[0], specs[-1]
        column = self._column(0.04, indent=0.1)
        column.text(
            word("answers") if self.page.holds == "answers" else first.section.title,
            self.display,
            0.3,
            bold=True,
        )
        self._frieze(column)
        if self.page.holds == "opener":
            if len(specs) > 1:
                column.text(f"{word('mazes')} {first.number}–{last.number}", setter.body, color=QUIET)
            if first.style.stars is not False:
                self._mean_stars(column)
            column.prose(first.section.intro, self.reading)
        return column.lowered(HIGH)

    def _mean_stars(self, column: Column) -> None:
        specs = self.page.specs
        # One maze stands for all that are not steered, so that this page need not wait for the rest.
        unsteered = [spec for spec in specs if not spec.design.recipe.target]
        measured = self.puzzle_of(unsteered[len(unsteered) // 2]).level if unsteered else 0
        level = fmean(spec.design.recipe.target or measured for spec in specs)
        row = column.take(min(2 * self.setter.large, column.box.height / 6))
        size = min(0.5 * row.height, row.width / STARS_WIDTH)
        left = row.centre - size * STARS_WIDTH / 2
        column.marks += stars(stars_of(level), left, size, self.setter.right_to_left)
        column.take(self.setter.body)

    def _own(self, page: OwnPage) -> list[Mark]:
        short, column = len(page.text) < PROSE, self._column(0.04, indent=0.1)
        column.text(page.title, self.display * 0.8, 0.25, bold=True)
        if page.image:
            share = 0.25 if isinstance(page.image, str) else 0.5 if page.text else 1
            column.marks.append(picture(page.image, column.take(share * column.box.height), art=self.art))
            column.take(self.setter.large)
        column.prose(page.text, self.reading if short else min(self.reading, self.setter.body))
        return column.lowered(HIGH if short else 0)
