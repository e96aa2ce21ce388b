"""The page plan: which mazes go on which page. It comes from the job alone, with nothing carved."""

from collections import Counter
from collections.abc import Sequence
from functools import cache, cached_property, lru_cache

from printmaze.grids.tilings import Size
from printmaze.job.model import Job
from printmaze.job.task import Task
from printmaze.layout.book.key_pages import KeyPages
from printmaze.layout.book.key_sizes import KeySizes
from printmaze.layout.book.order import Copies, Copy, PageOrder
from printmaze.layout.box import Box
from printmaze.layout.figure.placing import Placement
from printmaze.layout.page.background import least_margin
from printmaze.layout.page.master import Margins, MasterPage
from printmaze.layout.page.panels import Panel, set_panel
from printmaze.layout.page.planned import PagePlan
from printmaze.layout.typesetting import NO_TEXT, Paragraph
from printmaze.layout.wording import Wording, joined
from printmaze.printers import PRINTERS
from printmaze.puzzles.lock import kept_specs
from printmaze.puzzles.nominal_page import GAP, MARGIN, capacity
from printmaze.puzzles.pupils import Pupil
from printmaze.puzzles.puzzle import Sketch, sketch_of
from printmaze.puzzles.specs import Spec
from printmaze.units import INCH, MM

PIECE_MARGIN = 9 * MM  # of a page that is cut from a sheet
PROMPT_SHARE = 0.7  # of the size of a young child's headings
CONTENTS_ROW = 2.6  # in body type sizes
WIDEST_NUMBER = 888  # stands in for page numbers that are not yet known


