"""Sums for an age, written with each language's signs."""

from dataclasses import dataclass
from functools import cache, cached_property, lru_cache
from math import isqrt
from typing import NamedTuple

from printmaze.errors import JobError
from printmaze.job.model.trail import Sums
from printmaze.job.quiz.checks import FEWEST
from printmaze.job.quiz.question import Question
from printmaze.mazes.rng import Rng
from printmaze.puzzles.kinds.quiz.mistakes import Sum, wrong_answers

ALL = ("add", "subtract", "multiply", "divide")
SIGNS = dict(zip(ALL, "+−×÷", strict=True))
SCHOOL_SIGNS = {
    "de": {"multiply": "·", "divide": ":"},
    "es": {"divide": ":"},
    "he": {"divide": ":"},
    "it": {"divide": ":"},
}
PLENTY = 200  # different sums: more than any page holds
FEWEST_ANSWERS = 3
MOST_LISTED = 2000  # sums of one operation


class Stage(NamedTuple):
    """What a class of one age can do in their heads."""

    operations: tuple[str, ...]
    up_to: int  # in adding and subtracting
    tables: tuple[int, ...]
    times: range  # what each table is multiplied by


STAGES = {
    5: Stage(ALL[:1], 10, (2,), range(1, 6)),
    6: Stage(ALL[:2], 20, (2, 10), range(1, 11)),
    7: Stage(ALL[:3], 50, (2, 5, 10), range(2, 11)),
    8: Stage(ALL, 100, (2, 3, 4, 5, 10), range(2, 11)),
    9: Stage(ALL, 200, (3, 4, 5, 6, 7, 8, 9), range(2, 11)),
    10: Stage(ALL, 500, (4, 6, 7, 8, 9, 11, 12), range(3, 13)),
    11: Stage(ALL, 1000, (3, 4, 5, 6, 7, 8, 9), range(7, 21)),
    12: Stage(ALL, 1000, (4, 6, 7, 8, 9, 11, 12), range(12, 31)),
}
AGELESS = Stage(ALL[:1], 20, (), range(0))


@dataclass(frozen=True)
class Arithmetic:
    stage: Stage
    ceiling: int | None  # a typed `up_to`, which holds for every number
    on_route: int | None  # how many questions the job asks for on the route
    language: str

    @property
    def seed_text(self) -> str:
        operations, up_to, tables, times = self.stage
        limits = f"{up_to} {self.ceiling} {times.start}-{times.stop}"
        return f"sums {' '.join(operations)} {limits} {list(tables)} {self.on_route}"

    @property
    def most(self) -> int | None:
        """How many different sums there are; None if there are plenty."""
        count = sum(map(len, self._stocks))
        return count if count < PLENTY else None

    @cached_property
    def longest(self) -> tuple[tuple[str, ...], tuple[str, ...]]:
        """Questions and answers to size boxes by: one of each for each operation."""
        questions = (max(map(self._written, stock), key=len) for stock in self._stocks)
        return tuple(questions), tuple("8" * len(str(stock[-1].answer)) for stock in self._stocks)

    def draw(self, count: int, rng: Rng) -> list[Question]:
        """Different sums, in which the operations take turns for as long as each lasts."""
        hands = [
            [stock[index] for index in rng.order(len(stock))[:count].tolist()]
            for stock in rng.shuffled(self._stocks)
        ]
        drawn = [hand[turn] for turn in range(count) for hand in hands if turn < len(hand)]
        return [self._question(one, rng) for one in drawn[:count]]

    @property
    def _stocks(self) -> list[tuple[Sum, ...]]:
        return [_stock(operation, self.stage, self.ceiling) for operation in self.stage.operations]

    def _written(self, one: Sum) -> str:
        sign = SCHOOL_SIGNS.get(self.language, {}).get(one.operation, SIGNS[one.operation])
        return f"{one.left} {sign} {one.right}"

    def _question(self, one: Sum, rng: Rng) -> Question:
        # A wrong answer beyond every right one would be known by its size.
        largest = _stock(one.operation, self.stage, self.ceiling)[-1].answer
        ceiling = min(
            self.ceiling or 2 * largest + 2, max(largest + largest // 5, 4), 10 ** len(str(largest)) - 1
        )
        return Question(
            self._written(one), str(one.answer), tuple(map(str, wrong_answers(one, ceiling, rng)))
        )


def arithmetic(keys: Sums, age: float | None, language: str) -> Arithmetic:
    stage = AGELESS if age is None else STAGES[min(max(int(age), min(STAGES)), max(STAGES))]
    up_to = keys.up_to or stage.up_to
    if keys.table:
        stage = Stage(("multiply",), up_to, tuple(dict.fromkeys(keys.table)), range(1, 13))
    elif keys.up_to or age is None:
        # Times tables, unless up_to asks for more.
        factors = range(2 if up_to >= 12 else 1, max(10, isqrt(up_to)) + 1)
        stage = Stage(stage.operations, up_to, tuple(factors), factors)
    ceiling = keys.up_to if keys.table or age is not None else up_to
    operations = tuple(dict.fromkeys(keys.use)) or stage.operations
    return _checked(Arithmetic(stage._replace(operations=operations), ceiling, keys.count, language))


@lru_cache(16)  # every maze of a section asks for the same
def _checked(sums: Arithmetic) -> Arithmetic:
    if sums.most is None:
        return sums
    needed = max(sums.on_route or FEWEST, FEWEST_ANSWERS)
    if sums.most < needed:
        message = f"this quiz needs {needed} different sums, and has {sums.most}; lower count or raise up_to"
        raise JobError(message, "trail")
    if len({one.answer for one in sums.draw(sums.most, Rng("sketch"))}) < FEWEST_ANSWERS:
        raise JobError(f"these sums have fewer than {FEWEST_ANSWERS} different answers; raise up_to", "trail")
    return sums


@cache
def _stock(operation: str, stage: Stage, ceiling: int | None) -> tuple[Sum, ...]:
    """The sums of one operation, by the size of their answers."""
    if operation == "add":
        sums = [Sum(one, operation, other) for one, other in _parts(stage.up_to)]
    elif operation == "subtract":
        sums = [Sum(one + other, operation, other) for one, other in _parts(stage.up_to)]
    else:
        facts = [(times, table) for table in stage.tables for times in stage.times]
        facts = [(times, table) for times, table in facts if not ceiling or times * table <= ceiling]
        if operation == "multiply":
            sums = [Sum(one, operation, other) for pair in facts for one, other in (pair, pair[::-1])]
        else:
            sums = [Sum(times * table, operation, table) for times, table in facts]
    return tuple(sorted(set(sums), key=lambda one: (one.answer, one)))


def _parts(up_to: int) -> list[tuple[int, int]]:
    """Pairs that add up to no more than `up_to`: all of them, or a fixed sample where they are very many."""
    least = 1 + up_to // 25  # so that no sum is far too easy for its range
    if up_to**2 <= 2 * MOST_LISTED:
        return [(one, other) for one in range(least, up_to) for other in range(least, up_to - one + 1)]
    numbers = least + (Rng("sums").fractions(4 * MOST_LISTED) * up_to).astype(int)
    return [(one, other) for one, other in numbers.reshape(-1, 2).tolist() if one + other <= up_to]
