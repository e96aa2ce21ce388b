"""A puzzle as pages see it: finished, or only sketched."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from printmaze.drawing.figure import Figure
from printmaze.errors import JobError
from printmaze.mazes.difficulty import LEVELS
from printmaze.mazes.rng import Rng
from printmaze.mazes.row_algorithms import ROW_ALGORITHMS
from printmaze.mazes.search import LARGE
from printmaze.mazes.steering import make_maze
from printmaze.puzzles.kinds.kind import Content, Exercise
from printmaze.puzzles.specs import Spec

if TYPE_CHECKING:
    from printmaze.drawing.frames import Frame
    from printmaze.puzzles.lock.file import Kept

WIDEST_CODE = "WWWW"


@dataclass(frozen=True, eq=False, repr=False)
class Sketch:
    """All that it takes to lay a puzzle out."""

    spec: Spec
    figure: Figure
    exercise: Exercise | None
    code: str
    measured_level: float

    @property
    def level(self) -> float:
        """The level asked for, or else the one measured."""
        kept, recipe = self.spec.kept, self.spec.design.recipe
        if recipe.reveal and recipe.level:  # its long route measures high, but is no harder to follow
            return recipe.level
        return (kept.locked.target if kept else recipe.target) or self.measured_level


@dataclass(frozen=True, eq=False, repr=False)
class Puzzle(Sketch):
    """With its maze."""

    content: Content
    seed_key: str  # its spec's, unless it had to be drawn again
    frames: "Sequence[Frame]"  # if it is shown more than once


PuzzleSource = Callable[[Spec], Sketch]


def sketch_of(spec: Spec) -> Sketch:
    """A stand-in of the right size, from the job alone.

    A locked maze stands for itself, unless it was carved for this very plan: locking must move no page.
    """
    if spec.kept and not spec.kept.as_planned:
        return kept_sketch_of(spec, spec.kept)
    recipe, kind = spec.design.recipe, spec.design.kind
    figure, exercise = kind.sketch(recipe, spec.style.walls, spec.shows)
    return Sketch(spec, figure, exercise, WIDEST_CODE, recipe.level or LEVELS["medium"])


def kept_sketch_of(spec: Spec, kept: "Kept") -> Sketch:
    content = kept.content
    figure = spec.design.kind.draw(content, spec.style.walls, spec.shows)
    return Sketch(spec, figure, content.exercise, kept.locked.code, content.maze.score.level)


def shrunk_sketch_of(spec: Spec) -> Sketch | None:
    """Loops on a row algorithm can be steered only by size, so its grid may always end up smaller."""
    recipe = spec.design.recipe
    if recipe.size or not recipe.loops or recipe.algorithm not in ROW_ALGORITHMS or spec.cells > LARGE:
        return None
    try:
        size = make_maze(recipe, Rng("sketch")).blueprint.size
    except JobError:
        return None
    sized = replace(spec, design=spec.design._replace(recipe=replace(recipe, size=size)))
    return replace(sketch_of(sized), spec=spec)
