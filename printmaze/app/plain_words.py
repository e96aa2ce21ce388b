"""Messages for somebody who sees controls, and no job file, folder or command."""

import os
import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

from printmaze.app.form import form
from printmaze.errors import JobError, Problem

REWORDINGS = (
    (r"; paths start from the job file's folder", "; add it again"),
    (r"a name from `printmaze list (\w+)`", r"one of the \1 on offer"),
    (r"; (add a line|use one) such as `seed: (\d+)`", r"; type one such as \2"),
    (r'"#rrggbb" in quotes', "one such as #2e7031"),
    (r"use COLUMNSxROWS", "use columns by rows"),
    (r"COLUMNSxROWS", "columns by rows,"),
    (r"; a list goes in brackets, as in \[.*\]", "; give one at a time"),
)
# Advice as a job file would have it: `per_page: 2`, or mazes.per_page.
SETTING = r"`?\b([a-z_]+(?:\.[a-z_]+)*): (?!\d+ [a-z]{4})([\w.%-]*[\w%])`?"
KEY = r"`([a-z_.]+)`|\b([a-z]+(?:[._][a-z]+)+)\b"


@contextmanager
def plainly(folder: Path) -> Iterator[None]:
    """Reword the errors that are raised inside."""
    try:
        yield
    except JobError as error:
        raise JobError.of(_plain_problem(problem, folder) for problem in error.problems) from None


def plain(message: str, folder: Path) -> str:
    message = message.replace(f"{folder}{os.sep}", "")
    for pattern, words in REWORDINGS:
        message = re.sub(pattern, words, message)
    message = re.sub(SETTING, _as_setting, message)
    message = re.sub(KEY, _as_label, message).replace("`", "")
    return message[:1].upper() + message[1:]


def _plain_problem(problem: Problem, folder: Path) -> Problem:
    """A line's number is kept only for a table, where the user can see it."""
    in_table = problem.line and not str(problem.file).endswith((".yaml", ".yml"))
    parts = (f"row {problem.line}" if in_table else "", problem.maze, problem.message)
    message = plain(": ".join(filter(None, parts)), folder)
    return replace(problem, message=message, file=None, line=None, maze="")


def _as_setting(found: re.Match[str]) -> str:
    label = _label(found[1])
    return f"“{label}” set to {found[2]}" if label else found[0]


def _as_label(found: re.Match[str]) -> str:
    label = _label(found[1] or found[2])
    return f"“{label}”" if label else found[0]


def _label(name: str) -> str | None:
    keys = form()["keys"]
    homes = (f"{block}{name}" for block in ("", "mazes.", "style.", "page.", "book."))
    return next((keys[key]["label"] for key in homes if key in keys), None)
