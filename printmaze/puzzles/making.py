"""Carve and draw a job's puzzles, none twice: all over the cores, or only those that a page asks for."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from printmaze.drawing.figure import Figure, guide_for
from printmaze.drawing.ground import floor_of
from printmaze.drawing.scenery import scenery_for
from printmaze.errors import JobError
from printmaze.graphics.paths import VectorPath
from printmaze.job.task import Task
from printmaze.mazes.rng import Rng
from printmaze.puzzles.designs import Design
from printmaze.puzzles.kinds.kind import Content
from printmaze.puzzles.puzzle import Puzzle
from printmaze.puzzles.register import Register
from printmaze.puzzles.seeds import identify, redrawn_key
from printmaze.puzzles.specs import Misfit, Spec
from printmaze.workers import Workers

if TYPE_CHECKING:
    from printmaze.drawing.frames import Frame

REDRAWS = 300  # of a maze that repeats an earlier one
REFITS = 12  # of one that is too large for its page
MAY_REPEAT = 60  # cells; a larger maze has too many forms for two ever to be the same

Encoder = Callable[[Iterable[VectorPath]], dict[VectorPath, bytes]]


class _Request(NamedTuple):
    """The part of a spec that a worker needs."""

    design: Design
    key: str
    locked: Content | None
    walls: str | None
    shows: str | None
    guide: bool
    ground: bool
    in_frames: bool


class _Made(NamedTuple):
    content: Content
    likeness: bytes
    whole_code: str
    figure: Figure
    encoded: dict[VectorPath, bytes]
    frames: "Sequence[Frame]"


def seconds_for(specs: Sequence[Spec]) -> float:
    """A rough guess at the time that making them takes."""
    return sum((spec.cells + 500) * (3e-6 if spec.design.recipe.level else 8e-7) for spec in specs)


class Puzzles:
    """Each is made when it is first asked for, unless `make_all` has started on them."""

    def __init__(
        self,
        task: Task,
        specs: Sequence[Spec],
        misfit: Callable[[Puzzle], JobError | None],
        hasty: bool = False,
    ) -> None:
        """`misfit` says why a puzzle does not fit its pages, if so, and raises if its sketch does not.

        If `hasty`, a maze that is slow to come is given up. Those that do come are the same.
        """
        self.task, self.specs, self._misfit, self._hasty = task, specs, misfit, hasty
        self.unmade: list[Misfit] = []  # those that could not be carved
        self.encoded: dict[VectorPath, bytes] = {}  # the figures' paths, as `make_all` had them encoded
        self.register = Register(task)
        self._locked_codes = {
            spec: self.register.take(spec.kept.locked.code, spec.kept.locked.whole_code)
            for spec in specs
            if spec.kept
        }
        self._made: dict[Spec, Puzzle] = {}
        self._coming: Iterator[tuple[Spec, _Made | JobError]] | None = None
        self._small = deque(spec for spec in specs if spec.cells <= MAY_REPEAT)

    def make_all(self, workers: Workers, encode: Encoder | None = None) -> None:
        """Workers also `encode` each figure's paths, which would otherwise all fall to one core."""
        waiting = [spec for spec in self.specs if spec not in self._made]
        requests = [self._request(spec, spec.seed_key) for spec in waiting]
        results = workers.map(partial(_make, encode=encode), requests, seconds_for(waiting), "Carving")
        self._coming = ((spec, made) for made, spec in zip(results, waiting, strict=True))

    def __getitem__(self, spec: Spec) -> Puzzle:
        while spec not in self._made:
            if self._coming:
                self._accept(*next(self._coming))
                if len(self._made) == len(self.specs):
                    next(self._coming, None)  # so that the workers, and their progress bar, finish
            elif spec.cells > MAY_REPEAT:
                self._accept(spec, _make(self._request(spec, spec.seed_key)))
            else:  # whether a small maze is a repeat depends on the small ones before it
                first = self._small[0]
                self._accept(first, _make(self._request(first, first.seed_key)))
                self._small.popleft()
        return self._made[spec]

    def __iter__(self) -> Iterator[Puzzle]:
        return map(self.__getitem__, self.specs)

    def _request(self, spec: Spec, key: str, may_grow: bool = True) -> _Request:
        design, style = spec.design, spec.style
        hasty = self._hasty and not design.recipe.slack  # haste would change the level that it settles for
        if hasty or not may_grow:
            design = design._replace(recipe=replace(design.recipe, hasty=hasty, may_grow=may_grow))
        locked = spec.kept.content if spec.kept else None
        guide, ground = bool(style.guide), bool(style.ground)
        return _Request(design, key, locked, style.walls, spec.shows, guide, ground, spec.frame_count > 0)

    def _accept(self, spec: Spec, made: _Made | JobError) -> None:
        """Keep it, or else the first maze after it that is new, fits its page, and is not rejected."""
        register, key, may_grow = self.register, spec.seed_key, True
        for redraw in range(REDRAWS):
            if isinstance(made, JobError):
                break
            content, code = made.content, self._locked_codes.get(spec) or register.offer(made.whole_code)
            level = content.maze.score.level
            puzzle = Puzzle(spec, made.figure, content.exercise, code, level, content, key, made.frames)
            if spec.kept:
                return self._keep(puzzle, made)
            if made.likeness not in register.seen:
                if misfit := self._misfit(puzzle):
                    if redraw >= REFITS:
                        made = misfit
                        break
                    may_grow = False  # its sketch fits, so it is steering that has outgrown the plan
                elif register.admit(made.likeness, code, made.whole_code):
                    return self._keep(puzzle, made)
            key = redrawn_key(spec.seed_key, redraw)
            made = _make(self._request(spec, key, may_grow))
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
            for code in self.register.entries:
                if code not in self.register.matched:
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
    recipe, kind, key = request.design.recipe, request.design.kind, request.key
    frames: Sequence[Frame] = ()
    try:
        content = request.locked or kind.make(recipe, Rng(key))
        if request.in_frames:
            from printmaze.puzzles.steps import frames_of

            frames = frames_of(content.maze, request.design, key, request.walls)
    except JobError as error:
        return error
    figure = kind.draw(content, request.walls, request.shows)
    if request.guide:
        figure = figure._replace(guide=guide_for(content.maze, figure))
    if request.ground and not figure.roads:
        figure = figure._replace(floor=floor_of(content.maze, request.walls == "rounded", figure.outlined))
    if recipe.has_islands:
        figure = figure._replace(scenery=scenery_for(figure.islands, recipe.scenery, Rng(f"{key} scenery")))
    paths = [layer.path for layer in figure.walls] + ([figure.answer] if figure.answer else [])
    return _Made(content, *identify(content), figure, encode(paths) if encode else {}, frames)
