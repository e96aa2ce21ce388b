"""Whose pages are whose."""

from collections import Counter
from typing import NamedTuple

from printmaze.job.data import Place, Typed
from printmaze.job.groups import group_named
from printmaze.job.model import Job, MazeKeys

NO_GROUP = Typed("")


class Pupil(NamedTuple):
    """Without a roster there is one, with no name."""

    position: int = 0
    name: str = ""  # on the pupil's own sheets
    given: str = ""  # what the pupil is called, for shapes and spelled words
    shown: str = ""  # to the teacher: the whole name, numbered if it is shared
    listed: str = ""  # the name as the roster has it, for the seed
    namesake: int = 0  # pupils who are listed alike before this one
    place: Place = Place()
    group: Typed = NO_GROUP  # its key in `groups`


def pupils_of(job: Job) -> list[Pupil]:
    names = [pupil.name for pupil in job.roster]
    totals = Counter(name.whole for name in names)
    wholes, listed, pupils = Counter[str](), Counter[str](), []
    for position, name in enumerate(names):
        wholes[name.whole] += 1
        shown = f"{name.whole} ({wholes[name.whole]})" if totals[name.whole] > 1 else name.whole
        group = group_named(job.roster[position].group, job.groups) or NO_GROUP
        pupils.append(
            Pupil(position, str(name), name.given, shown, name.listed, listed[name.listed], name.place, group)
        )
        listed[name.listed] += 1
    return pupils or [Pupil()]


def keys_for(pupil: Pupil, mazes: MazeKeys, job: Job) -> MazeKeys:
    """With the pupil's own age and difficulty."""
    if not job.roster:
        return mazes
    own = job.roster[pupil.position]
    given = {name: (ramp,) for name, ramp in (("age", own.age), ("difficulty", own.difficulty)) if ramp}
    return with_own(mazes, MazeKeys().model_copy(update=given))


def with_own(mazes: MazeKeys, own: MazeKeys) -> MazeKeys:
    """A group's or a pupil's age also takes the place of the job's keys that would overrule it."""
    if any(own.age):
        mazes = mazes.model_copy(update={"size": (None,), "difficulty": (None,)})
    return mazes.overridden_by(own)
