"""One job, from end to end: specs, then mazes, then pages, then the bytes of its files."""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from printmaze.building.manifest import manifest
from printmaze.errors import JobError
from printmaze.job.load import Task
from printmaze.layout.book.edition import Edition, cropped, paged, paths_of
from printmaze.layout.book.rules import check_book
from printmaze.layout.page.fit import check_paper
from printmaze.output.pdf import to_pdf
from printmaze.output.png import is_grey, pixels_of, source_to_png
from printmaze.output.svg import to_svg
from printmaze.puzzles.making import Puzzle, make_puzzles, seconds_for
from printmaze.puzzles.specs import specs_of
from printmaze.workers import Workers

FORMATS = ("pdf", "svg", "png")
WORTH_A_REHEARSAL = 3  # seconds; a longer job first tries its largest maze alone, to fail early if it must


class Options(NamedTuple):
    format: str = "pdf"
    manifest: bool = False


def outputs(task: Task, options: Options) -> list[Path]:
    """Every file that building the task will write."""
    with task.blame():
        return paths_of(task, options.format) + [task.output.with_suffix(".json")] * options.manifest


def lay_out(task: Task, options: Options, workers: Workers) -> tuple[list[Puzzle], Edition]:
    def edition(puzzles: list[Puzzle]) -> Edition:
        return paged(task, puzzles) if options.format == "pdf" else cropped(task, puzzles, options.format)

    with task.blame():
        check_book(task.job)
        specs = specs_of(task)
        for spec in {spec.kind: spec for spec in specs}.values():
            with task.blame(spec.section.position):
                check_paper(spec, task.job.paper)
        if len(specs) > 8 and seconds_for(specs) > WORTH_A_REHEARSAL:
            edition(make_puzzles(task, [max(specs, key=lambda spec: spec.cells)], Workers()))
        puzzles = make_puzzles(task, specs, workers)
        return puzzles, edition(puzzles)


def enforce_rules(task: Task, edition: Edition) -> None:
    if faults := [task.located(rule.fault) for rule in edition.rules if rule.fault]:
        raise JobError.joined(faults)


def render(
    task: Task, puzzles: list[Puzzle], edition: Edition, options: Options, workers: Workers
) -> Iterator[tuple[Path, bytes]]:
    """Each file's bytes, one at a time, as a job may write thousands."""
    documents = edition.documents.values()
    if options.format == "png":
        with task.blame():
            seconds = sum(pixels_of(document.pages[0]) for document in documents) * 1e-8
        sources = [(to_pdf(document), is_grey(document.pages[0])) for document in documents]
        contents = workers.map(source_to_png, sources, seconds, "Rendering")
    elif options.format == "svg":
        contents = (to_svg(document.pages[0]).encode() for document in documents)
    else:
        contents = map(to_pdf, documents)
    yield from zip(edition.documents, contents, strict=True)
    if options.manifest:
        yield task.output.with_suffix(".json"), manifest(task.seed, puzzles, edition)
