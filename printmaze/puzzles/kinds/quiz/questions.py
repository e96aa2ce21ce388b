"""A job's own list of questions, each with wrong answers to offer."""

from dataclasses import dataclass
from functools import cached_property, lru_cache

from printmaze.job.quiz.question import Question, meaning
from printmaze.mazes.rng import Rng
from printmaze.puzzles.kinds.quiz.mistakes import WRONG_ANSWERS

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


@dataclass(frozen=True)
class QuestionList:
    questions: tuple[Question, ...]
    on_route = None

    @cached_property
    def seed_text(self) -> str:
        return f"quiz {[tuple(question) for question in self.questions]!a}"

    @property
    def most(self) -> int:
        return len(self.questions)

    @cached_property
    def longest(self) -> tuple[tuple[str, ...], tuple[str, ...]]:
        """All its questions and all its answers, as length in print depends on where each wraps."""
        answers = (text for _, answer, wrong in self.questions for text in (answer, *wrong))
        return tuple(question.text for question in self.questions), tuple(answers)

    def draw(self, count: int, rng: Rng) -> list[Question]:
        drawn = rng.shuffled(self.questions)[:count]
        return [question._replace(wrong=self._wrong(question, rng)) for question in drawn]

    def _wrong(self, question: Question, rng: Rng) -> tuple[str, ...]:
        if question.wrong:
            return tuple(rng.shuffled(question.wrong))
        right, sort = meaning(question.answer), _sort_of(question.answer)
        others = rng.shuffled([answer for sense, answer in self._answers.items() if sense != right])
        return tuple(sorted(others, key=lambda other: _sort_of(other) != sort)[:WRONG_ANSWERS])

    @cached_property
    def _answers(self) -> dict[object, str]:
        return {meaning(question.answer): question.answer for question in self.questions}


@lru_cache(16)  # every maze of a section asks for the same
def question_list(questions: tuple[Question, ...], language: str) -> QuestionList:
    return QuestionList(tuple(_with_truth(question, language) for question in questions))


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
