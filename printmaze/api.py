"""The Python interface."""

import os
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import Literal

from printmaze.building import batch
from printmaze.building.pipeline import FORMATS, Options
from printmaze.building.remedies import Change, advice, recipe_ladders
from printmaze.errors import JobError, either
from printmaze.graphics.marks import Page
from printmaze.job.data import Place, from_python
from printmaze.job.load import load, random_seed
from printmaze.job.model import MazeKeys
from printmaze.job.overrides import setting
from printmaze.job.task import Task
from printmaze.job.validation import validate
from printmaze.job.values.text import SEED
from printmaze.layout.box import Box
from printmaze.layout.figure.inking import inked
from printmaze.layout.figure.ornaments import PLAIN
from printmaze.layout.figure.placing import place
from printmaze.layout.typesetting import Typesetter
from printmaze.mazes.rng import Rng
from printmaze.mazes.steering import OutOfReach
from printmaze.output.svg import to_svg
from printmaze.puzzles.asked import Asked
from printmaze.puzzles.designs import Design, design_for
from printmaze.puzzles.kinds.kind import Content
from printmaze.puzzles.nominal_page import PAGELESS
from printmaze.puzzles.seeds import code_of, lone_key
from printmaze.puzzles.steps import passages_in_order
from printmaze.workers import Workers

ABOUT_PAGES = {"count", "per_page", "corridor", "label", "instructions", "steps"}


class Maze:
    """A maze as plain Python values. A cell's number is its index in `cells`."""

    def __init__(self, content: Content, code: str, design: Design, key: str) -> None:
        self._content, self._maze, self._design, self._key = content, content.maze, design, key
        self.code = code  # as printed on the puzzle and its key

    @cached_property
    def cells(self) -> list[tuple[float, float]]:
        """The centre of each cell, with y running down. Neighbours are about 1 apart."""
        return [(centre.real, centre.imag) for centre in self._maze.grid.centres.tolist()]

    @cached_property
    def passages(self) -> list[tuple[int, int]]:
        """The pairs of cells that are joined, the lower number first."""
        return sorted((min(pair), max(pair)) for pair in zip(*self._maze.passages.tolist(), strict=True))

    @cached_property
    def items(self) -> dict[int, str]:
        """What stands in each cell that holds something: a trail's items, or a quiz's questions."""
        return {int(stop.cell): stop.text for stop in self._content.stops}

    @cached_property
    def choices(self) -> dict[tuple[int, int], str]:
        """A quiz's answers, keyed as in `passages`."""
        return {(one, other): text for one, other, text in self._content.choices}

    @cached_property
    def steps(self) -> list[tuple[int, int]]:
        """The passages in the order of their opening, loops last. Empty if steering has moved its walls."""
        return passages_in_order(self._maze, self._design, self._key)

    @property
    def start(self) -> int | None:
        """None with `ends: none`, as is `finish`."""
        return None if self._maze.closed else self._maze.start.cell

    @property
    def finish(self) -> int | None:
        return None if self._maze.closed else self._maze.finish.cell

    @cached_property
    def solution(self) -> list[int]:
        """The cells of a shortest route from start to finish. Empty with `ends: none`."""
        return [] if self._maze.closed else self._maze.route.tolist()

    @property
    def level(self) -> float:
        """The measured difficulty."""
        return self._maze.score.level

    def svg(self, solution: bool = False) -> str:
        maze = self._maze
        shows = None if not solution else "arrows" if maze.closed else "path"
        figure = self._design.kind.draw(self._content, None, shows)
        span = figure.high - figure.low
        size = span * max(8, min(28, 480 / max(span.real, span.imag)))
        size += max(40, min(size.real, size.imag) / 6) * (1 + 1j)  # for the arrows
        size = PAGELESS if figure.board else size
        style = PLAIN._replace(start="arrow", finish="arrow")
        placed = place(
            figure, style, Box(0, 0, size.real, size.imag), Typesetter(None, 4, False), solved=solution
        )
        return to_svg(Page(size.real, size.imag, inked(placed)))

    def _repr_svg_(self) -> str:
        return self.svg()

    def __repr__(self) -> str:
        return (
            f"<Maze of {self._maze.cell_count} {self._maze.blueprint.tiling} cells, level {self.level:.2f}>"
        )


