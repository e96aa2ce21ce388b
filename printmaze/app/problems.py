"""How the app tells of what went wrong: to the page in full, and to the terminal with no user's text."""

import os
import sys
import traceback
from collections.abc import Iterable
from pathlib import Path

from printmaze.app.plain_words import plain
from printmaze.app.work import Work
from printmaze.errors import JobError, Problem

UNEXPECTED = "printmaze met a fault of its own; your work is kept, and the terminal shows where it happened"

Problems = list[dict[str, str | None]]


def problems_of(error: Exception, work: Work | None = None) -> Problems:
    if isinstance(error, JobError):
        return [{"key": problem.key, "message": _worded(problem, work)} for problem in error.problems]
    if isinstance(error, MemoryError):
        return [{"key": None, "message": "there is not enough memory for this job; split it"}]
    if isinstance(error, OSError) and error.strerror:
        return [{"key": None, "message": f"cannot use the app's folder: {error.strerror}"}]
    log_fault(error)
    return [{"key": None, "message": UNEXPECTED}]


def plain_notes(notes: Iterable[str], work: Work) -> list[str]:
    return list(dict.fromkeys(without_folder(plain(note), work.folder) for note in notes))


def log_fault(error: BaseException) -> None:
    """Its kind and its place in the code. Its message may hold a pupil's name."""
    frames = "".join(traceback.format_tb(error.__traceback__))
    print(f"A fault in printmaze: {type(error).__name__}\n{frames}", file=sys.stderr, flush=True)


def _worded(problem: Problem, work: Work | None) -> str:
    """The job's own lines mean nothing on the page, but those of a class list or a theme do."""
    place = ""
    if problem.file and os.path.isfile(problem.file):  # noqa: PTH113 (Path.is_file raises on very long names)
        place = Path(problem.file).name + (f", line {problem.line}" if problem.line else "")
    text = ": ".join(filter(None, (place, problem.maze, plain(problem.message))))
    return without_folder(text, work.folder) if work else text


def without_folder(text: str, folder: Path) -> str:
    return text.replace(f"{folder}{os.sep}", "")
