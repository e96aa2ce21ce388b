"""Try a change to a job before a message advises it."""

from dataclasses import dataclass, replace

from printmaze.building.misfits import misfits_of
from printmaze.building.remedies import Change
from printmaze.errors import JobError
from printmaze.job.data import Keys, Typed
from printmaze.job.model import Job, MazeKeys
from printmaze.job.overrides import Setting, setting, with_settings
from printmaze.job.task import Task
from printmaze.job.validation import validate
from printmaze.layout.book.plan import plan_of
from printmaze.layout.book.survey import Survey
from printmaze.puzzles.making import Puzzles
from printmaze.puzzles.pupils import Pupil
from printmaze.puzzles.specs import Spec

TRIAL_CELLS = 15_000  # carved to try one change; a section with more is tried on its extremes


@dataclass(frozen=True)
class JobTrial:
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
