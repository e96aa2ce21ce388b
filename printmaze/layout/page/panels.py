"""One maze in its slot: a caption, the maze itself, and a trail's blanks."""

from functools import partial
from typing import NamedTuple

from printmaze.graphics.marks import Mark
from printmaze.layout.box import Box
from printmaze.layout.figure.inking import inked
from printmaze.layout.figure.placing import Placement, place
from printmaze.layout.page import fit
from printmaze.layout.page.blanks import Blanks, set_blanks
from printmaze.layout.page.caption import Caption, set_caption
from printmaze.layout.wording import Wording
from printmaze.mazes.difficulty import stars_of
from printmaze.puzzles.puzzle import Sketch


class Panel(NamedTuple):
    puzzle: Sketch
    slot: Box
    caption: Caption
    placement: Placement
    blanks: Blanks | None

    @property
    def slack(self) -> float:
        """How far the caption could move in from each side of the slot, to line up with the maze."""
        return max(0, self.slot.width - max(self.placement.box.width, self.caption.width)) / 2

    @property
    def snug(self) -> Box:
        """The slot without the paper that the maze leaves unused."""
        spare = self.placement.spare
        return self.slot.inset(0 if self.blanks else spare.real / 2, spare.imag / 2)

    def marks(self, indent: float = 0, side_by_side: bool = False) -> list[Mark]:
        marks = self.caption.marks(self.slot.inset(indent, 0), side_by_side) + inked(self.placement)
        if self.blanks:
            marks += self.blanks.marks(self.slot.trimmed(self.slot.height - self.blanks.height))
        return marks


def set_panel(
    wording: Wording, puzzle: Sketch, slot: Box, solved: bool, note: str = "", bare: bool = False
) -> Panel:
    """`note` is the small print. A `bare` panel has no caption."""
    spec, exercise = puzzle.spec, puzzle.exercise
    setter = wording.setter(spec.style)
    if min(slot.width, slot.height) < 4 * setter.least:
        raise fit.no_room(solved)

    if bare:
        caption = set_caption(setter, slot)
    elif solved:
        caption = set_caption(setter, slot, wording.key_label(puzzle), note)
    else:
        stars = 0 if spec.style.stars is False else stars_of(puzzle.level)
        instructions = wording.instructions(puzzle)
        caption = set_caption(setter, slot, wording.label(puzzle), note, stars, instructions)
    blanks = set_blanks(exercise, wording.word(exercise.prompt), slot, setter, solved) if exercise else None

    area = slot.trimmed(caption.height, blanks.height + setter.small / 3 if blanks else 0)
    if area.height < 3 * setter.least:
        raise fit.no_room(solved)
    words = wording.word("start"), wording.word("finish")
    placing = partial(
        place, puzzle.figure, spec.style, area, setter, words, solved, spec.design.age_corridor, bare
    )
    placement = placing()
    if fit.misfit(spec.design, placement):
        placement = placing(small_markers=True)
    return Panel(puzzle, slot, caption, placement, blanks)
