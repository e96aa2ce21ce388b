"""How far the filled cells of an .xlsx sheet reach, found without holding the sheet in memory."""

import re
from dataclasses import dataclass
from string import ascii_uppercase
from typing import IO
from xml.parsers import expat


def filled_extent(part: IO[bytes]) -> tuple[int, int]:
    """The last column and the last row that hold something. A part that is not a sheet has none."""
    cursor, parser = _Cursor(), expat.ParserCreate()
    parser.StartElementHandler = cursor.enter
    try:
        parser.ParseFile(part)
    except expat.ExpatError:
        if cursor.in_sheet:  # other parts, such as pictures, need not be XML
            raise
    return cursor.last_column, cursor.last_row


def column_letters(number: int) -> str:
    before, last = divmod(number - 1, len(ascii_uppercase))
    return (column_letters(before) if before else "") + ascii_uppercase[last]


def column_number(letters: str) -> int:
    number = 0
    for letter in letters:
        number = number * len(ascii_uppercase) + ascii_uppercase.index(letter) + 1
    return number


@dataclass
class _Cursor:
    """Follows a sheet's elements. A row or cell with no address comes next after the one before."""

    in_sheet: bool = False
    column: int = 0
    row: int = 0
    last_column: int = 0
    last_row: int = 0

    def enter(self, tag: str, attributes: dict[str, str]) -> None:
        address = attributes.get("r", "").upper()
        match tag.rpartition(":")[2]:
            case "sheetData":
                self.in_sheet = True
            case "row":
                self.row = int(address) if re.fullmatch(r"\d{1,10}", address) else self.row + 1
                self.column = 0
            case "c":
                if cell := re.fullmatch(r"([A-Z]{1,7})(\d{1,10})", address):
                    self.column, self.row = column_number(cell[1]), int(cell[2])
                else:
                    self.column += 1
            case "v" | "is" | "f" if self.in_sheet:  # a cell that is only formatted has none of these
                self.last_column = max(self.last_column, self.column)
                self.last_row = max(self.last_row, self.row)
