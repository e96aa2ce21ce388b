"""A quiz's questions, and the items of a field to follow."""

from pathlib import Path
from typing import cast

from printmaze.graphics.pictures import IMAGE_SUFFIXES
from printmaze.job.data import Data, Null, Place, Typed, is_absent
from printmaze.job.quiz.checks import checked
from printmaze.job.quiz.question import Question
from printmaze.job.tables import SPREADSHEETS
from printmaze.job.values.base import ValueType, exactly, not_a_bare_list
from printmaze.job.values.files import existing_file, picture_file
from printmaze.job.values.text import TEXT

FORMS = "a quiz is a CSV or spreadsheet file, or a list of {question: 2 + 2, answer: 4, wrong: [3, 5]}"
_QUESTION_KEYS = ("question", "answer", "wrong")


def _item(text: Typed) -> str | Path:
    if text.strip().lower().endswith((*IMAGE_SUFFIXES, ".svg")):
        return picture_file(text)
    if not (item := TEXT.parse(text)):
        raise ValueError('there is nothing here; if it is really none, write "none" in quotes')
    return item


def _file(text: Typed) -> tuple[Question, ...]:
    from printmaze.job.quiz.reading import read_quiz

    if not text.strip().lower().endswith((".csv", ".tsv", ".txt", *SPREADSHEETS)):
        raise ValueError(FORMS)
    path = existing_file(text)
    return checked(read_quiz(path), Place(str(path)))


def _listed(keys: Data) -> tuple[Place, Question]:
    if not (isinstance(keys, dict) and keys):
        raise ValueError(FORMS)
    place, given = next(iter(keys)).place, {str(name): value for name, value in keys.items()}
    for name in keys:
        if name not in _QUESTION_KEYS:
            raise name.place.error(
                f"a question has no key {name[:50]}; use question, answer and wrong, "
                "with quotes round a text that has a comma, and several wrong answers in [brackets]"
            )

    def text(value: object) -> str:
        is_blank = is_absent(value) and not isinstance(value, Null)
        return "" if is_blank else _WORDS.read(cast(Data, value))

    try:
        wrong = given.get("wrong")
        others = map(text, wrong if isinstance(wrong, list) else [not_a_bare_list(wrong)])
        return place, Question(
            text(given.get("question")), text(given.get("answer")), tuple(filter(None, others))
        )
    except ValueError as error:
        raise place.error(str(error)) from None


class _QuizType(ValueType[tuple[Question, ...]]):
    def read(self, value: Data | str) -> tuple[Question, ...]:
        if isinstance(value, list) and value:
            rows = list(map(_listed, value))
            return checked(rows, rows[0][0])
        if isinstance(value, dict) and list(value) == ["file"]:
            return super().read(value[Typed("file")])
        if not isinstance(value, str):
            raise ValueError(FORMS)
        return super().read(value)


_WORDS = ValueType(lambda text: TEXT.parse(text) or text.strip(), TEXT.schema)  # `none` may be an answer
ITEM = ValueType(_item, TEXT.schema)
_TEXTS = {"anyOf": [TEXT.schema, {"type": "array", "items": TEXT.schema}]}
_QUESTION = exactly({"question": TEXT.schema, "answer": TEXT.schema, "wrong": _TEXTS}, "question", "answer")
QUIZ = _QuizType(_file, {"anyOf": [{"type": "string"}, {"type": "array", "items": _QUESTION}]})
