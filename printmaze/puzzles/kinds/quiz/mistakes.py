"""The wrong answers that pupils really give to a sum."""

from itertools import zip_longest
from operator import add, floordiv, mul, sub
from typing import NamedTuple

from printmaze.mazes.rng import Rng

OPERATIONS = {"add": add, "subtract": sub, "multiply": mul, "divide": floordiv}
WRONG_ANSWERS = 3
NEAR = 6  # steps from the answer, for when slips run out


class Sum(NamedTuple):
    left: int
    operation: str
    right: int

    @property
    def answer(self) -> int:
        return int(OPERATIONS[self.operation](self.left, self.right))


def wrong_answers(one: Sum, ceiling: int, rng: Rng) -> list[int]:
    """However many are taken from the front, the right one is as likely to be least, greatest or between."""
    answer = one.answer
    near = [answer + step for size in range(1, NEAR + 1) for step in (size, -size)]
    # A slip that is wildly out tempts nobody.
    slips = [
        slip for slip in rng.shuffled(_slips(one)) if abs(slip - answer) <= max(3, 0.6 * max(slip, answer))
    ]
    stock = [number for number in dict.fromkeys(slips + near) if 0 < number <= ceiling and number != answer]
    chosen: list[int] = []
    while stock and len(chosen) < WRONG_ANSWERS:
        goes_below = rng.below(len(chosen) + 2) <= sum(number < answer for number in chosen)
        same_parity = rng.below(2) == 0
        merits = [
            (
                (number < answer) == goes_below,
                number in slips,
                len(str(number)) == len(str(answer)),
                ((number - answer) % 2 == 0) == same_parity,
            )
            for number in stock
        ]
        chosen.append(stock.pop(merits.index(max(merits))))
    return chosen


def _slips(one: Sum) -> list[int]:
    (left, operation, right), answer = one, one.answer
    tens = [10] if answer > 12 else []
    if operation == "multiply":  # neighbours in the table, so an even table offers no odd number
        steps, others = [left, right, 2 * min(left, right)], [left + right] if answer <= 12 else []
    elif operation == "divide":
        steps, others = [1, 2, 3, *tens], [left - right, right]
    else:
        opposite = abs(left - right) if operation == "add" else left + right
        steps, others = [1, 2, 10, 9] if tens else [1, 2], [opposite, _by_column(left, right, operation)]
    if 12 < answer < 100 and answer % 10 and (operation != "multiply" or answer % 2 == answer // 10 % 2):
        others.append(int(str(answer)[::-1]))
    return [answer + sign * step for step in steps for sign in (1, -1)] + others


def _by_column(left: int, right: int, operation: str) -> int:
    """With each carry forgotten, or each smaller digit taken from the larger."""
    columns = zip_longest(str(left)[::-1], str(right)[::-1], fillvalue="0")
    digits = (abs(OPERATIONS[operation](int(one), int(other))) % 10 for one, other in columns)
    return int(sum(digit * 10**place for place, digit in enumerate(digits)))
