"""The wrong answers that pupils really give to a sum."""

from operator import add, floordiv, mul, sub
from typing import NamedTuple

from printmaze.mazes.rng import Rng

OPERATIONS = {"add": add, "subtract": sub, "multiply": mul, "divide": floordiv}
WRONG_ANSWERS = 3


class Sum(NamedTuple):
    left: int
    operation: str
    right: int

    @property
    def answer(self) -> int:
        return int(OPERATIONS[self.operation](self.left, self.right))


def wrong_answers(one: Sum, ceiling: int, rng: Rng) -> list[int]:
    """However many are taken from the front, the right answer is as likely to be least, greatest or between."""
    answer = one.answer
    near = [answer + step for size in range(1, 7) for step in (size, -size)]
    stock = [*rng.shuffled(_slips(one)), *near]
    stock = [number for number in dict.fromkeys(stock) if 0 < number <= ceiling and number != answer]
    chosen: list[int] = []
    while stock and len(chosen) < WRONG_ANSWERS:
        below = sum(number < answer for number in chosen)
        goes_below = rng.below(len(chosen) + 2) <= below
        chosen.append(next((number for number in stock if (number < answer) == goes_below), stock[0]))
        stock.remove(chosen[-1])
    return chosen


def _slips(one: Sum) -> list[int]:
    left, operation, right = one
    steps = [left, right, 2 * left, 2 * right] if operation == "multiply" else [1, 2, 10]
    return [one.answer + sign * step for step in steps for sign in (1, -1)]
