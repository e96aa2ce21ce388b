"""Puzzles that show how their mazes were made."""

from printmaze.drawing.figure import draw
from printmaze.drawing.frames import Frame, frame_at
from printmaze.errors import JobError
from printmaze.mazes.maze import CarvedMaze
from printmaze.mazes.moments import Replay, events_of
from printmaze.mazes.recording import Carving, Passage, Recorder
from printmaze.puzzles.designs import Design
from printmaze.puzzles.style import WITH_GRAPH


def passages_in_order(maze: CarvedMaze, design: Design, key: str) -> list[Passage]:
    """In the order of their opening, each with the lower cell first. Loops come last."""
    if not (carving := _carving(maze, design, key)):
        return []
    passages = [*carving.passages, *maze.passages.T.tolist()]
    return list(dict.fromkeys((min(pair), max(pair)) for pair in passages))


def possible_events(design: Design, walls: str | None) -> list[str]:
    """The page keeps room for the longest, so that no seed can change its layout."""
    events = ["step_graph"] if walls == WITH_GRAPH else []
    if design.steps:
        events += events_of(design.recipe.algorithm) + (["step_crossings"] if design.recipe.weave else [])
    return [*events, _last_event(design)]


def frames_of(maze: CarvedMaze, design: Design, key: str, walls: str | None) -> list[Frame]:
    frames = []
    if design.steps:
        if not (carving := _carving(maze, design, key)):
            raise JobError("this locked maze cannot be carved again; redo it, or leave out steps", "steps")
        moments = Replay(maze, design.recipe.algorithm, carving).moments(design.steps - 1)
        frames = [frame_at(maze, moment, walls) for moment in moments]
    frames.append(Frame(None, _last_event(design), maze.passages.shape[1] if design.steps else None))
    if walls == WITH_GRAPH:
        frames.append(Frame(draw(maze, "graph", None), "step_graph"))
    return frames


def _carving(maze: CarvedMaze, design: Design, key: str) -> Carving | None:
    """None for a steered maze, whose walls move after carving, and for one that the key does not give."""
    recipe, recorder = design.recipe, Recorder(key)
    if recipe.target or recipe.tracing or not design.kind.has_walls:
        return None
    again = design.kind.make(recipe, recorder).maze
    return recorder.carving_within(maze.passages) if again.open_bits == maze.open_bits else None


def _last_event(design: Design) -> str:
    if not design.steps:
        return "step_maze"
    return "step_loops" if design.recipe.loops else "step_finished"