class Plan:
    def __init__(self, task: Task, specs: Sequence[Spec], wording: Wording, master: MasterPage) -> None:
        self.task, self.specs, self.wording, self.master = task, specs, wording, master

    @cached_property
    def copies(self) -> Copies:
        return self._ordered(self.specs)

    @cached_property
    def contents_rows(self) -> int:
        """How many go on one page."""
        if not self.task.job.book:
            return 0
        setter = self.wording.setter(self.specs[0].style if self.task.job.theme else None)
        return max(1, int(0.68 * self.master.box(1).height / (CONTENTS_ROW * setter.body)))

    def pages_for(self, count: int) -> int:
        """The page count if the job stopped after `count` mazes, or its last section ran on to them."""
        more = [self.specs[-1]] * (count - len(self.specs))
        return self._ordered([*self.specs[:count], *more]).page_count

    def slots(self, body: Box, page: PagePlan) -> list[Box]:
        body = body.trimmed(self.prompt(page, body).height)
        return _slots(body, page.size, page.holds == "keys", self.wording.right_to_left)

    def panel(self, puzzle: Sketch, page: PagePlan, slot: Box) -> Panel:
        solved = page.holds == "keys"
        note = self.key_note(puzzle) if solved else self.puzzle_note(puzzle)
        return set_panel(self.wording, puzzle, slot, solved, note, told=self._shares_prompt(page))

    def prompt(self, page: PagePlan, body: Box) -> Paragraph:
        """What a page of like trails says once, at its top, and not under each."""
        if page.holds != "puzzles" or not self._shares_prompt(page):
            return NO_TEXT
        spec, wording = page.specs[0], self.wording
        setter = wording.setter(spec.style)
        size = max(setter.body, min(PROMPT_SHARE * wording.child_size(spec), body.width / 30))
        words = setter.paragraph(wording.prompt(spec), size, body.width, body.height / 8)
        return words._replace(height=words.height + words.size / 2)

    def _shares_prompt(self, page: PagePlan) -> bool:
        if page.size == (1, 1):
            return False
        prompts = set(map(self.wording.prompt, page.specs))
        return len(prompts) == 1 and all(prompts)

    def is_numbered(self, copy: Copy) -> bool:
        asked = self.task.job.page.numbers
        return copy.has_several_pages if asked is None else asked

    def puzzle_note(self, puzzle: Sketch) -> str:
        """The small print above a puzzle."""
        job = self.task.job
        page = self.page_numbers.get((puzzle.spec, "keys")) if job.book else None
        in_this_copy = page and not (job.roster and job.answers_place == "end")
        pointer = f"{self.wording.word('answer_on_page')} {page}" if in_this_copy else ""
        return joined(pointer, self._code(puzzle))

    def key_note(self, puzzle: Sketch, page: int | None = None) -> str:
        """The small print above a key. `page` stands in for its puzzle's."""
        spec, pointer = puzzle.spec, ""
        # A pupil's only sheet has no number to refer to.
        if not self.task.job.roster or self._totals[spec.pupil] > capacity(spec.section.mazes.per_page):
            pointer = f"{self.wording.word('page')} {page or self.page_numbers[spec, 'puzzles']}"
        return joined(pointer, self._code(puzzle))

    def _code(self, puzzle: Sketch) -> str:
        job = self.task.job
        is_shown = not job.book if job.page.code is None else job.page.code
        return puzzle.code if is_shown else ""

    @cached_property
    def _totals(self) -> Counter[Pupil]:
        return Counter(spec.pupil for spec in self.specs)

    @cached_property
    def page_numbers(self) -> dict[tuple[Spec, str], int]:
        """The page of each maze's puzzle and of its key, in the main file."""
        pages = (page for copy in self.copies.main for page in copy.pages if page.has_mazes)
        return {(spec, page.holds): page.number for page in pages for spec in page.specs}

    def _ordered(self, specs: Sequence[Spec]) -> Copies:
        """Keys save paper, unless that leaves a book too thin for its printer."""
        job, keys = self.task.job, self._key_pages
        copies = PageOrder(job, keys.thrifty, self.contents_rows).copies(specs)
        if job.book and copies.page_count < PRINTERS[job.printer].least_pages_for(job.book.stock):
            return PageOrder(job, keys.roomy, self.contents_rows).copies(specs)
        return copies

    @cached_property
    def _key_pages(self) -> KeyPages:
        job, firsts = self.task.job, {spec.section.position: spec for spec in reversed(self.specs)}

        @cache
        def slot(section: int, size: Size) -> Box:
            page = PagePlan("keys", [firsts[section]], size, number=WIDEST_NUMBER)
            _, body = self.master.around(page, True, sketch_of)
            return self.slots(body, page)[0]

        def place(sketch: Sketch, size: Size) -> Placement:
            note, box = self.key_note(sketch, WIDEST_NUMBER), slot(sketch.spec.section.position, size)
            return set_panel(self.wording, sketch, box, solved=True, note=note).placement

        return KeyPages(KeySizes(place, job, len(self.specs)), job)


@lru_cache(16)
def _slots(body: Box, size: Size, for_keys: bool, right_to_left: bool) -> list[Box]:
    gap = min(GAP, body.width / size[0] / 7) * (0.75 if for_keys else 1)
    return body.cells(size, gap, right_to_left)


def plan_of(task: Task) -> Plan:
    specs, wording, printer = kept_specs(task), Wording(task.job), PRINTERS[task.job.printer]
    # The gutter follows the page count, and a wider gutter can mean fewer keys a page, so more pages.
    gutter = printer.gutter(0)
    while True:
        plan = Plan(task, specs, wording, MasterPage(wording, _margins(task.job, gutter)))
        needed = printer.gutter(plan.copies.page_count)
        if needed <= gutter:
            return plan
        gutter = needed


def _margins(job: Job, gutter: float) -> Margins:
    def margin(side: str) -> float:
        given: float | None = getattr(job.page.margins, side)
        least = gutter if side == "inner" else least_margin(job)
        usual = MARGIN if job.page.per_sheet == 1 else PIECE_MARGIN
        return max(min(usual, min(job.paper) / 6), least * INCH) if given is None else given

    return Margins(*map(margin, Margins._fields))
