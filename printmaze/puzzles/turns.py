"""How lists and ramps give each maze of a section its own value."""

from collections.abc import Sequence
from typing import NamedTuple, TypeVar

T = TypeVar("T")


class Turn(NamedTuple):
    """A maze's place in its section."""

    position: int = 0
    total: int = 1

    def __call__(self, values: Sequence[T]) -> T:
        return values[self.position % len(values)]

    @property
    def progress(self) -> float:
        return self.position / max(1, self.total - 1)
