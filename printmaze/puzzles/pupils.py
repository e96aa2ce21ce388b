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


def in_group_order(pupils: list[Pupil], job: Job) -> list[Pupil]:
    """As the job lists its groups, and then those in none."""
    order = [*job.groups, NO_GROUP]
    return sorted(pupils, key=lambda pupil: order.index(pupil.group))


def keys_for(pupil: Pupil, mazes: MazeKeys, job: Job) -> MazeKeys:
    """A pupil's own age takes the place of every key of the job that would overrule it."""
    if not job.roster:
        return mazes
    own = job.roster[pupil.position]
    if own.age:
        mazes = mazes.model_copy(update={"age": (own.age,), "size": (None,), "difficulty": (None,)})
    if own.difficulty:
        mazes = mazes.model_copy(update={"difficulty": (own.difficulty,)})
    return mazes
