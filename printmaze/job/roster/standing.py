"""Who on a class list is not in the class: staff, and pupils who have left.

The words of other languages are model-translated.
"""

import re
from functools import lru_cache

from printmaze.job.roster.headings import heading_of
from printmaze.job.tables import plain_words, word_set

TEACHERS = word_set(
    "teacher teachers editingteacher coteacher teacherenrollment taenrollment organizer organiser owner "
    "instructor educator faculty staff ta aide docente insegnante organizzatore proprietario "
    "profesor profesora organizador propietario enseignant enseignante professeur organisateur propriétaire "
    "trainer lehrer lehrerin lehrkraft organisator besitzer professor professora מורה מארגן בעלים معلم "
    "المنظم مالك teachingassistant noneditingteacher classteacher"
)
OTHER_ADULTS = word_set(
    "assistant observer designer administrator admin manager proctor parent guardian relative"
)
GONE = word_set(
    "withdrawn withdrew inactive left leaver dropped unenrolled disenrolled exited transferred "
    "transferredout offroll notenrolled notactive notcurrent former graduated suspended archived removed "
    "deleted ritirato ritirata trasferito trasferita inattivo sospeso baja retirado retirada inactivo "
    "inactiva radié radiée sorti sortie inactif suspendu abgemeldet abgegangen ausgetreten "
    "inaktiv gesperrt transferido transferida desistente inativo inativa עזב עזבה לאפעיל منسحب "
    "منقول غيرنشط"
)
# Whole headings, as `IEP status: Inactive` or `Contact type: Parent` may be said of any pupil.
ROLE = r"(user|member|participant|course|team|class)?roles?|ruolo|rol|rolle|papel|funcao|תפקיד|الدور"
ACCOUNT = r"(user|member|account|enroll?ment)?type"
STATUS = (
    r"(student|pupil|enroll?(ment)?|roll|roster|registration)?(status|state)"
    r"|stato|estado|statut|situacao|סטטוס|الحالة"
)
DETAIL = r"(?i) (school|class)\b.*| (on )?(\d+[-/. ]|\d{4}).*|\(.*"  # as in `Left on 3 May`
ON_ROLL = r"(is)?(active|enrolled|onroll)"
# A Teams or Classroom page of people has its staff under one title, and its pupils under another.
STAFF_TITLE = "teachers|owners"
PUPILS_TITLE = "students|pupils|classmates|members(andguests)?"


def says_pupil(headings: list[str], row: list[str]) -> bool:
    """As `Role: Student` does. Where no row does, `Materials manager` is a pupil's job in class."""
    cells = zip(headings, row, strict=False)
    return any(re.fullmatch(ROLE, _letters(heading)) and heading_of(text).holds for heading, text in cells)


def why_not_in_class(headings: list[str], row: list[str], marks_pupils: bool) -> str:
    """The cell that says so, such as `Role: Teacher` or `Status: Withdrawn`. Empty for a pupil."""
    for heading, text in zip(headings, row, strict=False):
        if text and _rules_out(_letters(heading), text, marks_pupils):
            return f"{heading}: {text}"
    return ""


def is_title(pattern: str, row: list[str]) -> bool:
    return bool(re.fullmatch(pattern, _letters(" ".join(row))))


def _rules_out(heading: str, text: str, marks_pupils: bool) -> bool:
    if marks_pupils and re.fullmatch(ROLE, heading):
        return not (TEACHERS | OTHER_ADULTS).isdisjoint(plain_words(text))
    if re.fullmatch(f"{ROLE}|{ACCOUNT}", heading):
        return _letters(re.split("[/,]", text)[0]) in TEACHERS
    if re.fullmatch(STATUS, heading):
        return "".join(plain_words(re.sub(DETAIL, "", text))) in GONE | TEACHERS
    return bool(re.fullmatch(ON_ROLL, heading)) and text.casefold() in ("no", "n", "false", "0")


@lru_cache(1000)  # headings come again for every row
def _letters(text: str) -> str:
    """Without the count in `Owners (2)`."""
    return "".join(word for word in plain_words(text) if not word.isdecimal())
