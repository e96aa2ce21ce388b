"""Read YAML as text with line numbers.

A loader would turn `No` into false and `3.10` into 3.1, keep the last of two equal keys, and expand any
number of aliases. Building from the parser's events avoids all of that.
"""

import re
from pathlib import Path
from typing import NamedTuple

import yaml

from printmaze.errors import JobError
from printmaze.job.data import (
    MOST_DEPTH,
    MOST_VALUES,
    TOO_DEEP,
    TOO_MANY,
    Blank,
    Data,
    Keys,
    Place,
    Typed,
    as_key,
    is_absent,
)

MOST_BYTES = 1_000_000
QUOTE_IT = 'put the value in quotes, like "this"'
ADD_A_SPACE = "put a space after the colon, as in `key: value`"
ODD_SPACE = "this line has a no-break space, as copied from a web page; type its spaces again"

Pairs = list[tuple[Data, Data]]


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
        place = Place(str(path), content.count(b"\n", 0, error.position) + 1)
        cause = "holds a control character" if error.encoding == "unicode" else "is not UTF-8 text"
        raise JobError(f"{place}: this {cause}; {remedy}") from None


def read_job(path: Path) -> Keys:
    text = read_text(path, "job file", "save the file as plain text in the UTF-8 encoding")
    place = Place(str(path), 1, path.parent)
    data = parse(text, place)
    if isinstance(data, dict):
        return data
    found = "is empty" if not data else "is a list" if isinstance(data, list) else "has no keys"
    raise JobError(f"{place}: this job {found}; a job is lines of `key: value`, such as `title: My mazes`")


def parse(text: str, place: Place) -> Data:
    builder = _Builder(text, place)
    try:
        return builder.document()
    except yaml.MarkedYAMLError as error:
        number, cause = _diagnose(error, builder.lines)
        raise JobError(f"{builder.place(number)}: {cause}") from None


def _diagnose(error: yaml.MarkedYAMLError, lines: list[str]) -> tuple[int, str]:
    """The line to mend, counted from 0, and what to do there. YAML often notices only further on."""
    opened = error.context_mark if re.search("flow|quoted|simple key", error.context or "") else None
    mark = opened or error.problem_mark
    noticed = min(mark.line if mark else 0, len(lines) - 1)
    filled = (number for number in reversed(range(noticed)) if re.match(r"\s*[^\s#]", lines[number]))
    for number in (noticed, next(filled, noticed)):
        for pattern, cause in (
            (r" *\t", "a tab is used to indent; use spaces"),
            (r"[ -]*(\w+:)? *\xa0", ODD_SPACE),
            (r"[ -]*[^\W\d]\w*:\S", ADD_A_SPACE),
            (r".*[\[{][^\]}]*#", f"YAML reads # as the start of a comment; {QUOTE_IT}"),
        ):
            if re.match(pattern, lines[number][:200]):
                return number, cause
    if re.search(r":\s+(.*:(\s|$)|[^\w\s])", lines[noticed][:200]):
        return noticed, f"YAML cannot read this ({error.problem}); if it is text, {QUOTE_IT}"
    return noticed, f"YAML cannot read this ({error.problem}); check the indent, the colons and the brackets"


class _Anchor(NamedTuple):
    """What an alias stands for, and how far that counts towards the limits."""

    node: Data
    values: int
    height: int


