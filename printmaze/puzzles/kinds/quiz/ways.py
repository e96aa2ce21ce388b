"""A quiz's ways, and the answers on them, so that each box has just one right way out."""

from collections import Counter, defaultdict
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from printmaze.drawing.board import Way
from printmaze.grids.blueprint import Blueprint
from printmaze.job.quiz.question import Question, meaning
from printmaze.mazes.rng import Rng
from printmaze.mazes.tree import steps_from
from printmaze.puzzles.kinds.quiz.boxes import USUAL_LEAST, links_of, squares_of


class Ways(NamedTuple):
    links: list[Way]  # the grid's own
    diagonals: list[Way]
    route: list[int]
    ahead: dict[int, int]  # where each box's right answer leads
    beside: dict[Way, Way]  # the two boxes that each diagonal passes between

    def readers(self, one: int, other: int) -> tuple[int, ...]:
        """The boxes from which a pupil might read the answer on a way."""
        return one, other, *self.beside.get((min(one, other), max(one, other)), ())


def ways_for(blueprint: Blueprint, steps: int, right_to_left: bool, rng: Rng) -> Ways | None:
    """With a route through so many questions. None if this try has run into a corner."""
    links, diagonals = links_of(blueprint), _diagonals(blueprint, right_to_left, rng)
    neighbours: list[list[int]] = [[] for _ in range(blueprint.grid.size)]
    for one, other in links + diagonals:
        neighbours[one].append(other)
        neighbours[other].append(one)
    start, finishes = ends_of(blueprint, right_to_left)
    distances = steps_from(start, neighbours)
    finish = next(box for box in finishes if 0 < distances[box] <= steps)
    route = _route(neighbours, start, finish, steps, rng)
    ahead = route and _ahead(neighbours, route, rng)
    beside = {way: other for both in squares_of(blueprint) for way, other in (both, both[::-1])}
    return Ways(links, diagonals, route, ahead, beside) if route and ahead else None


def dealt(ways: Ways, questions: list[Question], may_repeat: bool) -> dict[int, Question] | None:
    """A way is read from both its boxes, so a right answer must not be right where it leads as well."""
    rivals: dict[int, set[int]] = defaultdict(set)
    for box, onward in ways.ahead.items():
        for other in ways.readers(box, onward)[1:]:
            rivals[box].add(other)
            rivals[other].add(box)
    senses, uses = [_sense(question.answer) for question in questions], [0] * len(questions)
    places: dict[int, int] = {}
    for box in ways.ahead:  # the route comes first, so its questions all differ
        taken = {senses[places[other]] for other in rivals[box] if other in places}
        free = (index for index, sense in enumerate(senses) if sense not in taken)
        index = min(free, key=uses.__getitem__, default=None)
        if index is None or (uses[index] > min(uses) and not may_repeat):
            return None
        places[box] = index
        uses[index] += 1
    return {box: questions[index] for box, index in places.items()}


def answers_on(ways: Ways, posed: dict[int, Question], rng: Rng) -> dict[Way, str] | None:
    """Ways that are right for neither box hold likely mistakes, first those of the questions on the route."""
    answers = {(min(pair), max(pair)): posed[pair[0]].answer for pair in ways.ahead.items()}
    shown: dict[int, set[str]] = {box: set() for box in (*posed, ways.route[-1])}
    for way, answer in answers.items():
        for box in way:
            shown[box].add(_sense(answer))
    spare = rng.shuffled([question.answer for question in posed.values()])
    mistakes = Counter(dict.fromkeys(ways.route, -2))  # so the route's boxes get two before any other
    for way in rng.shuffled([way for way in ways.links + ways.diagonals if way not in answers]):
        boxes = sorted(rng.shuffled([box for box in way if box in posed]), key=mistakes.__getitem__)
        right = {_sense(posed[box].answer) for box in ways.readers(*way) if box in posed}
        seen = shown[way[0]] | shown[way[1]]
        offers = [(box, text) for box in boxes for text in posed[box].wrong]
        offers += [(-1, text) for text in spare]
        wrong = [offer for offer in offers if _sense(offer[1]) not in right]
        if not wrong:
            return None
        # An answer that stood twice round a box would be known for a wrong one.
        owner, answers[way] = next((offer for offer in wrong if _sense(offer[1]) not in seen), wrong[0])
        mistakes[owner] += 1
        for box in way:
            shown[box].add(_sense(answers[way]))
    return answers


def ends_of(blueprint: Blueprint, right_to_left: bool) -> tuple[int, list[int]]:
    """The box where reading begins, and all boxes from the best finish to the worst."""
    centres, (columns, _) = blueprint.grid.centres.round(5).tolist(), blueprint.size
    boxes = list(range(len(centres)))
    if blueprint.tiling == "circular":
        return min(boxes, key=lambda box: centres[box].imag), boxes
    start = columns - 1 if right_to_left else 0
    if blueprint.tiling == "hex":
        start -= start % 2  # odd columns hang lower, out of the start's reach
    return start, sorted(boxes, key=lambda box: -round(abs(centres[box] - centres[start]), 4))


def _diagonals(blueprint: Blueprint, right_to_left: bool, rng: Rng) -> list[Way]:
    """They lean at random, but reach into the corners, where a box would otherwise offer no choice."""
    (columns, rows), squares = blueprint.size, squares_of(blueprint)
    if columns * rows < USUAL_LEAST:  # so few boxes have ten routes only if these lean across the way
        return [falling if right_to_left else rising for falling, rising in squares]
    corners = {0, columns - 1, columns * (rows - 1), columns * rows - 1}
    return [rng.pick([way for way in both if corners.intersection(way)] or both) for both in squares]


def _route(neighbours: list[list[int]], start: int, finish: int, steps: int, rng: Rng) -> list[int] | None:
    """A random walk that keeps the finish within reach, and arrives with its last step."""
    route = [start]
    for left in range(steps - 1, 0, -1):
        distances = steps_from(finish, neighbours, route)
        onward = [box for box in neighbours[route[-1]] if 0 < distances.get(box, 0) <= left]
        if not onward or len(distances) <= left:
            return None
        route.append(rng.pick(onward))
    return [*route, finish]


def _ahead(neighbours: list[list[int]], route: list[int], rng: Rng) -> dict[int, int] | None:
    """Off the route, right answers lead round in circles where they can, and never into the finish."""
    ahead = dict(pairwise(route))
    for box in rng.shuffled([box for box in range(len(neighbours)) if box not in route]):
        free = [other for other in neighbours[box] if other != route[-1] and ahead.get(other) != box]
        if not free:
            return None
        ahead[box] = rng.pick([other for other in free if other not in route] or free)
    return ahead


@lru_cache(4096)
def _sense(answer: str) -> str:
    return str(meaning(answer))
