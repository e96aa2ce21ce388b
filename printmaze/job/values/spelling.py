"""Words to spell: one, a list, or a file of them."""

import re
from pathlib import Path

from printmaze.job.data import Place, Typed
from printmaze.job.text_file import read_text
from printmaze.job.values.base import Shorthand, TextType, exactly, not_a_bare_list
from printmaze.job.values.files import existing_file
from printmaze.job.values.text import TEXT

PLAIN_FILES = (".txt", ".text", ".csv", ".tsv", ".md")
OTHER_FILES = (".doc", ".docx", ".odt", ".rtf", ".pages", ".pdf", ".xls", ".xlsx", ".ods", ".json", ".yaml")
SAVE_AS_TEXT = "save it as plain text in UTF-8, with one word on each line"
NUMBER_OR_BULLET = r"^\s*(\(?\d+[.)](?!\d)|\d+\t|[-*•◦▪●·–](?=\s))"


def _word(text: Typed) -> str:
    word = TEXT.parse(text)
    if word.lower().endswith(PLAIN_FILES + OTHER_FILES):
        name = word if word.lower().endswith(PLAIN_FILES) else "words.txt"
        raise ValueError(f"{word[:50]} looks like a file; to spell the words in it, write {{file: {name}}}")
    if not word:
        raise ValueError('there is no word here; if it is really none, write "none" in quotes')
    return word


def _words(value: object) -> object:
    items = value if isinstance(value, list | tuple) else [not_a_bare_list(value)]
    if not items:
        raise ValueError("the list is empty; give it a word or remove it")
    return [word for item in items for word in _expanded(item)]


def _expanded(item: object) -> list[object]:
    if not (isinstance(item, dict) and any(item.values())):  # `{name}` without its quotes has no value
        return [item]
    if list(item) != ["file"] or not isinstance(item["file"], Typed):
        raise ValueError("a file of words is written {file: words.txt}")
    return [*_read(existing_file(item["file"]))]


def _read(path: Path) -> list[Typed]:
    """One word on each line, or all on one line. A line that starts with # or ends with : is a heading."""
    if path.suffix.lower() in OTHER_FILES:
        raise ValueError(f"{path.name} is not plain text; {SAVE_AS_TEXT}")
    rows = {}
    for number, line in enumerate(read_text(path, "word list", SAVE_AS_TEXT).splitlines(), 1):
        cells = (cell.strip() for cell in re.split("[,;\t،、，]", re.sub(NUMBER_OR_BULLET, "", line)))
        words = [cell for cell in cells if re.search(r"""[^-=_*"'\s\u200b-\u200f\ufeff]""", cell)]
        if words and not (words[0].startswith("#") or words[-1].endswith(":")):
            rows[Place(str(path), number)] = words
    if not rows:
        raise ValueError(f"{path.name} has no words; put one on each line")
    for place, words in rows.items():
        if len(words) > 1 and len(rows) > 1:  # the rest may be meanings, or more words
            raise place.error(f"this line has {len(words)} entries; put one word on each line")
    return [_literal(place, word) for place, words in rows.items() for word in words]


def _literal(place: Place, word: str) -> Typed:
    typed = Typed.at(place, word)
    typed.quoted = True  # so that none is a word
    return typed


WORD = TextType(_word, TEXT.schema)
_FILE = exactly({"file": {"type": "string"}}, "file")
WORDS = Shorthand(_words, {"anyOf": [TEXT.schema, _FILE]})
