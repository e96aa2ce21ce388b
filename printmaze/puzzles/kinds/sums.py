"""A trail of the answers to sums."""

from dataclasses import dataclass
from typing import Self

from printmaze.errors import JobError
from printmaze.job.model import TrailKeys
from printmaze.mazes.rng import Rng
from printmaze.puzzles.kinds.kind import Context, Exercise
from printmaze.puzzles.kinds.numbers import near_misses, numeral
from printmaze.puzzles.kinds.trail import Lesson, Trail


@dataclass(frozen=True)
class Sums(Trail):
    operations: tuple[str, ...]
    up_to: int
    count: int | None

    @classmethod
    def of(cls, keys: TrailKeys, context: Context) -> Self:
        assert keys.sums
        return cls(keys.sums.use or ("add",), keys.sums.up_to or 20, keys.sums.count)

    @property
    def seed_text(self) -> str:
        return f"sums {' '.join(self.operations)} {self.up_to} {self.count}"

    @property
    def stops(self) -> int:
        return self.count or 3

    def lesson(self, room: int, rng: Rng) -> Lesson:
        wanted = self.count or max(3, min(6, room))
        questions: dict[int, str] = {}  # by answer, so that no two lead to the same place
        operations = rng.shuffled(self.operations)
        for attempt in range(50 * wanted):
            # Operations take turns, and one that has run out of answers is passed over.
            answer, question = self._question(
                operations[(len(questions) + attempt // 20) % len(operations)], rng
            )
            questions.setdefault(answer, question)
            if len(questions) == wanted:
                break
        if len(questions) < (self.count or 2):
            raise JobError(f"sums up to {self.up_to} have too few different answers; raise up_to", "trail")
        exercise = Exercise("sums", list(map(numeral, questions)), list(questions.values()))
        return Lesson(exercise, near_misses(list(questions), self.up_to))

    def _question(self, operation: str, rng: Rng) -> tuple[int, str]:
        if operation in ("add", "subtract"):
            whole = 2 + rng.below(self.up_to - 1)
            whole = max(whole, 2 + rng.below(self.up_to - 1))  # the larger of two, to use the range
            one = 1 + rng.below(whole - 1)
            return (
                (whole, f"{one} + {whole - one}") if operation == "add" else (whole - one, f"{whole} − {one}")
            )
        least = 2 if self.up_to >= 12 else 1
        most = max(10, int(self.up_to**0.5))  # times tables, unless up_to asks for more
        one = least + rng.below(min(most, self.up_to // least) - least + 1)
        other = least + rng.below(min(most, self.up_to // one) - least + 1)
        return (
            (one * other, f"{one} × {other}")
            if operation == "multiply"
            else (other, f"{one * other} ÷ {one}")
        )
