"""CSV files and spreadsheets, as numbered rows of text."""

import csv
import io
import re
from pathlib import Path
from typing import Any

from printmaze.errors import JobError
from printmaze.job.data import Place

SPREADSHEETS = (".xlsx", ".xlsm", ".xlsb", ".xls", ".ods")
MOST_MEGABYTES, MOST_UNPACKED_MEGABYTES = 5, 50
MOST_CELLS = 1_000_000

Rows = dict[int, list[str]]  # by line number, without the empty ones


def delimited(text: str, delimiter: str, source: str) -> Rows:
    reader = csv.reader(io.StringIO(text, newline=""), delimiter=delimiter, skipinitialspace=True)
    unpaired = text.count('"') % 2
    rows: Rows = {}
    line = 1
    try:
        for row in reader:
            if unpaired and re.search("[\r\n]", "".join(row)):
                raise csv.Error("a quotation mark is never closed; close it or remove it")
            if any(cells := [cell.strip() for cell in row]):
                rows[line] = cells
            line = reader.line_num + 1
    except csv.Error as error:
        raise Place(source, line).error(f"cannot read this row: {error}") from None
    return rows


def sheets(path: Path) -> list[Rows]:
    """The sheets that are not hidden."""
    from xml.parsers.expat import ExpatError
    from zipfile import BadZipFile
    from zlib import error as BadStream

    from python_calamine import CalamineError, CalamineWorkbook, SheetVisibleEnum

    try:
        _check_size(path)
        with CalamineWorkbook.from_path(path) as workbook:
            shown = [
                sheet.name for sheet in workbook.sheets_metadata if sheet.visible == SheetVisibleEnum.Visible
            ]
            opened = (workbook.get_sheet_by_name(name, load_merged_cells=False) for name in shown)
            return [_rows(sheet.to_python(skip_empty_area=False)) for sheet in opened]
    except (CalamineError, OSError, BadZipFile, BadStream, ExpatError, RuntimeError) as error:
        message = f"cannot read this spreadsheet ({error}); save it again as .xlsx"
        raise Place(str(path)).error(message) from None


def _rows(sheet: list[list[Any]]) -> Rows:
    def shown(cell: object) -> str:
        return f"{cell:.10g}" if isinstance(cell, float) else str(cell).strip()

    return {line: cells for line, row in enumerate(sheet, 1) if any(cells := list(map(shown, row)))}


def _check_size(path: Path) -> None:
    """Calamine sets memory aside for every cell up to the farthest, and ends the process if it cannot."""
    from zipfile import ZipFile, is_zipfile

    from printmaze.job.xlsx import column_letters, filled_extent

    def too_large(limit: str) -> JobError:
        return Place(str(path)).error(f"a spreadsheet may {limit}; copy the names into a new one")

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
