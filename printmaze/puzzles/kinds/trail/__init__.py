"""Things to collect along the solution, with decoys down the wrong turns."""

from abc import ABC, abstractmethod
from bisect import bisect_right
from collections import Counter
from dataclasses import dataclass
from math import hypot
from typing import NamedTuple

import numpy as np

from printmaze.arrays import Flags, Ints
from printmaze.drawing.figure import Figure, Item
from printmaze.errors import JobError
from printmaze.grids.grid import Grid
from printmaze.mazes.maze import CarvedMaze
from printmaze.mazes.recipe import Recipe
from printmaze.mazes.rng import Rng
from printmaze.mazes.steering import maze_for
from printmaze.mazes.tree import Route
from printmaze.puzzles.kinds.kind import Content, Exercise, Kind, Stop
from printmaze.puzzles.kinds.trail.rude_words import is_rude

MOST_STOPS = 40
LEAST_DECOYS, MOST_DECOYS = 2, 6  # for each item
MOST_REPEATS = 3  # of one decoy
TRIES = 20
LIKELIEST = 3  # decoys, among which one is picked


class Lesson(NamedTuple):
    exercise: Exercise  # its answers are the trail's items, in the order that they are met
    decoys: list[list[str]]  # for each item, what could be mistaken for it, the likeliest first


@dataclass(frozen=True)
class Trail(Kind, ABC):
    def __post_init__(self) -> None:
        if not 0 < self.stops <= MOST_STOPS:
            raise JobError(
                f"a trail holds from 1 to {MOST_STOPS} items, and this one has {self.stops}", "trail"
            )

    @abstractmethod
    def lesson(self, room: int, rng: Rng) -> Lesson:
        """What to collect, on a route that has `room` for about so many items."""

    def cell_width(self, type_size: float) -> float:
        answers = self.lesson(MOST_STOPS, Rng("sketch")).exercise.answers
        digits = max(len(answer) if answer[-1].isdecimal() else 0 for answer in answers)
        return type_size * max(1.45, hypot(0.66 * digits, 0.83)) + 1

    def make(self, recipe: Recipe, rng: Rng) -> Content:
        for _ in range(TRIES):  # steering leaves room on the route for one marker, and a scene has two
            maze = maze_for(recipe, rng)
            route, free = Route(maze.parents, maze.start.cell), np.ones(maze.cell_count, bool)
            # An end inside the maze has its marker there.
            free[[end.cell for end in (maze.start, maze.finish) if end.door is None]] = False
            free[maze.crossings] = False
            if free[route.cells].sum() >= self.stops:
                break
        roomy = free & _roomy(maze.grid)
        room = int(roomy[route.cells].sum())
        lesson = self.lesson(room // 2, rng)
        cells = roomy if room >= len(lesson.exercise.answers) else free
        return Content(maze, _stops(maze, route, cells, lesson, rng), lesson.exercise)

    def sketch(self, recipe: Recipe, walls: str | None, shows: str | None) -> tuple[Figure, Exercise]:
        figure, _ = super().sketch(recipe, walls, shows)
        grid = recipe.blueprint().grid
        exercise, decoys = self.lesson(MOST_STOPS, Rng("sketch"))
        room = figure.tube or float(grid.room[_roomy(grid)].min())
        texts = sorted({*exercise.answers}.union(*decoys))
        return figure._replace(items=[Item(text, 0j, room, True) for text in texts]), exercise


def _roomy(grid: Grid) -> Flags:
    """All but the small cells, in which an item would be cramped."""
    return np.asarray(grid.room > 0.7 * np.quantile(grid.room, 0.75))


def _stops(maze: CarvedMaze, route: Route, free: Flags, lesson: Lesson, rng: Rng) -> list[Stop]:
    """The items spread along the route, each just past a fork if it can be, and decoys off it."""
    items = lesson.exercise.answers
    steps = _steps(route, free, len(items))
    stops = [Stop(int(route.cells[step]), item, True) for step, item in zip(steps, items, strict=True)]
    shown, centres = Counter[str](), maze.grid.centres
    placed = {complex(centres[stop.cell]): stop.text for stop in stops}
    for cell in _decoy_cells(maze, route, free, steps, rng):
        sought = min(bisect_right(steps, route.fork[cell]), len(steps) - 1)
        spot = complex(centres[cell])
        # A decoy that kept coming back would be known for one.
        fewest = min((shown[text] for text in lesson.decoys[sought]), default=MOST_REPEATS)
        likeliest = [text for text in lesson.decoys[sought] if shown[text] == fewest][:LIKELIEST]
        if lesson.exercise.is_word:
            likeliest = [text for text in likeliest if not is_rude(placed | {spot: text}, spot)]
        if likeliest and fewest < MOST_REPEATS:
            placed[spot] = decoy = rng.pick(likeliest)
            stops.append(Stop(cell, decoy, False))
            shown[decoy] += 1
    # In cell order, so that the order of the text in the file says nothing of the route.
    return sorted(stops)


def _steps(route: Route, free: Flags, count: int) -> list[int]:
    """One step in each equal stretch of the route: just past a deep wrong turn, or else near the middle."""
    steps = np.flatnonzero(free[route.cells])
    if len(steps) < count:
        raise JobError(
            f"the solution has room for {len(steps)} of the trail's {count} items; "
            "use a higher difficulty, a larger size or a shorter trail",
            "trail",
        )
    deepest = np.zeros(len(route.cells), int)  # the wrong branch at each step
    np.maximum.at(deepest, route.fork, route.depth)

    def best(stretch: Ints) -> int:
        temptation = np.minimum(deepest[np.maximum(stretch - 1, 0)], 3)
        off_middle = abs(np.arange(len(stretch)) - (len(stretch) - 1) / 2) / len(stretch)
        return int(stretch[(temptation - 4 * off_middle).argmax()])

    return list(map(best, np.array_split(steps, count)))


def _decoy_cells(maze: CarvedMaze, route: Route, free: Flags, steps: list[int], rng: Rng) -> list[int]:
    """First just inside the wrong turns, and then anywhere, so that no region gives itself away."""
    wrong = rng.order(maze.cell_count)
    wrong = wrong[(route.depth[wrong] > 0) & free[wrong]]
    first_turns = wrong[(route.depth[wrong] == 1) & np.isin(route.fork[wrong] + 1, steps)]
    # Wrong branches are nearly as thick with items as the route is.
    per_item = min(max(LEAST_DECOYS, 0.6 * len(wrong) / len(route.cells)), MOST_DECOYS)
    total, centres = int(len(steps) * (1 + per_item)), maze.grid.centres
    taken: list[int] = route.cells[steps].tolist()
    for apart, cells in ((0.1, first_turns), (0.7 * (maze.cell_count / total) ** 0.5, wrong), (1.2, wrong)):
        for cell in cells[: 20 * total].tolist():
            if len(taken) < total and abs(centres[taken] - centres[cell]).min() > apart:
                taken.append(cell)
    return taken[len(steps) :]
