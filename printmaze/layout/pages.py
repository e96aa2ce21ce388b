"""Plan a job's pages, then set each one."""

from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager
from typing import NamedTuple

from printmaze.drawing.marks import Mark, Page
from printmaze.errors import JobError
from printmaze.job.load import Task
from printmaze.job.values import INCH
from printmaze.layout.box import Box
from printmaze.layout.frame import Frame, Margins
from printmaze.layout.matter import UNNUMBERED, Matter, contents_rows
from printmaze.layout.panels import Panel, Voice
from printmaze.layout.plan import Copy, Leaf, Plan, Planner, Spread
from printmaze.layout.printers import PRINTERS
from printmaze.puzzles.briefs import Owner
from printmaze.puzzles.making import Puzzle
from printmaze.puzzles.slots import GUTTER, MARGIN, arrangement, capacity

KEY_GRIDS = {  # the ways to put so many keys on a page
    9: [(3, 3)],
    8: [(2, 4), (4, 2)],
    6: [(2, 3), (3, 2)],
    4: [(2, 2), (1, 4), (4, 1)],
    3: [(2, 2), (1, 3), (3, 1)],
    2: [(1, 2), (2, 1)],
    1: [(1, 1)],
}


class Sheet(NamedTuple):
    """A finished page, and where the walls of each maze on it lie."""

    page: Page
    puzzles: dict[Puzzle, Box]
    keys: dict[Puzzle, Box]


