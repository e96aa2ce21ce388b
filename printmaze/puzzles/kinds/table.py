"""Which kind of puzzle a job's keys ask for."""

from importlib import import_module

from printmaze.puzzles.asked import Asked
from printmaze.puzzles.kinds.kind import Kind

# By key of `trail`. Each is imported only when a job asks for it.
KINDS = {
    "spell": "trail.spelling:SpellingTrail",
    "counting": "trail.counting:CountingTrail",
    "sums": "quiz:Quiz",
    "quiz": "quiz:Quiz",
    "follow": "follow:FollowField",
}


def kind_named(key: str) -> type[Kind]:
    module, name = KINDS[key].split(":")
    kind: type[Kind] = getattr(import_module(f".{module}", __package__), name)
    return kind


def kind_of(asked: Asked) -> Kind:
    if not (keys := asked.trail):
        return Kind()
    return kind_named(next(key for key in KINDS if getattr(keys, key))).of(keys, asked)
