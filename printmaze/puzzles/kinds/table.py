"""Which kind of puzzle a job's keys ask for."""

from pkgutil import resolve_name

from printmaze.job.model import TrailKeys
from printmaze.puzzles.kinds.kind import Context, Kind

# By key of `trail`. Each is imported only when a job asks for it.
KINDS = {
    "spell": "spelling:Spelling",
    "counting": "counting:Counting",
    "sums": "quiz:Quiz",
    "quiz": "quiz:Quiz",
    "follow": "follow:Follow",
}


def kind_named(key: str) -> type[Kind]:
    kind: type[Kind] = resolve_name(f"{__package__}.{KINDS[key]}")
    return kind


def kind_of(keys: TrailKeys | None, context: Context) -> Kind:
    if not keys:
        return Kind()
    return kind_named(next(key for key in KINDS if getattr(keys, key))).of(keys, context)
