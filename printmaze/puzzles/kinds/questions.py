"""Where a quiz maze gets its questions: from the job's own list, or from sums."""

from collections.abc import Hashable
from dataclasses import dataclass
from functools import cached_property
from typing import Protocol

from printmaze.job.model import TrailKeys
from printmaze.job.quiz.question import Question, meaning
from printmaze.mazes.rng import Rng
from printmaze.puzzles.asked import Asked
from printmaze.puzzles.kinds.arithmetic import Arithmetic

WRONG_ANSWERS = 3
TRUE_OR_FALSE = {
    "en": ("True", "False"),
    "it": ("Vero", "Falso"),
    "he": ("נכון", "לא נכון"),
    "es": ("Verdadero", "Falso"),
    "fr": ("Vrai", "Faux"),
    "de": ("Wahr", "Falsch"),
    "pt": ("Verdadeiro", "Falso"),
    "ar": ("صواب", "خطأ"),
}


class QuestionSource(Hashable, Protocol):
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


def questions_of(keys: TrailKeys, asked: Asked) -> QuestionSource:
    if keys.sums:
        return Arithmetic.of(keys.sums, asked.years, asked.language)
    return QuestionList(tuple(_with_truth(question, asked.language) for question in keys.quiz))


def _with_truth(question: Question, language: str) -> Question:
    """A statement's wrong answer is its opposite. An .xlsx file keeps both in English, whatever it shows."""
    pair = TRUE_OR_FALSE[language]
    for words in (pair, TRUE_OR_FALSE["en"]):
        senses = list(map(meaning, words))
        if meaning(question.answer) in senses and all(meaning(other) in senses for other in question.wrong):
            index = senses.index(meaning(question.answer))
            return Question(question.text, pair[index], (pair[1 - index],))
    return question


def _sort_of(answer: str) -> tuple[bool, bool, bool]:
    """A name among numbers would be no temptation."""
    is_truth = any(answer in pair for pair in TRUE_OR_FALSE.values())
    return is_truth, any(map(str.isdigit, answer)), any(map(str.isalpha, answer))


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
        right, sort = meaning(question.answer), _sort_of(question.answer)
        others = rng.shuffled([answer for sense, answer in self._answers.items() if sense != right])
        return tuple(sorted(others, key=lambda other: _sort_of(other) != sort)[:WRONG_ANSWERS])

    @cached_property
    def _answers(self) -> dict[object, str]:
        return {meaning(question.answer): question.answer for question in self.questions}
