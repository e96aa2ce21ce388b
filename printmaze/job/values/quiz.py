"""A quiz's questions, and the items of a field to follow."""

from pathlib import Path

from printmaze.graphics.pictures import IMAGE_SUFFIXES
from printmaze.job.data import Data, Typed
from printmaze.job.quiz.question import Question
from printmaze.job.values.base import ValueType
from printmaze.job.values.files import picture_file
from printmaze.job.values.text import TEXT

__all__ = ["ITEM", "QUIZ", "Question"]


def _item(text: Typed) -> str | Path:
    if text.strip().lower().endswith((*IMAGE_SUFFIXES, ".svg")):
        return picture_file(text)
    if not (item := TEXT.parse(text)):
        raise ValueError('there is nothing here; if it is really none, write "none" in quotes')
    return item


class _QuizType(ValueType[tuple[Question, ...]]):
    def read(self, value: Data | str) -> tuple[Question, ...]:
        assert isinstance(value, list)
        return tuple(
            Question(
                str(row["question"]),
                str(row["answer"]),
                tuple(map(str, [w] if isinstance(w := row.get("wrong", []), str) else w)),
            )
            for row in value
        )


ITEM = ValueType(_item, TEXT.schema)
_TEXTS = {"anyOf": [TEXT.schema, {"type": "array", "items": TEXT.schema}]}
_QUESTION = {
    "type": "object",
    "properties": {"question": TEXT.schema, "answer": TEXT.schema, "wrong": _TEXTS},
    "required": ["question", "answer"],
    "additionalProperties": False,
}
QUIZ = _QuizType(lambda text: (), {"anyOf": [{"type": "string"}, {"type": "array", "items": _QUESTION}]})
