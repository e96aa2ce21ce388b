"""Read YAML as text with line numbers.

A loader would turn `No` into false and `3.10` into 3.1, keep the last of two equal keys, and expand any
number of aliases. Building from the parser's events avoids all of that.
"""

import re
from pathlib import Path

import yaml

from printmaze.errors import JobError
from printmaze.job.data import MOST_DEPTH, MOST_VALUES, TOO_DEEP, TOO_MANY, Data, Keys, Place, Typed, as_key

MOST_BYTES = 1_000_000
QUOTE_IT = 'put the value in quotes, like "this"'


def read_text(path: Path, kind: str, remedy: str) -> str:
    """A small text file that a user saved, in UTF-8 or UTF-16."""
    try:
        with path.open("rb") as file:
            content = file.read(MOST_BYTES + 1)
        if len(content) > MOST_BYTES:
            raise JobError(f"{path}: a {kind} may be at most 1 MB")
        return str(yaml.reader.Reader(content).buffer).removeprefix("\ufeff").removesuffix("\0")
    except OSError as error:
        raise JobError(f"{path}: cannot read this {kind}: {error.strerror}") from None
    except yaml.reader.ReaderError as error:
        line = content.count(b"\n", 0, error.position) + 1
        raise JobError(f"{Place(str(path), line)}: this is not UTF-8 text; {remedy}") from None


def read_job(path: Path) -> Keys:
    text = read_text(path, "job file", "save the file as plain text in the UTF-8 encoding")
    place = Place(str(path), 1, path.parent)
    data = parse(text, place)
    if isinstance(data, dict):
        return data
    found = "is empty" if data is None else "is a list" if isinstance(data, list) else "has no keys"
    raise JobError(f"{place}: this job {found}; a job is lines of `key: value`, such as `title: My mazes`")


def parse(text: str, place: Place) -> Data:
    builder = _Builder(text, place)
    try:
        return builder.document()
    except yaml.MarkedYAMLError as error:
        # An unclosed bracket or quote is noticed late, so blame the line that opened it.
        opened = error.context_mark if re.search("flow|quoted|simple key", error.context or "") else None
        mark = opened or error.problem_mark
        number = min(mark.line if mark else 0, len(builder.lines) - 1)
        line = builder.lines[number]
        if re.match(r" *\t", line):
            cause = "a tab is used to indent; use spaces"
        elif re.search(r":\s+(.*:(\s|$)|[^\w\s])", line):
            cause = f"YAML cannot read this ({error.problem}); if it is text, {QUOTE_IT}"
        else:
            cause = (
                f"YAML cannot read this ({error.problem}); check the indent, and the space after each colon"
            )
        raise JobError(f"{builder.place(number)}: {cause}") from None


class _Builder:
    def __init__(self, text: str, place: Place) -> None:
        self.lines = re.split("\r\n|[\r\n\x85\u2028\u2029]", text)
        self._place = place
        self._events = yaml.parse(text, yaml.CBaseLoader)
        self._anchors: dict[str, tuple[Data, int]] = {}  # each with the values that it holds
        self._values = 0

    def place(self, line: int) -> Place:
        return self._place._replace(line=self._place.line and line + 1)

    def document(self) -> Data:
        data: Data = None
        for event in self._events:
            if isinstance(event, yaml.NodeEvent) and (node := self._node(event, 0)) is not None:
                if data is not None:
                    raise JobError(
                        f"{self._place_of(event)}: a second job starts here; give it a file of its own"
                    )
                data = node
        return data

    def _place_of(self, event: yaml.Event) -> Place:
        return self.place(event.start_mark.line if event.start_mark else 0)

    def _node(self, event: yaml.NodeEvent, depth: int) -> Data:
        place, before, node = self._place_of(event), self._values, None
        if depth > MOST_DEPTH:
            raise JobError(f"{place}: {TOO_DEEP}")
        if (tag := getattr(event, "tag", None)) and tag != "tag:yaml.org,2002:str":
            raise JobError(f"{place}: YAML reads a leading ! as a tag; {QUOTE_IT}")
        self._values += 1
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self._anchors:
                raise JobError(f"{place}: no anchor is called {event.anchor}; if the * is text, {QUOTE_IT}")
            node, values = self._anchors[event.anchor]
            self._values += values - 1
            if isinstance(node, Typed) and node.lost.startswith("&"):
                node.lost = ""
        elif isinstance(event, yaml.ScalarEvent):
            node = self._scalar(event, place)
        else:
            children = []
            while isinstance(child := next(self._events), yaml.NodeEvent):
                children.append(self._node(child, depth + 1))
            node = _mapping(children, place) if isinstance(event, yaml.MappingStartEvent) else children
        if self._values > MOST_VALUES:
            raise JobError(f"{place}: {TOO_MANY}")
        if event.anchor:
            self._anchors[event.anchor] = node, self._values - before
        return node

    def _scalar(self, event: yaml.ScalarEvent, place: Place) -> Typed | None:
        typed = Typed.at(place, event.value)
        typed.quoted = bool(event.style)
        if not typed.quoted and (end := event.end_mark) and end.line < len(self.lines):
            # A comment has a space and a word after its #. `Maze #1` and `#333333` were meant as values.
            comment = re.compile(r"\s+(#([^\s#]| *\d).*)").match(self.lines[end.line], end.column)
            typed.lost = comment[1] if comment else f"&{event.anchor}" if event.anchor else ""
        return None if typed in ("", "~", "null") and not (typed.quoted or typed.lost) else typed


def _mapping(children: list[Data], place: Place) -> Keys:
    keys: Keys = {}
    merged: Keys = {}
    for name, value in zip(children[::2], children[1::2], strict=True):
        if not isinstance(name, Typed):
            raise JobError(f"{place}: YAML reads braces as keys and values; if this is text, {QUOTE_IT}")
        if name == "<<":
            for source in value if isinstance(value, list) else [value]:
                if not isinstance(source, dict):
                    raise JobError(f"{name.place}: << needs an alias of some keys, such as *defaults")
                merged = source | merged
        elif (key := as_key(name.place, name)) in keys:
            first = next(other for other in keys if other == key)
            raise JobError(
                f"{key.place}: {key} is given twice, here and on line {first.place.line}; keep one"
            )
        else:
            keys[key] = value
    return keys | {key: value for key, value in merged.items() if key not in keys}
