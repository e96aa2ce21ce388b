"""Carve and draw every maze of a job, none twice."""

from dataclasses import dataclass
from typing import NamedTuple

from printmaze.drawing.figure import Figure, draw
from printmaze.errors import JobError
from printmaze.job.load import Task
from printmaze.mazes.dice import Dice
from printmaze.mazes.maze import Maze
from printmaze.mazes.steering import make_maze
from printmaze.mazes.trails import Trail, lay_trail
from printmaze.puzzles.briefs import Brief
from printmaze.puzzles.recipes import Order
from printmaze.puzzles.seeds import code_of, fingerprint
from printmaze.workers import Workers

REDRAWS = 300  # of a maze that repeats an earlier one


@dataclass(frozen=True, eq=False)
class Puzzle:
    brief: Brief
    maze: Maze
    trail: Trail | None
    figure: Figure
    code: str  # printed on the puzzle and its key, so that a stale key shows

    @property
    def level(self) -> float:
        """The level asked for, or else the one measured."""
        return self.brief.order.recipe.target or self.maze.score.level


class _Request(NamedTuple):
    """The part of a brief that a worker needs."""

    order: Order
    key: str
    walls: str | None
    shows: str | None


class _Made(NamedTuple):
    maze: Maze
    trail: Trail | None
    figure: Figure
    code: str


def seconds_for(briefs: list[Brief]) -> float:
    """A rough guess at the time that making them takes."""
    return sum((brief.cells + 500) * (3e-6 if brief.order.recipe.level else 8e-7) for brief in briefs)


def make_puzzles(task: Task, briefs: list[Brief], workers: Workers) -> list[Puzzle]:
    requests = [
        _Request(brief.order, brief.draw + brief.kind, brief.look.walls, brief.shows) for brief in briefs
    ]
    puzzles: list[Puzzle] = []
    seen: set[bytes] = set()
    results = workers.map(_make, requests, seconds_for(briefs), "Carving")
    for made, request, brief in zip(results, requests, briefs, strict=True):
        for redraw in range(REDRAWS):
            if isinstance(made, JobError) or fingerprint(made.maze) not in seen:
                break
            made = _make(request._replace(key=f"{request.key} again {redraw}"))
        else:
            made = _too_few(brief, puzzles, briefs)
        if isinstance(made, JobError):
            raise task.located(made, brief.part.position, brief.named(len(briefs) > 1))
        seen.add(fingerprint(made.maze))
        puzzles.append(Puzzle(brief, *made))
    return puzzles


def _too_few(brief: Brief, made: list[Puzzle], briefs: list[Brief]) -> JobError:
    found = sum(puzzle.brief.kind == brief.kind for puzzle in made)
    alike = all(other.kind == brief.kind and other.part is brief.part for other in briefs)
    return JobError(
        f"there are not that many different mazes of this kind: only {found} were found; "
        f"use {f'count: {found}' if alike else 'fewer of them'}, or a larger size",
        "count",
        "size",
    )


def _make(request: _Request) -> _Made | JobError:
    """An error is returned, not raised, so that it stays with its maze when a worker makes several."""
    dice, (recipe, source, *_) = Dice(request.key), request.order
    try:
        maze = make_maze(recipe, dice)
        trail = lay_trail(maze, source, dice) if source else None
    except JobError as error:
        return error
    return _Made(maze, trail, draw(maze, request.walls, request.shows, trail), code_of(maze, trail))
