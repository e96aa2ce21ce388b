"""A document is a job as JSON, with every value as text. It goes to and from YAML unchanged."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import yaml

from printmaze.errors import JobError
from printmaze.job.data import MOST_DEPTH, TOO_DEEP, Blank, Data, Keys, Place, Typed
from printmaze.job.text_file import MOST_BYTES
from printmaze.job.validation import is_text_key
from printmaze.job.yaml_file import parse

Json = dict[str, Any]

AS_TEXT = "$text"  # {"$text": "none"} is the word, and not the keyword
KEYWORDS = ("none", "null", "~")
SCALAR, LIST, MAPPING = (f"tag:yaml.org,2002:{name}" for name in ("str", "seq", "map"))
NEVER_FOLD = 1_000_000  # columns


def document_of(keys: Keys, path: tuple[str, ...] = ()) -> Json:
    are_names = path[-1:] == ("groups",)  # whose spelling is printed
    return {
        key.spelled if are_names else str(key): _plain(value, (*path, key)) for key, value in keys.items()
    }


def _plain(data: Data, path: tuple[str, ...]) -> object:
    if data is None or isinstance(data, Blank):
        return None
    if isinstance(data, dict):
        return document_of(data, path)
    if isinstance(data, list):
        return [_plain(item, path) for item in data]
    if data.quoted and data in KEYWORDS:
        return {AS_TEXT: str(data)}
    return _whole(data, ".".join(path))


def _whole(text: Typed, key: str) -> str:
    """With what YAML took for a comment or an anchor, where it was meant as text: `Maze #1`."""
    if not text.lost or (text and not is_text_key(key)):
        return str(text)
    return (f"{text} {text.lost}" if text.lost.startswith("#") else f"{text.lost} {text}").strip()


def yaml_of(document: Json) -> str:
    text = yaml.serialize(_node(document, 0), Dumper=yaml.BaseDumper, allow_unicode=True, width=NEVER_FOLD)
    return str(text)


def _node(value: object, depth: int) -> yaml.Node:
    if depth > MOST_DEPTH:
        raise JobError(TOO_DEEP)
    if isinstance(value, dict) and list(value) == [AS_TEXT]:
        return yaml.ScalarNode(SCALAR, str(value[AS_TEXT]), style="'")
    if isinstance(value, dict):
        entries = [(_node(key, depth), _node(item, depth + 1)) for key, item in value.items()]
        return yaml.MappingNode(MAPPING, entries)
    if isinstance(value, list):
        return yaml.SequenceNode(LIST, [_node(item, depth + 1) for item in value])
    if value is None:
        return yaml.ScalarNode(SCALAR, "")
    text = str(value)
    if re.search("[\x85\u2028\u2029]", text):  # line breaks to YAML, unless they are written as codes
        return yaml.ScalarNode(SCALAR, text, style='"')
    # Bare, the first would be no value, and the second a list that lacks its brackets.
    return yaml.ScalarNode(SCALAR, text, style="'" if re.search(r"\A\Z|, ", text) else None)


def keys_of(document: Json, file: Path) -> Keys:
    """What would be read from `file`, if the document were saved there."""
    text = yaml_of(document)
    if len(text.encode()) > MOST_BYTES:
        raise JobError("a job may be at most 1 MB; put long lists in files")
    keys = parse(text, Place(str(file), 1, file.parent))
    if not isinstance(keys, dict):
        raise JobError("a job is keys with values")
    return keys


def keys_by_line(document: Json) -> dict[int, str]:
    """The dotted key of the value on each line of its YAML, with items by number: `roster.2.name`."""

    def values(node: yaml.Node | None, path: tuple[str, ...]) -> Iterator[tuple[int, str]]:
        if isinstance(node, yaml.MappingNode):
            for key, value in node.value:
                yield from values(value, (*path, key.value))
        elif isinstance(node, yaml.SequenceNode):
            for number, item in enumerate(node.value):
                yield from values(item, (*path, str(number)))
        elif node:
            yield node.start_mark.line + 1, ".".join(path)

    return dict(values(yaml.compose(yaml_of(document), yaml.BaseLoader), ()))
