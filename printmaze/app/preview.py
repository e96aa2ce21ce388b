"""One real page of the job that is being edited, and a printer's rules for the whole of it."""

import re
from base64 import b64encode
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from printmaze.app.documents import Json, keys_by_line
from printmaze.app.easel import in_turn
from printmaze.app.plain_words import plain
from printmaze.app.problems import plain_notes
from printmaze.app.work import Work, role_of
from printmaze.building import pipeline
from printmaze.building.edition import Edition, edition_of
from printmaze.errors import JobError, Problem
from printmaze.graphics.marks import Page
from printmaze.job.task import Task
from printmaze.layout.page.planned import PagePlan
from printmaze.output.png import encoded, rendered
from printmaze.puzzles.specs import Spec

NARROWEST, WIDEST, TALLEST = 50, 2400, 3600  # pixels
ROW = re.compile(r"(roster|.*\.quiz)\.(?P<number>\d+)")  # the start of a key in one of the page's tables
SPENT_CODE = "redo: no maze has"  # a replaced maze has since changed anyway, which is no news here

_newest: dict[str, object] = {}  # for each work, the call whose rules are still wanted


class Where(NamedTuple):
    file: int
    page: int


def preview(work: Work, job: Json, file: int = 0, page: int = 1, width: int = 900) -> Json:
    """Only that page's mazes are carved. Page 0 is the first with a maze. A matrix shows its first job."""
    with _keyed(work, job):
        task = work.tasks(job, work.root)[0]
        shown = in_turn(partial(_preview, task, Where(file, page), _within(width, NARROWEST, WIDEST)))
    return shown | {
        "notes": plain_notes((note for note in task.notes if not note.startswith(SPENT_CODE)), work)
    }


def rules(work: Work, job: Json) -> Json:
    """They take every page, so a later call for the same work cuts this one short, as `stale`."""
    task = work.tasks(job, work.root)[0]
    _newest[work.id] = call = object()
    edition = in_turn(partial(edition_of, task))
    pages = len(edition.files[task.output])
    for number in range(1, pages + 1) if task.job.commercial else ():
        if _newest[work.id] is not call:
            return {"stale": True}
        in_turn(partial(edition.page, task.output, number))
    found = in_turn(lambda: [rule for stage in pipeline.printer_rules(edition) for rule in stage])
    rows = [
        {
            "name": rule.name,
            "needs": rule.needs,
            "has": rule.has,
            "ok": not rule.fault,
            "message": plain(rule.fault.problems[0].message) if rule.fault else "",
        }
        for rule in found
    ]
    return {"rules": rows}


@contextmanager
def _keyed(work: Work, job: Json) -> Iterator[None]:
    """The page shows no lines, so a problem goes by the table's row, or the key, that is on its line."""
    try:
        yield
    except JobError as error:
        file, keys = str(work.job_file(job)), keys_by_line(job)
        raise JobError.of(
            _at_its_key(problem, keys) if problem.file == file else problem for problem in error.problems
        ) from None


def _at_its_key(problem: Problem, keys: dict[int, str]) -> Problem:
    def in_its_row(line: re.Match[str]) -> str:
        row = ROW.match(keys.get(int(line[1]), ""))
        return f"in row {int(row['number']) + 1}" if row else line[0]

    key = keys.get(problem.line or 0)
    row = ROW.match(key or "")
    message = re.sub(r"on line (\d+)(?=;)", in_its_row, problem.message)
    return replace(problem, key=row[0] if row else problem.key or key, message=message)


def _preview(task: Task, asked: Where, width: int) -> Json:
    edition = edition_of(task)
    paths, plans = list(edition.files), _plans(edition)
    file = _within(asked.file, 0, len(paths) - 1)
    first_puzzle = next(at.page for at, plan in plans if plan.holds == "puzzles")
    number = _within(asked.page or (1 if file else first_puzzle), 1, len(edition.files[paths[file]]))
    page = edition.page(paths[file], number)
    [image] = rendered(edition.excerpt(paths[file], [page]), width, TALLEST)
    return {
        "files": [
            {"role": role_of(task, path), "pages": len(pages)} for path, pages in edition.files.items()
        ],
        "file": file,
        "page": number,
        "image": f"data:image/png;base64,{b64encode(encoded(image)).decode()}",
        "size": [page.width, page.height],
        "mazes": _mazes(edition, page, plans),
        "sections": _section_starts(plans),
    }


def _plans(edition: Edition) -> list[tuple[Where, PagePlan]]:
    """In reading order. In a booklet or a sheet to cut, several share a side of paper."""
    plans = [
        (Where(file, number), plan)
        for file, makers in enumerate(edition.files.values())
        for number, maker in enumerate(makers, 1)
        for plan in maker.plans
    ]
    return sorted(plans, key=lambda placed: (placed[1].pupil.position, placed[1].number))


def _mazes(edition: Edition, page: Page, plans: list[tuple[Where, PagePlan]]) -> list[Json]:
    """Those on the one page that has been laid out."""
    places: dict[tuple[Spec, bool], Where] = {
        (spec, plan.holds == "keys"): at
        for at, plan in plans
        if plan.holds in ("puzzles", "keys")
        for spec in plan.specs
    }
    mazes = []
    for solved, spots in ((False, edition.puzzle_spots), (True, edition.key_spots)):
        for spec, spot in spots.items():
            left, bottom, right, top = spot.box
            box = left / page.width, 1 - top / page.height, right / page.width, 1 - bottom / page.height
            other = places.get((spec, not solved))
            mazes.append(
                {
                    "number": spec.number,
                    "code": edition.puzzles[spec].code,
                    "solved": solved,
                    "box": [round(side, 4) for side in box],
                    "other": other and other._asdict(),
                }
            )
    return mazes


def _section_starts(plans: list[tuple[Where, PagePlan]]) -> list[int]:
    """Their first pages, in the job's order."""
    firsts: dict[int | None, int] = {}
    for at, plan in plans:
        if plan.holds in ("opener", "puzzles"):
            firsts.setdefault(plan.specs[0].section.position, at.page)
    return list(firsts.values())


def _within(number: int, least: int, most: int) -> int:
    return min(max(number, least), most)
