"""Read YAML as text with line numbers.

A loader would turn `No` into false and `3.10` into 3.1, keep the last of two equal keys, and expand any
number of aliases. Building from the parser's events avoids all of that.
"""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import yaml

from printmaze.job.data import Blank, Data, Keys, Null, Place, Typed, as_key, check_limits, is_absent, keyword
from printmaze.job.text_file import read_text

LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)  # the quick one needs PyYAML built with libyaml
QUOTE_IT = 'put the value in quotes, like "this"'
ADD_A_SPACE = "put a space after the colon, as in `key: value`"
SINGLE_QUOTES = (
    "in double quotes, YAML reads a backslash as a code; "
    "put a Windows path in single quotes, like 'C:\\pictures\\cat.png'"
)
ODD_SPACE = "this line has a no-break space, as copied from a web page; type its spaces again"

Entries = list[tuple[Data, Data]]


def read_job(path: Path) -> Keys:
    text = read_text(path, "job file", "save the file as plain text in the UTF-8 encoding")
    place = Place(str(path), 1, path.parent)
    data = parse(text, place)
    if isinstance(data, dict):
        return data
    found = "is empty" if not data else "is a list" if isinstance(data, list) else "has no keys"
    raise place.error(f"this job {found}; a job is lines of `key: value`, such as `title: My mazes`")


def parse(text: str, place: Place) -> Data:
    builder = _Builder(text, place)
    try:
        return builder.document()
    except (yaml.reader.ReaderError, UnicodeError):  # from a flag; read_text has checked a file
        raise place.error("this holds a character that is not text; type it again") from None
    except yaml.MarkedYAMLError as error:
        number, cause = _diagnose(error, builder.lines)
        raise builder.place(number).error(cause) from None


