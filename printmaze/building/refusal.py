"""A job that does not fit is refused with every misfit at once, each with changes that have been tried."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from printmaze.building.remedies import Change, Ladder, advice, recipe_ladders
from printmaze.building.trial import Trial
from printmaze.errors import JobError
from printmaze.job.model import Job
from printmaze.job.task import Task
from printmaze.mazes.steering import OutOfReach
from printmaze.printers import PRINTERS, SMALLEST_TYPE, THINNEST_LINE
from printmaze.puzzles.lock import kept_specs, runs_for
from printmaze.puzzles.nominal_page import capacity
from printmaze.puzzles.specs import Misfit, Spec
from printmaze.units import INCH, MM

MOST_ADVISED = 6  # sections; trying changes takes time
TRIAL_MAZES = 200  # a job with more is tried in a shorter form
FEWER = (9, 6, 4, 2, 1)  # mazes a page
ROOM = (
    "mazes.per_page",
    "style.wall_width",
    "style.solution_width",
    "page.margins",
    "answers.per_page",
    "page.per_sheet",
    "page.size",
)


def refusal(task: Task, misfits: Sequence[Misfit]) -> JobError:
    mazes, errors = len(kept_specs(task)), []
    shortened = mazes > TRIAL_MAZES and not runs_for(task)  # a shorter job would keep other mazes
    for index, (spec, error) in enumerate(misfits):
        [problem] = error.problems
        if "; " not in problem.message:  # otherwise it has its own remedy
            remedy = (
                _remedy(task, spec, error, shortened) if index < MOST_ADVISED else "see the changes above"
            )
            problem = replace(problem, message=f"{problem.message}; {remedy}")
        where = spec.section.position, spec.named(mazes > 1), spec.pupil.group
        errors.append(task.located(JobError.of([problem]), *where))
    return JobError.joined(errors)


def _remedy(task: Task, spec: Spec, error: JobError, shortened: bool) -> str:
    trial, overruled = Trial(task, spec, shortened), _overruled(task.job, spec)
    ladders = [(key, values) for key, values in _ladders(task.job, spec, error) if key not in overruled]
    room = [{trial.key_for(key): change[key] for key in change} for change in _more_room(ladders)]
    remedy = advice([(trial.key_for(key), values) for key, values in ladders], trial.fits, trial.carves, room)
    if not (spec.kept and task.lock):
        return remedy
    if not remedy.startswith("use "):
        remedy = "give it a page like the one that it was locked for"
    unlocked = Trial(replace(task, lock=None), spec, shortened)
    afresh = (
        f", or delete {task.lock.name} for new mazes" if unlocked.fits({}) and unlocked.carves({}) else ""
    )
    return f"it is locked, so {remedy}{afresh}"


def _overruled(job: Job, spec: Spec) -> tuple[str, ...]:
    """The keys that a pupil's own level takes the place of, so that trying them would only waste time."""
    if not job.roster:
        return ()
    own = job.roster[spec.pupil.position]
    if own.age:
        return "mazes.size", "mazes.difficulty"
    return ("mazes.difficulty",) if own.difficulty else ()


def _more_room(ladders: Sequence[Ladder]) -> list[Change]:
    """Ever more of the changes that leave the maze as it is, each at its greatest."""
    greatest = {key: values[-1] for key, values in ladders if values}
    keys = [key for key in ROOM if key in greatest]
    return [{key: greatest[key] for key in keys[: count + 1]} for count in range(len(keys))]


def _ladders(job: Job, spec: Spec, error: JobError) -> Iterator[Ladder]:
    design, style = spec.design, spec.style
    if isinstance(error, OutOfReach):
        yield from recipe_ladders(design.recipe, error.wants_cells, error.reached)
        return
    if not spec.kept:  # any of these would give the maze up
        yield from recipe_ladders(design.recipe, wants_cells=False, reached=None)
    yield "mazes.per_page", [str(most) for most in FEWER if most < capacity(spec.section.mazes.per_page)]
    narrower = range(int(design.corridor / MM * 10) - 1, 14, -1)
    yield "mazes.corridor", [f"{tenths / 10:g}mm" for tenths in narrower]
    if job.answers.per_page:
        yield "answers.per_page", [str(most) for most in FEWER if most < capacity(job.answers.per_page)]
    if style.wall_width:
        yield "style.wall_width", [f"{THINNEST_LINE}pt"]
    if style.solution_width:
        yield "style.solution_width", [f"{THINNEST_LINE}pt"]
    yield "style.text_size", [f"{size}pt" for size in reversed(range(SMALLEST_TYPE, int(style.text_size)))]
    if not job.commercial:
        if job.page.margins.model_fields_set:
            yield "page.margins", ["15mm", "10mm"]
        yield "page.per_sheet", [str(most) for most in (2, 1) if most < job.page.per_sheet]
        yield "page.size", ["a4", "a3"]
    elif job.paper[0] < 8.5 * INCH and PRINTERS[job.printer].offers((8.5, 11)):
        yield "page.size", ["letter"]
