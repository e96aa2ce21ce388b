"""One maze in its slot: a caption, the maze itself, and a trail's blanks."""

from typing import TYPE_CHECKING, NamedTuple

from printmaze.graphics.marks import Mark, Text
from printmaze.layout.box import Box
from printmaze.layout.figure.inking import inked
from printmaze.layout.figure.placing import Placement, place
from printmaze.layout.page import fit
from printmaze.layout.page.caption import Caption, CaptionText, pictures_in, set_caption
from printmaze.layout.wording import Wording
from printmaze.mazes.difficulty import stars_of
from printmaze.puzzles.puzzle import Sketch

if TYPE_CHECKING:  # banners, blanks and frames are loaded for the panels that have them
    from printmaze.layout.page.blanks import Blanks


class Panel(NamedTuple):
    puzzle: Sketch
    slot: Box
    caption: Caption
    placement: Placement
    blanks: "Blanks | None"
    frames: list[Mark] | None = None  # all but the finished maze, if it is shown more than once

    @property
    def slack(self) -> float:
        """How far the caption could move in from each side of the slot, to line up with the maze."""
        if self.frames is not None:
            return 0
        return max(0, self.slot.width - max(self.placement.box.width, self.caption.width)) / 2

    @property
    def snug(self) -> Box:
        """The slot without the paper that the maze leaves unused."""
        spare = self.placement.spare
        return self.slot.inset(0 if self.blanks or self.caption.height else spare.real / 2, spare.imag / 2)

    def marks(self, indent: float, side_by_side: bool) -> list[Mark]:
        marks = self.caption.marks(self.slot.inset(indent, 0), side_by_side)
        for text in [mark for mark in marks if isinstance(mark, Text) and mark.line.gaps]:
            marks += pictures_in(text, self.puzzle.spec.style)
        marks += inked(self.placement) + (self.frames or [])
        if self.blanks:
            marks += self.blanks.marks(self.slot.foot(self.blanks.height))
        return marks


def set_panel(
    wording: Wording,
    puzzle: Sketch,
    slot: Box,
    solved: bool,
    note: str = "",
    bare: bool = False,
    told: bool = False,
) -> Panel:
    """`note` is the small print. A `bare` panel has no label; a `told` one has no prompt of its own."""
    spec = puzzle.spec
    setter = wording.setter(spec.style)
    if min(slot.width, slot.height) < 4 * setter.least:
        raise fit.no_room_for_maze(solved)

    def under(caption: Caption) -> Panel:
        blanks, area = None, slot.trimmed(caption.height)
        if puzzle.exercise:
            from printmaze.layout.page.blanks import set_blanks

            prompt = "" if told else wording.prompt(spec)
            blanks = set_blanks(puzzle.exercise, prompt, slot, setter, solved, caption.child_size)
            area = area.trimmed(bottom=blanks.height + setter.small / 3)
        if area.height < 3 * setter.least:
            raise fit.no_room_for_maze(solved)
        if not solved and spec.frame_count:
            from printmaze.layout.page.steps import set_frames

            finished, others = set_frames(wording, puzzle, area)
            return Panel(puzzle, slot, caption, finished, blanks, others)
        given = puzzle.figure, spec.style, area, setter, wording.ends, solved, spec.design.age_corridor, bare
        placement = place(*given)
        if fit.misfit(spec.design, placement):
            placement = place(*given, small_markers=True)
        return Panel(puzzle, slot, caption, placement, blanks)

    if bare:  # a field cannot be solved without its rule
        rule = spec.design.kind.rule
        words = CaptionText(instructions=wording.instructions(puzzle) if rule and rule.items else "")
    elif solved:
        words = CaptionText(wording.key_label(puzzle), note)
    else:
        stars = 0 if spec.style.stars is False else stars_of(puzzle.level)
        words = CaptionText(wording.label(puzzle), note, stars, wording.instructions(puzzle))
        if size := wording.child_size(spec):
            from printmaze.layout.page.banner import set_banner

            if banner := set_banner(wording, puzzle, slot, words, size):
                panel = under(banner)
                if not fit.misfit(spec.design, panel.placement):  # large words give way to the maze
                    return panel
    return under(set_caption(setter, slot, words))
