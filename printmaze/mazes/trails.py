"""Things to collect along the solution: one way to lay them out, and three sources of them."""

import unicodedata
from bisect import bisect_right
from collections import Counter
from dataclasses import dataclass
from math import inf
from typing import NamedTuple

import numpy as np

from printmaze.arrays import Flags, Ints
from printmaze.errors import JobError
from printmaze.mazes.maze import CarvedMaze
from printmaze.mazes.rng import Rng
from printmaze.mazes.tree import Route

LEAST_DECOYS, MOST_DECOYS = 2, 6  # for each item
MOST_REPEATS = 3  # of one decoy
ALPHABETS = (
    "abcdefghijklmnoprstuvwy",
    "αβγδεζηθικλμνξοπρστυφχψω",
    "абвгдежзиклмнопрстуфхцчшя",
    "אבגדהוזחטיכלמנסעפצקרשת",
    "ابتثجحخدذرزسشصضطظعغفقكلمنهوي",
    "0123456789",
    "🍎🐟🌙🚗🎈🌵🐌🔔🍄⚽",
)

FINAL_FORMS = str.maketrans("ךםןףץ", "כמנפצ")
SHIN_DOTS = "\u05c1\u05c2"  # they belong to one letter, unlike vowel points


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

    def lesson(self, room: int, rng: Rng) -> Lesson:
        bare = {_base(letter).casefold().translate(FINAL_FORMS) for letter in self.letters}
        return Lesson(list(self.letters), [_other_letters(letter, bare) for letter in self.letters], [])


def _base(letter: str) -> str:
    return unicodedata.normalize("NFD", letter)[0]


def _script(character: str) -> str:
    is_picture = unicodedata.category(character) == "So"
    return "emoji" if is_picture else unicodedata.name(character, "?").split()[0]


def _alphabet(character: str) -> str:
    """For a script that is not listed, the character's neighbours in Unicode."""
    script, category, code = _script(character), unicodedata.category(character), ord(character)
    nearby = map(chr, range(max(33, code - 12), code + 12))
    alike = "".join(
        other for other in nearby if (_script(other), unicodedata.category(other)) == (script, category)
    )
    return next((alphabet for alphabet in ALPHABETS if _script(alphabet[0]) == script), alike)


def _other_letters(letter: str, used: set[str]) -> list[str]:
    """Letters of the same script and case that the word lacks, with the same vowel points if it has them."""
    base, points = _base(letter), ""
    if unicodedata.bidirectional(base) in ("R", "AL"):
        points = "".join(mark for mark in letter[1:] if mark not in SHIN_DOTS)
    return [
        (other.upper() if base.isupper() else other) + points
        for other in _alphabet(base)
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

    def lesson(self, room: int, rng: Rng) -> Lesson:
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
        return _numeric(list(questions), list(questions.values()), self.up_to)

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


def _numeric(numbers: list[int], questions: list[str], ceiling: float = inf) -> Lesson:
    """Decoys are near misses that are right nowhere in the trail."""
    right, floor = set(numbers), min(0, *numbers)

    def near(number: int) -> list[str]:
        around = (number + sign * step for step in range(1, len(numbers) + 7) for sign in (1, -1))
        wrong = [other for other in around if other not in right and other >= floor]
        return list(map(_numeral, [other for other in wrong if other <= ceiling][:6]))

    return Lesson(list(map(_numeral, numbers)), list(map(near, numbers)), questions)


def _numeral(number: int) -> str:
    return str(number).replace("-", "−")


Source = Spelling | Count | Arithmetic


def lay_trail(maze: CarvedMaze, source: Source, rng: Rng) -> Trail:
    """Spread the items along the route, each just past a fork if it can, with decoys down wrong turns."""
    route, room = Route(maze.parents, maze.start.cell), maze.grid.room
    free = np.ones(maze.cell_count, bool)
    free[maze.crossings] = False
    free[maze.finish.cell] &= maze.finish.door is not None  # a goal inside the maze has its marker there
    roomy = free & (room > 0.7 * np.quantile(room, 0.75))
    lesson = source.lesson(int(roomy[route.cells].sum()) // 2, rng)
    if roomy[route.cells].sum() >= len(lesson.items):
        free = roomy
    steps = _steps(route, free, len(lesson.items))
    stops = [Stop(int(route.cells[step]), item, True) for step, item in zip(steps, lesson.items, strict=True)]
    shown = Counter[str]()
    for cell in _decoy_cells(maze, route, free, steps, rng):
        sought = min(bisect_right(steps, route.fork[cell]), len(steps) - 1)
        # A decoy that kept coming back would be known for one.
        fewest = min((shown[text] for text in lesson.decoys[sought]), default=MOST_REPEATS)
        if fewest < MOST_REPEATS:
            decoy = rng.pick([text for text in lesson.decoys[sought] if shown[text] == fewest])
            stops.append(Stop(cell, decoy, False))
            shown[decoy] += 1
    # In cell order, so that the order of the text in the file says nothing of the route.
    return Trail(source.kind, lesson.items, lesson.questions, sorted(stops))


def _steps(route: Route, free: Flags, count: int) -> list[int]:
    """One step in each equal stretch of the route: just past a deep wrong turn, or else near the middle."""
    steps = np.flatnonzero(free[route.cells])
    if len(steps) < count:
        raise JobError(
            f"the solution has room for {len(steps)} of the trail's {count} items; "
            "use a higher difficulty, a larger size or a shorter trail",
            "trail",
        )
    deepest = np.zeros(len(route.cells), int)  # the wrong branch at each step
    np.maximum.at(deepest, route.fork, route.depth)

    def best(stretch: Ints) -> int:
        temptation = np.minimum(deepest[np.maximum(stretch - 1, 0)], 3)
        off_middle = abs(np.arange(len(stretch)) - (len(stretch) - 1) / 2) / len(stretch)
        return int(stretch[(temptation - 4 * off_middle).argmax()])

    return list(map(best, np.array_split(steps, count)))


def _decoy_cells(maze: CarvedMaze, route: Route, free: Flags, steps: list[int], rng: Rng) -> list[int]:
    """First just inside the wrong turns, and then anywhere, so that no region gives itself away."""
    wrong = rng.order(maze.cell_count)
    wrong = wrong[(route.depth[wrong] > 0) & free[wrong]]
    first_turns = wrong[(route.depth[wrong] == 1) & np.isin(route.fork[wrong] + 1, steps)]
    # Wrong branches are nearly as thick with items as the route is.
    per_item = min(max(LEAST_DECOYS, 0.6 * len(wrong) / len(route.cells)), MOST_DECOYS)
    total, centres = int(len(steps) * (1 + per_item)), maze.grid.centres
    taken: list[int] = route.cells[steps].tolist()
    for apart, cells in ((0.1, first_turns), (0.7 * (maze.cell_count / total) ** 0.5, wrong), (1.2, wrong)):
        for cell in cells[: 20 * total].tolist():
            if len(taken) < total and abs(centres[taken] - centres[cell]).min() > apart:
                taken.append(cell)
    return taken[len(steps) :]
