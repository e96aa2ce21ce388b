"""The manifest: what was built and where each maze lies, for other programs to read."""

import json

from printmaze import __version__
from printmaze.building.edition import Edition, Spot
from printmaze.puzzles.puzzle import Puzzle
from printmaze.units import MM

FORMAT = 1


def manifest(edition: Edition) -> bytes:
    """Once every page is laid out. Files are named without their folder, as they lie beside the manifest."""
    mazes = [_entry(puzzle, edition) for puzzle in edition.puzzles]
    files = [path.name for path in edition.files]
    head = {"format": FORMAT, "version": __version__, "seed": edition.task.seed, "files": files}
    # A maze to a line: easy to read, and to compare between builds.
    entries = ", ".join(f'"{name}": {json.dumps(value)}' for name, value in head.items())
    lines = ",\n  ".join(map(json.dumps, mazes))
    return f'{{{entries},\n "mazes": [\n  {lines}\n]}}\n'.encode()


def _entry(puzzle: Puzzle, edition: Edition) -> dict[str, object]:
    spec, maze = puzzle.spec, puzzle.content.maze
    spot, key = edition.puzzle_spots[spec], edition.key_spots.get(spec)
    return {
        "number": spec.number,
        "code": puzzle.code,
        "section": spec.section.title or None,
        "name": spec.pupil.name or None,
        "grid": spec.design.recipe.grid,
        "algorithm": spec.design.recipe.algorithm,
        "cells": maze.cell_count,
        "level": round(puzzle.measured_level, 2),
        "corridor": round(spot.scale * maze.grid.stride / MM, 2),
        "solution_length": 0 if maze.closed else len(maze.route),
        "puzzle": _spot(spot),
        "answer": _spot(key) if key else None,
    }


def _spot(spot: Spot) -> dict[str, object]:
    return {"file": spot.file.name, "page": spot.page, "box": [round(side, 2) for side in spot.box]}
