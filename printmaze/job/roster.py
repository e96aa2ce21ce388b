"""A class list: find its heading and its pupils, in a CSV file or a spreadsheet."""

import re
from functools import cache
from itertools import islice
from pathlib import Path

from printmaze.job.data import Data, Keys, Place, Typed, keyword
from printmaze.job.tables import SPREADSHEETS, Rows, delimited, sheets
from printmaze.job.text_file import read_text
from printmaze.mazes.difficulty import LEVELS

# What a cell may say to head each column, without its spaces. The foreign words are model-translated.
HEADINGS = {
    "name": "name names fullname pupil pupils pupilname student students studentname child childname "
    "nome nombre nom nomeecognome cognomeenome nomecompleto nombrecompleto שם שםמלא الاسم",
    "first": "first firstname givenname forename vorname prénom prenom שםפרטי",
    "last": "last lastname surname familyname cognome apellido apellidos nachname nomdefamille sobrenome "
    "שםמשפחה",
    "difficulty": "difficulty difficultylevel difficoltà dificultad difficulté schwierigkeit dificuldade",
    "level": "level",
    "age": "age ageinyears età edad âge alter idade גיל العمر",
}
NAME_PARTS = ("first", "name", "last")
WHOSE = ("pupil", "pupils", "student", "students", "child", "children", "of", "the")
TOTALS = ("total", "totals", "average")
DELIMITERS = "\t;,"
MOST_TITLE_ROWS = 20


def read_roster(path: Path) -> list[Data]:
    """The pupils as the job would list them, each value marked with its line in this file."""
    rows = _spreadsheet(path) if path.suffix.lower() in SPREADSHEETS else _csv(path)
    header = _header(rows)
    pupils: list[Data] = []
    columns = _columns(rows, header, str(path)) if header else {}
    for line, row in rows.items():
        place = Place(str(path), line)
        if not header:
            if sum(map(bool, row)) > 1:
                raise place.error(
                    "there are several columns and none is headed `name`; "
                    "add a first row with that heading above the names"
                )
            pupils.append(_pupil(place, {"name": "".join(row)}))
        elif line > header and not _is_furniture(row, rows[header]):
            if any(row[len(rows[header]) :]):
                raise place.error(
                    "this row has more columns than the heading; put a name with a comma in quotes"
                )
            if cells := {key: row[at] for key, at in columns.items() if at < len(row) and row[at]}:
                pupils.append(_pupil(place, cells))
    if not pupils:
        raise Place(str(path)).error("this roster has no pupils; list their names, one to a row")
    return pupils


def _pupil(place: Place, cells: dict[str, str]) -> Keys:
    first, whole, last = (cells.get(part, "") for part in NAME_PARTS)
    # Beside one part, `name` may hold the other part or both.
    if first and last:
        parts = [first, last]
    elif _holds(whole, first or last):
        parts = [whole]
    else:
        parts = [first, whole, last]
    name = " ".join(" ".join(parts).split())
    if not name:
        raise place.error("this pupil has no name; add one, or remove the row")
    values = {"name": name, "difficulty": cells.get("difficulty"), "age": cells.get("age")}
    return {Typed.at(place, key): Typed.at(place, value) for key, value in values.items() if value}


def _holds(name: str, part: str) -> bool:
    return set(part.split()) <= set(name.replace(",", " ").split())


@cache
def _meanings() -> dict[str, str]:
    return {word: meaning for meaning, words in HEADINGS.items() for word in words.split()}


def _meaning(heading: str) -> str:
    words = re.findall(r"[^\W_]+", re.sub(r"\(.*\)|['’]s", "", heading[:50].lower()))
    telling = [word for word in words if word not in WHOSE]  # `Name of pupil`, `Student first name`
    return _meanings().get("".join(words)) or _meanings().get("".join(telling), "")


def _header(rows: Rows) -> int | None:
    """The line that heads the names. A title above it may say `Students`, so the fullest such line wins."""

    def heads_names(position: int, row: list[str]) -> bool:
        # Further down a plain list, `Child` or `Last` is more likely somebody's name.
        plausible = position == 0 or sum(map(bool, row)) > 1 or "name" in "".join(row).lower()
        return plausible and any(_meaning(cell) in NAME_PARTS for cell in row)

    def merit(line: int) -> tuple[int, int, bool]:
        row = rows[line]
        return len(set(map(_meaning, row)) - {""}), sum(map(bool, row)), "name" in map(keyword, row)

    first_lines = enumerate(islice(rows, MOST_TITLE_ROWS))
    return max(
        (line for position, line in first_lines if heads_names(position, rows[line])), key=merit, default=None
    )


def _columns(rows: Rows, header: int, source: str) -> dict[str, int]:
    """Where each of the headings stands."""
    columns: dict[str, int] = {}
    for index, heading in enumerate(rows[header]):
        # `Student` may head numbers, when `Name` stands beside it.
        if (meaning := _meaning(heading)) and (meaning not in columns or keyword(heading) == "name"):
            columns[meaning] = index
    level = columns.pop("level", None)
    if "difficulty" in columns:
        return columns
    body = [row for line, row in rows.items() if line > header]
    for index in range(len(rows[header])):
        values = {keyword(row[index]) for row in body if len(row) > index and row[index]}
        if values & LEVELS.keys() and (index == level or values <= LEVELS.keys()):
            return columns | {"difficulty": index}  # whatever its heading, it can mean nothing else
        if index == level and values and all(re.fullmatch(r"\d\d?([.,]\d+)?", value) for value in values):
            raise Place(source, header).error(
                f"the numbers under {rows[header][index]} could be "
                "difficulties or school years; head them `difficulty` to use them, or else `year`"
            )
    return columns


def _is_furniture(row: list[str], heading: list[str]) -> bool:
    """Whether a row below the heading is that heading again, or a line of totals."""
    return row == heading or keyword(next(filter(None, row))).rstrip(":") in TOTALS


def _csv(path: Path) -> Rows:
    text = read_text(path, "roster", "save it as CSV UTF-8, or as .xlsx")
    text = re.sub(r"\Asep=.", "", text)  # Excel's note of the delimiter

    def width(rows: Rows) -> int:
        return len(rows[header]) if (header := _header(rows)) else 0

    tables = {mark: delimited(text, mark, str(path)) for mark in DELIMITERS}
    widest = max(tables.values(), key=width)
    if width(widest) > 1:
        return widest
    # With one column, a comma and a space are part of the name: Rossi, Ada.
    used = re.search("[\t;]", text) or re.search(",(?! )", text)
    return tables[used[0] if used else "\t"]


def _spreadsheet(path: Path) -> Rows:
    tables = sheets(path)
    return next(filter(_header, tables), None) or next(filter(None, tables), {})
