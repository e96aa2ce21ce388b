"""Who and what appears in a run of mazes. A book's own pages and its cover take their look from it."""

from collections.abc import Iterable, Sequence
from statistics import median
from typing import NamedTuple

from printmaze.graphics.marks import WHITE, Color
from printmaze.graphics.pictures import Picture, is_picture
from printmaze.mazes.difficulty import LEVELS
from printmaze.puzzles.specs import Spec
from printmaze.puzzles.style import MazeStyle


class Cast(NamedTuple):
    style: MazeStyle  # of the first maze
    level: float  # of the middle one
    heroes: list[Picture]
    prizes: list[Picture]
    scenery: list[Picture]
    shapes: list[Picture]
    pairs: list[tuple[Picture, Picture | None]]  # each hero, with the prize that it seeks
    ground: Color | None  # the first that is not white

    @property
    def has_pictures(self) -> bool:
        """Shapes alone are no reason to illustrate a book: those for adults have them too."""
        return bool(self.heroes or self.scenery) and self.style.art.mode != "none"


def cast_of(specs: Sequence[Spec]) -> Cast:
    recipes = [spec.design.recipe for spec in specs]
    ends = dict.fromkeys((spec.style.start, spec.style.finish) for spec in specs)
    grounds = (spec.style.ground for spec in specs)
    return Cast(
        style=specs[0].style,
        level=median(recipe.level or LEVELS["medium"] for recipe in recipes),
        heroes=_distinct(spec.style.start for spec in specs),
        prizes=_distinct(spec.style.finish for spec in specs),
        scenery=_distinct(picture for recipe in recipes for picture in recipe.scenery),
        shapes=_distinct(recipe.shape.source for recipe in recipes if recipe.shape),
        ground=next((ground for ground in grounds if ground and ground != WHITE), None),
        pairs=[(hero, prize if is_picture(prize) else None) for hero, prize in ends if is_picture(hero)],
    )


def _distinct(pictures: Iterable[object]) -> list[Picture]:
    return list(filter(is_picture, dict.fromkeys(pictures)))
