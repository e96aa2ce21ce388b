"""A job's specs, each with its locked maze if it has one."""

import zlib
from collections import Counter
from dataclasses import replace
from hashlib import sha256

from printmaze.job.task import Task
from printmaze.puzzles.lock import runs_for
from printmaze.puzzles.lock.contents import content_from
from printmaze.puzzles.lock.file import Kept, Locked, LockedRun, damaged
from printmaze.puzzles.lock.places import allotted, wishes_of
from printmaze.puzzles.register import rejects
from printmaze.puzzles.sections import numbers_of
from printmaze.puzzles.specs import Spec, specs_of


def with_lock(task: Task) -> tuple[list[Spec], list[Locked]]:
    """The specs, and the locked mazes that `redo` has put out of their places."""
    runs, redo = runs_for(task), Counter(task.job.redo)
    specs, replaced = specs_of(_without_spent_numbers(task, runs)), []
    runs.sort(key=lambda run: Counter(run.redo) != redo)  # a matrix may vary it
    codes = [entry for entry in redo if isinstance(entry, str)]
    for place, (maze, run) in allotted(wishes_of(specs), runs).items():
        spec = specs[place]
        is_redone = redo[spec.number] and redo[spec.number] > run.redo.count(spec.number)
        if is_redone or any(rejects(code, maze.code, maze.whole_code) for code in codes):
            replaced.append(maze)
        else:
            specs[place] = _keeping(spec, maze, task)
    return specs, replaced


def plan_key(spec: Spec) -> str:
    """Equal while a place has the same design, and expects a grid of the same size."""
    columns, rows = spec.design.recipe.blueprint().size
    return sha256(f"{spec.design_key} {columns} {rows}".encode()).hexdigest()[:16]


def _without_spent_numbers(task: Task, runs: list[LockedRun]) -> Task:
    """A number that the lock obeys is no mistake when the job has since become too short for it."""
    numbers = numbers_of(task.job)
    spent = {entry for run in runs for entry in run.redo if isinstance(entry, int) and entry not in numbers}
    redo = tuple(entry for entry in task.job.redo if entry not in spent)
    return replace(task, job=task.job.model_copy(update={"redo": redo}))


def _keeping(spec: Spec, maze: Locked, task: Task) -> Spec:
    assert task.lock
    if spec.theming and set(spec.theming.taken) != set(maze.themed):
        other = spec.theming.taking(maze.themed)
        style = other.style.in_type_of(spec.style) if task.job.groups else other.style
        spec = replace(
            other, style=style._replace(stars=spec.style.stars), number=spec.number, alone=spec.alone
        )
    try:
        content = content_from(maze.content, spec.design.recipe.shape)
    except (ValueError, LookupError, TypeError, zlib.error):
        raise damaged(task.lock) from None
    if plan_key(spec) == maze.plan:
        return replace(spec, kept=Kept(maze, content, as_planned=True), seed_key=maze.seed_key)
    recipe = replace(spec.design.recipe, ends=maze.ends, level=maze.carved_level)
    return replace(
        spec,
        kept=Kept(maze, content, as_planned=False),
        design=spec.design._replace(recipe=recipe, note=maze.bent),
        cells=content.maze.cell_count,
        seed_key=maze.seed_key,
    )
