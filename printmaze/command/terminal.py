"""How commands speak: errors, tables and progress."""

import sys
from collections.abc import Generator, Iterable, Sequence
from typing import TypeVar

import typer

from printmaze.errors import JobError, escaped
from printmaze.job.task import Task
from printmaze.workers import Workers, cores

T = TypeVar("T")
FAILED = 1


def complain(error: JobError) -> None:
    print(error, file=sys.stderr)


def say(line: str) -> None:
    print(escaped(line), flush=True)


def tell(task: Task, notes: Iterable[str]) -> None:
    for note in notes:
        say(f"{task.place.source}: {note}")


def table(rows: Sequence[Sequence[str]], indent: str = "") -> str:
    rows = [[escaped(cell) for cell in row] for row in rows]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return "\n".join(indent + "  ".join(map(str.ljust, row, widths)).rstrip() for row in rows)


def _progress_bar(results: Iterable[T], count: int, label: str) -> Generator[T, None, None]:
    with typer.progressbar(results, count, label, file=sys.stderr, update_min_steps=1 + count // 200) as bar:
        yield from bar


def workers_for(most: int | None, quiet: bool = False) -> Workers:
    return Workers(most or cores(), _progress_bar if sys.stderr.isatty() and not quiet else None)
