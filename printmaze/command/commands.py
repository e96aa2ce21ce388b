"""What the commands do between their flags and the pipeline, and what they say."""

import os
import sys
from collections.abc import Generator, Iterable, Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass, field
from itertools import groupby
from pathlib import Path
from typing import NamedTuple, TypeVar

import typer

from printmaze.building import batch, pipeline
from printmaze.building.pipeline import Options
from printmaze.errors import JobError
from printmaze.graphics.assets import ASSETS
from printmaze.job.load import Task, load, random_seed
from printmaze.job.overrides import Setting
from printmaze.job.values import INCH, MM
from printmaze.layout.book.edition import Edition
from printmaze.puzzles.making import Puzzle
from printmaze.workers import Workers, cores

__all__ = ["Build", "Options", "check_jobs", "new_job", "reporting", "table"]

T = TypeVar("T")
FAILED = 1


def _complain(error: JobError) -> None:
    print(error, file=sys.stderr)


@contextmanager
def reporting() -> Iterator[None]:
    """End the command with a message, not a traceback."""
    try:
        yield
    except JobError as error:
        _complain(error)
        raise typer.Exit(FAILED) from None


def table(rows: Sequence[Sequence[str]], indent: str = "") -> str:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return "\n".join(indent + "  ".join(map(str.ljust, row, widths)).rstrip() for row in rows)


def _counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'s' * (count != 1)}"


