"""A job that is ready to build, and that knows where each of its values was typed."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from itertools import product
from pathlib import Path

from printmaze.errors import JobError, Problem
from printmaze.job.data import Keys, Place, find, keyed_texts
from printmaze.job.model import Job, MazeKeys
from printmaze.job.names import Name


@dataclass(frozen=True)
class Task:
    job: Job
    seed: str
    output: Path
    inputs: frozenset[Path]
    place: Place
    data: Keys
    notes: list[str] = field(default_factory=list)  # what was read, changed or left out, for the user
    file: Path | None = None  # None for a job given as a dict or as flags
    lock: Path | None = None  # where its lock is, if it has one
    by_group: bool = False  # whether pupils come in the order of their groups
    told: set[str] = field(default_factory=set)  # shared by the files of a matrix, as most of their notes are

    def note(self, line: str) -> None:
        if line not in self.notes:
            self.notes.append(line)

    def news(self) -> list[str]:
        """The notes that the user has not had yet."""
        news = [note for note in self.notes if note not in self.told]
        self.told.update(news)
        return news

    @contextmanager
    def blame(self, section: int | None = None, maze: str = "", group: str = "") -> Iterator[None]:
        """Give errors that are raised inside their file and line."""
        try:
            yield
        except JobError as error:
            raise self.located(error, section, maze, group) from None

    def located(
        self, error: JobError, section: int | None = None, maze: str = "", group: str = ""
    ) -> JobError:
        """The error, with a key, file and line for each problem that has no file yet."""
        return JobError.of(
            problem if problem.file else self._located(problem, section, maze, group)
            for problem in error.problems
        )

    def _located(self, problem: Problem, section: int | None, maze: str, group: str) -> Problem:
        key, place = next(self._typed(problem.suspects, section, group), (None, self.place))
        if key is None and problem.key:  # nobody typed it, so it is the key to add
            key = problem.key
            if key.split(".")[0] in MazeKeys.model_fields:
                key = f"mazes.{key}" if section is None else f"sections.{section}.{key}"
        return replace(
            problem, key=key, file=place.source, line=place.line, maze=problem.maze or maze, suspects=()
        )

    def _typed(
        self, suspects: Sequence[str], section: int | None, group: str
    ) -> Iterator[tuple[str | None, Place]]:
        """Each suspect that the job holds, as its whole key and its place, likeliest first."""
        blocks = [["groups", group]] if group else []
        if section is not None:
            blocks.append(["sections", str(section)])
        for suspect, block in product(suspects, [*blocks, ["mazes"], []]):
            steps = [*block, *suspect.split(".")]
            place, whole = find(self.data, steps)
            if place and whole:
                yield ".".join(steps), place
        if section is not None:
            place, whole = find(self.data, ["sections", str(section)])
            if place and whole:
                yield None, place
        for part in (suspect[1:] for suspect in suspects if suspect.startswith("=")):
            for key, text in keyed_texts(self.data):
                if part in text or (isinstance(text, Name) and part in text.whole):
                    yield key, text.place
