"""What makes a list of questions fit for a maze: each has one right answer, and something wrong to offer."""

from printmaze.job.data import Place
from printmaze.job.quiz.question import Question, meaning

FEWEST, MOST = 3, 1000  # questions
MOST_LETTERS = 300


def checked(rows: list[tuple[Place, Question]], whole: Place) -> tuple[Question, ...]:
    """Without repeats. `whole` is the place of the list itself."""
    if len(rows) > MOST:
        raise rows[MOST][0].error(f"a quiz may have at most {MOST:,} questions; split it")
    kept: dict[str, tuple[Place, Question]] = {}
    for place, question in rows:
        _check(place, question)
        distinct = {meaning(wrong): wrong for wrong in question.wrong}
        entry = place, question._replace(wrong=tuple(distinct.values()))
        first_place, first = kept.setdefault(question.text.casefold(), entry)
        if meaning(first.answer) != meaning(question.answer):
            where = f"on line {first_place.line}" if first_place.line else "earlier"
            raise place.error(
                f"{question.text[:50]!r} has the answer {question.answer[:50]} here and "
                f"{first.answer[:50]} {where}; remove one, or reword it"
            )
    if len(kept) < FEWEST:
        raise (rows[-1][0] if rows else whole).error(
            f"a quiz needs at least {FEWEST} different questions, and this one ends after {len(kept)}; add more"
        )
    if len({meaning(question.answer) for _, question in kept.values()}) == 1:
        for place, question in kept.values():
            if not question.wrong:
                raise place.error("every question has this answer, so none can be a wrong one; add `wrong`")
    return tuple(question for _, question in kept.values())


def _check(place: Place, question: Question) -> None:
    text, answer, wrong = question
    if not text:
        raise place.error("there is no question here; add one, or remove the row")
    if not answer:
        raise place.error(f"{text[:50]!r} has no answer; add one, or remove the question")
    if max(map(len, (text, answer, *wrong))) > MOST_LETTERS:
        raise place.error(f"a question or answer may have at most {MOST_LETTERS} characters; shorten it")
    for other in wrong:
        if meaning(other) == meaning(answer):
            raise place.error(
                f"the wrong answer {other[:50]} is the same as the right one, {answer[:50]}; change or remove it"
            )
