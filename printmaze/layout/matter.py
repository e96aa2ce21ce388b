"""A book's pages without puzzles: front and back matter, and the pages that open its parts."""

from collections.abc import Sequence
from dataclasses import dataclass

from printmaze.drawing.marks import BLACK, Color, Mark, grey
from printmaze.job.model import OwnPage
from printmaze.layout.box import Box
from printmaze.layout.ornaments import PLAIN, house_look, ornament
from printmaze.layout.panels import Voice
from printmaze.layout.placing import Placement
from printmaze.layout.plan import Copy, Leaf
from printmaze.layout.symbols import STARS_WIDTH, picture, rule, stars
from printmaze.layout.typesetting import CENTRE, LEADING, QUIET, Typesetter, no_room
from printmaze.mazes.difficulty import stars_of
from printmaze.mazes.recipe import Recipe

UNNUMBERED = ("title", "copyright", "belongs-to")
CONTENTS_ROW = 2.6  # in body type sizes


def contents_rows(box: Box, setter: Typesetter) -> int:
    return max(1, int(0.68 * box.height / (CONTENTS_ROW * setter.body)))


class Column:
    """Things set one under another, centred."""

    def __init__(self, box: Box, setter: Typesetter) -> None:
        self.box, self.setter = box, setter
        self.marks: list[Mark] = []

    def text(
        self,
        text: str,
        size: float,
        share: float = 1,
        bold: bool = False,
        color: Color = BLACK,
        align: float = CENTRE,
        leading: float = LEADING,
    ) -> None:
        """`share` of the height that is left is the most that it should take."""
        block = self.setter.block(text, size, self.box.width, share * self.box.height, bold, leading)
        if block.height > self.box.height:
            raise no_room(text)
        if align == CENTRE:
            block = self.setter.balanced(block, text, bold)
        self.marks += block.marks(self.box, align, color)
        self.take(block.height + min(block.size / 2, self.setter.body))

    def take(self, height: float) -> Box:
        height = min(height, self.box.height)
        taken, self.box = self.box.trimmed(bottom=self.box.height - height), self.box.trimmed(height)
        return taken


