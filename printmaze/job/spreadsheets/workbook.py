"""A spreadsheet's tabs, as they are on screen."""

import zlib
from datetime import date, time
from pathlib import Path
from typing import Any
from xml.parsers.expat import ExpatError
from zipfile import BadZipFile, ZipFile, is_zipfile

from python_calamine import CalamineError, CalamineWorkbook, SheetVisibleEnum

from printmaze.job.data import Place
from printmaze.job.spreadsheets.ods import ods_views
from printmaze.job.spreadsheets.view import TooLarge, View
from printmaze.job.spreadsheets.xlsx import xlsx_views
from printmaze.job.tables import Cell, Table, cell, tidy

MOST_MEGABYTES, MOST_UNPACKED_MEGABYTES = 5, 50
DAMAGE = (CalamineError, BadZipFile, zlib.error, ExpatError, OSError, RuntimeError, ValueError)


def read_tabs(path: Path, as_shown: bool) -> list[Table]:
    """Those that are not hidden."""
    try:
        views = _views(path, as_shown)  # first, as this refuses what would fill the memory
        with CalamineWorkbook.from_path(path) as workbook:
            tabs = [tab.name for tab in workbook.sheets_metadata if tab.visible == SheetVisibleEnum.Visible]
            sheets = (workbook.get_sheet_by_name(tab, load_merged_cells=False) for tab in tabs)
            return [
                _table(sheet.name, sheet.to_python(skip_empty_area=False), views.get(sheet.name))
                for sheet in sheets
            ]
    except TooLarge as limit:
        message = f"a spreadsheet may {limit}; copy the rows into a new one"
    except DAMAGE as error:
        message = f"cannot read this spreadsheet ({error}); save it again as .xlsx"
    raise Place(str(path)).error(message)


def _views(path: Path, as_shown: bool) -> dict[str, View]:
    """By tab. The binary formats, .xls and .xlsb, give none."""
    if path.stat().st_size > MOST_MEGABYTES * 10**6:
        raise TooLarge(f"be at most {MOST_MEGABYTES} MB")
    if not is_zipfile(path):
        return {}
    with ZipFile(path) as archive:
        if sum(part.file_size for part in archive.infolist()) > MOST_UNPACKED_MEGABYTES * 10**6:
            raise TooLarge(f"unpack to at most {MOST_UNPACKED_MEGABYTES} MB")
        return xlsx_views(archive, as_shown) or ods_views(archive, as_shown)


def _table(tab: str, values: list[list[Any]], view: View | None) -> Table:
    texts = (list(map(_text, row)) for row in values)
    rows = {line: row for line, row in enumerate(texts, 1) if any(row)}
    if not view:
        return Table(rows, tab, is_open=False, hidden=None)
    for (line, index), text in view.numbers.items():
        if text and cell(rows.get(line, []), index):
            rows[line][index] = text
    unseen = {line for lines in view.hidden for line in range(lines.start, min(lines.stop, len(values) + 1))}
    shown = {line: row for line, row in rows.items() if line not in unseen}
    return Table(shown, tab, view.is_open, len(rows) - len(shown))


def _text(value: object) -> str:
    if isinstance(value, date):
        day = Cell(value)
        day.is_date = True
        return day
    if isinstance(value, time) and not value.second:
        return f"{value.hour}:{value.minute:02}"
    return f"{value:.10g}" if isinstance(value, float) else tidy(str(value))
