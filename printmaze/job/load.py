"""From a job file and the command line to tasks: `extends`, `--set`, `matrix`, the seed and the output."""

import os
import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from itertools import chain, product
from math import prod
from pathlib import Path

from pydantic import BaseModel

from printmaze.errors import JobError
from printmaze.job import values
from printmaze.job.data import MOST_DEPTH, Data, Keys, Place, Typed, as_key, every_text, find, from_python
from printmaze.job.model import MERGING, Job
from printmaze.job.validation import validate
from printmaze.job.yaml_file import parse, read_job

MOST_FILES = 10_000
MOST_EXTENDS = 20
NOT_INHERITED = ("seed", "output", "matrix")

Source = str | os.PathLike[str] | Mapping[str, object]
Setting = tuple[Typed, Data]  # a dotted key and its value


class Located(JobError):
    """An error whose message already starts with its file and line."""


@dataclass(frozen=True)
class Task:
    """One job, ready to build: its seed is drawn and its output named."""

    job: Job
    seed: str
    output: Path
    inputs: frozenset[Path]
    place: Place
    data: Keys

    @contextmanager
    def blame(self, section: int | None = None, maze: str = "") -> Iterator[None]:
        """Give errors that are raised inside their file and line."""
        try:
            yield
        except JobError as error:
            raise self.located(error, section, maze) from None

    def located(self, error: JobError, section: int | None = None, maze: str = "") -> JobError:
        if isinstance(error, Located):
            return error
        own = [] if section is None else [f"sections.{section}."]
        keys = [prefix + key for key in error.keys for prefix in (*own, "mazes.", "")]
        found = (find(self.data, key.split(".")) for key in keys + [key.rstrip(".") for key in own])
        texts = (
            text.place
            for key in error.keys
            if key[0] == "="
            for text in every_text(self.data)
            if key[1:] in text
        )
        place = next(chain((place for place, whole in found if place and whole), texts), self.place)
        return Located(f"{place}: {maze}{': ' * bool(maze)}{error}")


def setting(key: str, value: str, flag: str) -> Setting:
    """A value from the command line. The shell has done the quoting, so only lists and blocks are YAML."""
    place = Place(flag)
    structured = re.fullmatch(r"""\[.*\]|\{.*:\s.*\}|".*"|'.*'""", value.strip(), re.DOTALL)
    return as_key(place, key), parse(value, place) if structured else Typed.at(place, value)


def load(
    source: Source,
    output: Path | None = None,
    settings: Sequence[Setting] = (),
    read: set[Path] | None = None,
    seed_in_name: bool = False,
) -> list[Task]:
    """The tasks of one job: one, or one for each combination of its matrix.

    `output` is a PDF's path or a folder. `read` gains each file that the job names, even if it then fails.
    """
    read = set() if read is None else read
    if isinstance(source, Mapping):
        path, place = None, Place()
        data = from_python(source, place)
        assert isinstance(data, dict)
    else:
        path, place = Path(source), Place(str(source))
        read.add(path)
        data = read_job(path)
    data = _with_settings(_extended(data, [path] if path else [], read), settings)
    axes = _matrix(data.pop(Typed("matrix"), None), {key for key, _ in settings}, place)

    tasks, drawn = [], random_seed()
    for combination in product(*axes):
        variant = _with_settings(data, [chosen for chosen, _ in combination])
        if isinstance(roster := variant.get(Typed("roster")), Typed):
            with suppress(ValueError):
                read.add(values.path_of(roster))
        job = validate(Job, variant, place)
        read.update(_files(job))
        if job.printer != "home" and not job.seed:
            line, _ = find(variant, ["book", "printer"])
            raise JobError(
                f"{line}: a book for {job.printer} needs a seed of its own, or it would have the same mazes "
                f"as every job of that name; add a line such as `seed: {drawn}`"
            )
        random = job.seed == "random" or not (job.seed or path)
        seed = drawn if random else job.seed or values.plain_seed(path.stem if path else "")
        default = Path("mazes.pdf") if path is None else path.with_suffix(".pdf")
        target = job.output or default.with_stem(
            f"{default.stem}-{file_safe(seed)}" if random or seed_in_name else default.stem
        )
        if output:
            target = output if output.suffix.lower() == ".pdf" else output / target.name
        target = target.with_stem("-".join([target.stem, *(name for _, name in combination)]))
        tasks.append(Task(job, seed, target, frozenset(read), place, variant))
    return tasks


def random_seed() -> str:
    return str(100_000_000 + int.from_bytes(os.urandom(8)) % 900_000_000)


