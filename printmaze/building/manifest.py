"""The manifest: what was built and where each maze lies, for other programs to read."""

import json
from collections.abc import Sequence

from printmaze import __version__
from printmaze.layout.book.edition import Edition, Spot
from printmaze.puzzles.making import Puzzle

FORMAT = 1


def manifest(seed: str, puzzles: Sequence[Puzzle], edition: Edition) -> bytes:
    """Files are named without their folder, as they all lie beside the manifest."""
    mazes = [
        {
            "number": puzzle.spec.number,
            "section": puzzle.spec.section.title or None,
            "name": puzzle.spec.pupil.name or None,
            "grid": puzzle.spec.order.recipe.grid,
            "algorithm": puzzle.spec.order.recipe.algorithm,
            "cells": puzzle.maze.cell_count,
            "level": round(puzzle.maze.score.level, 2),
            "solution_length": 0 if puzzle.maze.closed else len(puzzle.maze.route),
            "puzzle": _spot(edition.puzzles[puzzle]),
            "answer": _spot(edition.keys[puzzle]) if puzzle in edition.keys else None,
        }
        for puzzle in puzzles
    ]
    head = {
        "format": FORMAT,
        "version": __version__,
        "seed": seed,
        "files": [path.name for path in edition.documents],
    }
    # A maze to a line: easy to read, and to compare between builds.
    lines = ",\n  ".join(map(json.dumps, mazes))
    return f'{json.dumps(head)[:-1]},\n "mazes": [\n  {lines}\n]}}\n'.encode()


def _spot(spot: Spot) -> dict[str, object]:
    return {"file": spot.file.name, "page": spot.page, "box": [round(side, 2) for side in spot.box]}
