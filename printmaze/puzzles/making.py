"""Carve and draw every maze of a job, none twice."""

from dataclasses import dataclass
from typing import NamedTuple

from printmaze.drawing.figure import Figure, draw
from printmaze.errors import JobError
from printmaze.job.load import Task
from printmaze.mazes.maze import CarvedMaze
from printmaze.mazes.rng import Rng
from printmaze.mazes.steering import make_maze
from printmaze.mazes.trails import Trail, lay_trail
from printmaze.puzzles.recipes import Order
from printmaze.puzzles.seeds import code_of, fingerprint
from printmaze.puzzles.specs import Spec
from printmaze.workers import Workers

REDRAWS = 300  # of a maze that repeats an earlier one


@dataclass(frozen=True, eq=False)
class Puzzle:
    spec: Spec
    maze: CarvedMaze
    trail: Trail | None
    figure: Figure
    code: str  # printed on the puzzle and its key, so that a stale key shows

    @property
    def level(self) -> float:
        """The level asked for, or else the one measured."""
        return self.spec.order.recipe.target or self.maze.score.level


class _Request(NamedTuple):
    """The part of a spec that a worker needs."""

    order: Order
    key: str
    walls: str | None
    shows: str | None


class _Made(NamedTuple):
    maze: CarvedMaze
    trail: Trail | None
    figure: Figure
    code: str


def seconds_for(specs: list[Spec]) -> float:
    """A rough guess at the time that making them takes."""
    return sum((spec.cells + 500) * (3e-6 if spec.order.recipe.level else 8e-7) for spec in specs)


def make_puzzles(task: Task, specs: list[Spec], workers: Workers) -> list[Puzzle]:
    requests = [_Request(spec.order, spec.draw + spec.kind, spec.style.walls, spec.shows) for spec in specs]
    puzzles: list[Puzzle] = []
    seen: set[bytes] = set()
    results = workers.map(_make, requests, seconds_for(specs), "Carving")
    for made, request, spec in zip(results, requests, specs, strict=True):
        for redraw in range(REDRAWS):
            if isinstance(made, JobError) or fingerprint(made.maze) not in seen:
                break
            made = _make(request._replace(key=f"{request.key} again {redraw}"))
        else:
            made = _too_few(spec, puzzles, specs)
        if isinstance(made, JobError):
            raise task.located(made, spec.section.position, spec.named(len(specs) > 1))
        seen.add(fingerprint(made.maze))
        puzzles.append(Puzzle(spec, *made))
    return puzzles


def _too_few(spec: Spec, made: list[Puzzle], specs: list[Spec]) -> JobError:
    found = sum(puzzle.spec.kind == spec.kind for puzzle in made)
    alike = all(other.kind == spec.kind and other.section is spec.section for other in specs)
    return JobError(
        f"there are not that many different mazes of this kind: only {found} were found; "
        f"use {f'count: {found}' if alike else 'fewer of them'}, or a larger size",
        "count",
        "size",
    )


def _make(request: _Request) -> _Made | JobError:
    """An error is returned, not raised, so that it stays with its maze when a worker makes several."""
    rng, (recipe, source, *_) = Rng(request.key), request.order
    try:
        maze = make_maze(recipe, rng)
        trail = lay_trail(maze, source, rng) if source else None
    except JobError as error:
        return error
    figure = draw(maze, request.walls, request.shows, trail.stops if trail else ())
    return _Made(maze, trail, figure, code_of(maze, trail))
