"""Which kind of puzzle a job's keys ask for."""

from collections.abc import Mapping

from printmaze.errors import JobError
from printmaze.job.model import TrailKeys
from printmaze.puzzles.kinds.counting import Counting
from printmaze.puzzles.kinds.kind import Kind
from printmaze.puzzles.kinds.spelling import Spelling
from printmaze.puzzles.kinds.sums import Sums
from printmaze.puzzles.kinds.trail import MOST_STOPS, Trail

KINDS: dict[str, type[Trail]] = {"spell": Spelling, "counting": Counting, "sums": Sums}  # by key of `trail`


def kind_of(keys: TrailKeys | None, uses: int, values: Mapping[str, str]) -> Kind:
    if not keys:
        return Kind()
    kind = next(kind for name, kind in KINDS.items() if getattr(keys, name)).of(keys, uses, values)
    if not 0 < kind.stops <= MOST_STOPS:
        raise JobError(f"a trail holds from 1 to {MOST_STOPS} items, and this one has {kind.stops}", "trail")
    return kind
