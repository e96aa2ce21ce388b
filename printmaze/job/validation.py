"""Check data against the model, and report every mistake at once, each with its place."""

import re
from typing import TypeVar

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from printmaze.errors import JobError, Problem, either
from printmaze.job.data import Blank, Data, Place, Typed, find
from printmaze.job.model import Job
from printmaze.job.model.block import Block, holds_text, keys_under
from printmaze.job.suggestions import nearest
from printmaze.job.yaml_file import ADD_A_SPACE, QUOTE_IT

B = TypeVar("B", bound=Block)
MOST_MISTAKES = 100  # each costs a search for the nearest key
SYNONYMS = {"paper": "page.size", "level": "mazes.difficulty", "solutions": "answers", "puzzles": "mazes"}


def validate(model: type[B], data: Data, place: Place) -> B:
    try:
        return model.model_validate(data)
    except ValidationError as error:
        details = error.errors(include_url=False)
    problems = [_problem(detail, model, data, place) for detail in details[:MOST_MISTAKES]]
    raise JobError.of(sorted(problems, key=lambda problem: (problem.file, problem.line or 0)))


def is_text_key(dotted: str) -> bool:
    field = keys_under(Job).get(dotted)
    return holds_text(field) if field else dotted.startswith("words.")


def _problem(detail: ErrorDetails, model: type[Block], data: Data, default: Place) -> Problem:
    steps = [step for step in detail["loc"] if step not in ("[key]", "built_in")]
    names = [step for step in steps if isinstance(step, str)]
    place, typed_out = find(data, list(map(str, steps)))
    if isinstance(value := detail["input"], Typed) and detail["type"] != "extra_forbidden":
        place = value.place  # it may come from a roster
    place = place or default
    unnamed = [names[0], *names[2:]] if names[:1] == ["groups"] else names  # all groups have the same keys
    message = _cause(detail, unnamed, list(keys_under(model)))

    if not typed_out and len(names) > 1 and detail["type"] == "value_error":
        names.pop()  # the user wrote the short form
    if names[:1] == ["sections"]:
        names[:1] = map(str, steps[:2])  # with its index
    return Problem(message, ".".join(names) or None, place.source, place.line, needs_key=True)


def _cause(detail: ErrorDetails, names: list[str], keys: list[str]) -> str:
    value = detail["input"]
    match detail["type"]:
        case "value_error":
            return str(detail["ctx"]["error"])
        case "extra_forbidden":
            return _unknown_key(".".join(names[:-1]), names[-1], value, keys)
        case "missing":
            return "this key is missing; add it"
    if isinstance(value, str) and re.match(r"\w+:\S", value):
        return ADD_A_SPACE
    examples = _keys_of(".".join(names), keys)[:3] or ["start"]
    layout = "with no dash before them" if isinstance(value, list) else "each on an indented line"
    return f"expected keys such as {either(examples)}, {layout}, as `key: value`"


def _keys_of(block: str, keys: list[str]) -> list[str]:
    return [name for parent, _, name in (key.rpartition(".") for key in keys) if parent == block]


def _unknown_key(block: str, name: str, value: object, keys: list[str]) -> str:
    siblings = _keys_of(block, keys)
    elsewhere = [key for key in keys if name in (key, key.rpartition(".")[2]) or key == SYNONYMS.get(name)]
    if ":" in name:
        return ADD_A_SPACE
    if near := nearest(name, siblings):
        return f"no such key; did you mean {near}?"
    if isinstance(value, Blank) and block and not elsewhere:
        return f"no such key; if it is the rest of a value with a comma, {QUOTE_IT}, or a list in [brackets]"
    if (block, name) == ("sections", "mazes"):
        return "no such key here; in a section, count and the other keys of mazes stand beside its title"
    if not elsewhere:
        meant = nearest(name, dict.fromkeys(key.rpartition(".")[2] for key in keys))
        elsewhere = [key for key in keys if key.rpartition(".")[2] == meant]
    if elsewhere:
        return f"no such key here; {_where_it_belongs(elsewhere)}"
    return f"no such key; the keys here are {', '.join(siblings)}"


def _where_it_belongs(homes: list[str]) -> str:
    # Sections, groups and pupils only repeat keys that have a plainer home.
    homes = [key for key in homes if not key.startswith(("sections.", "groups.", "roster."))] or homes
    depth = min(key.count(".") for key in homes)
    shallowest = [key.rpartition(".") for key in homes if key.count(".") == depth]
    name = shallowest[0][2]
    parents = either(parent for parent, _, last in shallowest if last == name)
    return f"{name} belongs under {parents}" if depth else f"{name} belongs at the top level, with no indent"
