"""Lay out any one page of a plan, from only the mazes that are on it."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cached_property, partial
from typing import NamedTuple

from printmaze.errors import JobError
from printmaze.graphics.marks import Mark, Page, moved
from printmaze.graphics.pictures import Picture, is_picture
from printmaze.job.model import OwnPage
from printmaze.layout.book.order import Copy
from printmaze.layout.book.plan import Plan
from printmaze.layout.box import Box
from printmaze.layout.page.fit import misfit
from printmaze.layout.page.panels import Panel, set_panel
from printmaze.layout.page.planned import PagePlan
from printmaze.puzzles.designs import NARROWING
from printmaze.puzzles.nominal_page import GAP
from printmaze.puzzles.puzzle import PuzzleSource
from printmaze.puzzles.specs import Spec
from printmaze.units import MM

CROP_MARGIN = 4  # points


class MazeOnPage(NamedTuple):
    """Where the walls of a puzzle, or of its key, lie."""

    spec: Spec
    solved: bool
    box: Box
    scale: float


class LaidOut(NamedTuple):
    page: Page
    mazes: list[MazeOnPage]

    def moved(self, by: complex) -> "LaidOut":
        page = self.page._replace(marks=moved(self.page.marks, by))
        return LaidOut(page, [maze._replace(box=maze.box.moved(by)) for maze in self.mazes])


class PageMaker(NamedTuple):
    """A page that is yet to be laid out."""

    lay_out: Callable[[], LaidOut]
    waits_for: tuple[int, int] = (0, 0)  # the pupil's position and the number of the last maze on it
    plans: tuple[PagePlan, ...] = ()  # of the pages that are printed on it


class Pages:
    def __init__(self, plan: Plan, puzzle_of: PuzzleSource) -> None:
        self.plan, self.puzzle_of = plan, puzzle_of

    def maker(self, copy: Copy, page: PagePlan) -> PageMaker:
        lay_out = partial(self.lay_out, copy, page)
        if not page.has_mazes:
            return PageMaker(lay_out, plans=(page,))
        return PageMaker(lay_out, (page.specs[-1].pupil.position, page.specs[-1].number), (page,))

    def lay_out(self, copy: Copy, page: PagePlan) -> LaidOut:
        plan, job = self.plan, self.plan.task.job
        if job.page.bleed and not plan.master.bleed:
            plan.task.note("page.bleed is left out, as only a book for a commercial printer is trimmed")
        placed: list[MazeOnPage] = []
        if page.holds == "blank":
            marks = [] if copy.is_for_printer(page) else plan.master.blank(page.number, copy.facing(page))
        elif page.has_mazes:
            marks, body = plan.master.around(page, plan.is_numbered(copy), self.puzzle_of)
            panels = self._closed_up(page, body)
            marks += self._maze_marks(page, body, panels)
            placed = list(map(_maze_on, panels))
        else:
            from printmaze.layout.book.matter import matter_marks

            marks = matter_marks(plan, copy, page, self.puzzle_of)
        trimmed = LaidOut(Page(*plan.master.paper(page), marks, self._bookmark(page)), placed)
        return _with_bleed(trimmed, plan.master.sheet(page.number)) if plan.master.bleed else trimmed

    def cropped(self, page: PagePlan, spec: Spec, solved: bool) -> LaidOut:
        """One maze of a page, or its key, alone and at the size that the puzzle has there."""
        plan, puzzle = self.plan, self.puzzle_of(spec)
        _, body = plan.master.around(page, True, self.puzzle_of)
        slot = plan.slots(body, page)[page.specs.index(spec)]
        with self._located(spec):
            crop = set_panel(plan.wording, puzzle, slot, solved=False, bare=True).snug
            slot = crop.moved(CROP_MARGIN * (1 + 1j) - crop.corner)
            panel = set_panel(plan.wording, puzzle, slot, solved, bare=True)
        marks = self._panel_marks([panel], side_by_side=False)
        return LaidOut(Page(slot.right + CROP_MARGIN, slot.bottom + CROP_MARGIN, marks), [_maze_on(panel)])

    def _maze_marks(self, page: PagePlan, body: Box, panels: list[Panel]) -> list[Mark]:
        marks = self._panel_marks(panels, side_by_side=page.size[0] > 1)
        if page.holds == "keys":
            return marks
        if (prompt := self.plan.prompt(page, body)).lines:
            marks = prompt.marks(body, self.plan.wording.setter().start) + marks
        if any(panel.placement.figure.roads or panel.puzzle.spec.design.recipe.shape for panel in panels):
            return self._surrounded(panels, marks)
        return marks

    def _surrounded(self, panels: list[Panel], marks: list[Mark]) -> list[Mark]:
        """With more ground under scenes, and scenery round shapes: their own, or else their theme's."""
        from printmaze.layout.figure.outer_scenery import outer_scenery, wide_ground

        if self.plan.task.job.theme or panels[0].caption.child_size:
            marks = [mark for panel in panels for mark in wide_ground(panel.placement)] + marks
        for panel in panels:
            spec, recipe = panel.puzzle.spec, panel.puzzle.spec.design.recipe
            if recipe.shape and panel.frames is None:
                stock = recipe.scenery or self._themed_scenery[spec.section.position]
                with self._located(spec):
                    marks += outer_scenery(panel.placement, stock, recipe.shape.source, spec.number)
        return marks

    def _check(self, panel: Panel) -> None:
        design, placement = panel.puzzle.spec.design, panel.placement
        if cause := misfit(design, placement):
            raise cause
        for_age = (NARROWING if design.recipe.shape else 0.9) * design.age_corridor
        if not placement.solved and placement.corridor < max(0.9 * design.corridor, for_age):
            wanted = "their age suggests" if design.age_corridor else f"{design.corridor / MM:.1f}mm"
            self.plan.task.note(f"some corridors are narrower than {wanted}, to fit their place on the page")

    def _closed_up(self, page: PagePlan, body: Box) -> list[Panel]:
        """In tall slots, words would stray from their mazes. Keys close up toward the top of the page."""
        slots = self.plan.slots(body, page)
        panels = self._panels(page, slots)
        if len(slots) == 1:
            return panels
        spare = min(panel.placement.spare.imag for panel in panels) - GAP / 2
        if spare <= GAP:
            return panels
        if page.holds == "keys":
            return self._panels(page, self.plan.slots(body.trimmed(bottom=spare * page.size[1]), page))
        return self._panels(page, [slot.inset(0, spare / 2) for slot in slots])

    def _panels(self, page: PagePlan, slots: list[Box]) -> list[Panel]:
        panels = []
        for spec, slot in zip(page.specs, slots, strict=False):
            puzzle = self.puzzle_of(spec)
            with self._located(spec):
                panels.append(self.plan.panel(puzzle, page, slot))
        return panels

    def _panel_marks(self, panels: list[Panel], side_by_side: bool) -> list[Mark]:
        # Labels line up with each other, and with the widest maze. One alone follows the header.
        indent = min(panel.slack for panel in panels) if side_by_side else 0
        marks = []
        for panel in panels:
            with self._located(panel.puzzle.spec):
                self._check(panel)
                marks += panel.marks(indent, side_by_side)
        return marks

    @cached_property
    def _themed_scenery(self) -> dict[int | None, list[Picture]]:
        scenery = defaultdict[int | None, list[Picture]](list)
        for spec in self.plan.specs if self.plan.task.job.theme else ():
            scenery[spec.section.position] += filter(is_picture, spec.design.recipe.scenery)
        return scenery

    @contextmanager
    def _located(self, spec: Spec) -> Iterator[None]:
        try:
            yield
        except JobError as error:
            maze = spec.named(len(self.plan.specs) > 1)
            raise self.plan.task.located(error, spec.section.position, maze, spec.pupil.group) from None

    def _bookmark(self, page: PagePlan) -> str:
        job, word = self.plan.task.job, self.plan.wording.word
        if job.roster:
            return (page.pupil.name or word("answers")) if page.number == 1 else ""
        if not job.book or job.commercial:
            return ""
        match page:
            case PagePlan(matter=OwnPage(built_in="instructions" | "contents" as name), first=True):
                return word(name)
            case PagePlan(matter=OwnPage(title=title)):
                return title
            case PagePlan(holds="answers"):
                return word("answers")
            case PagePlan(holds="opener"):
                return page.specs[0].section.title
            case PagePlan(holds="puzzles", first=True) if not page.specs[0].section.title:
                return word("mazes")
        return ""


def _maze_on(panel: Panel) -> MazeOnPage:
    placement = panel.placement
    return MazeOnPage(panel.puzzle.spec, placement.solved, placement.box, placement.scale)


def _with_bleed(trimmed: LaidOut, sheet: Box) -> LaidOut:
    page, mazes = trimmed.moved(-sheet.corner)
    bleed = sheet.margins(Box(0, 0, page.width, page.height))
    return LaidOut(page._replace(width=sheet.width, height=sheet.height, bleed=bleed), mazes)