@dataclass(frozen=True)
class Matter:
    voice: Voice
    seed: str
    copy: Copy
    leaf: Leaf
    box: Box
    rows: int  # of the contents, on one page

    @property
    def setter(self) -> Typesetter:
        return self.voice.setter(self.leaf.puzzles[0].brief.look if self.leaf.kind == "opener" else None)

    @property
    def display(self) -> float:
        """The size of a heading that has the page to itself."""
        return max(self.setter.large, self.box.width / 13)

    def marks(self) -> list[Mark]:
        if not (page := self.leaf.matter):
            return self._opener()
        pages = {
            "title": self._title,
            "copyright": self._copyright,
            "belongs-to": self._belongs_to,
            "instructions": self._instructions,
            "contents": self._contents,
        }
        return pages[page.built_in]() if page.built_in else self._own(page)

    def _column(self, top: float, bottom: float = 1, indent: float = 0.06) -> Column:
        return Column(self.box.band(top, bottom).inset(self.box.width * indent, 0), self.setter)

    def _frieze(self, column: Column) -> None:
        """A long, low maze, in place of a rule."""
        figure = ornament(
            f"{self.seed} {self.leaf.number}",
            Recipe(size=(21, 3), algorithm="backtracker", ends="left-right"),
        )
        area = column.take(min(self.box.width / 12, column.box.height / 4))
        column.marks += Placement(figure, PLAIN._replace(wall_color=grey(0.45)), area, self.setter).marks()
        column.take(self.setter.body)

    def _title(self) -> list[Mark]:
        job, setter = self.voice.job, self.setter
        top, foot = self._column(0.08, 0.42), self._column(0.86)
        top.text(job.title or self.voice.word("mazes"), 1.25 * self.display, 0.75, bold=True, leading=1.15)
        top.text(job.subtitle, 0.9 * setter.large)
        foot.text(job.author, 0.9 * setter.large)
        figure = ornament(self.seed, Recipe(size=(6, 6), grid="circular", ends="center"))
        area = self.box.band(0.42, 0.8).moved(-1j * top.box.height / 2)
        return top.marks + foot.marks + Placement(figure, PLAIN, area, setter).marks()

    def _copyright(self) -> list[Mark]:
        job, book = self.voice.job, self.voice.job.book
        assert book
        notice = (
            f"© {job.author}\n" * bool(job.author) + self.voice.word("rights")
            if book.copyright is None
            else book.copyright
        )
        isbn = book.isbn if book.isbn.upper().startswith("ISBN") or not book.isbn else f"ISBN {book.isbn}"
        text = "\n\n".join(filter(None, (job.title, notice, isbn)))
        block = self.setter.within(text, 1.15 * self.setter.small, self.box)
        return block.marks(self.box.trimmed(self.box.height - block.height), self.setter.start)

    def _belongs_to(self) -> list[Mark]:
        column = self._column(0.25, indent=0.12)
        self._frieze(column)
        column.take(self.display / 2)
        column.text(self.voice.word("belongs_to"), 0.8 * self.display, 0.4, bold=True)
        line = column.take(1.8 * self.display)
        name = self.setter.within(self.copy.owner.name, self.setter.large, line)
        column.marks += name.marks(line.trimmed(line.height - name.height), CENTRE)
        return [*column.marks, rule(line.left, line.right, line.bottom)]

    def _instructions(self) -> list[Mark]:
        job, word, setter, puzzles = self.voice.job, self.voice.word, self.setter, self.leaf.puzzles
        recipes = [puzzle.brief.order.recipe for puzzle in puzzles]
        notes = {
            "how_weave": any(recipe.weave for recipe in recipes),
            "how_reveal": any(recipe.reveal for recipe in recipes),
            "how_closed": any(recipe.ends == "none" for recipe in recipes),
            "how_stars": any(puzzle.brief.look.stars is not False for puzzle in puzzles),
            "how_answers": any(leaf.kind == "keys" for leaf in self.copy.leaves),
        }
        column = self._column(0.04, indent=0.1)
        column.text(word("instructions"), self.display * 0.8, 0.15, bold=True)
        column.text(word("how_to_play"), 1.15 * setter.body, 0.25)
        figure = ornament(self.seed, Recipe(level=2.6, aspect=1.2), "lines")
        area = column.take(min(0.5 * column.box.height, 0.62 * column.box.width)).inset(0, setter.small / 2)
        look = house_look(job.style)
        example = Placement(
            figure, look, area, setter, (word("start"), word("finish")), solved=True, illustrated=True
        )
        column.take(setter.body / 2)
        column.text("\n\n".join(word(name) for name, applies in notes.items() if applies), 1.15 * setter.body)
        return column.marks + example.marks()

    def _contents(self) -> list[Mark]:
        setter, column = self.setter, self._column(0.04, indent=0.1)
        column.text(self.voice.word("contents"), self.display * 0.8, 0.15, bold=True)
        self._frieze(column)
        entries = [
            (leaf.puzzles[0].brief.part.title, leaf.number)
            for leaf in self.copy.leaves
            if leaf.kind == "opener"
        ]
        if self.voice.job.answers_place == "end":
            entries += [
                (self.voice.word("answers"), leaf.number)
                for leaf in self.copy.leaves
                if leaf.kind == "answers"
            ]
        start = self.leaf.position * self.rows
        for title, page in [entry for entry in entries if entry[0]][start : start + self.rows]:
            row = column.take(CONTENTS_ROW * setter.body)
            number = setter.within(str(page), 1.15 * setter.body, row)
            name = setter.within(title, 1.15 * setter.body, row.inset(number.width / 2 + setter.body, 0))
            column.marks += name.marks(row, setter.start) + number.marks(row, setter.end)
            near, far = (number.width, name.width) if setter.right_to_left else (name.width, number.width)
            column.marks.append(
                rule(
                    row.left + near + setter.body / 2,
                    row.right - far - setter.body / 2,
                    row.top + number.size,
                    True,
                )
            )
        return column.marks

    def _opener(self) -> list[Mark]:
        setter, column, puzzles = self.setter, self._column(0.24, indent=0.1), self.leaf.puzzles
        if self.leaf.kind == "answers":
            column.text(self.voice.word("answers"), self.display, 0.4, bold=True)
            self._frieze(column)
            return column.marks
        first, last = puzzles[0].brief, puzzles[-1].brief
        column.text(first.part.title, self.display, 0.35, bold=True)
        self._frieze(column)
        span = f"{self.voice.word('mazes')} {first.number}-{last.number}" if len(puzzles) > 1 else ""
        column.text(
            span if setter.right_to_left else span.replace(f"{first.number}-", f"{first.number}–"),
            setter.body,
            color=QUIET,
        )
        if first.look.stars is not False:
            levels: Sequence[float] = [
                puzzle.brief.order.recipe.target or puzzle.maze.score.level for puzzle in puzzles
            ]
            row = column.take(min(2 * setter.large, column.box.height / 6))
            size = min(0.5 * row.height, row.width / STARS_WIDTH)
            column.marks += stars(
                stars_of(sum(levels) / len(levels)),
                row.centre - size * STARS_WIDTH / 2,
                size,
                setter.right_to_left,
            )
            column.take(setter.body)
        column.text(first.part.intro, 1.15 * setter.body)
        return column.marks

    def _own(self, page: OwnPage) -> list[Mark]:
        brief = (
            len(page.text) < 400
        )  # a dedication sits lower, and centred; an introduction is set like prose
        column = self._column(0.22 if brief and not page.image else 0.04, indent=0.1)
        column.text(page.title, self.display * 0.8, 0.25, bold=True)
        if page.image:
            share = 0.25 if isinstance(page.image, str) else 0.5 if page.text else 1
            column.marks.append(picture(page.image, column.take(share * column.box.height)))
            column.take(self.setter.large)
        column.text(
            page.text, (1.15 if brief else 1) * self.setter.body, align=CENTRE if brief else self.setter.start
        )
        return column.marks
