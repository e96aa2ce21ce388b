"""What a spreadsheet shows when it opens: which tab, and which rows. Calamine gives only the cells."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path, PurePosixPath
from xml.etree.ElementTree import Element, iterparse
from zipfile import ZipFile, is_zipfile

WORKBOOK = "xl/workbook.xml"


@dataclass
class View:
    open_tab: str = ""
    hidden: dict[str, list[range]] = field(default_factory=lambda: defaultdict(list))  # lines, by tab


def view_of(path: Path) -> View | None:
    """None for the binary formats."""
    if not is_zipfile(path):
        return None
    with ZipFile(path) as archive:
        if WORKBOOK in archive.namelist():
            return _of_xlsx(archive)
        return _of_ods(archive) if "content.xml" in archive.namelist() else None


def sheet_parts(archive: ZipFile) -> dict[str, str]:
    """Where an .xlsx file keeps each tab."""
    links = elements(archive, "xl/_rels/workbook.xml.rels", "Relationship")
    parts = {link.get("Id"): link.get("Target", "") for link in links}
    return {
        sheet.get("name", ""): str(PurePosixPath("/xl", parts.get(sheet.get("id"), ""))).lstrip("/")
        for sheet in elements(archive, WORKBOOK, "sheet")
    }


def _of_xlsx(archive: ZipFile) -> View:
    view = View()
    opened = [window.get("activeTab", "0") for window in elements(archive, WORKBOOK, "workbookView")]
    for index, (tab, part) in enumerate(sheet_parts(archive).items()):
        line = 0
        if [str(index)] == opened[:1]:
            view.open_tab = tab
        for row in elements(archive, part, "row"):
            line = int(row.get("r", line + 1))
            if row.get("hidden") in ("1", "true"):
                view.hidden[tab].append(range(line, line + 1))
    return view


def _of_ods(archive: ZipFile) -> View:
    view, line, hidden = View(), 1, list[range]()
    for item in elements(archive, "settings.xml", "config-item"):
        if item.get("name") == "ActiveTable":
            view.open_tab = item["text"]
    for item in elements(archive, "content.xml", "table-row", "table"):
        if item["tag"] == "table":  # it ends after its rows
            view.hidden[item.get("name", "")], line, hidden = hidden, 1, []
            continue
        lines = range(line, line + int(item.get("number-rows-repeated", 1)))
        if item.get("visibility") in ("collapse", "filter"):
            hidden.append(lines)
        line = lines.stop
    return view


def elements(archive: ZipFile, part: str, *tags: str) -> Iterator[dict[str, str]]:
    """The attributes, tag and text of each such element as it ends, without namespaces."""
    if part not in archive.namelist():
        return
    with archive.open(part) as file:
        element: Element
        for _, element in iterparse(file):
            if (tag := _local(element.tag)) in tags:
                attributes = {_local(name): value for name, value in element.items()}
                yield attributes | {"tag": tag, "text": element.text or ""}
            element.clear()


def _local(name: str) -> str:
    return name.rpartition("}")[2]
