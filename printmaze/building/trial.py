"""Try a change to a job before a message advises it."""

from dataclasses import dataclass, replace

from printmaze.building.misfits import misfits_of
from printmaze.building.remedies import Change
from printmaze.errors import JobError
from printmaze.job.data import Typed
from printmaze.job.model import Job, MazeKeys
from printmaze.job.overrides import with_value
from printmaze.job.task import Task
from printmaze.job.validation import validate
from printmaze.layout.book.plan import plan_of
from printmaze.layout.book.survey import Survey
from printmaze.puzzles.making import Puzzles
from printmaze.puzzles.specs import Spec

TRIAL_CELLS = 15_000  # carved to try one change; a section with more is tried on its extremes


@dataclass(frozen=True)
class Trial:
    """The job with a change, judged by one section as one group gets it."""

    task: Task
    spec: Spec  # of the maze that failed
    shortened: bool

    def key_for(self, key: str) -> str:
        """What a group sets can be changed only there."""
        group, name = self.spec.pupil.group, key.removeprefix("mazes.")
        own = self.task.job.groups[group].model_fields_set if group else set()
        is_own = name in own or ("age" in own and name in ("size", "difficulty"))
        return f"groups.{group.spelled}.{name}" if is_own else key

    def _judges(self, spec: Spec) -> bool:
        return (spec.section.position, spec.pupil.group) == (
            self.spec.section.position,
            self.spec.pupil.group,
        )

    def fits(self, change: Change) -> bool:
        try:
            misfits = misfits_of(self._changed(change))
        except JobError:
            return False
        return not any(self._judges(spec) for spec, _ in misfits)

    def carves(self, change: Change) -> bool:
        if self.task.job.commercial and not self._binds(change):
            return False
        task = self._changed(change)
        plan = plan_of(task)
        puzzles, cells = Puzzles(task, plan.specs, Survey(plan).carved_misfit, hasty=True), 0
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

        whole = replace(self, shortened=False)
        if self.shortened and not whole.fits(change):
            return False
        broken = faults(whole._changed(change))
        return not broken or broken <= faults(self.task)

    def _changed(self, change: Change) -> Task:
        task, data, pupil, section = self.task, self.task.data, self.spec.pupil, self.spec.section.position
        for key, value in change.items():
            steps = key.split(".")
            if steps[0] == "groups":
                steps = ["groups", pupil.group, steps[-1]]  # a group's name may have a dot
            elif section is not None and steps[0] in ("mazes", "style"):
                steps = ["sections", str(section), *key.removeprefix("mazes.").split(".")]
            data = with_value(data, steps, Typed(key), Typed(value))
        job = validate(Job, data, task.place)
        return replace(task, job=_shortened(job, pupil.position) if self.shortened else job, notes=[])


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
