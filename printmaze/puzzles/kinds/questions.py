"""Where a quiz maze gets its questions: from the job's own list, or from sums."""

from dataclasses import dataclass
from typing import Protocol

from printmaze.job.model import TrailKeys
from printmaze.job.quiz.question import Question, meaning
from printmaze.mazes.rng import Rng
from printmaze.puzzles.kinds.arithmetic import Arithmetic
from printmaze.puzzles.kinds.kind import Context

__all__ = ["Question", "QuestionSource", "questions_of"]

WRONG_ANSWERS = 3


class QuestionSource(Protocol):
    @property
    def seed_text(self) -> str:
        """What the questions add to a maze's seed."""

    @property
    def most(self) -> int | None:
        """How many different questions there are; None if there are plenty."""

    @property
    def on_route(self) -> int | None:
        """How many questions the job asks for on the route."""

    @property
    def samples(self) -> list[Question]:
        """The longest questions and answers, to size boxes by."""

    def draw(self, count: int, rng: Rng) -> list[Question]:
        """No question comes again until all have come."""


def questions_of(keys: TrailKeys, context: Context) -> QuestionSource:
    if keys.sums:
        return Arithmetic.of(keys.sums, context.age, context.language)
    return QuestionList(keys.quiz)


@dataclass(frozen=True)
class QuestionList:
    questions: tuple[Question, ...]
    on_route = None

    @property
    def seed_text(self) -> str:
        return f"quiz {[tuple(question) for question in self.questions]!a}"

    @property
    def most(self) -> int:
        return len(self.questions)

    @property
    def samples(self) -> list[Question]:
        return list(self.questions)  # length in print depends on where each wraps

    def draw(self, count: int, rng: Rng) -> list[Question]:
        drawn: list[Question] = []
        while len(drawn) < count:
            drawn += rng.shuffled(self.questions)
        return [question._replace(wrong=self._wrong(question, rng)) for question in drawn[:count]]

    def _wrong(self, question: Question, rng: Rng) -> tuple[str, ...]:
        if question.wrong:
            return tuple(rng.shuffled(question.wrong))
        others = {meaning(other.answer): other.answer for other in self.questions}
        del others[meaning(question.answer)]
        return tuple(rng.shuffled(list(others.values()))[:WRONG_ANSWERS])