class Compositor:
    def __init__(self, task: Task, puzzles: Sequence[Puzzle]) -> None:
        self.task, self.job, self.puzzles = task, task.job, puzzles
        self.voice = Voice(task.job)
        self.paper = task.job.paper
        # The gutter follows the page count, and a wider gutter can mean fewer keys a page, so more pages.
        printer, gutter = PRINTERS[self.job.printer], -1.0
        pages = 0
        while gutter < printer.gutter(pages):
            gutter = printer.gutter(pages)
            self.margins = self._margins(gutter)
            self.frame = Frame(self.voice, self.margins)
            self._contents_rows = contents_rows(self.frame.box(1), self.voice.setter())
            self._planner = Planner(self.job, self._key_spread, self._contents_rows, printer.last_page_blank)
            self.plan: Plan = self._planner.plan(puzzles)
            pages = self.plan.pages
        self._puzzle_pages = self._pages_of("puzzles")
        self._key_pages = self._pages_of("keys")

    def pages_for(self, count: int) -> int:
        """The page count if the job stopped after `count` mazes, or its last section ran on to them."""
        return self._planner.plan(
            [*self.puzzles[:count], *[self.puzzles[-1]] * (count - len(self.puzzles))]
        ).pages

    def sheets(self, copy: Copy) -> list[Sheet]:
        printed = sum(leaf.kind != "blank" for leaf in copy.leaves)
        numbered = printed > 1 if self.job.page.numbers is None else self.job.page.numbers
        return [self._sheet(copy, leaf, numbered) for leaf in copy.leaves]

    def puzzle_slots(self, copy: Copy) -> Iterator[tuple[Puzzle, Box]]:
        for leaf in copy.leaves:
            if leaf.kind == "puzzles":
                _, body = self.frame.around(leaf, copy.owner, numbered=True)
                yield from zip(leaf.puzzles, self._slots(body, leaf), strict=False)

    def _margins(self, gutter: float) -> Margins:
        given, usual = self.job.page.margins, min(MARGIN, min(self.paper) / 6)
        least = dict.fromkeys(Margins._fields, PRINTERS[self.job.printer].margin) | {"inner": gutter}
        return Margins(
            *(
                max(usual, inches * INCH) if (own := getattr(given, side)) is None else own
                for side, inches in least.items()
            )
        )

    def _pages_of(self, kind: str) -> dict[Puzzle, int]:
        leaves = (leaf for copy in self.plan.main for leaf in copy.leaves if leaf.kind == kind)
        return {puzzle: leaf.number for leaf in leaves for puzzle in leaf.puzzles}

    def _slots(self, body: Box, leaf: Leaf) -> list[Box]:
        gap = min(GUTTER, body.width / leaf.size[0] / 7)
        return body.cells(leaf.size, gap * (0.75 if leaf.kind == "keys" else 1), self.job.right_to_left)

    def _key_spread(self, puzzles: Sequence[Puzzle]) -> Spread:
        if asked := self.job.answers.per_page:
            return Spread(arrangement(asked, self.paper), capacity(asked))
        _, body = self.frame.around(Leaf("keys", puzzles, number=888), Owner(), numbered=True)
        # Mazes that are drawn alike fit alike, so one of each kind is enough to try.
        kinds = {
            (
                p.maze.blueprint,
                p.figure.tube,
                p.figure.finish.side,
                p.trail and p.code,
                p.brief.look,
                p.brief.order.corridor,
            ): p
            for p in puzzles
        }
        hardest_first = sorted(kinds.values(), key=lambda puzzle: -puzzle.maze.cell_count)

        def smallest_corridor(spread: Spread) -> float:
            """0 if any key would be hard to read."""
            slot = self._slots(body, Leaf("keys", size=spread.size))[0]
            corridors = []
            for puzzle in hardest_first:
                try:
                    panel = Panel(self.voice, puzzle, slot, solved=True, note=self._key_note(puzzle, 888))
                except JobError:
                    return 0
                if not panel.legible:
                    return 0
                corridors.append(panel.placement.corridor)
            return min(corridors)

        enough = min((most for most in KEY_GRIDS if most >= len(puzzles)), default=9)
        for most in (most for most in KEY_GRIDS if most <= enough):
            spreads = [Spread(size, most) for size in KEY_GRIDS[most]]
            corridor, best = max((smallest_corridor(spread), spread) for spread in spreads)
            if corridor:
                return best
        return Spread((1, 1), 1)

    def _key_note(self, puzzle: Puzzle, page: int) -> str:
        one_sheet_each = self.job.roster and len(self.puzzles) <= len(self.job.roster) * capacity(
            puzzle.brief.part.mazes.per_page
        )
        where = "" if one_sheet_each else f"{self.voice.word('page')} {page}"
        return where if self.job.book else f"{where} · {puzzle.code}" if where else puzzle.code

    def _puzzle_note(self, puzzle: Puzzle) -> str:
        if not self.job.book:
            return puzzle.code
        in_this_copy = puzzle in self._key_pages and not (self.job.roster and self.job.answers_place == "end")
        return f"{self.voice.word('answer_on_page')} {self._key_pages[puzzle]}" if in_this_copy else ""

    def _sheet(self, copy: Copy, leaf: Leaf, numbered: bool) -> Sheet:
        marks: list[Mark] = []
        boxes: dict[Puzzle, Box] = {}
        solved = leaf.kind == "keys"
        if leaf.kind in ("puzzles", "keys"):
            marks, body = self.frame.around(leaf, copy.owner, numbered)
            boxes = self._set_panels(leaf, body, marks)
        elif leaf.kind != "blank":
            plain = leaf.matter and leaf.matter.built_in in UNNUMBERED
            marks, body = (
                ([], self.frame.box(leaf.number)) if plain else self.frame.around(leaf, copy.owner, numbered)
            )
            marks += Matter(self.voice, self.task.seed, copy, leaf, body, self._contents_rows).marks()
        page = Page(*self.paper, marks, self._bookmark(copy, leaf))
        return Sheet(page, {} if solved else boxes, boxes if solved else {})

    def _set_panels(self, leaf: Leaf, body: Box, marks: list[Mark]) -> dict[Puzzle, Box]:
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
                marks += panel.marks(indent)
        return {panel.puzzle: panel.placement.box for panel in panels}

    def _panels(self, leaf: Leaf, slots: list[Box]) -> list[Panel]:
        solved, panels = leaf.kind == "keys", []
        for puzzle, slot in zip(leaf.puzzles, slots, strict=False):
            note = self._key_note(puzzle, self._puzzle_pages[puzzle]) if solved else self._puzzle_note(puzzle)
            with self.blame(puzzle):
                panels.append(Panel(self.voice, puzzle, slot, solved, note))
        return panels

    def blame(self, puzzle: Puzzle) -> AbstractContextManager[None]:
        return self.task.blame(
            puzzle.brief.part.position, f"maze {puzzle.brief.number}" * (len(self.puzzles) > 1)
        )

    def _bookmark(self, copy: Copy, leaf: Leaf) -> str:
        job, word = self.job, self.voice.word
        if job.roster:
            return (copy.owner.shown or word("answers")) * (leaf.number == 1)
        if not job.book or job.printer != "home":
            return ""
        if page := leaf.matter:
            return (
                word(page.built_in) if page.built_in in ("instructions", "contents") else page.title
            ) * leaf.first
        if leaf.kind in ("opener", "answers"):
            return word("answers") if leaf.kind == "answers" else leaf.puzzles[0].brief.part.title
        return (
            word("mazes")
            if leaf.kind == "puzzles" and leaf.first and not leaf.puzzles[0].brief.part.title
            else ""
        )
