"""What makes a list of questions fit for a maze: each has one right answer, and something wrong to offer."""

from collections import Counter

from printmaze.job.data import Place
from printmaze.job.quiz.question import Question, meaning

FEWEST, MOST = 4, 1000  # questions
MOST_ALIKE = 0.75  # the share of the questions that two answers may have between them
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
            f"a quiz needs at least {FEWEST} different questions, and this one ends after {len(kept)}; "
            "add more"
        )
    _check_variety(list(kept.values()))
    return tuple(question for _, question in kept.values())


def _check_variety(rows: list[tuple[Place, Question]]) -> None:
    """Several ways leave each box, and each is read from both its ends, so two answers cannot fill them."""
    spelt = {meaning(question.answer): question.answer[:20] for _, question in reversed(rows)}
    commonest = Counter(meaning(question.answer) for _, question in rows).most_common(2)
    if (count := sum(times for _, times in commonest)) > MOST_ALIKE * len(rows):
        alike = " or ".join(spelt[sense] for sense, _ in commonest)
        raise rows[0][0].error(
            f"{count} of these {len(rows)} answers are {alike}, "
            "and a quiz maze needs many different ones, as several ways leave each box; turn statements into "
            "questions ('A spider has 8 legs' becomes 'Legs on a spider?', answer 8), or put short "
            "statements on stepping stones, with follow: {right: [3 + 4 = 7, ...], wrong: [3 + 3 = 7, ...]} "
            "and instructions: Step on what is true"
        )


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
                f"the wrong answer {other[:50]} is the same as the right one, {answer[:50]}; "
                "change or remove it"
            )
