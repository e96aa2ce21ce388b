"""Which rows are pupils, and which are a grade book's points and averages, a title or a footer."""

import re
from collections import Counter

from printmaze.job.roster.columns import RosterColumns
from printmaze.job.roster.standing import PUPILS_TITLE, STAFF_TITLE, is_title
from printmaze.job.tables import Rows, cell, plain_words, word_set

# No name has one of these. The words of other languages are model-translated.
NEVER_IN_NAMES = word_set(
    "highest lowest deviation std weighting school scuola escuela colegio école grundschule escola مدرسة "
    "total totals subtotal average averages median printed generated exported summary activities totale "
    "totali punteggio stampato promedio moyenne moyennes effectif gesamt durchschnitt mittelwert anzahl "
    "ממוצע סהכ סיכום المجموع المتوسط المعدل"
)
# No name is made of these alone.
LABELS = word_set(
    "male female year out weight group table term semester room "
    "mean points date count boys girls males females pupils students class grade teacher score maximum "
    "minimum range participants media punti data maschi femmine alunni studenti classe docente puntos "
    "fecha niños niñas alumnos alumnas estudiantes clase curso profesor profesora barème coefficient "
    "garçons filles élèves professeur summe punkte datum jungen mädchen männlich weiblich schüler klasse "
    "klassenliste lehrer lehrerin pontos meninos meninas alunos turma professor professora תאריך נקודות "
    "בנים בנות תלמידים כיתה مجموع متوسط التاريخ النقاط الدرجة ذكور إناث الطلاب الصف"
)
# These stand beside a label, but may also be names.
BESIDE_LABELS = word_set(
    "max min page mr mrs ms miss possible possibili posibles possibles possíveis mögliche overall grand "
    "due list number end report of the on by and in de del della di da do du des la der generale "
    "general générale geral liste lista elenco nombre numero כיתתי כללי العام الكلي عدد"
)
IDENTIFIES = r"(?i)\bid\b|mail"  # in the heading of a column that only pupils fill
# A spreadsheet's error, a list's title, or the account with which a teacher sees a course as pupils do.
NO_PUPIL = r"(?i)^#[a-z][\w/]*[!?]?(?: #|$)|['’]s? (?:class|group)\b|_previewuser"
TEST_PUPILS = (
    "student test",
    "test student",
    "studente prova",
    "estudiante prueba",
    "etudiant test",
    "aluno teste",
    "testteilnehmer",
)


def pupil_lines(body: Rows, columns: RosterColumns) -> list[int]:
    """Of the rows that have something where the name should be."""
    names = {line: columns.text_of_name(row) for line, row in body.items()}
    named = [line for line in body if names[line]]
    # A list may well be all of `Class 1`, `Class 2`, or all of numbers.
    lines = [line for line in named if not _is_label(names[line])] or named
    notes = {line for line in lines if re.search(r"[:=]|^[\W\d]*$|^\d+ ?\w$", names[line])}
    if 2 * len(notes) <= len(lines):
        lines = [line for line in lines if line not in notes]
    strays = _strays({line: body[line] for line in lines}, names, columns)
    return [line for line in lines if line not in strays]


def _is_label(name: str) -> bool:
    words = plain_words(re.sub('["״]', "", name))
    if NEVER_IN_NAMES & set(words):
        return True
    if " ".join(word for word in words if word not in ("di", "de")) in TEST_PUPILS:
        return True
    if re.fullmatch(r"\w+ \d+ ?(of|/|di|de|sur|von|מתוך|من) ?\d+", name):  # a page's number
        return True
    if re.search(NO_PUPIL, name) or is_title(f"{STAFF_TITLE}|{PUPILS_TITLE}", [name]):
        return True
    has_number = bool(re.search(r"\d", name))
    return bool(LABELS & set(words)) and (has_number or set(words) <= LABELS | BESIDE_LABELS)


def _strays(rows: Rows, names: dict[int, str], columns: RosterColumns) -> set[int]:
    """Rows above or below the pupils that lack what pupils have, such as an ID, and read unlike them."""
    read = {*columns.of_name, *columns.known.values()}
    filled = Counter(at for row in rows.values() for at, text in enumerate(row) if text and at not in read)
    usual = [
        at
        for at, count in filled.items()
        if 2 * count >= len(rows) or re.search(IDENTIFIES, cell(columns.headings, at))
    ]
    if not usual:
        return set()
    # Scores stand to the right, and every sort of row has them.
    complete = [line for line, row in rows.items() if cell(row, min(usual))]

    def form(line: int) -> tuple[bool, ...]:
        return " " in names[line], "," in names[line], *(bool(cell(rows[line], at)) for at in columns.of_name)

    forms = set(map(form, complete))

    def is_stray(line: int) -> bool:
        if re.search(r"\d", names[line]) and not any(re.search(r"\d", names[one]) for one in complete):
            return True
        if line in set_apart or LABELS & set(plain_words(names[line])):
            return True
        # A name alone, straight under the rest, is a newcomer whom the teacher typed in.
        has_more = any(text for at, text in enumerate(rows[line]) if at not in read)
        return form(line) not in forms and (has_more or line < complete[0])

    below = [line for line in rows if line > complete[-1]]
    set_apart = {line for count, line in enumerate(below, 1) if line > complete[-1] + count}
    set_apart = {line for line in set_apart if form(line) not in forms}
    return {line for line in rows if not complete[0] <= line <= complete[-1] and is_stray(line)}
