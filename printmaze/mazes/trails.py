"""Things to collect along the solution: one way to lay them out, and three sources of them."""

import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from printmaze.errors import JobError
from printmaze.mazes.dice import Dice
from printmaze.mazes.maze import Maze
from printmaze.mazes.tree import Route

DECOYS_PER_ITEM = 2
ALPHABETS = (
    "abcdefghijklmnoprstuvwy",
    "αβγδεζηθικλμνξοπρστυφχψω",
    "абвгдежзиклмнопрстуфхцчшя",
    "אבגדהוזחטיכלמנסעפצקרשת",
    "ابتثجحخدذرزسشصضطظعغفقكلمنهوي",
    "0123456789",
    "🍎🐟🌙🚗🎈🌵🐌🔔🍄⚽",
)


class Lesson(NamedTuple):
    items: list[str]  # in the order that they are met
    decoys: list[list[str]]  # for each item, what could be mistaken for it
    questions: list[str]  # one for each item, or none


class Stop(NamedTuple):
    cell: int
    text: str
    right: bool


class Trail(NamedTuple):
    kind: str
    items: list[str]
    questions: list[str]
    stops: list[Stop]


@dataclass(frozen=True)
class Spelling:
    letters: tuple[str, ...]
    kind = "spell"

    @property
    def least(self) -> int:
        return len(self.letters)

    def lesson(self, room: int, dice: Dice) -> Lesson:
        bare = {_base(letter).casefold() for letter in self.letters}
        return Lesson(list(self.letters), [_other_letters(letter, bare) for letter in self.letters], [])


def _base(letter: str) -> str:
    return unicodedata.normalize("NFD", letter)[0]


def _other_letters(letter: str, used: set[str]) -> list[str]:
    """Letters of the same script and case that the word lacks, with the same vowel points if it has them."""

    def script(character: str) -> str:
        return (
            "emoji"
            if unicodedata.category(character) == "So"
            else unicodedata.name(character, "?").split()[0]
        )

    base = _base(letter)
    nearby = (chr(code) for code in range(max(33, ord(base) - 12), ord(base) + 12))
    alike = "".join(
        c
        for c in nearby
        if script(c) == script(base) and unicodedata.category(c) == unicodedata.category(base)
    )
    alphabet = next((alphabet for alphabet in ALPHABETS if script(alphabet[0]) == script(base)), alike)
    points = letter[1:] if unicodedata.bidirectional(base) in ("R", "AL") else ""
    return [
        (other.upper() if base.isupper() else other) + points
        for other in alphabet
        if other.casefold() not in used
    ]


@dataclass(frozen=True)
class Count:
    first: int
    by: int
    last: int | None
    kind = "counting"

    @property
    def least(self) -> int:
        return min(3, len(self._numbers(3))) if self.last is None else len(self._numbers(0))

    def _numbers(self, room: int) -> range:
        last = self.last
        if last is None:  # as many as there is room for; a countdown stops at 0
            last = self.first + self.by * (min(room, 10) - 1)
            last = max(last, 0) if self.first > 0 else last
        return range(self.first, last + (1 if self.by > 0 else -1), self.by)

    def lesson(self, room: int, dice: Dice) -> Lesson:
        numbers = self._numbers(max(3, room))
        return _numeric(list(numbers), [])


