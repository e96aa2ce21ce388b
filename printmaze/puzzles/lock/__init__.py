"""The lock: a job's mazes, held whole in a file beside it, and given back to the places that ask for them.

The rest of this folder is loaded only for a job that has one.
"""

import os
from typing import TYPE_CHECKING

from printmaze.errors import counted, first_few
from printmaze.job.task import Task
from printmaze.puzzles.specs import Spec, specs_of

if TYPE_CHECKING:
    from printmaze.puzzles.lock.file import LockedRun

MOST_NAMED = 10


def runs_for(task: Task) -> "list[LockedRun]":
    """Those of its lock that have its seed."""
    if not (task.lock and os.path.lexists(task.lock)):
        return []
    from printmaze.puzzles.lock.file import read_lock

    return [run for run in read_lock(task.lock) if run.seed == task.seed]


def kept_specs(task: Task) -> list[Spec]:
    """Each with its locked maze, if it has one. The task gets a note of what was kept, and what bent."""
    if task.lock and os.path.lexists(task.lock):
        from printmaze.puzzles.lock.keeping import with_lock

        specs, _ = with_lock(task)
        kept = sum(bool(spec.kept) for spec in specs)
        why = "" if runs_for(task) else ", which has another seed"
        task.note(f"kept {kept:,} of {counted(len(specs), 'maze')} from {task.lock.name}{why}")
    else:
        specs = specs_of(task)
    for note in dict.fromkeys(spec.design.note for spec in specs if spec.design.note):
        pupils = (spec.pupil.shown for spec in specs if spec.design.note == note)
        whose = first_few(list(dict.fromkeys(pupils)), MOST_NAMED)
        task.note(f"{note} ({whose})" if whose else note)
    return specs
