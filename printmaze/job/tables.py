"""CSV files and spreadsheets, as numbered rows of text."""

import csv
import io
import re
from collections.abc import Callable
from datetime import date, time
from pathlib import Path
from typing import Any, NamedTuple

from printmaze.errors import JobError, either
from printmaze.job.data import Place, Typed, keyword
from printmaze.job.text_file import read_text

SPREADSHEETS = (".xlsx", ".xlsm", ".xlsb", ".xls", ".ods")
MOST_MEGABYTES, MOST_UNPACKED_MEGABYTES = 5, 50
MOST_CELLS = 1_000_000
DELIMITERS = "\t;,"
INVISIBLE = "[\u200b\u200e\u200f\u202a-\u202e\ufeff]"  # a cell of these alone looks empty

Rows = dict[int, list[str]]  # by line number, without the empty ones


class Cell(str):
    """A cell that was more than its text tells."""

    lines: tuple[str, ...] = ()  # if it had several
    is_date = False


class Table(NamedTuple):
    """A CSV file, or one tab of a spreadsheet."""

    rows: Rows
    tab: str = ""
    is_open: bool = True
    hidden: int | None = 0  # rows left out as they are not on screen; None if the format does not tell


def read_tables(
    path: Path, kind: str, header_line: Callable[[Rows], int | None], as_shown: bool = False
) -> list[Table]:
    """`kind` names the file in messages. The delimiter is the one under which `header_line` finds most.

    `as_shown` keeps a spreadsheet's percentages, fractions and decimal places.
    """
    if path.suffix.lower() in SPREADSHEETS:
        return _tabs(path, as_shown)
    text = read_text(path, kind, "save it as CSV UTF-8, or as .xlsx")
    text = re.sub(r"\Asep=.", "", text)  # Excel's note of the delimiter

    def width(rows: Rows) -> int:
        return len(rows[header]) if (header := header_line(rows)) else 0

    readings = {mark: _delimited(text, mark, str(path)) for mark in DELIMITERS}
    widest = max(readings.values(), key=width)
    if width(widest) > 1:
        return [Table(widest)]
    # With one column, a comma and a space are part of the text: Rossi, Ada.
    used = re.search("[\t;]", text) or re.search(",(?! )", text)
    return [Table(readings[used[0] if used else "\t"])]


def tab_named(name: Typed, tables: list[Table]) -> Table:
    for table in tables:
        if keyword(table.tab) == keyword(name):
            return table
    tabs = [table.tab for table in tables if table.tab]
    remedy = f"use {either(tabs)}" if tabs else "a CSV file has none, so remove `sheet`"
    raise name.place.error(f"there is no tab {name[:50]}; {remedy}")


def cell(row: list[str], index: int) -> str:
    return row[index] if index < len(row) else ""


def _tidy(text: str) -> str:
    if not re.sub(INVISIBLE, "", text).strip():
        return ""
    lines = tuple(" ".join(line.split()) for line in text.splitlines() if line.strip())
    if len(lines) == 1:
        return lines[0]
    joined = Cell(" ".join(lines))
    joined.lines = lines
    return joined


def _delimited(text: str, delimiter: str, source: str) -> Rows:
    reader = csv.reader(io.StringIO(text, newline=""), delimiter=delimiter, skipinitialspace=True)
    unpaired = text.count('"') % 2
    rows: Rows = {}
    line = 1
    try:
        for row in reader:
            if unpaired and re.search("[\r\n]", "".join(row)):
                raise csv.Error("a quotation mark is never closed; close it or remove it")
            if any(cells := [_tidy(text) for text in row]):
                rows[line] = cells
            line = reader.line_num + 1
    except csv.Error as error:
        raise Place(source, line).error(f"cannot read this row: {error}") from None
    return rows


def _tabs(path: Path, as_shown: bool) -> list[Table]:
    """Those that are not hidden."""
    from xml.etree.ElementTree import ParseError
    from xml.parsers.expat import ExpatError
    from zipfile import BadZipFile
    from zlib import error as BadStream

    from python_calamine import CalamineError, CalamineWorkbook, SheetVisibleEnum

    from printmaze.job.number_formats import shown_numbers
    from printmaze.job.workbook_view import view_of

    try:
        _check_size(path)
        with CalamineWorkbook.from_path(path) as workbook:
            shown = [
                sheet.name for sheet in workbook.sheets_metadata if sheet.visible == SheetVisibleEnum.Visible
            ]
            opened = (workbook.get_sheet_by_name(name, load_merged_cells=False) for name in shown)
            tabs = {sheet.name: _rows(sheet.to_python(skip_empty_area=False)) for sheet in opened}
        view = view_of(path)
        for (tab, line, index), text in shown_numbers(path).items() if as_shown else ():
            if cell(tabs.get(tab, {}).get(line, []), index):
                tabs[tab][line][index] = text
    except (
        ParseError,
        ValueError,
        CalamineError,
        OSError,
        BadZipFile,
        BadStream,
        ExpatError,
        RuntimeError,
    ) as error:
        message = f"cannot read this spreadsheet ({error}); save it again as .xlsx"
        raise Place(str(path)).error(message) from None
    if view is None:
        return [Table(rows, tab, False, None) for tab, rows in tabs.items()]
    return [_on_screen(rows, tab, tab == view.open_tab, view.hidden[tab]) for tab, rows in tabs.items()]


def _on_screen(rows: Rows, tab: str, is_open: bool, hidden: list[range]) -> Table:
    end = max(rows, default=0) + 1
    unseen = {line for lines in hidden for line in range(lines.start, min(lines.stop, end))}
    shown = {line: row for line, row in rows.items() if line not in unseen}
    return Table(shown, tab, is_open, len(rows) - len(shown))


def _rows(sheet: list[list[Any]]) -> Rows:
    def shown(value: object) -> str:
        if isinstance(value, date):
            day = Cell(value)
            day.is_date = True
            return day
        if isinstance(value, time) and not value.second:
            return f"{value.hour}:{value.minute:02}"
        return f"{value:.10g}" if isinstance(value, float) else _tidy(str(value))

    return {line: cells for line, row in enumerate(sheet, 1) if any(cells := list(map(shown, row)))}


def _check_size(path: Path) -> None:
    """Calamine sets memory aside for every cell up to the farthest, and ends the process if it cannot."""
    from zipfile import ZipFile, is_zipfile

    from printmaze.job.xlsx import column_letters, filled_extent

    def too_large(limit: str) -> JobError:
        return Place(str(path)).error(f"a spreadsheet may {limit}; copy the rows into a new one")

    if path.stat().st_size > MOST_MEGABYTES * 10**6:
        raise too_large(f"be at most {MOST_MEGABYTES} MB")
    if not is_zipfile(path):
        return
    with ZipFile(path) as archive:
        if sum(part.file_size for part in archive.filelist) > MOST_UNPACKED_MEGABYTES * 10**6:
            raise too_large(f"unpack to at most {MOST_UNPACKED_MEGABYTES} MB")
        for part in archive.filelist:
            with archive.open(part) as file:
                columns, rows = filled_extent(file)
            if columns * rows > MOST_CELLS:
                corner = f"{column_letters(columns)}{rows}"
                raise too_large(f"span at most {MOST_CELLS:,} cells, and this reaches {corner}")
