"""Whether puzzles fit the places that a plan gives them, with no page drawn."""

from collections.abc import Iterator
from functools import cached_property

from printmaze.errors import JobError
from printmaze.layout.book.order import Copy
from printmaze.layout.book.plan import Plan
from printmaze.layout.box import Box
from printmaze.layout.page.fit import LEAST_FOR_ARROWS, misfit
from printmaze.layout.page.planned import PagePlan
from printmaze.puzzles.puzzle import Puzzle, Sketch, kept_sketch_of, shrunk_sketch_of, sketch_of
from printmaze.puzzles.specs import Misfit, Spec

AMPLE = 0.7  # the share of its slot, each way, that a maze can count on
CAPTION = 30  # points that are lost before that, as words do not shrink with a small slot


class Survey:
    def __init__(self, plan: Plan) -> None:
        self.plan = plan

    def carved_misfit(self, puzzle: Puzzle) -> JobError | None:
        """Why a puzzle that differs from its sketch does not fit, if so. The sketch must, on any seed."""
        recipe = puzzle.spec.design.recipe
        as_sketched = puzzle.content.maze.blueprint == recipe.blueprint() and recipe.ends != "farthest"
        if as_sketched and not (puzzle.exercise or recipe.shape):
            return None
        if not (puzzle.figure.items or puzzle.frames) and self._is_ample(puzzle):
            return None
        if error := self._planned_misfit(puzzle.spec):
            raise error
        return self._misfit(puzzle)

    def _is_ample(self, puzzle: Sketch) -> bool:
        """Whether it would fit even if words and markers took much of its slots, so need not be tried."""
        figure, span = puzzle.figure, puzzle.figure.high - puzzle.figure.low
        for page, slot in self._slots_of(puzzle.spec):
            height = slot.height - CAPTION if page.holds == "puzzles" else slot.height
            scale = AMPLE * min(slot.width / span.real, height / span.imag)
            least = puzzle.spec.design.least_corridor if page.holds == "puzzles" else 0
            if figure.pitch * scale < least or figure.opening * scale < LEAST_FOR_ARROWS:
                return False
        return True

    def misfits(self) -> list[Misfit]:
        """The largest maze of each section and group that does not fit, judged by sketches."""
        found, tried = dict[object, Misfit](), set[object]()
        for spec in sorted(self.plan.specs, key=lambda spec: -spec.cells):
            pages = tuple((page.size, page.first) for _, page in self._pages_of[spec])
            part = spec.section.position, spec.pupil.group
            alike = spec.design_key, spec.design.steps, spec.style, part, spec.label, spec.instructions, pages
            if (spec.kept or alike) not in tried and part not in found:
                tried.add(spec.kept or alike)
                if error := self._planned_misfit(spec):
                    found[part] = Misfit(spec, error)
        return sorted(found.values(), key=lambda misfit: misfit.spec.number)

    def _planned_misfit(self, spec: Spec) -> JobError | None:
        if spec.kept:
            return self._misfit(kept_sketch_of(spec, spec.kept))
        error = self._misfit(sketch_of(spec))
        if error and (smaller := shrunk_sketch_of(spec)) and not self._misfit(smaller):
            return None
        return error

    def _misfit(self, puzzle: Sketch) -> JobError | None:
        for page, slot in self._slots_of(puzzle.spec):
            try:
                panel = self.plan.panel(puzzle, page, slot)
            except JobError as error:
                return error
            if cause := misfit(puzzle.spec.design, panel.placement):
                return cause
        return None

    @cached_property
    def _pages_of(self) -> dict[Spec, list[tuple[Copy, PagePlan]]]:
        """The page of each puzzle, and of its key."""
        found: dict[Spec, list[tuple[Copy, PagePlan]]] = {spec: [] for spec in self.plan.specs}
        main, answers = self.plan.copies
        for copy in [*main, answers] if answers else main:
            for page in copy.pages:
                for spec in page.specs if page.has_mazes else ():
                    found[spec].append((copy, page))
        return found

    def _slots_of(self, spec: Spec) -> Iterator[tuple[PagePlan, Box]]:
        for copy, page in self._pages_of[spec]:
            _, body = self.plan.master.around(page, self.plan.is_numbered(copy), sketch_of)
            yield page, self.plan.slots(body, page)[page.specs.index(spec)]