def _diagnose(error: yaml.MarkedYAMLError, lines: list[str]) -> tuple[int, str]:
    """The line to mend, counted from 0, and what to do there. YAML often notices only further on."""
    opened = error.context_mark if re.search("flow|quoted|simple key", error.context or "") else None
    mark = opened or error.problem_mark
    noticed = min(mark.line if mark else 0, len(lines) - 1)
    # A folder's last backslash hides the closing quote.
    if re.search("escape|hexdecimal", error.problem or "") or (opened and '\\"' in lines[noticed]):
        return noticed, SINGLE_QUOTES
    filled = (number for number in reversed(range(noticed)) if re.match(r"\s*[^\s#]", lines[number]))
    for number in (noticed, next(filled, noticed)):
        for pattern, cause in (
            (r" *```", "a line of ``` is no part of a job; remove each one"),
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
        self._events = yaml.parse(text, LOADER)
        self._anchors: dict[str, _Anchor] = {}
        self._values = 0
        self._deepest = 0  # within the node that is being built

    def place(self, line: int) -> Place:
        return self._place._replace(line=line + 1) if self._place.line else self._place  # a flag has no lines

    def document(self) -> Data:
        data: Data = None
        for event in self._events:
            node = self._node(event, 0, []) if isinstance(event, yaml.NodeEvent) else None
            if is_absent(node):
                continue
            if data is not None:
                raise self._place_of(event).error("a second job starts here; give it a file of its own")
            data = node
        return data

    def _place_of(self, event: yaml.Event) -> Place:
        return self.place(event.start_mark.line if event.start_mark else 0)

    def _node(self, event: yaml.NodeEvent, depth: int, path: list[str]) -> Data:
        """`path` holds the steps of its dotted key."""
        place = self._place_of(event)
        if isinstance(event, yaml.AliasEvent):
            return self._alias(event, depth, place)
        if getattr(event, "tag", None) not in (None, "tag:yaml.org,2002:str"):
            raise place.error(f"YAML reads a leading ! as a tag; {QUOTE_IT}")
        values_before, deepest_before, self._deepest = self._values, self._deepest, 0
        self._count(1, depth, place)
        if isinstance(event, yaml.ScalarEvent):
            node = self._scalar(event, place)
        elif isinstance(event, yaml.MappingStartEvent):
            node = _mapping(self._entries(depth + 1, path), place, path)
        else:
            node = self._items(depth + 1, path)
        if event.anchor:
            self._anchors[event.anchor] = _Anchor(node, self._values - values_before, self._deepest - depth)
        self._deepest = max(self._deepest, deepest_before)
        return node

    def _children(self) -> Iterator[yaml.NodeEvent]:
        """The event that starts each, up to the end of the list or mapping."""
        while isinstance(event := next(self._events), yaml.NodeEvent):
            yield event

    def _items(self, depth: int, path: list[str]) -> list[Data]:
        items = (
            self._node(event, depth, [*path, str(index)] if path == ["sections"] else path)
            for index, event in enumerate(self._children())
        )
        return [item for item in items if not isinstance(item, Blank)]

    def _alias(self, event: yaml.AliasEvent, depth: int, place: Place) -> Data:
        if event.anchor not in self._anchors:
            raise place.error(f"no anchor is called {event.anchor}; if the * is text, {QUOTE_IT}")
        node, values, height = self._anchors[event.anchor]
        self._count(values, depth + height, place)
        if isinstance(node, Typed) and node.lost.startswith("&"):
            node.lost = ""  # so it was an anchor after all
        return node

    def _entries(self, depth: int, path: list[str]) -> Entries:
        """In braces, YAML splits `12,5 mm` into a value and a key with none. This joins them again."""
        entries: Entries = []
        children = self._children()  # keys and values by turns
        for event in children:
            name = self._node(event, depth, path)
            inner = [*path, keyword(name, "_")] if isinstance(name, Typed) else path
            value = self._node(next(children), depth, inner)
            if entries and isinstance(value, Blank) and isinstance(start := entries[-1][1], Typed):
                joined = Typed.at(start.place, f"{start},{name}")
                if re.search(r"\d,\d", joined) and joined in self.lines[(start.place.line or 1) - 1]:
                    entries[-1] = entries[-1][0], joined
                    continue
            entries.append((name, value))
        return entries

    def _count(self, values: int, depth: int, place: Place) -> None:
        self._values += values
        self._deepest = max(self._deepest, depth)
        check_limits(place, depth, self._values)

    def _scalar(self, event: yaml.ScalarEvent, place: Place) -> Data:
        typed = Typed.at(place, event.value)
        typed.quoted = bool(event.style)
        if event.style == '"' and event.start_mark:
            typed.escaped = "\\" in self.lines[event.start_mark.line]
        if not typed.quoted and (end := event.end_mark) and end.line < len(self.lines):
            # A comment has a space and a word after its #. `Maze #1` and `#333333` were meant as values.
            comment = re.compile(r"\s+(#([^\s#]| *\d).*)").match(self.lines[end.line], end.column)
            typed.lost = comment[1] if comment else f"&{event.anchor}" if event.anchor else ""
        if typed.quoted or typed.lost:
            return typed
        return Null.at(place, typed) if typed in ("~", "null") else typed or Blank()


def _mapping(entries: Entries, place: Place, path: list[str]) -> Keys:
    keys: Keys = {}
    merged: Keys = {}
    for name, value in entries:
        if not isinstance(name, Typed):
            raise place.error(f"YAML reads braces as keys and values; if this is text, {QUOTE_IT}")
        if name.startswith("\xa0"):
            raise name.place.error(ODD_SPACE)
        if name == "<<":
            for source in value if isinstance(value, list) else [value]:
                if not isinstance(source, dict):
                    raise name.place.error("<< needs an alias of some keys, such as *defaults")
                merged = source | merged
        elif (key := as_key(name.place, name)) in keys:
            first = next(other for other in keys if other == key)
            message = f"{key} is given twice, here and on line {first.place.line}; keep one"
            raise key.place.error(message, ".".join([*path, key]))
        else:
            keys[key] = value
    return keys | {key: value for key, value in merged.items() if key not in keys}
