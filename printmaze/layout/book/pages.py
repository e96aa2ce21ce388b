"""Lay out any one page of a plan, from only the mazes that are on it."""

from collections.abc import Callable
from contextlib import AbstractContextManager
from dataclasses import dataclass
from functools import cached_property, partial
from itertools import groupby
from typing import NamedTuple

from printmaze.graphics.marks import Mark, Page, moved
from printmaze.graphics.pictures import Picture
from printmaze.job.model import OwnPage
from printmaze.layout.book.cast import cast_of
from printmaze.layout.book.order import Copy
from printmaze.layout.book.plan import Plan
from printmaze.layout.box import Box
from printmaze.layout.figure.outer_scenery import surroundings, wide_ground
from printmaze.layout.page.banner import Banner
from printmaze.layout.page.fit import misfit
from printmaze.layout.page.panels import Panel, set_panel
from printmaze.layout.page.planned import PagePlan
from printmaze.layout.page.prompts import page_prompt
from printmaze.puzzles.designs import NARROWING
from printmaze.puzzles.puzzle import PuzzleSource
from printmaze.puzzles.slots import GAP
from printmaze.puzzles.specs import Spec
from printmaze.units import MM

UNNUMBERED = ("title", "copyright", "belongs-to", "certificate")
CROP_MARGIN = 4  # points


class Placed(NamedTuple):
    """Where the walls of a puzzle, or of its key, lie."""

    spec: Spec
    solved: bool
    box: Box
    scale: float

    @classmethod
    def of(cls, panel: Panel) -> "Placed":
        placement = panel.placement
        return cls(panel.puzzle.spec, placement.solved, placement.box, placement.scale)


class LaidOut(NamedTuple):
    page: Page
    mazes: list[Placed]


class PageMaker(NamedTuple):
    """A page that is yet to be laid out."""

    lay_out: Callable[[], LaidOut]
    waits_for: tuple[int, int] = (0, 0)  # the pupil's position and the number of the last maze on it
    plans: tuple[PagePlan, ...] = ()  # of the pages that are printed on it


@dataclass(frozen=True)
class Pages:
    plan: Plan
    puzzle_of: PuzzleSource

    def maker(self, copy: Copy, page: PagePlan) -> PageMaker:
        lay_out = partial(self.lay_out, copy, page)
        if not page.has_mazes:
            return PageMaker(lay_out, plans=(page,))
        return PageMaker(lay_out, (page.specs[-1].pupil.position, page.specs[-1].number), (page,))

    def lay_out(self, copy: Copy, page: PagePlan) -> LaidOut:
        plan, job = self.plan, self.plan.task.job
        if job.page.bleed and not plan.master.bleed:
            plan.task.note("page.bleed is left out, as only a book for a commercial printer is trimmed")
        placed: list[Placed] = []
        if page.matter and page.matter.full and page.matter.image:
            marks, body = list[Mark](), plan.master.box(page.number)
        elif page.holds == "blank" or (page.matter and page.matter.built_in in UNNUMBERED):
            marks, body = plan.master.ground(page)
        else:
            marks, body = plan.master.around(page, plan.is_numbered(copy), self.puzzle_of)
        if page.has_mazes:
            panels = self._closed_up(page, body)
            if page.holds == "puzzles" and (job.theme or isinstance(panels[0].caption, Banner)):
                marks += [mark for panel in panels for mark in wide_ground(panel.placement)]
            marks += page_prompt(plan.wording, page, body).marks(body, plan.wording.setter().start)
            marks += self._panel_marks(panels, side_by_side=page.size[0] > 1)
            marks += [mark for panel in panels if page.holds == "puzzles" for mark in self._scenery(panel)]
            placed = list(map(Placed.of, panels))
        elif page.holds != "blank":
            from printmaze.layout.book.matter import Matter

            seed, rows = plan.task.seed, plan.contents_rows
            marks += Matter(plan.wording, seed, copy, page, body, rows, self.puzzle_of).marks()
        trimmed = LaidOut(Page(*plan.master.paper(page), marks, self._bookmark(page)), placed)
        return _with_bleed(trimmed, plan.master.sheet(page.number)) if plan.master.bleed else trimmed

    def cropped(self, page: PagePlan, spec: Spec, solved: bool) -> LaidOut:
        """One maze of a page, or its key, alone and at the size that the puzzle has there."""
        plan, puzzle = self.plan, self.puzzle_of(spec)
        _, body = plan.master.around(page, True, self.puzzle_of)
        slot = plan.slots(body, page)[page.specs.index(spec)]
        with self._blame(spec):
            crop = set_panel(plan.wording, puzzle, slot, solved=False, bare=True).snug
            slot = crop.moved(CROP_MARGIN * (1 + 1j) - crop.corner)
            panel = set_panel(plan.wording, puzzle, slot, solved, bare=True)
        marks = self._panel_marks([panel], side_by_side=False)
        alone = Page(slot.right + CROP_MARGIN, slot.bottom + CROP_MARGIN, marks)
        return LaidOut(alone, [Placed.of(panel)])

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
        spare = min(panel.placement.spare.imag for panel in panels) - GAP / 2
        if spare <= GAP or len(slots) == 1:
            return panels
        if page.holds == "keys":
            return self._panels(page, self.plan.slots(body.trimmed(bottom=spare * page.size[1]), page))
        return self._panels(page, [slot.inset(0, spare / 2) for slot in slots])

    def _panels(self, page: PagePlan, slots: list[Box]) -> list[Panel]:
        panels = []
        for spec, slot in zip(page.specs, slots, strict=False):
            puzzle = self.puzzle_of(spec)
            with self._blame(spec):
                panels.append(self.plan.panel(puzzle, page, slot))
        return panels

    def _panel_marks(self, panels: list[Panel], side_by_side: bool) -> list[Mark]:
        # Labels line up with each other, and with the widest maze. One alone follows the header.
        indent = min(panel.slack for panel in panels) if side_by_side else 0
        marks = []
        for panel in panels:
            with self._blame(panel.puzzle.spec):
                self._check(panel)
                marks += panel.marks(indent, side_by_side=side_by_side)
        return marks

    def _scenery(self, panel: Panel) -> list[Mark]:
        """Round a shaped maze: its own, or else that of the theme's other mazes."""
        spec = panel.puzzle.spec
        if not spec.design.recipe.shape or panel.frames is not None:
            return []
        with self._blame(spec):
            stock = spec.design.recipe.scenery or self._themed_scenery.get(spec.section.position, ())
            return surroundings(panel.placement, stock, spec.design.recipe.shape.source, spec.number)

    @cached_property
    def _themed_scenery(self) -> dict[int | None, list[Picture]]:
        sections = groupby(self.plan.specs, lambda spec: spec.section.position)
        if not self.plan.task.job.theme:
            return {}
        return {position: cast_of(list(specs)).scenery for position, specs in sections}

    def _blame(self, spec: Spec) -> AbstractContextManager[None]:
        return self.plan.task.blame(
            spec.section.position, spec.named(len(self.plan.specs) > 1), spec.pupil.group
        )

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


def _with_bleed(trimmed: LaidOut, sheet: Box) -> LaidOut:
    page, shift = trimmed.page, -sheet.corner
    marks = moved(page.marks, shift)
    bleed = (shift.real, shift.imag, sheet.right - page.width, sheet.bottom - page.height)
    grown = page._replace(width=sheet.width, height=sheet.height, marks=marks, bleed=bleed)
    return LaidOut(grown, [maze._replace(box=maze.box.moved(shift)) for maze in trimmed.mazes])