@dataclass(frozen=True)
class Arithmetic:
    operations: tuple[str, ...]
    up_to: int
    count: int | None
    kind = "sums"

    @property
    def least(self) -> int:
        return self.count or 3

    def lesson(self, room: int, dice: Dice) -> Lesson:
        wanted = self.count or max(3, min(6, room))
        questions: dict[int, str] = {}  # by answer, so that no two lead to the same place
        for attempt in range(50 * wanted):
            answer, question = self._question(
                self.operations[(len(questions) + attempt // 20) % len(self.operations)], dice
            )
            questions.setdefault(answer, question)
            if len(questions) == wanted:
                break
        if len(questions) < (self.count or 2):
            raise JobError(f"sums up to {self.up_to} have too few different answers; raise up_to", "trail")
        return _numeric(list(questions), list(questions.values()))

    def _question(self, operation: str, dice: Dice) -> tuple[int, str]:
        if operation in ("add", "subtract"):
            whole = 2 + dice.below(self.up_to - 1)
            whole = max(whole, 2 + dice.below(self.up_to - 1))  # the larger of two, to use the range
            one = 1 + dice.below(whole - 1)
            return (
                (whole, f"{one} + {whole - one}") if operation == "add" else (whole - one, f"{whole} − {one}")
            )
        least = 2 if self.up_to >= 12 else 1
        most = max(10, int(self.up_to**0.5))  # times tables, unless up_to asks for more
        one = least + dice.below(min(most, self.up_to // least) - least + 1)
        other = least + dice.below(min(most, self.up_to // one) - least + 1)
        return (
            (one * other, f"{one} × {other}")
            if operation == "multiply"
            else (other, f"{one * other} ÷ {one}")
        )


def _numeric(numbers: list[int], questions: list[str]) -> Lesson:
    """Decoys are near misses that are right nowhere in the trail."""
    right, floor = set(numbers), min(0, *numbers)

    def near(number: int) -> list[str]:
        around = (number + sign * step for step in range(1, len(numbers) + 5) for sign in (1, -1))
        return [_numeral(other) for other in around if other not in right and other >= floor][:4]

    return Lesson(list(map(_numeral, numbers)), list(map(near, numbers)), questions)


def _numeral(number: int) -> str:
    return str(number).replace("-", "−")


Source = Spelling | Count | Arithmetic


def lay_trail(maze: Maze, source: Source, dice: Dice) -> Trail:
    """Spread the items along the route, each just past a fork if it can, with decoys down wrong turns."""
    route, room = Route(maze.arrows, maze.start.cell), maze.grid.room
    free = np.ones(maze.cell_count, bool)
    free[maze.crossings] = False
    free[maze.finish.cell] &= maze.finish.door is not None  # a goal inside the maze has its marker there
    roomy = free & (room > 0.7 * np.quantile(room, 0.75))
    lesson = source.lesson(int(roomy[route.cells].sum()) // 2, dice)
    if roomy[route.cells].sum() >= len(lesson.items):
        free = roomy

    steps = np.flatnonzero(free[route.cells])
    longest = np.zeros(len(route.cells), int)  # the deepest wrong branch at each step
    np.maximum.at(longest, route.fork, route.depth)
    chosen = []
    for stretch in np.array_split(steps, len(lesson.items)):
        middle = abs(np.arange(len(stretch)) - (len(stretch) - 1) / 2)
        chosen.append(
            int(
                stretch[
                    (np.minimum(longest[np.maximum(stretch - 1, 0)], 3) - middle * 4 / len(stretch)).argmax()
                ]
            )
        )
    stops = [
        Stop(int(route.cells[step]), item, True) for step, item in zip(chosen, lesson.items, strict=True)
    ]

    # Decoys go first just inside the wrong turns, and then anywhere, so that no region gives itself away.
    wrong = dice.order(maze.cell_count)
    wrong = wrong[(route.depth[wrong] > 0) & free[wrong]]
    first_turns = wrong[(route.depth[wrong] == 1) & np.isin(route.fork[wrong] + 1, chosen)]
    taken: list[complex] = maze.grid.centres[[stop.cell for stop in stops]].tolist()
    density = len(chosen) / len(route.cells)
    wanted = len(stops) + min(
        max(DECOYS_PER_ITEM * len(stops), int(0.6 * density * len(wrong))), 6 * len(stops)
    )
    for apart, cells in ((0.1, first_turns), (0.7 * (maze.cell_count / wanted) ** 0.5, wrong), (1.2, wrong)):
        for cell in cells[: 20 * wanted].tolist():
            at = complex(maze.grid.centres[cell])
            due: Sequence[str] = lesson.decoys[
                min(int(np.searchsorted(chosen, route.fork[cell] + 1)), len(chosen) - 1)
            ]
            if len(stops) < wanted and due and all(abs(at - other) > apart for other in taken):
                stops.append(Stop(cell, dice.pick(due), False))
                taken.append(at)
    # In cell order, so that the order of the text in the file says nothing of the route.
    return Trail(source.kind, lesson.items, lesson.questions, sorted(stops))
