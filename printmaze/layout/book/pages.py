"""Plan a job's pages, then set each one."""

from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager
from functools import cache
from typing import NamedTuple

from printmaze.graphics.marks import Mark, Page
from printmaze.grids.tilings import Size
from printmaze.job.load import Task
from printmaze.job.model import OwnPage
from printmaze.job.values import INCH
from printmaze.layout.book.key_sizes import fullest_spread
from printmaze.layout.book.matter import UNNUMBERED, Matter, contents_rows
from printmaze.layout.box import Box
from printmaze.layout.figure.placing import Placement
from printmaze.layout.page.fit import check_placed
from printmaze.layout.page.frame import Frame, Margins
from printmaze.layout.page.panels import Panel
from printmaze.layout.plan import Arrangement, Copy, PagePlan, Plan, Planner
from printmaze.layout.printers import PRINTERS
from printmaze.layout.wording import Wording
from printmaze.puzzles.making import Puzzle
from printmaze.puzzles.slots import GUTTER, MARGIN, arrangement, capacity
from printmaze.puzzles.specs import Pupil

WIDEST_NUMBER = 888  # stands in for page numbers that are not yet known


class Sheet(NamedTuple):
    """A finished page, and where the walls of each maze on it lie."""

    page: Page
    puzzles: dict[Puzzle, Box]
    keys: dict[Puzzle, Box]


