"""One job's keys laid over another's: by `extends`, by `--set` and by a matrix."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from functools import reduce
from pathlib import Path
from typing import cast

from printmaze.job.data import MOST_DEPTH, Data, Keys, Null, Place, Typed, as_key, is_absent, take
from printmaze.job.model.job import MERGING
from printmaze.job.validation import is_text_key
from printmaze.job.yaml_file import parse, read_job

MOST_EXTENDS = 20

Setting = tuple[Typed, Data]  # a dotted key and its value


def bases_of(data: Keys, file: Path | None, find: Callable[[Typed], Path]) -> Iterator[tuple[Path, Keys]]:
    """The file that a job or theme extends, then the one that that extends, and so on."""
    lineage = [file] if file else []
    while entry := take(data, "extends"):
        key, name = entry
        try:
            if not isinstance(name, Typed):
                raise ValueError("expected the name of one file")
            base = find(name)
        except ValueError as error:
            raise key.place.error(str(error), key, needs_key=True) from None
        if base.resolve() in map(Path.resolve, lineage):
            circle = " extends ".join(path.name for path in [*lineage, base])
            raise key.place.error(f"extends goes round in a circle ({circle}); remove one", key)
        if len(lineage) > MOST_EXTENDS:
            raise key.place.error(f"extends may go at most {MOST_EXTENDS} files deep", key)
        lineage.append(base)
        data = read_job(base)
        yield base, data


def over_bases(data: Keys, bases: Sequence[Keys]) -> Keys:
    """The nearest base comes first."""
    return reduce(_merged_keys, reversed([data, *bases]))


def setting(key: str, value: str, flag: str) -> Setting:
    """A value from the command line. The shell has done the quoting, so only lists and blocks are YAML."""
    place = Place(flag)
    structured = re.fullmatch(r"""\[.*\]|\{.*:\s.*\}|".*"|'.*'""", value.strip(), re.DOTALL)
    return as_key(place, key), parse(value, place) if structured else Typed.at(place, value)


def with_settings(data: Keys, settings: Iterable[Setting]) -> Keys:
    for key, value in settings:
        if key.count(".") > MOST_DEPTH or key == "extends":
            raise key.place.error(f"{key[:50]} cannot be set here", key)
        data = with_value(data, [step.strip("_") for step in key.split(".")], key, value)
    return data


def with_value(data: Keys, steps: list[str], key: Typed, value: Data) -> Keys:
    """A copy of `data` with the value set at the end of `steps`. Mistakes are blamed on `key`."""
    return cast(Keys, _put(data, steps, key, value, 0))


def _put(data: Data, steps: list[str], key: Typed, value: Data, depth: int) -> Data:
    """`data` lies `depth` steps down."""
    dotted = ".".join(steps[:depth])
    if depth == len(steps):
        return _merged(data, value, dotted)
    data, step = _written_out(data, dotted), Typed.at(key.place, steps[depth])
    if isinstance(data, list):
        if not step.isdecimal() or int(step) >= len(data):
            message = f"{dotted} is a list; name an item from 0 to {len(data) - 1}"
            raise key.place.error(message, key, needs_key=True)
        index = int(step)
        return [*data[:index], _put(data[index], steps, key, value, depth + 1), *data[index + 1 :]]
    keys = data if isinstance(data, dict) else {}
    if step.isdecimal() and dotted != "groups":
        message = f"the job has no list called {dotted}; set the whole of it"
        raise key.place.error(message, key, needs_key=True)
    step.spelled = next((own.spelled for own in keys if own == step), step)
    # The key itself is replaced, so that messages about it name its new place.
    moved = {step if own == step else own: old for own, old in keys.items()}
    return moved | {step: _put(keys.get(step), steps, key, value, depth + 1)}


def _merged(base: Data, over: Data, dotted: str) -> Data:
    under, above = _written_out(base, dotted), _written_out(over, dotted)
    if dotted in MERGING and isinstance(under, dict) and isinstance(above, dict):
        return _merged_keys(under, above, f"{dotted}.")
    if base is None or isinstance(base, Null) or (isinstance(over, Null) and is_text_key(dotted)):
        return over if over is not None else base
    return base if is_absent(over) else over


def _merged_keys(base: Keys, over: Keys, prefix: str = "") -> Keys:
    kept = {key: value for key, value in base.items() if key not in over}
    return kept | {key: _merged(base.get(key), value, prefix + key) for key, value in over.items()}


def _written_out(data: Data, dotted: str) -> Data:
    """The long form of a block such as `answers: separate`, so that its other keys can be set."""
    if isinstance(data, Typed) and (expand := MERGING.get(dotted)):
        with suppress(ValueError):  # validation reports it
            if (keys := expand(data)) is not None:
                return {Typed.at(data.place, key): value for key, value in keys.items()}
    return data