@dataclass(frozen=True)
class Result:
    """What `build` wrote. A matrix gives every combination's files and mazes, and the first's seed."""

    files: list[Path]
    seed: str
    mazes: list[Maze]
    notes: list[str]  # what was read, changed or left out


def build(
    job: str | os.PathLike[str] | Mapping[str, object],
    output: str | os.PathLike[str] | None = None,
    *,
    seed: int | str | None = None,
    format: Literal["pdf", "svg", "png"] = "pdf",
    manifest: bool = False,
    workers: int = 1,
) -> Result:
    """Build a job, given as a file or a dict. `output` is a PDF's path or a folder. Raises JobError."""
    if format not in FORMATS:
        raise JobError(f"format: {format!r} is not known; use {either(FORMATS)}")
    if not isinstance(job, str | os.PathLike | Mapping):
        raise JobError(f"a job is a file's path or a dict, not {type(job).__name__}")
    if not isinstance(output, str | os.PathLike | None):
        raise JobError(f"output is a PDF's path or a folder, not {type(output).__name__}")
    if not isinstance(workers, int | None) or (workers or 0) < 0:
        raise JobError(f"workers: {workers!r} is not a number of processes; use 1 or more")
    settings = [] if seed is None else [setting("seed", str(seed), "seed")]
    asked = None if output is None else Path(output)
    tasks = load(job, asked, settings)
    outcomes: dict[int, batch.Built | JobError] = {}

    def keep(task: Task, outcome: batch.Built | JobError) -> None:
        outcomes[id(task)] = outcome

    batch.build_all(tasks, Options(format, manifest), Workers(workers or 1, in_script=True), keep, asked)
    if errors := [outcome for outcome in outcomes.values() if isinstance(outcome, JobError)]:
        raise JobError.joined(errors)
    built = [outcome for task in tasks if isinstance(outcome := outcomes[id(task)], batch.Built)]
    return Result(
        [path for one in built for path in one.files],
        tasks[0].seed,
        [Maze(*made) for one in built for made in one.mazes],
        [note for task in tasks for note in task.news()],
    )


def generate(*, seed: int | str | None = None, **keys: object) -> Maze:
    """One maze, from keys of `mazes`. There is no page, so no limit on the corridor. Raises JobError."""
    try:
        return _generate(seed, keys)
    except JobError as error:
        raise JobError.of(replace(problem, file="generate") for problem in error.problems) from None


def _generate(seed: int | str | None, keys: dict[str, object]) -> Maze:
    mazes = _valid(keys)
    if for_pages := sorted(mazes.model_fields_set & ABOUT_PAGES):
        raise JobError(f"{for_pages[0]} is about pages; use printmaze.build", for_pages[0])
    if lists := [name for name, value in keys.items() if isinstance(value, list | tuple)]:
        raise JobError(
            f"{lists[0]}: one maze takes one value, not a list; a size is written '20x25'", lists[0]
        )
    try:
        word = "random" if seed is None else SEED.read(str(seed))
    except ValueError as error:
        raise JobError(f"seed: {error}", "seed") from None
    word = random_seed() if word == "random" else word

    def carves(change: Change) -> bool:
        try:
            _carved(_valid(keys | {key.removeprefix("mazes."): value for key, value in change.items()}), word)
        except JobError:
            return False
        return True

    try:
        return _carved(mazes, word)
    except OutOfReach as error:
        ladders = recipe_ladders(design_for(Asked.of(mazes), None).recipe, error.wants_cells, error.reached)
        remedy = advice(list(ladders), lambda _: True, carves)  # with no page, anything fits
        [problem] = error.problems
        raise JobError(f"{problem.message}; {remedy}", *problem.suspects) from None


def _valid(keys: Mapping[str, object]) -> MazeKeys:
    return validate(MazeKeys, from_python(keys, Place("generate")), Place("generate"))


def _carved(mazes: MazeKeys, seed: str) -> Maze:
    design = design_for(Asked.of(mazes), None)
    key = lone_key(seed, design.recipe)
    content = design.kind.make(design.recipe, Rng(key))
    return Maze(content, code_of(content), design, key)