class Compositor:
    def __init__(self, task: Task, puzzles: Sequence[Puzzle]) -> None:
        self.task, self.job, self.puzzles = task, task.job, puzzles
        self.wording = Wording(task.job)
        self.paper = task.job.paper
        # The gutter follows the page count, and a wider gutter can mean fewer keys a page, so more pages.
        printer, gutter = PRINTERS[self.job.printer], -1.0
        pages = 0
        while gutter < printer.gutter(pages):
            gutter = printer.gutter(pages)
            self.margins = self._margins(gutter)
            self.frame = Frame(self.wording, self.margins)
            self._contents_rows = contents_rows(self.frame.box(1), self.wording.setter())
            self._planner = Planner(self.job, self._key_spread, self._contents_rows, printer.last_page_blank)
            self.plan: Plan = self._planner.plan(puzzles)
            pages = self.plan.pages
        self._puzzle_pages = self._pages_of("puzzles")
        self._key_pages = self._pages_of("keys")

    def pages_for(self, count: int) -> int:
        """The page count if the job stopped after `count` mazes, or its last section ran on to them."""
        more = [self.puzzles[-1]] * (count - len(self.puzzles))
        return self._planner.plan([*self.puzzles[:count], *more]).pages

    def sheets(self, copy: Copy) -> list[Sheet]:
        printed = sum(leaf.kind != "blank" for leaf in copy.leaves)
        numbered = printed > 1 if self.job.page.numbers is None else self.job.page.numbers
        return [self._sheet(copy, leaf, numbered) for leaf in copy.leaves]

    def puzzle_slots(self, copy: Copy) -> Iterator[tuple[Puzzle, Box]]:
        for leaf in copy.leaves:
            if leaf.kind == "puzzles":
                _, body = self.frame.around(leaf, copy.pupil, numbered=True)
                yield from zip(leaf.puzzles, self._slots(body, leaf), strict=False)

    def _margins(self, gutter: float) -> Margins:
        def margin(side: str, inches: float) -> float:
            given: float | None = getattr(self.job.page.margins, side)
            return max(min(MARGIN, min(self.paper) / 6), inches * INCH) if given is None else given

        least = PRINTERS[self.job.printer].margin
        return Margins(*(margin(side, gutter if side == "inner" else least) for side in Margins._fields))

    def _pages_of(self, kind: str) -> dict[Puzzle, int]:
        leaves = (leaf for copy in self.plan.main for leaf in copy.leaves if leaf.kind == kind)
        return {puzzle: leaf.number for leaf in leaves for puzzle in leaf.puzzles}

    def _slots(self, body: Box, leaf: PagePlan) -> list[Box]:
        gap = min(GUTTER, body.width / leaf.size[0] / 7)
        return body.cells(leaf.size, gap * (0.75 if leaf.kind == "keys" else 1), self.job.right_to_left)

    def _key_spread(self, puzzles: Sequence[Puzzle]) -> Arrangement:
        if asked := self.job.answers.per_page:
            return Arrangement(arrangement(asked, self.paper), capacity(asked))
        _, body = self.frame.around(PagePlan("keys", puzzles, number=WIDEST_NUMBER), Pupil(), numbered=True)
        slot = cache(lambda size: self._slots(body, PagePlan("keys", size=size))[0])

        def trial(puzzle: Puzzle, size: Size) -> Placement:
            return Panel(
                self.wording, puzzle, slot(size), True, self._key_note(puzzle, WIDEST_NUMBER)
            ).placement

        return fullest_spread(puzzles, trial)

    def _key_note(self, puzzle: Puzzle, page: int) -> str:
        # A pupil's only sheet has no number to refer to.
        per_page = capacity(puzzle.spec.section.mazes.per_page)
        where = (
            ""
            if len(self.puzzles) <= len(self.job.roster) * per_page
            else f"{self.wording.word('page')} {page}"
        )
        return where if self.job.book else " · ".join(filter(None, (where, puzzle.code)))

    def _puzzle_note(self, puzzle: Puzzle) -> str:
        if not self.job.book:
            return puzzle.code
        in_this_copy = puzzle in self._key_pages and not (self.job.roster and self.job.answers_place == "end")
        return f"{self.wording.word('answer_on_page')} {self._key_pages[puzzle]}" if in_this_copy else ""

    def _sheet(self, copy: Copy, leaf: PagePlan, numbered: bool) -> Sheet:
        marks, boxes = list[Mark](), dict[Puzzle, Box]()
        body = self.frame.box(leaf.number)
        if leaf.kind != "blank" and not (leaf.matter and leaf.matter.built_in in UNNUMBERED):
            marks, body = self.frame.around(leaf, copy.pupil, numbered)
        if leaf.kind in ("puzzles", "keys"):
            boxes = self._set_panels(leaf, body, marks)
        elif leaf.kind != "blank":
            marks += Matter(self.wording, self.task.seed, copy, leaf, body, self._contents_rows).marks()
        page = Page(*self.paper, marks, self._bookmark(copy, leaf))
        return Sheet(page, {}, boxes) if leaf.kind == "keys" else Sheet(page, boxes, {})

    def _set_panels(self, leaf: PagePlan, body: Box, marks: list[Mark]) -> dict[Puzzle, Box]:
        """Add a page's mazes to `marks`, and give where their walls lie."""
        slots = self._slots(body, leaf)
        panels = self._panels(leaf, slots)
        # In tall slots, words would stray from their mazes. Keys close up toward the top of the page.
        spare = min(panel.placement.spare.imag for panel in panels) - GUTTER / 2
        if spare > GUTTER and len(slots) > 1:
            closed_up = self._slots(body.trimmed(bottom=spare * leaf.size[1]), leaf)
            panels = self._panels(
                leaf, closed_up if leaf.kind == "keys" else [slot.inset(0, spare / 2) for slot in slots]
            )
        # Labels line up with each other, and with the widest maze. One alone follows the header.
        indent = min(panel.slack for panel in panels) if leaf.size[0] > 1 else 0
        for panel in panels:
            with self.blame(panel.puzzle):
                check_placed(panel.puzzle, panel.placement, self.puzzles)
                marks += panel.marks(indent, huddled=leaf.size[0] > 1)
        return {panel.puzzle: panel.placement.box for panel in panels}

    def _panels(self, leaf: PagePlan, slots: list[Box]) -> list[Panel]:
        solved, panels = leaf.kind == "keys", []
        for puzzle, slot in zip(leaf.puzzles, slots, strict=False):
            note = self._key_note(puzzle, self._puzzle_pages[puzzle]) if solved else self._puzzle_note(puzzle)
            with self.blame(puzzle):
                panels.append(Panel(self.wording, puzzle, slot, solved, note))
        return panels

    def blame(self, puzzle: Puzzle) -> AbstractContextManager[None]:
        return self.task.blame(puzzle.spec.section.position, puzzle.spec.named(len(self.puzzles) > 1))

    def _bookmark(self, copy: Copy, leaf: PagePlan) -> str:
        job, word = self.job, self.wording.word
        if job.roster:
            return (copy.pupil.shown or word("answers")) if leaf.number == 1 else ""
        if not job.book or job.printer != "home":
            return ""
        match leaf:
            case PagePlan(matter=OwnPage(built_in="instructions" | "contents" as name), first=True):
                return word(name)
            case PagePlan(matter=OwnPage(title=title)):
                return title
            case PagePlan(kind="answers"):
                return word("answers")
            case PagePlan(kind="opener"):
                return leaf.puzzles[0].spec.section.title
            case PagePlan(kind="puzzles", first=True) if not leaf.puzzles[0].spec.section.title:
                return word("mazes")
        return ""