class _Builder:
    def __init__(self, text: str, place: Place) -> None:
        self.lines = re.split("\r\n|[\r\n\x85\u2028\u2029]", text)
        self._place = place
        self._events = yaml.parse(text, yaml.CBaseLoader)
        self._anchors: dict[str, _Anchor] = {}
        self._values = 0
        self._deepest = 0  # within the node that is being built

    def place(self, line: int) -> Place:
        return self._place._replace(line=self._place.line and line + 1)

    def document(self) -> Data:
        data: Data = None
        for event in self._events:
            if isinstance(event, yaml.NodeEvent) and not is_absent(node := self._node(event, 0)):
                if data is not None:
                    raise JobError(
                        f"{self._place_of(event)}: a second job starts here; give it a file of its own"
                    )
                data = node
        return data

    def _place_of(self, event: yaml.Event) -> Place:
        return self.place(event.start_mark.line if event.start_mark else 0)

    def _node(self, event: yaml.NodeEvent, depth: int) -> Data:
        place = self._place_of(event)
        if isinstance(event, yaml.AliasEvent):
            return self._alias(event, depth, place)
        if (tag := getattr(event, "tag", None)) and tag != "tag:yaml.org,2002:str":
            raise JobError(f"{place}: YAML reads a leading ! as a tag; {QUOTE_IT}")
        values_before, deepest_before, self._deepest = self._values, self._deepest, 0
        self._count(1, depth, place)
        if isinstance(event, yaml.ScalarEvent):
            node = self._scalar(event, place)
        else:
            children = []
            while isinstance(child := next(self._events), yaml.NodeEvent):
                children.append(self._node(child, depth + 1))
            if isinstance(event, yaml.MappingStartEvent):
                node = _mapping(self._pairs(children), place)
            else:
                node = [item for item in children if not isinstance(item, Blank)]
        if event.anchor:
            self._anchors[event.anchor] = _Anchor(node, self._values - values_before, self._deepest - depth)
        self._deepest = max(self._deepest, deepest_before)
        return node

    def _alias(self, event: yaml.AliasEvent, depth: int, place: Place) -> Data:
        if event.anchor not in self._anchors:
            raise JobError(f"{place}: no anchor is called {event.anchor}; if the * is text, {QUOTE_IT}")
        node, values, height = self._anchors[event.anchor]
        self._count(values, depth + height, place)
        if isinstance(node, Typed) and node.lost.startswith("&"):
            node.lost = ""  # so it was an anchor after all
        return node

    def _pairs(self, children: list[Data]) -> Pairs:
        """In braces, YAML splits `12,5 mm` into a value and a key with none. This joins them again."""
        pairs: Pairs = []
        for name, value in zip(children[::2], children[1::2], strict=True):
            if pairs and isinstance(value, Blank) and isinstance(start := pairs[-1][1], Typed):
                joined = Typed.at(start.place, f"{start},{name}")
                if re.search(r"\d,\d", joined) and joined in self.lines[(start.place.line or 1) - 1]:
                    pairs[-1] = pairs[-1][0], joined
                    continue
            pairs.append((name, value))
        return pairs

    def _count(self, values: int, depth: int, place: Place) -> None:
        self._values += values
        self._deepest = max(self._deepest, depth)
        if depth > MOST_DEPTH or self._values > MOST_VALUES:
            raise JobError(f"{place}: {TOO_DEEP if depth > MOST_DEPTH else TOO_MANY}")

    def _scalar(self, event: yaml.ScalarEvent, place: Place) -> Data:
        typed = Typed.at(place, event.value)
        typed.quoted = bool(event.style)
        if not typed.quoted and (end := event.end_mark) and end.line < len(self.lines):
            # A comment has a space and a word after its #. `Maze #1` and `#333333` were meant as values.
            comment = re.compile(r"\s+(#([^\s#]| *\d).*)").match(self.lines[end.line], end.column)
            typed.lost = comment[1] if comment else f"&{event.anchor}" if event.anchor else ""
        if typed.quoted or typed.lost:
            return typed
        return None if typed in ("~", "null") else typed or Blank()


def _mapping(pairs: Pairs, place: Place) -> Keys:
    keys: Keys = {}
    merged: Keys = {}
    for name, value in pairs:
        if not isinstance(name, Typed):
            raise JobError(f"{place}: YAML reads braces as keys and values; if this is text, {QUOTE_IT}")
        if name.startswith("\xa0"):
            raise JobError(f"{name.place}: {ODD_SPACE}")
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
