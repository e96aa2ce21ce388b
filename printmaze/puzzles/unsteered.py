"""What `steps` asks of a maze's other keys."""

from printmaze.errors import JobError
from printmaze.grids.tilings import TILINGS
from printmaze.job.model import MazeKeys
from printmaze.job.values import Lettering
from printmaze.puzzles.turns import Turn

SIZE, RINGS, SHAPED_SIZE = (7, 6), (4, 4), (14, 14)
MOST_CELLS = 900


def unsteered(mazes: MazeKeys, turn: Turn) -> MazeKeys:
    """With `steps`, the keys have a size and no level. Any others stay as they are."""
    if not (steps := turn(mazes.steps)):
        return mazes
    for name in ("trail", "reveal"):
        if turn(getattr(mazes, name)):
            raise JobError(f"steps cannot go with {name}; leave one of them out", "steps")
    grid, shape = turn(mazes.grid), turn(mazes.shape)
    if isinstance(shape, Lettering):
        raise JobError("steps cannot go with a shape of letters; use another shape", "steps")
    usual = SIZE if shape in (None, "rectangle") else SHAPED_SIZE
    size = turn(mazes.size) or (RINGS if grid == "circular" else usual)
    if max(size) > MOST_CELLS or (cells := TILINGS[grid].cell_count(size)) > MOST_CELLS:
        raise JobError(f"steps can show at most {MOST_CELLS} cells; use a smaller size", "size", "steps")
    if cells < steps:
        raise JobError(f"a maze of {cells} cells has only {cells} moments; use steps: {cells}", "steps")
    return mazes.model_copy(update={"size": (size,), "difficulty": (None,), "age": (None,)})


def note_on_level(mazes: MazeKeys, turn: Turn) -> str:
    if turn(mazes.difficulty) or (turn(mazes.age) and not turn(mazes.size)):
        return "steps shows an algorithm's own work, so difficulty and age set no level there; size does"
    return ""
