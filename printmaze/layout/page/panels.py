"""One maze in its slot: a caption, the maze itself, and a trail's blanks."""

from printmaze.graphics.marks import Mark
from printmaze.layout.box import Box
from printmaze.layout.figure.placing import Placement
from printmaze.layout.page import fit
from printmaze.layout.page.blanks import Blanks
from printmaze.layout.page.caption import Caption
from printmaze.layout.wording import Wording
from printmaze.mazes.difficulty import stars_of
from printmaze.puzzles.making import Puzzle


class Panel:
    def __init__(
        self, wording: Wording, puzzle: Puzzle, slot: Box, solved: bool, note: str = "", bare: bool = False
    ) -> None:
        """`note` is the small print. A `bare` panel has no caption."""
        self.puzzle, self.slot = puzzle, slot
        spec, trail = puzzle.spec, puzzle.trail
        setter = wording.setter(spec.style)
        if min(slot.width, slot.height) < 4 * setter.least:
            raise fit.no_room(solved)

        if bare:
            self.caption = Caption(setter, slot)
        elif solved:
            self.caption = Caption(setter, slot, wording.key_label(puzzle), note)
        else:
            stars = 0 if spec.style.stars is False else stars_of(puzzle.level)
            instructions = wording.fill(spec.instructions, puzzle)
            self.caption = Caption(setter, slot, wording.label(puzzle), note, stars, instructions)
        self.blanks = Blanks(trail, wording.word(trail.kind), slot, setter, solved) if trail else None

        area = slot.trimmed(self.caption.height, self.blanks.height + setter.small / 3 if self.blanks else 0)
        if area.height < 3 * setter.least:
            raise fit.no_room(solved)
        words = wording.word("start"), wording.word("finish")
        self.placement = Placement(
            puzzle.figure, spec.style, area, setter, words, solved, spec.order.age_corridor, illustrated=bare
        )

    @property
    def slack(self) -> float:
        """How far the caption could move in from each side of the slot, to line up with the maze."""
        return max(0, self.slot.width - max(self.placement.box.width, self.caption.width)) / 2

    @property
    def snug(self) -> Box:
        """The slot without the paper that the maze leaves unused."""
        spare = self.placement.spare
        return self.slot.inset(0 if self.blanks else spare.real / 2, spare.imag / 2)

    def marks(self, indent: float = 0, huddled: bool = False) -> list[Mark]:
        marks = self.caption.marks(self.slot.inset(indent, 0), huddled) + self.placement.marks()
        if self.blanks:
            marks += self.blanks.marks(self.slot.trimmed(self.slot.height - self.blanks.height))
        return marks
