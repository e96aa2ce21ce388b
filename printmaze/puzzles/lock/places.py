"""Which locked maze goes to which place."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

import numpy as np

from printmaze.graphics.pictures import Picture
from printmaze.job.values.pictures import Lettering
from printmaze.job.words import substitute
from printmaze.puzzles.asked import Asked
from printmaze.puzzles.lock.file import Locked, LockedRun
from printmaze.puzzles.specs import Spec

REACH = 500  # thousandths of a level, between a place and a maze that it may take
WORTH = 10**10  # of keeping one more maze; the squares of all misses never add up to it
SKIP_PLACE, SKIP_MAZE, TAKE = range(3)

Pairing = list[tuple[int, int]]  # the index of a place, and of its maze


class Wish(NamedTuple):
    """What a place asks for, whatever the page."""

    pupil: str
    namesake: int
    shaping: str
    level: float  # 0 if there is none


def wishes_of(specs: Iterable[Spec]) -> list[Wish]:
    """Locks hold each `shaping` as text, so its words are fixed, and a new key goes in only when set."""

    @cache
    def digest(file: Path) -> str:
        """Git changes the line ends of an SVG file from one computer to the next."""
        return sha256(file.read_bytes().replace(b"\r\n", b"\n")).hexdigest()[:16]

    def named(shape: Picture | Lettering | None, asked: Asked) -> str | None:
        if isinstance(shape, Lettering):
            return f"text {substitute(shape.text, asked.placeholders)}"
        return f"file {digest(shape)}" if isinstance(shape, Path) else shape

    def wish(spec: Spec) -> Wish:
        asked = spec.asked._replace(**spec.theming.wanted) if spec.theming else spec.asked
        asked, kind = asked.for_steps(), spec.design.kind
        shaping = {
            "grid": asked.grid,
            "size": asked.size and f"{asked.size[0]}x{asked.size[1]}",
            "algorithm": asked.algorithm,
            "branching": asked.algorithm == "growing-tree" and float(asked.branching),
            "shape": asked.is_shaped and named(asked.shape, asked),
            "outline": asked.is_shaped and asked.outline == "cells" and "cells",
            "ends": asked.ends_or_default,
            "loops": asked.loops and f"{asked.loops.passages} {asked.loops.share or 0}",
            "weave": float(asked.weave),
            "reveal": named(asked.reveal, asked),
            "scenery": any(asked.scenery) and "on",
            "tracing": asked.tracing and "on",
            "trail": kind.stops and kind.seed_text,
        }
        text = ", ".join(f"{name}: {value}" for name, value in shaping.items() if value)
        return Wish(spec.pupil.listed, spec.pupil.namesake, text, asked.level or 0)

    return list(map(wish, specs))


def wish_of(maze: Locked) -> Wish:
    return Wish(maze.pupil, maze.namesake, maze.shaping, maze.level)


def allotted(wishes: Sequence[Wish], runs: Sequence[LockedRun]) -> dict[int, tuple[Locked, LockedRun]]:
    """A maze for each place that can have one, by the place's index. The run that suits best gives first."""

    def merit(run: LockedRun) -> tuple[int, float, int]:
        pairs = _paired(wishes, list(map(wish_of, run.mazes)))
        missed = sum(abs(wishes[place].level - run.mazes[maze].level) for place, maze in pairs)
        return len(pairs), -round(missed, 3), -len(run.mazes)

    given: dict[int, tuple[Locked, LockedRun]] = {}
    for run in sorted(runs, key=merit, reverse=True) if len(runs) > 1 else runs:
        places = [place for place in range(len(wishes)) if place not in given]
        if not places:
            break
        used = {maze.fingerprint for maze, _ in given.values()}
        mazes = [maze for maze in run.mazes if maze.fingerprint not in used]
        pairs = _paired([wishes[place] for place in places], list(map(wish_of, mazes)))
        given |= {places[place]: (mazes[maze], run) for place, maze in pairs}
    return given


def _paired(places: Sequence[Wish], mazes: Sequence[Wish]) -> Pairing:
    """As many as can be. Mazes keep the book's order, unless more are kept by the order of their levels."""
    pairs, offers = Pairing(), _alike(mazes)
    for kind, wanted in _alike(places).items():
        offered = offers[kind]
        in_order = _aligned(wanted, offered)
        if len(in_order) < min(len(wanted), len(offered)):
            in_order = max(in_order, _aligned(sorted(wanted), sorted(offered)), key=len)
        pairs += in_order
    return pairs


def _alike(wishes: Sequence[Wish]) -> dict[tuple[str, int, str], list[tuple[int, int]]]:
    """The level, in thousandths, and the index of each, by all else that it asks."""
    groups = defaultdict(list)
    for index, wish in enumerate(wishes):
        groups[wish.pupil, wish.namesake, wish.shaping].append((round(1000 * wish.level), index))
    return groups


def _aligned(places: list[tuple[int, int]], mazes: list[tuple[int, int]]) -> Pairing:
    """The most pairs that keep both orders; of those the nearest in level, and then the earliest."""
    side_by_side = list(zip(places, mazes, strict=False))
    if all(place[0] == maze[0] for place, maze in side_by_side):
        return [(place[1], maze[1]) for place, maze in side_by_side]
    levels = np.array([level for level, _ in mazes], np.int64)
    best, moves = np.zeros(len(mazes) + 1, np.int64), []
    for level, _ in places:
        miss = abs(levels - level)
        taken = np.where(miss <= REACH, best[:-1] + WORTH - miss**2, 0)
        row = np.maximum.accumulate(np.append(0, np.maximum(best[1:], taken)))
        move = np.select([row[1:] == best[1:], row[1:] == row[:-1]], [SKIP_PLACE, SKIP_MAZE], TAKE)
        moves.append(move.astype(np.int8))
        best = row
    pairs, place, maze = Pairing(), len(places) - 1, len(mazes) - 1
    while place >= 0 and maze >= 0:
        step = moves[place][maze]
        if step == TAKE:
            pairs.append((places[place][1], mazes[maze][1]))
        if step != SKIP_MAZE:
            place -= 1
        if step != SKIP_PLACE:
            maze -= 1
    return pairs
