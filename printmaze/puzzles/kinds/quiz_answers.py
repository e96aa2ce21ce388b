"""Questions for a quiz's boxes and answers for its ways, so that each box has just one right way out."""

from collections import Counter, defaultdict
from functools import lru_cache

from printmaze.drawing.board import Way
from printmaze.job.quiz.question import Question, meaning
from printmaze.mazes.rng import Rng
from printmaze.puzzles.kinds.quiz_ways import Ways


@lru_cache(4096)
def _sense(answer: str) -> str:
    return str(meaning(answer))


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


def answers_on(ways: Ways, asked: dict[int, Question], rng: Rng) -> dict[Way, str] | None:
    """Ways that are right for neither box hold likely mistakes, shared evenly among the boxes."""
    answers = {(min(pair), max(pair)): asked[pair[0]].answer for pair in ways.ahead.items()}
    shown: dict[int, set[str]] = {box: set() for box in (*asked, ways.route[-1])}
    for way, answer in answers.items():
        for box in way:
            shown[box].add(_sense(answer))
    spare = rng.shuffled([question.answer for question in asked.values()])
    mistakes = Counter[int]()
    for way in rng.shuffled([way for way in ways.links + ways.diagonals if way not in answers]):
        boxes = sorted(rng.shuffled([box for box in way if box in asked]), key=mistakes.__getitem__)
        right = {_sense(asked[box].answer) for box in ways.readers(*way) if box in asked}
        seen = shown[way[0]] | shown[way[1]]
        offers = [(box, text) for box in boxes for text in asked[box].wrong]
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
