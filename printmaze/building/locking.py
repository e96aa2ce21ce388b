"""Make a job's lock from its present mazes."""

import re
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

from printmaze.building import pipeline
from printmaze.building.edition import Edition
from printmaze.errors import JobError, counted
from printmaze.job.task import Task
from printmaze.output.files import changing, writing
from printmaze.puzzles.lock import runs_for
from printmaze.puzzles.lock.contents import plain_content
from printmaze.puzzles.lock.file import Locked, LockedRun, lock_bytes, read_lock
from printmaze.puzzles.lock.keeping import plan_key, with_lock
from printmaze.puzzles.lock.places import Wish, wishes_of
from printmaze.puzzles.puzzle import Puzzle
from printmaze.puzzles.seeds import identify
from printmaze.workers import Workers


def write_lock(tasks: Sequence[Task], workers: Workers) -> int:
    """Gives the count of mazes. Nothing is written unless all of the job's `tasks` can be laid out."""
    path = tasks[0].lock
    assert path
    before = {maze.fingerprint for run in read_lock(path) for maze in run.mazes}
    runs, followers = dict[object, LockedRun](), []
    for task in tasks:
        if task.job.seed == "random":
            message = f"a lock needs a seed that stays the same; use one such as `seed: {task.seed}`"
            raise task.located(JobError(message, "seed"))
        with task.blame():
            specs, replaced = with_lock(task)
        asks = task.seed, task.job.redo, tuple(wishes_of(specs))
        if asks in runs:
            followers.append(task)
        else:
            runs[asks] = _run(_laid_out(task, workers), replaced)
    with tasks[0].blame():
        content = lock_bytes(list(runs.values()))
    with TemporaryDirectory() as folder:
        trial = Path(folder, path.name)
        trial.write_bytes(content)
        for task in followers:
            _follow(replace(task, lock=trial, notes=[]), workers)
    now = {maze.fingerprint for run in runs.values() for maze in run.mazes}
    with tasks[0].blame(), writing(path), changing(path.parent) as change:
        if dropped := len(before - now):
            backup = path.with_name(f"{path.name}.old")
            change.write(backup, path.read_bytes())
            tasks[-1].note(
                f"left out {counted(dropped, 'maze')} of the last lock, which is now {backup.name}"
            )
        change.write(path, content)
        change.apply()
    return len(now)


def _laid_out(task: Task, workers: Workers) -> Edition:
    edition = pipeline.start(task, "pdf", workers)
    for path in edition.files:
        for _ in edition.pages(path):
            pass
    return edition


def _follow(task: Task, workers: Workers) -> None:
    """Try a combination of a matrix with the mazes of an earlier one, which differs only in its page."""
    try:
        _laid_out(task, workers)
    except JobError as error:
        why = f"{task.output.name} would get the mazes of the matrix's first page, so list the smallest first"
        raise JobError.of(
            replace(problem, message=re.sub("it is locked, .*", lambda _: why, problem.message))
            for problem in error.problems
        ) from None


def _run(edition: Edition, replaced: list[Locked]) -> LockedRun:
    task, puzzles = edition.task, edition.puzzles
    mazes = list(map(_locked, puzzles, wishes_of(puzzles.specs)))
    rejected = {rejected for run in runs_for(task) for rejected in run.rejected}
    rejected |= {maze.fingerprint for maze in replaced} | {one.hex() for one in puzzles.register.rejected}
    obeyed = [entry for entry in task.job.redo if isinstance(entry, int) or entry in puzzles.register.matched]
    return LockedRun(task.seed, obeyed, sorted(rejected), mazes)


def _locked(puzzle: Puzzle, wish: Wish) -> Locked:
    spec, content = puzzle.spec, puzzle.content
    if spec.kept:  # with the level that it was made for, which so cannot creep from lock to lock
        return replace(spec.kept.locked, code=puzzle.code, number=spec.number)
    recipe, (likeness, whole_code) = spec.design.recipe, identify(content)
    return Locked(
        code=puzzle.code,
        number=spec.number,
        pupil=wish.pupil,
        namesake=wish.namesake,
        shaping=wish.shaping,
        themed=spec.theming.taken if spec.theming else [],
        level=float(wish.level),
        carved_level=recipe.level and float(recipe.level),
        target=recipe.target and float(recipe.target),
        ends=recipe.ends,
        bent=spec.design.note,
        plan=plan_key(spec),
        seed_key=puzzle.seed_key,
        whole_code=whole_code,
        fingerprint=likeness.hex(),
        content=plain_content(content),
    )
