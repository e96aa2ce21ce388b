"""The documents that one job gives: its pages, keys and cover, or each maze cropped on its own."""

from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

from printmaze.errors import JobError
from printmaze.graphics.marks import Document, Page
from printmaze.job.load import MOST_FILES, TOO_MANY_FILES, Task, file_safe
from printmaze.job.model import Job
from printmaze.layout.book.booklet import imposed
from printmaze.layout.book.cover import Jacket
from printmaze.layout.book.pages import Compositor, Sheet
from printmaze.layout.book.rules import Rule, ink_rules, plan_rules
from printmaze.layout.page.fit import check_placed
from printmaze.layout.page.panels import Panel
from printmaze.layout.plan import Copy
from printmaze.puzzles.making import Puzzle
from printmaze.puzzles.specs import Pupil, numbers_of, pupils_of

CROP_MARGIN = 4  # points


class Spot(NamedTuple):
    """Where a maze is printed. Its box is left, bottom, right, top, with y running up as in PDF."""

    file: Path
    page: int
    box: tuple[float, float, float, float]


class Edition:
    def __init__(self) -> None:
        self.documents: dict[Path, Document] = {}
        self.puzzles: dict[Puzzle, Spot] = {}
        self.keys: dict[Puzzle, Spot] = {}
        self.rules: list[Rule] = []

    def add(self, path: Path, sheets: Sequence[Sheet], job: Job, grey: bool = False) -> None:
        credits = (job.title, job.author) if job.printer == "home" else ("", "")  # KDP asks for no metadata
        pages = [sheet.page for sheet in sheets]
        self.documents[path] = Document(pages, *credits, job.language, job.right_to_left, grey)
        for number, (page, puzzles, keys) in enumerate(sheets, 1):
            for spots, boxes in ((self.puzzles, puzzles), (self.keys, keys)):
                for puzzle, (left, top, right, bottom) in boxes.items():
                    spots[puzzle] = Spot(path, number, (left, page.height - bottom, right, page.height - top))


def paths_of(task: Task, suffix: str) -> list[Path]:
    """The documents' names, known before anything is built."""
    job = task.job
    if suffix == "pdf":
        extras = ["answers"] * (job.answers_place == "separate") + ["cover"] * bool(
            job.book and job.book.cover
        )
        return [task.output, *(_sibling(task, extra) for extra in extras)]
    roles = (False,) if job.answers_place == "none" else (False, True)
    numbers, pupils = numbers_of(job), pupils_of(job)
    if len(numbers) * len(pupils) * len(roles) > MOST_FILES:
        raise JobError(TOO_MANY_FILES, "count", "sections")
    return [
        _crop_path(task, pupil, number, solved, suffix)
        for pupil in pupils
        for number in numbers
        for solved in roles
    ]


def _sibling(task: Task, name: str) -> Path:
    return task.output.with_stem(f"{task.output.stem}-{name}")


def _crop_path(task: Task, pupil: Pupil, number: int, solved: bool, suffix: str) -> Path:
    whose = [f"{pupil.position + 1:02}", file_safe(pupil.name)] if pupil.name else []
    name = "-".join(filter(None, [*whose, f"{number:03}", "answer" * solved]))
    return _sibling(task, name).with_suffix(f".{suffix}")


def paged(task: Task, puzzles: Sequence[Puzzle]) -> Edition:
    """Pages to print. An edition that breaks a printer's rule has the fault among its rules."""
    job, book, edition = task.job, task.job.book, Edition()
    compositor = Compositor(task, puzzles)
    plan, commercial = compositor.plan, job.printer != "home"

    def sheets(copies: Iterable[Copy], folded: bool = False) -> list[Sheet]:
        runs = map(compositor.sheets, copies)
        return [sheet for run in runs for sheet in (imposed(run, job.right_to_left) if folded else run)]

    grey = bool(book and commercial and book.stock != "color")
    edition.add(task.output, sheets(plan.main, bool(book and book.booklet)), job, grey)
    if plan.answers:
        edition.add(_sibling(task, "answers"), sheets([plan.answers]), job, grey)
    cover = None
    if book and book.cover:
        own = [puzzle for puzzle in puzzles if puzzle.spec.pupil.position == 0]
        cover = Jacket(compositor.wording, task.seed, book.cover, plan.pages, own).page()
        edition.add(_sibling(task, "cover"), [Sheet(cover, {}, {})], job)
    if commercial:
        edition.rules += plan_rules(job, compositor.margins, len(puzzles), compositor.pages_for)
        edition.rules += ink_rules(job, edition.documents[task.output].pages, cover)
    return edition


def cropped(task: Task, puzzles: Sequence[Puzzle], suffix: str) -> Edition:
    """Each maze and each key alone, at the size that the puzzle has on its page."""
    edition, compositor = Edition(), Compositor(task, puzzles)
    for copy in compositor.plan.main:
        for puzzle, slot in compositor.puzzle_slots(copy):
            spec = puzzle.spec
            with compositor.blame(puzzle):
                crop = Panel(compositor.wording, puzzle, slot, solved=False, bare=True).snug
                slot = crop.moved(CROP_MARGIN * (1 + 1j) - crop.corner)
                for solved in (False, True) if spec.shows else (False,):
                    panel = Panel(compositor.wording, puzzle, slot, solved, bare=True)
                    check_placed(puzzle, panel.placement, puzzles)
                    page = Page(slot.right + CROP_MARGIN, slot.bottom + CROP_MARGIN, panel.marks())
                    boxes = {puzzle: panel.placement.box}
                    sheet = Sheet(page, {}, boxes) if solved else Sheet(page, boxes, {})
                    edition.add(_crop_path(task, spec.pupil, spec.number, solved, suffix), [sheet], task.job)
    return edition
