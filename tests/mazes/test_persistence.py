"""Near the limit of a grid, the seed does not decide whether a level is reached."""

import pytest

from printmaze.mazes.recipe import Recipe
from printmaze.mazes.rng import Rng
from printmaze.mazes.steering import OutOfReach, make_maze
from printmaze.puzzles.kinds.kind import Kind


def test_a_seed_that_steering_fails_on_gets_its_level_as_others_do():
    recipe = Recipe(level=1.9, size=(5, 5), algorithm="binary-tree")
    with pytest.raises(OutOfReach):
        make_maze(recipe, Rng("c"))
    assert Kind().make(recipe, Rng("c")).maze.score.level == pytest.approx(1.9, abs=0.25)
