"""What every page without puzzles is set with: its room, its type and its ornaments."""

from dataclasses import dataclass
from functools import cached_property

from printmaze.graphics.marks import BLACK, Color, Mark, grey, moved
from printmaze.graphics.pictures import Picture
from printmaze.layout.book.cast import Cast, cast_of
from printmaze.layout.book.matter.decor import Decor
from printmaze.layout.book.matter.landscape import Landscape
from printmaze.layout.book.order import Copy
from printmaze.layout.book.plan import Plan
from printmaze.layout.box import Box
from printmaze.layout.column import Column
from printmaze.layout.figure.inking import inked
from printmaze.layout.figure.ornaments import PLAIN, ornament
from printmaze.layout.figure.placing import place
from printmaze.layout.page.planned import PagePlan
from printmaze.layout.picture_marks import picture
from printmaze.layout.typesetting import LEADING, Typesetter
from printmaze.layout.wording import Wording
from printmaze.mazes.recipe import Recipe
from printmaze.puzzles.puzzle import PuzzleSource

HIGH = 0.28  # the share of spare height above a few lines that have a page to themselves


@dataclass(frozen=True)
class MatterPage:
    plan: Plan
    copy: Copy
    page: PagePlan
    box: Box
    puzzle_of: PuzzleSource

    @property
    def wording(self) -> Wording:
        return self.plan.wording

    @property
    def seed(self) -> str:
        return self.plan.task.seed

    @cached_property
    def cast(self) -> Cast:
        """That of the page's own mazes, or the book's where they have no pictures."""
        own = cast_of(self.page.specs)
        if own.has_pictures or self.page.matter:
            return own
        whole = cast_of([spec for page in self.copy.pages if page.holds == "puzzles" for spec in page.specs])
        return whole if whole.has_pictures else own

    @cached_property
    def decor(self) -> Decor | None:
        """None in a book that has no pictures."""
        return Decor.of(self.cast, self.wording.job.right_to_left) if self.cast.has_pictures else None

    @cached_property
    def setter(self) -> Typesetter:
        like_its_mazes = self.wording.job.theme or self.decor or self.page.holds == "opener"
        return self.wording.setter(self.page.specs[0].style if like_its_mazes else None)

    @property
    def accent(self) -> Color:
        return self.decor.accent if self.decor else self.setter.accent

    @property
    def display(self) -> float:
        """The size of a heading that has the page to itself."""
        suited = min(self.box.width, self.box.height) / 10 if self.decor else self.box.width / 13
        return max(self.setter.large, suited)

    @property
    def reading(self) -> float:
        """The size of a few lines under such a heading."""
        return min(max(0.9 * self.setter.body, self.box.width / 32), 1.35 * self.setter.body)

    def column(self, top: float, bottom: float = 1, indent: float = 0.06) -> Column:
        return Column(self.box.band(top, bottom).inset(self.box.width * indent, 0), self.setter)

    def head(
        self, column: Column, text: str, scale: float = 0.8, share: float = 0.15, leading: float = LEADING
    ) -> None:
        column.text(text, scale * self.display, share, color=self.accent, leading=leading, heading=True)

    def picture(self, column: Column, source: Picture, share: float, gap: float) -> None:
        column.marks.append(picture(source, column.take(share * column.box.height), art=self.cast.style.art))
        column.take(gap)

    def frieze(self, column: Column) -> None:
        """A long, low maze, in place of a rule."""
        recipe = Recipe(size=(21, 3), algorithm="backtracker", ends="left-right")
        figure = ornament(f"{self.seed} {self.page.number}", recipe)
        area = column.take(min(self.box.width / 12, column.box.height / 4))
        color = self.accent if self.accent != BLACK else grey(0.45)
        column.marks += inked(place(figure, PLAIN._replace(wall_color=color), area, self.setter))
        column.take(self.setter.body)

    def in_landscape(
        self, decor: Decor, column: Column, turn: int, solved: bool = False, portrait: Picture | None = None
    ) -> list[Mark]:
        """The column's words in the sky of a picture that fills the page."""
        deepest = (0.85 if portrait else 1.05) * self.box.width
        scene = self.box.trimmed(max(column.box.top - self.box.top, self.box.height - deepest))
        words = moved(column.marks, 0.5j * (scene.top - column.box.top))
        return Landscape(decor, self.box, scene, turn, solved, portrait).marks() + words