def file_safe(text: str) -> str:
    """Text as part of a file's name, and never a path."""
    return re.sub(r"[^\w.]+|\.{2,}", "-", text).strip("-.")[:40]


def _extended(data: Keys, lineage: list[Path], read: set[Path]) -> Keys:
    named = data.pop(Typed("extends"), None)
    if named is None:
        return data
    if not isinstance(named, Typed):
        raise JobError(f"{lineage[-1] if lineage else 'job'}: extends: expected the name of one job file")
    try:
        read.add(values.path_of(named))
        path = values.existing_file(named)
    except ValueError as error:
        raise JobError(f"{named.place}: extends: {error}") from None
    if path.resolve() in map(Path.resolve, lineage):
        circle = " extends ".join(file.name for file in [*lineage, path])
        raise JobError(f"{named.place}: extends goes round in a circle ({circle}); remove one")
    if len(lineage) > MOST_EXTENDS:
        raise JobError(f"{named.place}: extends may go at most {MOST_EXTENDS} files deep")
    base = _extended(read_job(path), [*lineage, path], read)
    merged = _merged({key: value for key, value in base.items() if key not in NOT_INHERITED}, data, "")
    assert isinstance(merged, dict)
    return merged


def _as_block(data: Data, dotted: str) -> Data:
    """A block's short form written out, so that its other keys can be set."""
    if isinstance(data, Typed) and (expand := MERGING.get(dotted)):
        with suppress(ValueError):
            if (keys := expand(data)) is not None:
                return {Typed.at(data.place, key): value for key, value in keys.items()}
    return data


def _merged(base: Data, over: Data, dotted: str) -> Data:
    under, above = _as_block(base, dotted), _as_block(over, dotted)
    if not (dotted in MERGING and isinstance(under, dict) and isinstance(above, dict)):
        return base if over is None else over
    kept = {key: value for key, value in under.items() if key not in above}
    return kept | {
        key: _merged(under.get(key), value, f"{dotted}.{key}".lstrip(".")) for key, value in above.items()
    }


def _with_settings(data: Keys, settings: Sequence[Setting]) -> Keys:
    def put(data: Data, key: Typed, depth: int, value: Data) -> Data:
        steps = key.split(".")
        dotted = ".".join(steps[:depth])
        if depth == len(steps):
            return _merged(data, value, dotted)
        data, step = _as_block(data, dotted), Typed.at(key.place, steps[depth].strip("_"))
        if isinstance(data, list):
            if not (step.isdecimal() and int(step) < len(data)):
                raise JobError(
                    f"{key.place}: {key}: {dotted} is a list; name an item from 0 to {len(data) - 1}"
                )
            return [
                put(item, key, depth + 1, value) if index == int(step) else item
                for index, item in enumerate(data)
            ]
        keys = dict(data) if isinstance(data, dict) else {}
        keys[step] = put(
            keys.pop(step, None), key, depth + 1, value
        )  # popped, so the key takes its new place
        return keys

    for key, value in settings:
        if key.count(".") > MOST_DEPTH or key == "extends":
            raise JobError(f"{key.place}: {key[:50]} cannot be set here")
        changed = put(data, key, 0, value)
        assert isinstance(changed, dict)
        data = changed
    return data


def _matrix(matrix: Data, fixed: set[Typed], place: Place) -> list[list[tuple[Setting, str]]]:
    """For each key of a matrix: its settings, each with its part of the file's name."""
    if matrix is None:
        return []
    if not isinstance(matrix, dict):
        raise JobError(
            f"{place}: matrix: expected dotted keys with lists, such as {{page.size: [a4, letter]}}"
        )
    axes = []
    for key, options in matrix.items():
        if not (isinstance(options, list) and options) or key.split(".")[0] in ("output", "matrix"):
            raise JobError(
                f"{key.place}: matrix.{key}: expected a key other than output, with a list of values"
            )
        if key not in fixed:  # the command line wins
            axes.append(
                [
                    ((key, option), file_safe("-".join(every_text(option))) or str(index))
                    for index, option in enumerate(options, 1)
                ]
            )
    if (files := prod(map(len, axes))) > MOST_FILES:
        raise JobError(
            f"{next(iter(matrix)).place}: matrix: a job may write at most {MOST_FILES:,} files, not {files:,}"
        )
    return axes


def _files(value: object) -> set[Path]:
    if isinstance(value, BaseModel):
        value = tuple(getattr(value, name) for name in value.model_fields_set - {"output"})
    if isinstance(value, tuple):
        return set().union(*map(_files, value))
    return {value} if isinstance(value, Path) else set()