def _progress_bar(results: Iterable[T], count: int, label: str) -> Generator[T, None, None]:
    with typer.progressbar(results, count, label, file=sys.stderr, update_min_steps=1 + count // 200) as bar:
        yield from bar


def _workers(most: int | None, quiet: bool = False) -> Workers:
    return Workers(most or cores(), _progress_bar if sys.stderr.isatty() and not quiet else None)


class _Row(NamedTuple):
    """One line of the results."""

    job: str
    status: str
    about: str


@dataclass
class Build:
    jobs: list[Path] | None  # None for a job given wholly as flags
    output: Path | None
    settings: list[Setting]
    options: Options
    workers: int | None
    quiet: bool
    read: set[Path] = field(default_factory=set)  # every file that the jobs have named, for --watch

    def once(self) -> int:
        """Build everything, and give the exit status."""
        try:
            tasks, rows = self._load()
            batch.check_outputs(tasks, self.options)
            with closing(
                batch.build_all(tasks, self.options, _workers(self.workers, self.quiet))
            ) as outcomes:
                rows += [self._row(task, outcome) for task, outcome in outcomes]
        except JobError as error:
            _complain(error)
            return FAILED
        failures = sum(row.status != "ok" for row in rows)
        if len(rows) > 1 and not self.quiet:
            print(table(sorted(rows, key=lambda row: row.job)))
            print(f"{len(rows) - failures} built, {failures} failed", flush=True)
        elif not (self.quiet or failures):
            print(f"Wrote {rows[0].about}", flush=True)
        return FAILED if failures else 0

    def watch(self) -> int:
        from printmaze.command.watch import changes

        assert self.jobs
        with suppress(KeyboardInterrupt):  # it is the way to stop, not a failure
            for _ in changes(self.jobs, self.read):
                self.once()
                if not self.quiet:
                    print("Watching for changes; press Ctrl-C to stop.", file=sys.stderr)
        return 0

    def _load(self) -> tuple[list[Task], list[_Row]]:
        """The tasks, and a row for each job that cannot be read."""
        if self.jobs is None:
            return load({}, self.output, self.settings, seed_in_name=True), []
        files, tasks, rows = batch.job_files(self.jobs), [], []
        if len(files) > 1 and self.output and self.output.suffix.lower() == ".pdf":
            raise typer.BadParameter("with several jobs, the output must be a folder", param_hint="-o")
        for file in files:
            read: set[Path] = set()
            try:
                tasks += load(file, self.output, self.settings, read)
            except JobError as error:
                _complain(error)
                rows.append(_Row(str(file), "FAILED", "nothing was written"))
            self.read |= read
        return tasks, rows

    def _row(self, task: Task, outcome: batch.Built | JobError) -> _Row:
        if isinstance(outcome, JobError):
            _complain(outcome)
            return _Row(task.place.source, "FAILED", f"{task.output} was not written")
        return _Row(task.place.source, "ok", self._summary(outcome))

    def _summary(self, built: batch.Built) -> str:
        first, *others = built.files
        mazes = _counted(len(built.mazes), "maze")
        if self.options.format != "pdf" and others:
            return f"{first} and {_counted(len(others), 'more file')}: {mazes}, seed {built.seed}"
        also = f"; also {', '.join(path.name for path in others)}" if others else ""
        return f"{first}: {_counted(built.pages, 'page')}, {mazes}, seed {built.seed}{also}"


def check_jobs(jobs: list[Path], settings: list[Setting]) -> int:
    """Carve and lay out as a build does, so that a job that passes will build."""
    status, tasks, workers = 0, [], _workers(None)
    with reporting():
        for file in batch.job_files(jobs):
            try:
                tasks += (own := load(file, None, settings))
                for task in own:
                    _check(task, workers)
            except JobError as error:
                _complain(error)
                status = FAILED
            finally:
                workers.stop()
        batch.check_outputs(tasks, Options())
    return status


def _check(task: Task, workers: Workers) -> None:
    puzzles, edition = pipeline.lay_out(task, Options(), workers)
    runs = groupby(puzzles, lambda puzzle: (puzzle.spec.pupil, puzzle.spec.section.position))
    sections = [_section_row(list(run), edition) for _, run in runs]
    heading = (
        "Pupil" if task.job.roster else "Section",
        "Mazes",
        "Pages",
        "Keys on",
        "Levels",
        "Sizes",
        "Corridors",
    )
    tables = [_file_rows(edition), [heading, *sections]]
    if edition.rules:
        rules = [(rule.name, rule.needs, rule.has, "FAILS" if rule.fault else "ok") for rule in edition.rules]
        tables.append([(f"Rule ({task.job.printer})", "Needs", "This book", ""), *rules])
    print(f"{task.place.source}: {_counted(len(puzzles), 'maze')}, seed {task.seed}")
    print("\n\n".join(table(rows, "  ") for rows in tables), flush=True)
    pipeline.enforce_rules(task, edition)


def _file_rows(edition: Edition) -> list[tuple[str, ...]]:
    rows: list[tuple[str, ...]] = []
    for path, document in edition.documents.items():
        width, height = document.pages[0][:2]
        size = f"{width / INCH:.3f} x {height / INCH:.3f}in ({width / MM:.0f} x {height / MM:.0f}mm)"
        rows.append((str(path), _counted(len(document.pages), "page"), size))
    return rows


def _section_row(run: list[Puzzle], edition: Edition) -> tuple[str, ...]:
    def span(values: Sequence[object]) -> str:
        return " to ".join(dict.fromkeys((str(values[0]), str(values[-1]))))

    def corridor(puzzle: Puzzle) -> float:
        (left, _, right, _), figure = edition.puzzles[puzzle].box, puzzle.figure
        return figure.pitch * (right - left) / (figure.high - figure.low).real

    spec = run[0].spec
    levels = sorted(puzzle.maze.score.level for puzzle in run)
    sizes = sorted((puzzle.maze.blueprint.size for puzzle in run), key=lambda size: size[0] * size[1])
    return (
        " · ".join(filter(None, (spec.pupil.shown, spec.section.title))) or "-",
        span([puzzle.spec.number for puzzle in run]),
        span([edition.puzzles[puzzle].page for puzzle in run]),
        span([edition.keys[puzzle].page for puzzle in run]) if edition.keys else "-",
        span([f"{level:.1f}" for level in levels]),
        span([f"{columns}x{rows}" for columns, rows in sizes]),
        span([f"{width / MM:.1f}mm" for width in sorted(map(corridor, run))]),
    )


def new_job(name: Path, template: str) -> None:
    path = name if name.suffix.lower() in (".yaml", ".yml") else Path(f"{name}.yaml")
    quoted = f'"{path}"' if " " in str(path) else str(path)
    text = (ASSETS / "templates" / f"{template}.yaml").read_text("utf-8")
    text = text.replace("SEED", random_seed()).replace("THIS-FILE", quoted)
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("x", encoding="utf-8") as file:
            file.write(text)
    except OSError as error:
        cause = "it already exists" if os.path.lexists(path) else error.strerror
        raise JobError(f"cannot write {path}: {cause}; choose another name") from None
    print(f"Wrote {path}. Edit it, then run: printmaze build {quoted}")
