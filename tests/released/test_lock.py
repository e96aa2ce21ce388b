"""A lock keeps its mazes from release to release.

locked.lock has format 1, and holds one maze of each kind. It stands for the locks that users have, so never
write it again: if a test fails, mend the code.
"""

import json
import shutil
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest

import printmaze
from printmaze.grids.packing import packed, unpacked
from printmaze.puzzles.kinds.kind import Kind
from printmaze.puzzles.kinds.table import KINDS, kind_named
from printmaze.puzzles.lock.file import lock_bytes, read_lock
from tests.released.test_mazes import fingerprint

LOCK = Path("locked.lock")
MAZES = """
    LR9Z:02c17083 RULM:8cbbd935 WWK8:af304380 ZK5F:d87452cc A6NN:dd90827b A9DW:eda5c128 LALR:93f278b9
    EDMX:2fb4a756 9RV5:7f0fe48d HTEK:41489f87 5UFK:beb6ca75 74Y2:76641a19 F2ZN:4fd0692f 7NXX:4d8f24e6
"""


@pytest.fixture(autouse=True)
def _with_nothing_carved(_in_empty_folder, monkeypatch):
    for name in ("locked.yaml", "locked.lock"):
        shutil.copy(Path(__file__).with_name(name), name)
    for kind in (Kind, *map(kind_named, KINDS)):
        monkeypatch.setattr(kind, "make", lambda *_: pytest.fail("a locked maze was carved again"))


@pytest.mark.parametrize("page", ["a4", "6x9in"])
def test_a_released_lock_keeps_its_mazes(page):
    job = Path("locked.yaml")
    job.write_text(f"{job.read_text()}page: {{size: {page}}}\n")
    result = printmaze.build(job)
    assert [f"{maze.code}:{fingerprint(maze)}" for maze in result.mazes] == MAZES.split()
    assert "kept 14 of 14 mazes from locked.lock" in result.notes


def test_the_geometry_comes_from_the_lock():
    """A cell that is moved in the lock moves in the maze. Only whole lattices and rings hold none."""
    before, [run] = printmaze.build("locked.yaml").mazes, read_lock(LOCK)
    mazes = [replace(maze, content=json.loads(json.dumps(maze.content))) for maze in run.mazes]
    geometries = [maze.content["maze"]["geometry"] for maze in mazes]
    assert [number for number, geometry in enumerate(geometries, 1) if geometry] == [3, 6, 7, 8, 9, 10]
    for geometry in filter(None, geometries):
        centres = unpacked(geometry["centres"])
        centres[centres.size // 2] += 0.01
        geometry["centres"] = packed(centres)
    LOCK.write_bytes(lock_bytes([run._replace(mazes=mazes)]))
    for old, new, geometry in zip(before, printmaze.build("locked.yaml").mazes, geometries, strict=True):
        assert np.subtract(new.cells, old.cells).sum() == pytest.approx(0.01 if geometry else 0)
