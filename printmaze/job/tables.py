"""CSV files and spreadsheets, as numbered rows of text."""

import csv
import io
import re
import unicodedata
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import NamedTuple

from printmaze.errors import counted, either
from printmaze.job.data import Place, Typed, keyword
from printmaze.job.text_file import read_text

SPREADSHEETS = (".xlsx", ".xlsm", ".xlsb", ".xls", ".ods")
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

    def notes_on_hidden(self, path: Path) -> list[str]:
        if self.hidden is None:
            return [f"any hidden rows of {path.name} were read too; save it as .xlsx to leave them out"]
        rows = counted(self.hidden, "row")
        return [f"skipped {rows} hidden or filtered out in {path.name}"] if self.hidden else []


def read_tables(
    path: Path, kind: str, header_line: Callable[[Rows], int | None], as_shown: bool = False
) -> list[Table]:
    """`kind` names the file in messages. The delimiter is the one under which `header_line` finds most.

    `as_shown` keeps a spreadsheet's percentages, fractions and decimal places.
    """
    if path.suffix.lower() in SPREADSHEETS:
        from printmaze.job.spreadsheets.workbook import read_tabs

        return read_tabs(path, as_shown)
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


def tidy(text: str) -> str:
    if not re.sub(INVISIBLE, "", text).strip():
        return ""
    lines = tuple(" ".join(line.split()) for line in text.splitlines() if line.strip())
    if len(lines) == 1:
        return lines[0]
    joined = Cell(" ".join(lines))
    joined.lines = lines
    return joined


def plain_words(text: str) -> list[str]:
    """Without case, accents or punctuation."""
    letters = unicodedata.normalize("NFKD", text[:100].casefold())
    return re.findall(r"[^\W_]+", "".join(letter for letter in letters if not unicodedata.combining(letter)))


def word_set(words: str) -> frozenset[str]:
    return frozenset(plain_words(word)[0] for word in words.split())


@cache
def sense_by_word(*lists: tuple[str, str]) -> dict[str, str]:
    return {word: sense for sense, words in lists for word in word_set(words)}


def _delimited(text: str, delimiter: str, source: str) -> Rows:
    reader = csv.reader(io.StringIO(text, newline=""), delimiter=delimiter, skipinitialspace=True)
    unpaired = text.count('"') % 2
    rows: Rows = {}
    line = 1
    try:
        for row in reader:
            if unpaired and re.search("[\r\n]", "".join(row)):
                raise csv.Error("a quotation mark is never closed; close it or remove it")
            if any(cells := [tidy(text) for text in row]):
                rows[line] = cells
            line = reader.line_num + 1
    except csv.Error as error:
        raise Place(source, line).error(f"cannot read this row: {error}") from None
    return rows
