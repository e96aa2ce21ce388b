"""A puzzle's `Content` as plain data and back.

Locks hold these names, so they never change. What a new kind of puzzle adds to `Content` gets a new name in
`plain_content`, and `content_from` reads it with a default, as older locks lack it.
"""

import json
from base64 import b64decode

from printmaze.grids.blueprint import Blueprint
from printmaze.grids.clearings import Scene
from printmaze.grids.doors import End
from printmaze.grids.geometry import geometry_of
from printmaze.grids.packing import Plain, packed, packed_bytes, unpacked, xy
from printmaze.grids.shapes import Shape
from printmaze.grids.tilings import TILINGS, Lattice, Rings
from printmaze.mazes.difficulty import Score
from printmaze.mazes.maze import CarvedMaze
from printmaze.mazes.recipe import MOST_CELLS
from printmaze.puzzles.kinds.kind import Choice, Content, Exercise, Stop


def plain_content(content: Content) -> Plain:
    maze, stops, exercise, choices = content
    asks = exercise and {"answers": exercise.answers, "is_word": exercise.is_word, "breaks": exercise.breaks}
    return {"stops": stops, "choices": choices, "exercise": asks, "maze": _plain_maze(maze)}


def content_from(plain: Plain, shape: Shape | None) -> Content:
    """`shape` is that of the place, and gives only the picture that is drawn behind the maze."""
    asks = plain["exercise"]
    exercise = asks and Exercise(asks["answers"], asks["is_word"], tuple(asks["breaks"]))
    choices = tuple(Choice(*choice) for choice in plain["choices"])
    return Content(_maze(plain["maze"], shape), [Stop(*stop) for stop in plain["stops"]], exercise, choices)


def _plain_maze(maze: CarvedMaze) -> Plain:
    blueprint, score = maze.blueprint, maze.score
    scene = blueprint.scene
    return {
        "tiling": blueprint.tiling,
        "size": list(map(int, blueprint.size)),
        "cells": int(maze.cell_count),
        "scene": scene and [bool(scene.clearings), bool(scene.scenery)],
        "start": _plain_end(maze.start),
        "finish": _plain_end(maze.finish),
        "score": [float(score.effort), float(score.luck), int(score.junctions)],
        "hides_picture": bool(maze.hides_picture),
        "open": packed_bytes(maze.open_bits),
        "crossings": packed(maze.crossings),
        "tunnels": packed(maze.tunnels),
        "route": packed(maze.route),
        "geometry": _geometry(blueprint),
    }


def _geometry(blueprint: Blueprint) -> Plain | None:
    """None for a whole lattice or whole rings, whose cells are numbered alike in every release."""
    is_whole = blueprint == Blueprint(blueprint.tiling, blueprint.size)
    if is_whole and isinstance(TILINGS[blueprint.tiling], Lattice | Rings):
        return None
    return geometry_of(blueprint.grid)


def _maze(plain: Plain, shape: Shape | None) -> CarvedMaze:
    tiling, (columns, rows) = plain["tiling"], plain["size"]
    if max(columns, rows) > MOST_CELLS or TILINGS[tiling].cell_count((columns, rows)) > 4 * MOST_CELLS:
        raise ValueError("a grid is too large")
    scene = plain["scene"] and Scene(*plain["scene"])
    geometry = json.dumps(plain["geometry"]) if plain["geometry"] else ""
    maze = CarvedMaze(
        blueprint=Blueprint(tiling, (columns, rows), shape, scene, geometry=geometry),
        cell_count=plain["cells"],
        open_bits=b64decode(plain["open"]),
        crossings=unpacked(plain["crossings"]),
        tunnels=unpacked(plain["tunnels"]),
        start=_end(*plain["start"]),
        finish=_end(*plain["finish"]),
        route=unpacked(plain["route"]),
        score=Score(*plain["score"]),
        hides_picture=plain["hides_picture"],
    )
    if (maze.grid.size, (maze.grid.links.shape[1] + 7) // 8) != (maze.cell_count, len(maze.open_bits)):
        raise ValueError("a maze does not suit its grid")
    return maze


def _plain_end(end: End) -> list[object]:
    return [int(end.cell), None if end.door is None else int(end.door), xy(end.side)]


def _end(cell: int, door: int | None, side: list[float]) -> End:
    return End(cell, door, complex(*side))
