"""What the commands do between their flags and the pipeline, and what they say."""

import sys
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from itertools import groupby
from pathlib import Path
from typing import TypeVar

import typer

from printmaze import batch, pipeline
from printmaze.drawing.fonts import ASSETS
from printmaze.errors import JobError
from printmaze.job.load import Setting, Task, load, random_seed
from printmaze.job.values import INCH, MM
from printmaze.pipeline import Options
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


def _progress_bar(results: Iterable[T], count: int, label: str) -> Iterator[T]:
    with typer.progressbar(results, count, label, file=sys.stderr, update_min_steps=1 + count // 200) as bar:
        yield from bar


def _workers(most: int | None, quiet: bool = False) -> Workers:
    return Workers(most or cores(), _progress_bar if sys.stderr.isatty() and not quiet else None)


@dataclass
class Build:
    jobs: list[Path] | None  # None for a job given wholly as flags
    output: Path | None
    settings: list[Setting]
    options: Options
    workers: int | None
    quiet: bool
    read: set[Path] = field(default_factory=set)

    def once(self) -> int:
        """Build everything, and give the exit status."""
        rows: list[tuple[str, str, str]] = []
        try:
            tasks = self._load(rows)
            batch.check_outputs(tasks, self.options)
            for task, outcome in batch.build_all(tasks, self.options, _workers(self.workers, self.quiet)):
                if isinstance(outcome, JobError):
                    _complain(outcome)
                    rows.append((task.place.source, "FAILED", f"{task.output} was not written"))
                else:
                    rows.append((task.place.source, "ok", self._summary(outcome)))
        except JobError as error:
            _complain(error)
            return FAILED
        failures = sum(status != "ok" for _, status, _ in rows)
        if len(rows) > 1 and not self.quiet:
            print(table(sorted(rows, key=lambda row: row[0])))
            print(f"{len(rows) - failures} built, {failures} failed")
        elif not (self.quiet or failures):
            print(f"Wrote {rows[0][2]}")
        sys.stdout.flush()
        return FAILED if failures else 0

    def watch(self) -> int:
        from printmaze.watch import changes

        assert self.jobs
        for _ in changes(self.jobs, self.read):
            self.once()
            if not self.quiet:
                print("Watching for changes; press Ctrl-C to stop.", file=sys.stderr)
        return 0

    def _load(self, rows: list[tuple[str, str, str]]) -> list[Task]:
        if self.jobs is None:
            return load({}, self.output, self.settings, seed_in_name=True)
        files, tasks = batch.job_files(self.jobs), []
        if len(files) > 1 and self.output and self.output.suffix.lower() == ".pdf":
            raise typer.BadParameter("with several jobs, the output must be a folder", param_hint="-o")
        for file in files:
            read: set[Path] = set()
            try:
                tasks += load(file, self.output, self.settings, read)
            except JobError as error:
                _complain(error)
                rows.append((str(file), "FAILED", "nothing was written"))
            self.read |= read
        return tasks

    def _summary(self, built: batch.Built) -> str:
        first, *others = built.files
        mazes = _counted(len(built.mazes), "maze")
        if self.options.format != "pdf":
            return f"{_counted(len(built.files), 'file')} from {first} on: {mazes}, seed {built.seed}"
        also = f"; also {', '.join(path.name for path in others)}" if others else ""
        return f"{first}: {_counted(built.pages, 'page')}, {mazes}, seed {built.seed}{also}"


def check_jobs(jobs: list[Path], settings: list[Setting]) -> int:
    """Do all that a build does short of writing, so that a job that passes will build."""
    status, tasks = 0, []
    with reporting():
        for file in batch.job_files(jobs):
            try:
                for task in load(file, None, settings):
                    tasks.append(task)
                    _check(task)
            except JobError as error:
                _complain(error)
                status = FAILED
        batch.check_outputs(tasks, Options())
    return status


def _check(task: Task) -> None:
    puzzles, edition = pipeline.lay_out(task, Options(), _workers(None))
    print(f"{task.place.source}: {_counted(len(puzzles), 'maze')}, seed {task.seed}")
    files = []
    for path, document in edition.documents.items():
        width, height = document.pages[0][:2]
        size = f"{width / INCH:.3f} x {height / INCH:.3f}in ({width / MM:.0f} x {height / MM:.0f}mm)"
        files.append((str(path), _counted(len(document.pages), "page"), size))
    print(table(files, "  "))

    rows = [("Section", "Mazes", "Pages", "Levels", "Sizes")]
    for _, group in groupby(puzzles, lambda puzzle: (puzzle.brief.owner, puzzle.brief.part.position)):
        run = list(group)
        sizes = sorted((puzzle.maze.blueprint.size for puzzle in run), key=lambda size: size[0] * size[1])
        levels = sorted(puzzle.maze.score.level for puzzle in run)
        spans = (
            [str(puzzle.brief.number) for puzzle in run],
            [str(edition.puzzles[puzzle].page) for puzzle in run],
            [f"{level:.1f}" for level in levels],
            [f"{columns}x{rows}" for columns, rows in sizes],
        )
        numbers, pages, levelled, sized = (" to ".join(dict.fromkeys((span[0], span[-1]))) for span in spans)
        name = " · ".join(filter(None, (run[0].brief.owner.shown, run[0].brief.part.title))) or "-"
        rows.append((name, numbers, pages, levelled, sized))
    print(f"\n{table(rows, '  ')}")
    if edition.rules:
        rules = [(rule.name, rule.needs, rule.has, "FAILS" if rule.fault else "ok") for rule in edition.rules]
        print(f"\n{table([(f'Rule ({task.job.printer})', 'Needs', 'This book', ''), *rules], '  ')}")
    sys.stdout.flush()
    pipeline.enforce_rules(task, edition)


def new_job(name: Path, template: str) -> None:
    path = name if name.suffix.lower() in (".yaml", ".yml") else Path(f"{name}.yaml")
    text = (ASSETS / "templates" / f"{template}.yaml").read_text("utf-8").replace("SEED", random_seed())
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("x", encoding="utf-8") as file:
            file.write(text)
    except OSError as error:
        cause = (
            "it already exists; choose another name" if isinstance(error, FileExistsError) else error.strerror
        )
        raise JobError(f"cannot write {path}: {cause}") from None
    quoted = f'"{path}"' if " " in str(path) else path
    print(f"Wrote {path}. Edit it, then run: printmaze build {quoted}")
