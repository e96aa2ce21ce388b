"""Check data against the model, and report every mistake at once, each with its place."""

from collections.abc import Iterator
from difflib import get_close_matches
from functools import cache
from typing import TypeVar, get_args

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from printmaze.errors import JobError, either
from printmaze.job.data import Data, Place, Typed, find
from printmaze.job.model import Block, Job
from printmaze.job.yaml_file import QUOTE_IT

B = TypeVar("B", bound=Block)
MOST_PROBLEMS = 20
SYNONYMS = {"paper": "page.size", "level": "mazes.difficulty", "solutions": "answers", "puzzles": "mazes"}


def validate(model: type[B], data: Data, place: Place) -> B:
    try:
        return model.model_validate(data)
    except ValidationError as error:
        details = error.errors(include_url=False)
    located = (_describe(detail, model, data, place) for detail in details[: 4 * MOST_PROBLEMS])
    problems = sorted(dict.fromkeys(located), key=lambda problem: (problem[0].source, problem[0].line or 0))
    lines = [f"{where}: {message}" for where, message in problems[:MOST_PROBLEMS]]
    raise JobError("\n".join(lines + ["and more"] * (len(problems) > MOST_PROBLEMS)))


@cache
def dotted_keys(model: type[Block] = Job) -> list[str]:
    """Every key under a block, such as `page.margins.top`."""

    def blocks(annotation: object) -> Iterator[type[Block]]:
        if isinstance(annotation, type) and issubclass(annotation, Block):
            yield annotation
        for argument in get_args(annotation):
            yield from blocks(argument)

    keys = []
    for name, field in model.model_fields.items():
        if field.description:
            name = field.alias or name
            keys += [
                name,
                *(f"{name}.{key}" for block in blocks(field.annotation) for key in dotted_keys(block)),
            ]
    return keys


def _describe(detail: ErrorDetails, model: type[Block], data: Data, default: Place) -> tuple[Place, str]:
    path = [str(step) for step in detail["loc"] if step not in ("[key]", "built_in")]
    names = [step for step, kind in zip(path, detail["loc"], strict=False) if not isinstance(kind, int)]
    value = detail["input"]
    place, typed_out = find(data, path)
    if isinstance(value, Typed) and detail["type"] != "extra_forbidden":
        place = value.place  # it may come from a roster
    if not typed_out and len(names) > 1 and detail["type"] == "value_error":
        names.pop()  # the long form of a shorthand
    block = ".".join(names[:-1])

    match detail["type"]:
        case "value_error":
            message = str(detail["ctx"]["error"])
        case "extra_forbidden":
            message = _unknown_key(block, names[-1], value, dotted_keys(model))
        case "missing":
            message = "this key is missing; add it"
        case "tuple_type" | "list_type":
            message = "expected a list, such as [one, two]"
        case _:
            keys = _keys_of(".".join(names), dotted_keys(model))[:3] or ["start"]
            message = f"expected keys such as {either(keys)}, each on an indented line as `key: value`"
    # Without line numbers, a section's index is all that tells it from the others.
    where = place or default
    label = ".".join(path[:2] + names[1:] if not where.line and names[:1] == ["sections"] else names)
    return where, f"{label}: {message}" if label else message


def _keys_of(block: str, keys: list[str]) -> list[str]:
    return [name for parent, _, name in (key.rpartition(".") for key in keys) if parent == block]


def _unknown_key(block: str, name: str, value: object, keys: list[str]) -> str:
    siblings = _keys_of(block, keys)
    homes = [key for key in keys if key.rpartition(".")[2] == name or key in (name, SYNONYMS.get(name))]
    near = get_close_matches(name[:50], siblings, 1, cutoff=0.8 if homes else 0.6)
    if near:
        return f"no such key; did you mean {near[0]}?"
    if ":" in name:
        return "no such key; put a space after the colon"
    if not homes:
        last_names = {key.rpartition(".")[2]: key for key in reversed(keys)}
        homes = [last_names[word] for word in get_close_matches(name[:50], last_names, 1, cutoff=0.8)]
    if homes:
        parent, _, word = min(homes, key=lambda key: (key.count("."), key.startswith("sections"))).rpartition(
            "."
        )
        parents = [
            key.rpartition(".")[0]
            for key in homes
            if key.count(".") == 1 and not key.startswith(("sections", "roster"))
        ]
        where = f"under {either(parents or [parent])}" if parent else "at the top level, with no indent"
        return f"no such key here; {word} belongs {where}"
    if value is None:
        return f"no such key; if this is the rest of a text with a comma, {QUOTE_IT}"
    return f"no such key; the keys here are {', '.join(siblings)}"
