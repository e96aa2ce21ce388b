"""Carve and draw a job's puzzles, none twice: all over the cores, or only those that a page asks for."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple

from printmaze.drawing.figure import Figure, guide_for
from printmaze.drawing.frames import Frame
from printmaze.drawing.ground import floor_of
from printmaze.drawing.scenery import scenery_for
from printmaze.errors import JobError
from printmaze.graphics.paths import VectorPath
from printmaze.job.task import Task
from printmaze.mazes.rng import Rng
from printmaze.puzzles.codes import Codes
from printmaze.puzzles.designs import Design
from printmaze.puzzles.kinds.kind import Content
from printmaze.puzzles.lock.keeping import runs_for
from printmaze.puzzles.puzzle import Puzzle
from printmaze.puzzles.seeds import likeness, redrawn_key, whole_code_of
from printmaze.puzzles.specs import Misfit, Spec
from printmaze.puzzles.steps import Origin, frame_count, frames_of
from printmaze.workers import Workers

REDRAWS = 300  # of a maze that repeats an earlier one
REFITS = 12  # of one that is too large for its page
MAY_REPEAT = 60  # cells; a larger maze has too many forms for two ever to be the same

Encoder = Callable[[Iterable[VectorPath]], dict[VectorPath, bytes]]


class _Request(NamedTuple):
    """The part of a spec that a worker needs."""

    design: Design
    key: str
    walls: str | None
    shows: str | None
    guide: bool
    ground: bool
    locked: Content | None

    @classmethod
    def of(cls, spec: Spec) -> "_Request":
        style, locked = spec.style, spec.kept.content if spec.kept else None
        guide, ground = bool(style.guide), bool(style.ground)
        return cls(spec.design, spec.seed_key, style.walls, spec.shows, guide, ground, locked)

    def with_recipe(self, **changes: Any) -> "_Request":
        return self._replace(design=self.design._replace(recipe=replace(self.design.recipe, **changes)))


class _Made(NamedTuple):
    content: Content
    figure: Figure
    encoded: dict[VectorPath, bytes]
    frames: list[Frame]

    def puzzle(self, spec: Spec, code: str, key: str) -> Puzzle:
        content = self.content
        return Puzzle(
            spec, self.figure, content.exercise, code, content.maze.score.level, content, key, self.frames
        )


def seconds_for(specs: Sequence[Spec]) -> float:
    """A rough guess at the time that making them takes."""
    return sum((spec.cells + 500) * (3e-6 if spec.design.recipe.level else 8e-7) for spec in specs)


class Puzzles:
    """Each is made when it is first asked for, unless `make_all` has started on them."""

    def __init__(
        self, task: Task, specs: Sequence[Spec], has_room: Callable[[Puzzle], bool], hasty: bool = False
    ) -> None:
        """`has_room` says whether a puzzle fits its pages, or raises if its sketch does not.

        If `hasty`, a maze that is slow to come is given up. Those that do come are the same.
        """
        self.task, self.specs, self._has_room, self._hasty = task, specs, has_room, hasty
        self.unmade: list[Misfit] = []  # those that could not be carved
        self.encoded: dict[VectorPath, bytes] = {}  # the figures' paths, as `make_all` had them encoded
        self._made: dict[Spec, Puzzle] = {}
        self.codes = Codes(task.job.redo)
        self.rejected: list[bytes] = []  # the fingerprints of the mazes that `redo` named by code
        self._seen: set[bytes] = set()
        self._heed_lock()
        self._locked_codes = {
            spec: self.codes.take(spec.kept.locked.code, spec.kept.locked.whole_code)
            for spec in specs
            if spec.kept
        }
        self._coming: Iterator[tuple[Spec, _Made | JobError]] | None = None
        self._small = deque(spec for spec in specs if spec.cells <= MAY_REPEAT)

    def make_all(self, workers: Workers, encode: Encoder | None = None) -> None:
        """Workers also `encode` each figure's paths, which would otherwise all fall to one core."""
        waiting = [spec for spec in self.specs if spec not in self._made]
        requests = list(map(self._request, waiting))
        results = workers.map(partial(_make, encode=encode), requests, seconds_for(waiting), "Carving")
        self._coming = ((spec, made) for made, spec in zip(results, waiting, strict=True))

    def __getitem__(self, spec: Spec) -> Puzzle:
        while spec not in self._made:
            if self._coming:
                self._accept(*next(self._coming))
                if len(self._made) == len(self.specs):
                    next(self._coming, None)  # so that the workers, and their progress bar, finish
            elif spec.cells > MAY_REPEAT:
                self._accept(spec, _make(self._request(spec)))
            else:  # whether a small maze is a repeat depends on the small ones before it
                self._accept(self._small[0], _make(self._request(self._small[0])))
                self._small.popleft()
        return self._made[spec]

    def __iter__(self) -> Iterator[Puzzle]:
        return map(self.__getitem__, self.specs)

    def _request(self, spec: Spec) -> _Request:
        request = _Request.of(spec)
        may_settle = spec.design.recipe.slack  # for another level, and haste would change which
        return request.with_recipe(hasty=True) if self._hasty and not may_settle else request

    def _heed_lock(self) -> None:
        """No new maze may repeat one that the lock holds or has rejected, whether it has a place or not."""
        for run in runs_for(self.task):
            self._seen.update(map(bytes.fromhex, [*run.rejected, *(maze.fingerprint for maze in run.mazes)]))
            self.codes.matched.update(entry for entry in run.redo if isinstance(entry, str))
            for maze in run.mazes:
                self.codes.matched.update(self.codes.naming(maze.code, maze.whole_code))

    def _accept(self, spec: Spec, made: _Made | JobError) -> None:
        if spec.kept and isinstance(made, _Made):
            return self._keep(made.puzzle(spec, self._locked_codes[spec], spec.seed_key), made)
        request = self._request(spec)
        for redraw in range(REDRAWS):
            if isinstance(made, JobError):
                break
            walls, whole_code = likeness(made.content), whole_code_of(made.content)
            puzzle = made.puzzle(spec, self.codes.offer(whole_code), request.key)
            if walls in self._seen:
                request = request._replace(key=redrawn_key(spec.seed_key, redraw))
            elif redraw < REFITS and not self._has_room(puzzle):
                # Its sketch fits, so it is steering that has outgrown the plan.
                request = request.with_recipe(may_grow=False)._replace(key=redrawn_key(spec.seed_key, redraw))
            else:
                self._seen.add(walls)
                self.codes.take(puzzle.code, whole_code)
                entries = self.codes.naming(puzzle.code, whole_code)
                if not entries:
                    return self._keep(puzzle, made)
                self.codes.matched.update(entries)
                self.rejected.append(walls)
                request = request._replace(key=redrawn_key(spec.seed_key, redraw))
            made = _make(request)
        error = made if isinstance(made, JobError) else self._too_few(spec)
        self.unmade.append(Misfit(spec, error))
        raise self.task.located(
            error, spec.section.position, spec.named(len(self.specs) > 1), spec.pupil.group
        )

    def _keep(self, puzzle: Puzzle, made: _Made) -> None:
        self._made[puzzle.spec] = puzzle
        self.encoded.update(made.encoded)
        recipe = puzzle.spec.design.recipe
        if (recipe.slack or recipe.is_lettered) and abs(puzzle.measured_level - puzzle.level) > 0.26:
            level = "the level of their age" if recipe.slack else "their level in the shape of their text"
            self.task.note(f"some mazes cannot reach {level}, and have the nearest that they can")
        if len(self._made) == len(self.specs):
            for code in self.codes.entries:
                if code not in self.codes.matched:
                    self.task.note(f"redo: no maze has the code {code}")

    def _too_few(self, spec: Spec) -> JobError:
        found = sum(other.design_key == spec.design_key for other in self._made)
        alike = all(
            other.design_key == spec.design_key and other.section is spec.section for other in self.specs
        )
        return JobError(
            f"there are not that many different mazes of this kind: only {found} were found; "
            f"use {f'count: {found}' if alike else 'fewer of them'}, or a larger size",
            "count",
            "size",
        )


def _make(request: _Request, encode: Encoder | None = None) -> _Made | JobError:
    """An error is returned, not raised, so that it stays with its maze when a worker makes several."""
    recipe, kind = request.design.recipe, request.design.kind
    try:
        content = request.locked or kind.make(recipe, Rng(request.key))
        frames = []
        if frame_count(request.design, request.walls):
            frames = frames_of(content.maze, Origin(request.design, request.key), request.walls)
    except JobError as error:
        return error
    figure = kind.draw(content, request.walls, request.shows)
    if request.guide:
        figure = figure._replace(guide=guide_for(content.maze, figure))
    if request.ground and not figure.roads:
        figure = figure._replace(floor=floor_of(content.maze, request.walls == "rounded", figure.outlined))
    if recipe.has_islands:
        figure = figure._replace(
            scenery=scenery_for(figure.islands, recipe.scenery, Rng(f"{request.key} scenery"))
        )
    paths = [layer.path for layer in figure.walls] + ([figure.answer] if figure.answer else [])
    return _Made(content, figure, encode(paths) if encode else {}, frames)
