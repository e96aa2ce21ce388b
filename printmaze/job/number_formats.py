"""Numbers as a spreadsheet shows them, such as 50% or 1/2. Calamine gives only their values."""

import re
from fractions import Fraction
from pathlib import Path
from zipfile import ZipFile, is_zipfile

from printmaze.job.workbook_view import WORKBOOK, elements, sheet_parts
from printmaze.job.xlsx import column_number

Shown = dict[tuple[str, int, int], str]  # by tab, line and index in the row
BUILT_IN = {
    "2": "0.00",
    "3": "#,##0",
    "4": "#,##0.00",
    "9": "0%",
    "10": "0.00%",
    "12": "# ?/?",
    "13": "# ??/??",
}
MOST_REPEATS = 100  # of a cell or row; the longer runs are empty


def shown_numbers(path: Path) -> Shown:
    """Empty for the binary formats."""
    if not is_zipfile(path):
        return {}
    with ZipFile(path) as archive:
        return _of_xlsx(archive) if WORKBOOK in archive.namelist() else _of_ods(archive)


def _of_xlsx(archive: ZipFile) -> Shown:
    codes, styles, section = dict(BUILT_IN), list[str](), list[str]()
    for item in elements(archive, "xl/styles.xml", "numFmt", "xf", "cellStyleXfs", "cellXfs"):
        if item["tag"] == "numFmt":
            codes[item.get("numFmtId", "")] = item.get("formatCode", "")
        elif item["tag"] == "xf":
            section.append(codes.get(item.get("numFmtId", ""), ""))
        else:  # a list ends after its items, and that of the cells comes last
            styles, section = section, []
    by_number = {str(number): code for number, code in enumerate(styles)}
    shown, value = Shown(), ""
    for tab, part in sheet_parts(archive).items():
        for item in elements(archive, part, "v", "c"):
            address = re.fullmatch(r"([A-Z]+)(\d+)", item.get("r", ""))
            is_number = address and value and item.get("t", "n") == "n"
            if (
                address
                and is_number
                and (text := _formatted(float(value), by_number.get(item.get("s", ""), "")))
            ):
                shown[tab, int(address[2]), column_number(address[1]) - 1] = text
            value = item["text"] if item["tag"] == "v" else ""
    return shown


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


def _of_ods(archive: ZipFile) -> Shown:
    """The file holds each cell's text beside its value."""
    shown, tab, row = Shown(), dict[tuple[int, int], str](), dict[int, str]()
    line, index, text = 1, 0, ""
    for item in elements(
        archive, "content.xml", "p", "table-cell", "covered-table-cell", "table-row", "table"
    ):
        repeats = int(item.get("number-columns-repeated") or item.get("number-rows-repeated") or 1)
        steps = range(min(repeats, MOST_REPEATS))
        if item["tag"] == "table":
            shown |= {(item.get("name", ""), *spot): number for spot, number in tab.items()}
            tab, line = {}, 1
        elif item["tag"] == "table-row":
            tab |= {(line + step, at): number for step in steps for at, number in row.items()}
            row, line, index = {}, line + repeats, 0
        elif item["tag"] != "p":
            if text and item.get("value-type") in ("float", "percentage", "currency", "boolean"):
                row |= {index + step: " ".join(text.split()) for step in steps}
            index += repeats
        text = item["text"] if item["tag"] == "p" else ""
    return shown
