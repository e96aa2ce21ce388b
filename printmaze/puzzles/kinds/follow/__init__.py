"""A field of items with no walls, where the right ones make the only way through."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from hashlib import sha256
from pathlib import Path
from typing import ClassVar, Self

import numpy as np

from printmaze.arrays import bounds_of
from printmaze.drawing.figure import Figure, Gate, Item, blank
from printmaze.drawing.stones import BANK, SHORE, Stone, Stones, faces_at, line_through, paths_of, segments
from printmaze.graphics.pictures import Picture, is_emoji
from printmaze.grids.blueprint import Blueprint
from printmaze.grids.doors import End
from printmaze.job.model import TrailKeys
from printmaze.mazes.difficulty import LOWEST, Score, effort_of
from printmaze.mazes.fields import field_of
from printmaze.mazes.maze import CarvedMaze
from printmaze.mazes.recipe import Recipe
from printmaze.mazes.rng import Rng
from printmaze.puzzles.asked import Asked
from printmaze.puzzles.kinds.follow.multiples import multiples_and_misses
from printmaze.puzzles.kinds.follow.sizes import BESIDE, ems_of, pitch_for, sized
from printmaze.puzzles.kinds.kind import Content, Directions, Kind, Stop
from printmaze.puzzles.nominal_page import Room

PICTURE_EMS = 1.7  # a picture needs as much room as text of that width
MOST_LISTED, MOST_PICTURED, LONGEST_LIST = 12, 6, 70  # in the rule: items, pictures and letters
EXAMPLES = 4  # from a list that is longer


@dataclass(frozen=True)
class FollowField(Kind):
    has_walls: ClassVar[bool] = False
    how_to_play: ClassVar[str] = "how_follow"
    stops = 1

    right: tuple[str | Path, ...]
    wrong: tuple[str | Path, ...]
    multiples_of: int
    up_to: int
    age: float | None
    beside: Picture | None = None  # a shape that is too fine for the field

    @classmethod
    def of(cls, keys: TrailKeys, asked: Asked) -> Self:
        assert keys.follow
        own, number = keys.follow, keys.follow.multiples_of or 0
        right, wrong = (tuple(dict.fromkeys(items)) for items in (own.right, own.wrong))
        return cls(right, wrong, number, own.up_to or 12 * number, asked.years)

    @cached_property
    def seed_text(self) -> str:
        def told(item: str | Path) -> str:
            return sha256(item.read_bytes()).hexdigest() if isinstance(item, Path) else item

        right, wrong = list(map(told, self.right)), list(map(told, self.wrong))
        return f"follow {right!a} {wrong!a} {self.multiples_of} {self.up_to}"

    @property
    def rule(self) -> Directions:
        if self.multiples_of:
            return Directions("follow_multiples", (str(self.multiples_of),))
        pictures = tuple(item for item in self.right if self._name(item) in self._pictures)
        letters = sum(len(str(item)) for item in self.right if item not in pictures)
        if len(self.right) > MOST_LISTED or len(pictures) > MOST_PICTURED or letters > LONGEST_LIST:
            shown = self.right[:EXAMPLES]
            return Directions("follow_like", shown, tuple(item for item in shown if item in pictures))
        return Directions("follow_one" if len(self.right) == 1 else "follow_these", self.right, pictures)

    def cell_width(self, type_size: float) -> float:
        return pitch_for(type_size, self._ems, "square")

    def laid_out(self, recipe: Recipe, room: Room | None) -> tuple[Recipe, Self, list[str]]:
        recipe, beside, notes = sized(recipe, room, self._ems, self.age)
        return recipe, replace(self, beside=beside), notes

    def example(self, solved: bool) -> Self:
        return replace(self, right=self.right[:EXAMPLES], wrong=self.wrong[:EXAMPLES]) if solved else self

    def make(self, recipe: Recipe, rng: Rng) -> Content:
        blueprint = recipe.blueprint()
        grid = blueprint.grid
        way = field_of(grid, recipe.ends).way(rng)
        score = Score(effort_of(recipe.level or LOWEST), 0.5**way.leads, way.leads)
        maze = CarvedMaze.flat(blueprint, way.ends, np.array(way.route), score)
        if self.multiples_of:
            stocks = multiples_and_misses(self.multiples_of, self.up_to, rng)
        else:
            stocks = list(map(self._name, self.right)), list(map(self._name, self.wrong))
        right, wrong = (_dealt(stock, rng) for stock in stocks)
        is_right = [cell in way.right for cell in range(grid.size)]
        stops = [Stop(cell, next(right if its else wrong), its) for cell, its in enumerate(is_right)]
        return Content(maze, stops, None)

    def draw(self, content: Content, walls: str | None, shows: str | None) -> Figure:
        maze, centres = content.maze, content.maze.grid.centres
        figure = self._blank(maze.blueprint, maze.start, maze.finish, shows)
        assert figure.stones and figure.start
        stone, route = figure.stones.stone, centres[maze.route]
        faces, bridges = paths_of(maze.grid, stone)
        on_route = set(maze.route.tolist())
        items = [(text, complex(centres[cell]), cell in on_route) for cell, text, _ in content.stops]
        stones = figure.stones._replace(
            items=items,
            faces=faces,
            bridges=bridges,
            doorsteps=segments(np.array([figure.start.at, route[0], route[-1], figure.finish.at])),
            route_faces=faces_at(route, stone),
        )
        answer = line_through(np.array([figure.start.at, *route, figure.finish.at])) if shows else None
        return figure._replace(stones=stones, answer=answer)

    def sketch(self, recipe: Recipe, walls: str | None, shows: str | None) -> tuple[Figure, None]:
        blueprint = recipe.blueprint()
        return self._blank(blueprint, *field_of(blueprint.grid, recipe.ends).ends[0], shows), None

    def _blank(self, blueprint: Blueprint, start: End, finish: End, shows: str | None) -> Figure:
        grid = blueprint.grid
        low, high = bounds_of(grid.centres)
        stone = Stone.on(blueprint.tiling, grid.pitch)
        shore = complex(stone.size.real / 2 + BANK * grid.pitch, SHORE * grid.pitch)
        low, high = low - shore, high + shore

        def gate(end: End) -> Gate:
            out = end.side * (shore.real if end.side.real else shore.imag)
            return Gate(complex(grid.centres[end.cell]) + out, end.side, end.side, 0, [])

        beside = None
        if self.beside:
            width = BESIDE * (high - low).real
            beside = self.beside, complex(high.real + 0.54 * width, (low + high).imag / 2), 0.92 * width
            high += width
        return blank(grid, start, finish, None, False, False)._replace(
            low=low,
            high=high,
            opening=stone.size.imag,
            shows=shows and "path",
            start=gate(start),
            finish=gate(finish),
            items=[Item("", 0j, stone.size.imag, True)],
            stones=Stones(stone, self._ems, self._pictures, beside),
        )

    def _name(self, item: str | Path) -> str:
        """A file goes by its name, and by its folder too if it has a namesake."""
        if isinstance(item, str):
            return item
        others = (other for other in (*self.right, *self.wrong) if other != item)
        is_shared = any(Path(other).name == item.name for other in others)
        return f"{item.parent.name}/{item.name}" if is_shared else item.name

    @cached_property
    def _pictures(self) -> dict[str, Picture]:
        items = (*self.right, *self.wrong)
        return {self._name(item): item for item in items if isinstance(item, Path) or is_emoji(item)}

    @cached_property
    def _ems(self) -> float:
        names = list(map(self._name, (*self.right, *self.wrong))) or [str(self.up_to)]
        return max(PICTURE_EMS if name in self._pictures else ems_of(name) for name in names)


def _dealt(stock: list[str], rng: Rng) -> Iterator[str]:
    """Each comes once before any comes again."""
    while True:
        yield from rng.shuffled(stock)
