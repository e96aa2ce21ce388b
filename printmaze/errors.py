"""The one error that bad input raises, and the problems that it holds."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Self

MOST_SHOWN = 20
# Also what breaks or reorders a line, and the bytes of a file's name that are not text.
CONTROLS = r"[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]"


@dataclass(frozen=True)
class Problem:
    """One thing to mend in a job."""

    message: str  # the cause, and what to change
    key: str | None = None  # dotted, as in `page.size` or `sections.0.count`
    file: str | None = None  # or the flag that gave the value, or `job` for a dict; None until located
    line: int | None = None
    maze: str = ""  # the one that it is about, as in `maze 3 for Ada`
    suspects: tuple[str, ...] = ()  # the keys to look for in the job, while it is not yet located
    needs_key: bool = False  # the message makes sense only after its key


class JobError(Exception):
    """A job that cannot be built. `problems` says why, and `str` words them, one to a line.

    `keys` are the dotted job keys to blame, likeliest first; `=text` blames whichever value holds that
    text. Code that knows the job file turns the first one that it finds there into a file and a line.
    """

    def __init__(self, message: str, *keys: str) -> None:
        super().__init__(message)
        likeliest = next((key for key in keys if not key.startswith("=")), None)
        self.problems = [Problem(message, likeliest, suspects=keys)]

    @classmethod
    def of(cls, problems: Iterable[Problem]) -> Self:
        """The error for one or more problems. Those that would read the same count once."""
        distinct: dict[str, Problem] = {}
        for problem in problems:
            distinct.setdefault(_worded(problem), problem)
        error = cls("\n".join(distinct))
        error.problems = list(distinct.values())
        return error

    @classmethod
    def joined(cls, errors: Iterable["JobError"]) -> Self:
        return cls.of(problem for error in errors for problem in error.problems)

    def __str__(self) -> str:
        lines = [_worded(problem) for problem in self.problems[:MOST_SHOWN]]
        if len(self.problems) > MOST_SHOWN:
            lines.append("and more")
        return "\n".join(lines)


def _worded(problem: Problem) -> str:
    place, key = problem.file, problem.key if problem.needs_key else None
    if problem.line:
        place = f"{place}, line {problem.line}"
        key = key and re.sub(r"^sections\.\d+", "sections", key)  # the line tells which section
    return escaped(": ".join(part for part in (place, problem.maze, key, problem.message) if part))


def escaped(text: str) -> str:
    """One line that a terminal will show, and not obey."""
    return text if text.isprintable() else re.sub(CONTROLS, lambda found: ascii(found[0])[1:-1], text)


def either(options: Iterable[str]) -> str:
    """Options as prose: "a, b or c"."""
    *others, last = options
    return f"{', '.join(others)} or {last}" if others else last


def first_few(names: Sequence[str], most: int) -> str:
    """A list of any length, for a message: "a, b and 7 more"."""
    more = f" and {len(names) - most:,} more" if len(names) > most else ""
    return ", ".join(names[:most]) + more


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}" if count == 1 else f"{count:,} {noun}s"
