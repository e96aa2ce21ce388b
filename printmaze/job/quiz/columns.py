"""Which columns of a quiz hold what. The words of other languages are model-translated."""

import re
from typing import NamedTuple

from printmaze.errors import first_few
from printmaze.job.tables import Rows, cell, plain_words, sense_by_word, word_set

MOST_TITLE_ROWS = 10
FLASH_CARD = ("back", "definition")  # headings that may as well be answers themselves
# A first row of two such words, as in Country,Capital, says what the rows below pair up.
SUBJECTS = (
    "country capital state word meaning translation synonym antonym opposite singular plural verb past "
    "element symbol event date year animal young baby home sound city language author book inventor "
    "invention english french spanish german italian portuguese hebrew arabic latin paese capitale parola "
    "traduzione significato inglese italiano país palabra traducción significado inglés español pays mot "
    "traduction anglais français land hauptstadt wort übersetzung bedeutung englisch deutsch palavra "
    "tradução inglês português מדינה בירה מילה תרגום אנגלית עברית الدولة العاصمة الكلمة المعنى"
)
WORDS = {
    "question": "question questions q prompt clue problem term front domanda domande quesito pregunta "
    "preguntas frage fragen aufgabe pergunta perguntas questão שאלה שאלות השאלה سؤال السؤال أسئلة الأسئلة",
    "answer": "answer answers definition back risposta risposte respuesta respuestas réponse réponses "
    "antwort antworten resposta respostas תשובה תשובות התשובה جواب الجواب إجابة الإجابة إجابات الإجابات",
    "right": "right correct solution key giusta corretta esatta soluzione correcta solución bonne correcte "
    "richtig richtige lösung certa correta solução נכונה הנכונה פתרון صحيحة الصحيحة الصحيح الحل",
    "wrong": "wrong incorrect false distractor distractors decoy decoys sbagliata sbagliate sbagliato errata "
    "errate distrattore distrattori incorrecta incorrectas incorrecto falsa falsas distractores mauvaise "
    "mauvaises fausse fausses faux incorrecte incorrectes falsch falsche errada erradas errado incorreta "
    "incorretas שגויה שגויות שגוי מסיח מסיחים خطأ خاطئة الخاطئة",
    "option": "option options choice choices opzione opción opciones choix auswahl opção alternativa "
    "אפשרות خيار الخيار",
    "": "text the s a b c d e f",
}


class QuizColumns(NamedTuple):
    question: int
    answer: int
    wrong: list[int]
    options: list[int]  # which have the right answer among them


def heading_in(rows: Rows) -> tuple[int, QuizColumns] | None:
    """Its line, and what it says."""
    for line in list(rows)[:MOST_TITLE_ROWS]:
        row, above = rows[line], rows.get(line - 1, [])
        if columns := _headed(row):
            # Straight under a row like it, `front,back` or `reply,answer` is one more pair of words.
            is_loose = row[columns.answer].casefold() in FLASH_CARD or not _holds(row[columns.question])
            if not (is_loose and sum(map(bool, above)) >= sum(map(bool, row))):
                return line, columns
    return None


def without_subjects(file: str, rows: Rows, notes: list[str]) -> Rows:
    """With no known heading, the first row may still be one. Either way, `notes` gains what was chosen."""
    (_, first), *others = rows.items()
    texts = list(filter(None, first))
    # A word or two over each of the first two columns, as in Animal,Young. Dog,Puppy looks just the same.
    if not others or sum(bool(re.fullmatch(r"[^\W\d]+([ '’-][^\W\d]+)?", text)) for text in texts[:2]) < 2:
        return rows
    row = f"the first row of {file} ({first_few(texts, 2)})"
    if _names_subjects(first, dict(others)):
        notes.append(f"took {row} for a heading; to ask it, add a row `question,answer` above it")
        return dict(others)
    notes.append(f"took {row} for a question; if it is a heading, change it to `question,answer`")
    return rows


def _names_subjects(row: list[str], below: Rows) -> bool:
    """Whether such a row is a heading: by its words, or by being unlike all those below it."""
    filled = [index for index, text in enumerate(row) if text][:2]
    if len({" ".join(plain_words(row[index])) for index in filled} & word_set(SUBJECTS)) == 2:
        return True
    columns = [[cell(other, index) for other in below.values()] for index in filled]
    if any(all(re.search(r"[\d?؟]", text) for text in column) for column in columns):
        return True
    return all(row[index][0].isupper() for index in filled) and all(
        text[:1].islower() for column in columns for text in column
    )


def first_line(rows: Rows) -> int | None:
    """The heading, or with none the first question. None if the rows were split at the wrong marks."""
    if heading := heading_in(rows):
        return heading[0]
    wide = [line for line, row in rows.items() if len(row) > 1]
    is_run_together = any(re.search(r"[?؟=]([;,](?! )| ?\t)", row[0]) for row in rows.values())
    return wide[0] if 2 * len(wide) > len(rows) and not is_run_together else None


def _headed(headings: list[str]) -> QuizColumns | None:
    holds = [_holds(heading) for heading in headings]

    def under(*senses: str) -> list[int]:
        return [index for sense in senses for index, held in enumerate(holds) if held == sense]

    if headings[:2] == ["Q", "A"]:
        holds[1] = "answer"
    if not under("question"):  # any heading before "Answer", such as "Statement", is that of the questions
        for index in under("answer")[:1]:
            if index and headings[index - 1] and headings[index].casefold() not in FLASH_CARD:
                holds[index - 1] = "question"
    if not (under("question") and (answers := under("right", "answer"))):
        return None
    return QuizColumns(
        under("question")[0], answers[0], under("wrong"), sorted(under("option") + answers[1:])
    )


def unheaded(rows: Rows) -> QuizColumns:
    """Question, answer and wrong answers, after any column that only numbers the rows."""
    width = max(map(len, rows.values()))
    filled = [index for index in range(width) if any(cell(row, index) for row in rows.values())]
    numbers = [cell(row, filled[0]).rstrip(".)") for row in rows.values()]
    if len(filled) > 2 and numbers == [str(number + 1) for number in range(len(rows))]:
        del filled[0]
    return QuizColumns(filled[0], filled[1] if filled[1:] else width, filled[2:], [])


def _holds(heading: str) -> str:
    words = [word.rstrip("0123456789") for word in plain_words(re.sub(r"\(.*\)", "", heading[:100]))]
    senses = {sense_by_word(*WORDS.items()).get(word) for word in words if word}
    if None in senses:
        return ""
    if senses == {""} and len(heading) == 1:  # A, B, C
        return "option"
    return next(
        (sense for sense in ("wrong", "right", "option", "answer", "question") if sense in senses), ""
    )
