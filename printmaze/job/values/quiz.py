"""A quiz's questions, and the items of a field to follow."""

from pathlib import Path

from printmaze.graphics.pictures import IMAGE_SUFFIXES
from printmaze.job.data import Data, Typed
from printmaze.job.quiz.question import Question
from printmaze.job.values.base import ValueType, exactly
from printmaze.job.values.files import picture_file
from printmaze.job.values.text import TEXT


def _item(text: Typed) -> str | Path:
    if text.strip().lower().endswith((*IMAGE_SUFFIXES, ".svg")):
        return picture_file(text)
    if not (item := TEXT.parse(text)):
        raise ValueError('there is nothing here; if it is really none, write "none" in quotes')
    return item


def _quiz(value: Data) -> tuple[Question, ...]:
    from printmaze.job.quiz.forms import questions_of

    return questions_of(value)


ITEM = ValueType(_item, TEXT.schema)
_TEXTS = {"anyOf": [TEXT.schema, {"type": "array", "items": TEXT.schema}]}
_QUESTION = exactly({"question": TEXT.schema, "answer": TEXT.schema, "wrong": _TEXTS}, "question", "answer")
QUIZ = ValueType(_quiz, {"anyOf": [{"type": "string"}, {"type": "array", "items": _QUESTION}]}, nested=_quiz)
