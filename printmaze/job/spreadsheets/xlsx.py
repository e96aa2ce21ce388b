"""The tabs of an .xlsx file, and its numbers as it shows them, such as 50% or 1/2."""

import re
from fractions import Fraction
from string import ascii_uppercase
from zipfile import ZipFile

from printmaze.job.spreadsheets.view import TooLarge, View, elements

MOST_CELLS = 1_000_000  # Calamine sets memory aside for every cell up to the farthest
BUILT_IN_FORMATS = {
    "2": "0.00",
    "3": "#,##0",
    "4": "#,##0.00",
    "9": "0%",
    "10": "0.00%",
    "12": "# ?/?",
    "13": "# ??/??",
}


def xlsx_views(archive: ZipFile, as_shown: bool) -> dict[str, View]:
    links = elements(archive, "xl/_rels/workbook.xml.rels")
    parts = {link.get("Id"): re.sub("^/?(xl/)?", "xl/", link.get("Target", "")) for link in links}
    workbook = [
        item for item in elements(archive, "xl/workbook.xml") if item["tag"] in ("sheet", "workbookView")
    ]
    opened = next((item.get("activeTab", "0") for item in workbook if item["tag"] == "workbookView"), None)
    formats = _formats(archive) if as_shown else {}
    return {
        sheet.get("name", ""): _view(archive, parts.get(sheet.get("id"), ""), formats, str(index) == opened)
        for index, sheet in enumerate(item for item in workbook if item["tag"] == "sheet")
    }


def _formats(archive: ZipFile) -> dict[str, str]:
    """The number format of each style of cell."""
    codes, formats = dict(BUILT_IN_FORMATS), dict[str, str]()
    for item in elements(archive, "xl/styles.xml"):
        match item["tag"]:
            case "numFmt":
                codes[item.get("numFmtId", "")] = item.get("formatCode", "")
            case "cellXfs":  # those before it were named styles
                formats = {}
            case "xf":
                formats[str(len(formats))] = codes.get(item.get("numFmtId", ""), "")
    return formats


def _view(archive: ZipFile, part: str, formats: dict[str, str], is_open: bool) -> View:
    """A row or cell with no address comes next after the one before."""
    view, code = View(is_open), ""
    line = column = last_line = last_column = 0
    for item in elements(archive, part):
        match item["tag"]:
            case "row":
                line, column = int(item.get("r", line + 1)), 0
                if item.get("hidden") in ("1", "true"):
                    view.hidden.append(range(line, line + 1))
            case "c":
                address = re.fullmatch(r"([A-Z]{1,7})(\d{1,10})", item.get("r", "").upper())
                line, column = (
                    (int(address[2]), _column_number(address[1])) if address else (line, column + 1)
                )
                code = formats.get(item.get("s", ""), "") if item.get("t", "n") == "n" else ""
            case "v" | "is" | "f":  # a cell that is only formatted has none of these
                last_line, last_column = max(last_line, line), max(last_column, column)
                if last_line * last_column > MOST_CELLS:
                    corner = f"{_column_letters(last_column)}{last_line}"
                    raise TooLarge(f"span at most {MOST_CELLS:,} cells, and this reaches {corner}")
                if code and item["tag"] == "v" and item["text"].strip():
                    view.numbers[line, column - 1] = _formatted(float(item["text"]), code)
    return view


def _formatted(value: float, code: str) -> str:
    """Empty for a format that is not a fraction, a percentage or a fixed number of decimals."""
    code = re.sub(r'\[\$([^-\]]*)[^\]]*\]|\[.*?\]|[_*].|["\\]', r"\1", code.split(";")[0])
    if fraction := re.search(r"\?/(\?+|[1-9]\d*)", code):
        below = fraction[1]
        exact = Fraction(abs(value)).limit_denominator(1000)
        top, bottom = exact.as_integer_ratio() if "?" in below else (round(exact * int(below)), int(below))
        whole, top = divmod(top, bottom) if " " in code.strip() else (0, top)
        parts = [str(whole) if whole or not top else "", f"{top}/{bottom}" if top else ""]
        return ("-" if value < 0 else "") + " ".join(filter(None, parts))
    if not (fixed := re.fullmatch(r"([^#0]*)(#,##)?0(?:\.(0+))?([^#0]*)", code)):
        return ""
    before, thousands, decimals, after = fixed.groups("")
    if "%" in after:
        return f"{100 * value:.10g}%"  # a typed 50% comes to be shown as 50.00%
    return f"{before}{value:{',' if thousands else ''}.{len(decimals)}f}{after}".strip()


def _column_letters(number: int) -> str:
    before, last = divmod(number - 1, len(ascii_uppercase))
    return (_column_letters(before) if before else "") + ascii_uppercase[last]


def _column_number(letters: str) -> int:
    number = 0
    for letter in letters:
        number = number * len(ascii_uppercase) + ascii_uppercase.index(letter) + 1
    return number
