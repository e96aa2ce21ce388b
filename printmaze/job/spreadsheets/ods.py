"""The tabs of an .ods file, which holds each cell's text beside its value."""

from itertools import product
from zipfile import ZipFile

from printmaze.job.spreadsheets.view import View, elements

MOST_REPEATS = 100  # of a cell or row; the longer runs are empty
NUMBERS = ("float", "percentage", "currency", "boolean")


def ods_views(archive: ZipFile, as_shown: bool) -> dict[str, View]:
    settings = elements(archive, "settings.xml")
    opened = [item["text"].strip() for item in settings if item.get("name") == "ActiveTable"]
    views: dict[str, View] = {}
    view, is_number = View(), False
    lines = indexes = range(0)  # that the present row and cell stand for
    for item in elements(archive, "content.xml"):
        match item["tag"]:
            case "table":
                tab = item.get("name", "")
                view = views[tab] = View(is_open=tab in opened)
                lines = range(1, 1)
            case "table-row":
                lines, indexes = _after(lines, item.get("number-rows-repeated", "1")), range(0)
                if item.get("visibility") in ("collapse", "filter"):
                    view.hidden.append(lines)
            case "table-cell" | "covered-table-cell":
                indexes = _after(indexes, item.get("number-columns-repeated", "1"))
                is_number = item.get("value-type") in NUMBERS
            case "p" if as_shown and is_number and (text := " ".join(item["text"].split())):
                view.numbers |= dict.fromkeys(product(lines[:MOST_REPEATS], indexes[:MOST_REPEATS]), text)
    return views


def _after(run: range, repeats: str) -> range:
    return range(run.stop, run.stop + int(repeats))
