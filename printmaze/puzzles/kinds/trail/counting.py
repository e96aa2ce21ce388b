"""A trail of numbers in order."""

from dataclasses import dataclass
from typing import Self

from printmaze.errors import JobError
from printmaze.job.model import TrailKeys
from printmaze.mazes.rng import Rng
from printmaze.puzzles.asked import Asked
from printmaze.puzzles.kinds.kind import Exercise, Prompt
from printmaze.puzzles.kinds.trail import Lesson, Trail

FEWEST, MOST = 3, 10  # numbers, where the job does not give the last
SKIPS = (1, 2, -2, 3, -3, 4, -4)


@dataclass(frozen=True)
class CountingTrail(Trail):
    first: int
    by: int
    last: int | None

    @classmethod
    def of(cls, keys: TrailKeys, asked: Asked) -> Self:
        assert keys.counting
        first, by, last = keys.counting.first, keys.counting.by, keys.counting.to
        if by == 0:
            raise JobError("counting by 0 goes nowhere; use by: 1, or by: -1 to count down", "trail")
        by = by or 1
        if last is not None:
            by = abs(by) if last > first else -abs(by)
        return cls(first, by, last)

    @property
    def seed_text(self) -> str:
        return f"counting {self.first} {self.by} {self.last}"

    @property
    def stops(self) -> int:
        return len(self._numbers(FEWEST))

    @property
    def prompt(self) -> Prompt:
        rule = ("count_on" if self.by > 0 else "count_back") + ("" if abs(self.by) == 1 else "_by")
        # The mark keeps a minus sign at the left of its number in any script.
        first = ("\u200e" if self.first < 0 else "") + _numeral(self.first)
        return Prompt("counting", rule, (("first", first), ("by", str(abs(self.by)))))

    def lesson(self, room: int, rng: Rng) -> Lesson:
        numbers = list(self._numbers(max(FEWEST, room)))
        decoys = [list(map(_numeral, self._decoys(number, numbers))) for number in numbers]
        return Lesson(Exercise(list(map(_numeral, numbers))), decoys)

    def _decoys(self, number: int, numbers: list[int]) -> list[int]:
        floor = min(0, *numbers)
        if abs(self.by) == 1:  # every near number is in the trail, so a decoy is one that skips or goes back
            step = -1 if numbers[-1] < numbers[0] else 1
            return [number + step * skip for skip in SKIPS if number + step * skip >= floor]
        around = (number + sign * step for step in range(1, len(numbers) + 7) for sign in (1, -1))
        return [other for other in around if other not in numbers and other >= floor][:6]

    def _numbers(self, room: int) -> range:
        last = self.last
        if last is None:  # as many as there is room for; a countdown stops at 0
            last = self.first + self.by * (min(room, MOST) - 1)
            last = max(last, 0) if self.first > 0 else last
        return range(self.first, last + (1 if self.by > 0 else -1), self.by)


def _numeral(number: int) -> str:
    return str(number).replace("-", "−")
