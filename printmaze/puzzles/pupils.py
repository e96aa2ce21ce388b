"""Whose pages are whose."""

from collections import Counter
from typing import NamedTuple

from printmaze.job.model import Job, MazeKeys


class Pupil(NamedTuple):
    """Without a roster there is one, with no name."""

    position: int = 0
    name: str = ""
    namesake: int = 0  # pupils of the same name before this one
    shown: str = ""  # the name, numbered if it is shared
    given: str = ""  # what the pupil is called, for shapes and spelled words


def pupils_of(job: Job) -> list[Pupil]:
    names = [pupil.name for pupil in job.roster]
    totals, seen, pupils = Counter(names), Counter[str](), []
    for position, name in enumerate(names):
        shown = f"{name} ({seen[name] + 1})" if totals[name] > 1 else name
        pupils.append(Pupil(position, name, seen[name], shown, name.split()[0]))
        seen[name] += 1
    return pupils or [Pupil()]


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
