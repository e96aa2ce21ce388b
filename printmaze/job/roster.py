"""A class list, as a CSV file or a spreadsheet."""

import csv
import io
import re
from pathlib import Path

from printmaze.errors import JobError
from printmaze.job.data import Data, Keys, Place, Typed, keyword
from printmaze.job.words import LANGUAGES, built_in
from printmaze.job.yaml_file import read_text
from printmaze.mazes.difficulty import LEVELS

SPREADSHEETS = (".xlsx", ".xlsm", ".xlsb", ".xls", ".ods")
MOST_SPREADSHEET_BYTES = 5_000_000
HEADINGS = {
    "name": "name names fullname pupil pupils pupilname student students studentname child childname",
    "first": "first firstname givenname forename vorname prénom",
    "last": "last lastname surname familyname cognome apellido apellidos nachname sobrenome",
    "difficulty": "difficulty",
    "level": "level",
    "age": "age",
}

Rows = dict[int, list[str]]  # by line number, without the empty ones


def read_roster(path: Path) -> list[Data]:
    """The pupils as the job would list them, each value marked with its line in this file."""
    rows = _spreadsheet(path) if path.suffix.lower() in SPREADSHEETS else _delimited(path)
    header = _header(rows)
    if header is None:
        for line, row in rows.items():
            if sum(map(bool, row)) > 1:
                raise JobError(
                    f"{Place(str(path), line)}: there are several columns and none is headed `name`; "
                    "add a first row with that heading above the names"
                )
        return [_pupil(Place(str(path), line), {"name": "".join(row)}) for line, row in rows.items()]

    headings = [_meaning(cell) for cell in rows[header]]
    pupils: dict[Place, dict[str, str]] = {}
    for line, row in rows.items():
        place = Place(str(path), line)
        if line <= header or row == rows[header]:
            continue
        if any(row[len(headings) :]):
            raise JobError(
                f"{place}: this row has more columns than the heading; put a name with a comma in quotes"
            )
        pupils[place] = {
            heading: cell for heading, cell in reversed(list(zip(headings, row, strict=False))) if cell
        }
    # A `level` column may as well hold school years, so it counts only if it holds the names of difficulties.
    if any(keyword(cells.get("level", "")) in LEVELS for cells in pupils.values()):
        for cells in pupils.values():
            cells["difficulty"] = cells.get("difficulty") or cells.get("level", "")
    return [_pupil(place, cells) for place, cells in pupils.items() if cells.keys() - {"", "level"}]


def _pupil(place: Place, cells: dict[str, str]) -> Keys:
    first, whole, last = (cells.get(part, "") for part in ("first", "name", "last"))
    if first:
        name = f"{first} {last}" if last else whole if first in whole else f"{first} {whole}"
    else:
        name = whole if last in whole.replace(",", " ").split() else f"{whole} {last}"
    if not name.strip():
        raise JobError(f"{place}: this pupil has no name; add one, or remove the row")
    values = {"name": " ".join(name.split()), "difficulty": cells.get("difficulty"), "age": cells.get("age")}
    return {Typed.at(place, key): Typed.at(place, value) for key, value in values.items() if value}


def _meaning(heading: str) -> str:
    word = re.sub(r"\(.*\)|['’]s|[\W_]", "", heading.lower())
    meaning = next((meaning for meaning, words in HEADINGS.items() if word in words.split()), "")
    return meaning or ("name" if any(word == built_in(code)["name"].lower() for code in LANGUAGES) else "")


def _header(rows: Rows) -> int | None:
    """The line that heads the names. A title above it may say `Students`, so the fullest such line wins."""
    meanings = {line: {_meaning(cell) for cell in row} - {""} for line, row in list(rows.items())[:20]}
    lines = [line for line, found in meanings.items() if found & {"name", "first", "last"}]
    return max(
        lines, key=lambda line: (len(meanings[line]), "name" in map(keyword, rows[line])), default=None
    )


def _delimited(path: Path) -> Rows:
    text = read_text(path, "roster", "save it as CSV UTF-8, or as .xlsx")

    def split(delimiter: str) -> Rows:
        reader = csv.reader(io.StringIO(text, newline=""), delimiter=delimiter, skipinitialspace=True)
        rows: Rows = {}
        line = 1
        try:
            for row in reader:
                if any("\n" in cell for cell in row) and text.count('"') % 2:
                    raise csv.Error("a quotation mark is never closed")
                rows[line], line = [cell.strip() for cell in row], reader.line_num + 1
        except csv.Error as error:
            raise JobError(f"{Place(str(path), line)}: cannot read this row: {error}") from None
        return {line: row for line, row in rows.items() if any(row)}

    tables = [split(delimiter) for delimiter in "\t;,"]
    widths = [len(rows[header]) if (header := _header(rows)) else 0 for rows in tables]
    if max(widths) > 1:
        return tables[widths.index(max(widths))]
    # With one column, a comma and a space are part of the name: Rossi, Ada.
    return split(
        next((mark for mark in "\t;," if re.search(f"{mark}(?! )" if mark == "," else mark, text)), "\t")
    )


def _spreadsheet(path: Path) -> Rows:
    from python_calamine import CalamineError, CalamineWorkbook

    if path.stat().st_size > MOST_SPREADSHEET_BYTES:
        raise JobError(f"{path}: a spreadsheet may be at most 5 MB; copy the names into a new one")
    try:
        with CalamineWorkbook.from_path(path) as workbook:
            sheets = [
                workbook.get_sheet_by_name(name).to_python(skip_empty_area=False)
                for name in workbook.sheet_names
            ]
    except (CalamineError, OSError) as error:
        raise JobError(f"{path}: cannot read this spreadsheet ({error}); save it again as .xlsx") from None

    def typed(cell: object) -> str:
        return f"{cell:.10g}" if isinstance(cell, float) else str(cell).strip()

    numbered = ({line: list(map(typed, row)) for line, row in enumerate(sheet, 1)} for sheet in sheets)
    tables = [{line: row for line, row in rows.items() if any(row)} for rows in numbered]
    return next(filter(_header, tables), None) or next(filter(None, tables), {})
