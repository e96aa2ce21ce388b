"""One job, from end to end: its plan, then its mazes and pages, then the bytes of its files."""

from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from printmaze.building.edition import Edition, edition_of
from printmaze.building.manifest import manifest
from printmaze.building.misfits import misfits_of, refuse
from printmaze.building.names import manifest_path, sibling
from printmaze.errors import JobError
from printmaze.job.task import Task
from printmaze.output.pdf_paths import deflated
from printmaze.printers import Rule
from printmaze.puzzles.making import seconds_for
from printmaze.workers import Workers

FORMATS = ("pdf", "svg", "png")
WORTH_A_SURVEY = 3  # seconds; a longer job first tries its sketches, to fail early


class Options(NamedTuple):
    format: str = "pdf"
    manifest: bool = False


def build(task: Task, options: Options, workers: Workers) -> tuple[Edition, Iterator[tuple[Path, bytes]]]:
    """Everything but the writing. Pages are made as the files' bytes are asked for."""
    edition = start(task, options.format, workers)
    for rules in printer_rules(edition):
        enforce(task, rules)
    return edition, _files(edition, options, workers)


def start(task: Task, format: str, workers: Workers) -> Edition:
    """Plan a job, and set the workers to carve all of its mazes."""
    edition = edition_of(task, format)
    specs = edition.plan.specs
    if len(specs) > 8 and seconds_for(specs) > WORTH_A_SURVEY:
        refuse(task, misfits_of(task))
    edition.puzzles.make_all(workers, None if format == "svg" else deflated)
    return edition


def printer_rules(edition: Edition) -> Iterator[list[Rule]]:
    """First the rules that the plan decides, then those that take the finished pages."""
    task = edition.task
    if task.job.commercial and task.output in edition.files:
        from printmaze.layout.rules.ink import ink_rules
        from printmaze.layout.rules.plan import plan_rules

        yield list(plan_rules(edition.plan))
        cover = sibling(task, "cover")
        pages = list(edition.pages(task.output))
        yield list(ink_rules(task.job, pages, edition.page(cover, 1) if cover in edition.files else None))


def enforce(task: Task, rules: Iterable[Rule]) -> None:
    if faults := [task.located(rule.fault) for rule in rules if rule.fault]:
        raise JobError.joined(faults)


def _files(edition: Edition, options: Options, workers: Workers) -> Iterator[tuple[Path, bytes]]:
    """Each file's bytes, one at a time, as a job may write thousands."""
    contents: Iterable[bytes] = map(edition.whole, edition.files)
    if options.format != "pdf":
        from printmaze.building.single_pages import pngs_of, svgs_of

        contents = svgs_of(edition) if options.format == "svg" else pngs_of(edition, workers)
    yield from zip(edition.files, contents, strict=True)
    if options.manifest:
        yield manifest_path(edition.task), manifest(edition)
