"""A job that does not fit is refused with every misfit at once, each with changes that have been tried."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from printmaze.errors import JobError
from printmaze.job.data import Keys, Typed
from printmaze.job.model import Job, MazeKeys
from printmaze.job.overrides import Setting, setting, with_settings
from printmaze.job.task import Task
from printmaze.job.validation import validate
from printmaze.layout.book.plan import plan_of
from printmaze.layout.book.survey import Survey
from printmaze.layout.page.fit import check_paper
from printmaze.mazes.reach import OutOfReach
from printmaze.printers import PRINTERS, SMALLEST_TYPE, THINNEST_LINE
from printmaze.puzzles.lock import kept_specs, runs_for
from printmaze.puzzles.making import Puzzles
from printmaze.puzzles.nominal_page import capacity
from printmaze.puzzles.pupils import Pupil
from printmaze.puzzles.remedies import Change, Ladder, advice, recipe_ladders
from printmaze.puzzles.specs import Misfit, Spec
from printmaze.units import INCH, MM

MOST_ADVISED = 6  # sections; trying changes takes time
TRIAL_CELLS = 15_000  # carved to try one change; a section with more is tried on its extremes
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


def too_large_for_paper(task: Task, specs: Sequence[Spec]) -> list[Misfit]:
    """Found by arithmetic alone, before any grid is made."""
    found = {}
    for spec in {spec.design_key: spec for spec in specs if not spec.kept}.values():
        try:
            check_paper(spec, task.job.paper)
        except JobError as error:
            found[spec.section.position, spec.pupil.group] = Misfit(spec, error)
    return list(found.values())


def misfits_of(task: Task) -> list[Misfit]:
    """The worst of each section and group, by sketches."""
    return too_large_for_paper(task, kept_specs(task)) or Survey(plan_of(task)).misfits()


def refusal(task: Task, misfits: Sequence[Misfit]) -> JobError:
    mazes, errors = len(kept_specs(task)), []
    shortened = mazes > TRIAL_MAZES and not runs_for(task)  # a shorter job would keep other mazes
    for index, (spec, error) in enumerate(misfits):
        [problem] = error.problems
        if "; " not in problem.message:  # otherwise it has its own remedy
            remedy = "see the changes above"
            if index < MOST_ADVISED:
                trial = _Trial(task, spec.section.position, shortened, spec.pupil)
                overruled = _overruled(task.job, spec)
                ladders = [ladder for ladder in _ladders(task.job, spec, error) if ladder[0] not in overruled]
                remedy = advice(
                    trial,
                    [(trial.key_for(key), values) for key, values in ladders],
                    [{trial.key_for(key): change[key] for key in change} for change in _more_room(ladders)],
                )
                if spec.kept:
                    remedy = _for_locked(trial, remedy)
            problem = replace(problem, message=f"{problem.message}; {remedy}")
        where = spec.section.position, spec.named(mazes > 1), spec.pupil.group
        errors.append(task.located(JobError.of([problem]), *where))
    return JobError.joined(errors)


def _for_locked(trial: "_Trial", remedy: str) -> str:
    lock, unlocked = trial.task.lock, replace(trial, task=replace(trial.task, lock=None))
    assert lock
    if not remedy.startswith("use "):
        remedy = "give it a page like the one that it was locked for"
    afresh = f", or delete {lock.name} for new mazes" if unlocked.fits({}) and unlocked.carves({}) else ""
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
    yield (
        "mazes.corridor",
        [f"{tenths / 10:g}mm" for tenths in range(int(design.corridor / MM * 10) - 1, 14, -1)],
    )
    if job.answers.per_page:
        yield "answers.per_page", [str(most) for most in FEWER if most < capacity(job.answers.per_page)]
    if style.wall_width:
        yield "style.wall_width", [f"{THINNEST_LINE}pt"]
    if style.solution_width:
        yield "style.solution_width", [f"{THINNEST_LINE}pt"]
    if style.text_size > SMALLEST_TYPE:
        yield (
            "style.text_size",
            [f"{size}pt" for size in range(int(style.text_size) - 1, SMALLEST_TYPE - 1, -1)],
        )
    if not job.commercial:
        if job.page.margins.model_fields_set:
            yield "page.margins", ["15mm", "10mm"]
        yield "page.per_sheet", [str(most) for most in (2, 1) if most < job.page.per_sheet]
        yield "page.size", ["a4", "a3"]
    elif job.paper[0] < 8.5 * INCH and PRINTERS[job.printer].offers((8.5, 11)):
        yield "page.size", ["letter"]


@dataclass(frozen=True)
class _Trial:
    """The job with a change, judged by one section as one group gets it."""

    task: Task
    section: int | None
    shortened: bool
    pupil: Pupil  # whose maze it was

    def key_for(self, key: str) -> str:
        """What a group sets can be changed only there."""
        group, name = self.pupil.group, key.removeprefix("mazes.")
        own = self.task.job.groups[group].model_fields_set if group else set()
        is_own = name in own or ("age" in own and name in ("size", "difficulty"))
        return f"groups.{group.spelled}.{name}" if is_own else key

    def _judges(self, spec: Spec) -> bool:
        return spec.section.position == self.section and spec.pupil.group == self.pupil.group

    def fits(self, change: Change) -> bool:
        return self._fits(change, self.shortened)

    def _fits(self, change: Change, shortened: bool) -> bool:
        try:
            misfits = misfits_of(self._changed(change, shortened))
        except JobError:
            return False
        return not any(self._judges(spec) for spec, _ in misfits)

    def carves(self, change: Change) -> bool:
        if self.task.job.commercial and not self._binds(change):
            return False
        task = self._changed(change, self.shortened)
        plan = plan_of(task)
        puzzles, cells = Puzzles(task, plan.specs, Survey(plan).has_room, hasty=True), 0
        own = filter(self._judges, plan.specs)
        by_size = sorted(own, key=lambda spec: -spec.cells)
        try:
            for spec in (by_size[-1], *by_size[:-1]):  # the smallest is the likeliest to lack cells
                puzzles[spec]
                cells += spec.cells + 100
                if cells > TRIAL_CELLS:
                    break
        except JobError:
            return False
        return True

    def _binds(self, change: Change) -> bool:
        """At its full length, which sets a book's gutter, and of which a printer has limits."""
        from printmaze.layout.rules.plan import plan_rules

        def faults(task: Task) -> int:
            return sum(bool(rule.fault) for rule in plan_rules(plan_of(task)))

        if self.shortened and not self._fits(change, shortened=False):
            return False
        broken = faults(self._changed(change, shortened=False))
        return not broken or broken <= faults(self.task)

    def _changed(self, change: Change, shortened: bool) -> Task:
        task, settings, data = self.task, [], self.task.data
        for key, value in change.items():
            if key.startswith("groups."):
                data = _in_group(data, self.pupil.group, setting(key.rpartition(".")[2], value, "trial"))
                continue
            if self.section is not None and key.startswith(("mazes.", "style.")):
                key = f"sections.{self.section}.{key.removeprefix('mazes.')}"
            settings.append(setting(key, value, "trial"))
        job = validate(Job, with_settings(data, settings), task.place)
        return replace(task, job=_shortened(job, self.pupil.position) if shortened else job, notes=[])


def _in_group(data: Keys, group: Typed, change: Setting) -> Keys:
    """Not by a dotted key, as a group's name may have a dot."""
    groups = data[Typed("groups")]
    assert isinstance(groups, dict)
    own = groups[group]
    assert isinstance(own, dict)
    return data | {Typed("groups"): groups | {group: with_settings(own, [change])}}


def _shortened(job: Job, position: int) -> Job:
    """With a few mazes of each section, the pupil at `position`, and the longest name of each level."""

    def few(keys: MazeKeys) -> MazeKeys:
        return keys.model_copy(update={"count": 24}) if (keys.count or 0) > 24 else keys

    by_length = sorted(job.roster, key=lambda pupil: len(pupil.name.given))
    longest = {(pupil.age, pupil.difficulty, pupil.group): pupil for pupil in by_length}
    pupils = (*job.roster[position : position + 1], *longest.values())
    shorter = {
        "mazes": few(job.mazes),
        "sections": tuple(map(few, job.sections)),
        "groups": {name: few(keys) for name, keys in job.groups.items()},
        "roster": pupils,
        "redo": (),
    }
    return job.model_copy(update=shorter)
