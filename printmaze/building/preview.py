"""Pictures of a job for a shop listing. No page of keys is ever laid out, so none can be read."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from printmaze.building import pipeline
from printmaze.building.delivery import Shown, deliver
from printmaze.building.edition import Edition
from printmaze.graphics.marks import WHITE, Color, Document, Group, Page
from printmaze.job.task import Task
from printmaze.layout.book.cast import cast_of
from printmaze.layout.book.download import front_cover
from printmaze.layout.book.order import FRONT_COVER
from printmaze.layout.book.pages import Pages
from printmaze.layout.page.planned import PagePlan
from printmaze.output.contact_sheet import contact_sheet, page_pixels
from printmaze.output.pdf import to_pdf
from printmaze.output.png import encoded, rendered
from printmaze.workers import Workers

LONGEST = 2000  # pixels along a page
SAMPLES = 4
MOST_ON_SHEET = 400
SLATE = Color(0.25, 0.35, 0.5)


def write_preview(task: Task, workers: Workers) -> list[Path]:
    assert task.file
    # Never written, but it names the pictures and their record.
    output = task.file.with_name(f"{task.file.stem}-preview") / task.output.name
    edition = pipeline.start(task, "pdf", workers)
    with task.blame():
        files = {output.with_name(f"{output.stem}-{name}.png"): png for name, png in _pictures(edition)}
        deliver(replace(task, output=output), files.items(), Shown("png", "", {}, set()), None, task.inputs)
    return list(files)


def _pictures(edition: Edition) -> Iterator[tuple[str, bytes]]:
    task, plan = edition.task, edition.plan
    pages, copy = Pages(plan, edition.puzzles.__getitem__), plan.copies.main[0]
    if copy.pupil.name:
        task.note(f"the pictures show the pages of {copy.pupil.name}, with that name")

    def pdf_of(chosen: Sequence[PagePlan]) -> bytes:
        return edition.excerpt(task.output, (_trimmed(pages.lay_out(copy, page).page) for page in chosen))

    [cover] = rendered(to_pdf(Document([front_cover(pages)])), LONGEST, LONGEST)
    yield "cover", encoded(cover)
    samples = _varied([page for page in copy.pages if page.holds == "puzzles"])
    for page, image in zip(samples, rendered(pdf_of(samples), LONGEST, LONGEST), strict=True):
        yield f"page-{page.number:03}", encoded(image)
    shown = [
        page for page in copy.pages if page.holds not in ("blank", "keys") and page.matter is not FRONT_COVER
    ]
    if len(shown) > MOST_ON_SHEET:
        task.note(f"the sheet of all pages shows {MOST_ON_SHEET} of the {len(shown):,}")
    shown = [run[0] for run in _runs(shown, MOST_ON_SHEET)]
    ground = (cast_of(plan.specs).style.accent or SLATE).mixed(WHITE, 0.72)
    side = page_pixels(len(shown))
    small = rendered(pdf_of(shown), side, side)
    yield "all", encoded(contact_sheet(cover, small, ground, task.job.right_to_left))


def _trimmed(page: Page) -> Page:
    left, top, right, bottom = page.bleed
    marks = [Group(page.marks, -complex(left, top))]
    return Page(page.width - left - right, page.height - top - bottom, marks)


def _varied(pages: list[PagePlan]) -> list[PagePlan]:
    """One from each part of the job, and of a look that is not yet shown, where there is one."""
    chosen: list[PagePlan] = []
    for run in _runs(pages, SAMPLES):
        seen = set().union(*map(_look, chosen))
        chosen.append(max(run, key=lambda page: len(_look(page) - seen)))
    return chosen


def _look(page: PagePlan) -> set[object]:
    design, style = page.specs[0].design, page.specs[0].style
    recipe = design.recipe
    return {page.size, type(design.kind), recipe.grid, recipe.shape, recipe.ends, style.walls, style.start}


def _runs(pages: list[PagePlan], most: int) -> list[list[PagePlan]]:
    count = min(most, len(pages))
    return [pages[len(pages) * part // count : len(pages) * (part + 1) // count] for part in range(count)]
