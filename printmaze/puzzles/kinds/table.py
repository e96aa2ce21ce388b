"""Which kind of puzzle a job's keys ask for."""

from printmaze.job.model import TrailKeys
from printmaze.puzzles.kinds.counting import Counting
from printmaze.puzzles.kinds.follow import Follow
from printmaze.puzzles.kinds.kind import Context, Kind
from printmaze.puzzles.kinds.quiz import Quiz
from printmaze.puzzles.kinds.spelling import Spelling

KINDS: dict[str, type[Kind]] = {
    "spell": Spelling,
    "counting": Counting,
    "sums": Quiz,
    "quiz": Quiz,
    "follow": Follow,
}  # by key of `trail`


def kind_of(keys: TrailKeys | None, context: Context) -> Kind:
    if not keys:
        return Kind()
    return next(kind for name, kind in KINDS.items() if getattr(keys, name)).of(keys, context)
