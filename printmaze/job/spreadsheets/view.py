"""What a tab shows when its file opens, and the XML that tells it."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from xml.parsers import expat
from zipfile import ZipFile

CHUNK = 2**16  # bytes
MOST_TEXT = 1000  # characters; only numbers and the names of tabs are wanted


@dataclass
class View:
    is_open: bool = False
    hidden: list[range] = field(default_factory=list)  # lines
    numbers: dict[tuple[int, int], str] = field(default_factory=dict)  # such as 50%, by line and index


class TooLarge(Exception):
    """Its text finishes the sentence "a spreadsheet may"."""


def elements(archive: ZipFile, part: str) -> Iterator[dict[str, str]]:
    """Each element's attributes, `tag` and `text` as it starts, without namespaces. Nothing else is held."""
    found: list[dict[str, str]] = []

    def start(tag: str, attributes: dict[str, str]) -> None:
        named = {_local(name): value for name, value in attributes.items()}
        found.append(named | {"tag": _local(tag), "text": ""})

    def add_text(text: str) -> None:
        found[-1]["text"] = (found[-1]["text"] + text)[:MOST_TEXT]

    parser = expat.ParserCreate()
    parser.buffer_text, parser.StartElementHandler, parser.CharacterDataHandler = True, start, add_text
    if name := next((name for name in archive.namelist() if name.lower() == part.lower()), None):
        with archive.open(name) as file:
            while chunk := file.read(CHUNK):
                parser.Parse(chunk)
                yield from found[:-1]  # the text of the last may go on
                del found[:-1]
        yield from found


def _local(name: str) -> str:
    return name.rpartition(":")[2]
