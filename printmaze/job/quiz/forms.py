"""The two ways to give a quiz: a list in the job, or the name of a file."""

from printmaze.job.data import Data, Null, Place, Typed, is_absent
from printmaze.job.quiz.checks import checked
from printmaze.job.quiz.question import Question
from printmaze.job.quiz.reading import read_quiz
from printmaze.job.tables import SPREADSHEETS
from printmaze.job.values.base import not_a_bare_list, one_value
from printmaze.job.values.files import existing_file
from printmaze.job.values.text import TEXT

FORMS = "a quiz is a CSV or spreadsheet file, or a list of {question: 2 + 2, answer: 4, wrong: [3, 5]}"


def questions_of(quiz: Data) -> tuple[Question, ...]:
    if isinstance(quiz, list) and quiz:
        rows = list(map(_listed, quiz))
        return checked(rows, rows[0][0])
    if isinstance(quiz, dict) and list(quiz) == ["file"]:
        quiz = quiz[Typed("file")]
    elif not isinstance(quiz, str):
        raise ValueError(FORMS)
    name = one_value(quiz)
    if not name.strip().lower().endswith((".csv", ".tsv", ".txt", *SPREADSHEETS)):
        raise ValueError(FORMS)
    path = existing_file(name)
    rows, notes = read_quiz(path)
    name.notes = tuple(notes)
    return checked(rows, Place(str(path)))


def _listed(keys: Data) -> tuple[Place, Question]:
    if not (isinstance(keys, dict) and keys):
        raise ValueError(FORMS)
    for name in keys:
        if name not in ("question", "answer", "wrong"):
            raise name.place.error(
                f"a question has no key {name[:50]}; use question, answer and wrong, "
                "with quotes round a text that has a comma, and several wrong answers in [brackets]"
            )
    place = next(iter(keys)).place
    question, answer, wrong = (keys.get(Typed(name)) for name in ("question", "answer", "wrong"))
    try:
        others = map(_text, wrong if isinstance(wrong, list) else [not_a_bare_list(wrong)])
        return place, Question(_text(question), _text(answer), tuple(filter(None, others)))
    except ValueError as error:
        raise place.error(str(error)) from None


def _text(value: Data) -> str:
    if is_absent(value) and not isinstance(value, Null):
        return ""
    text = one_value(value)
    return TEXT.parse(text) or text.strip()  # `none` may be an answer
