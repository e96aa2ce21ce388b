"""From a job file and the command line to tasks, each with its seed drawn and its output named."""

import os
import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import product
from pathlib import Path

from printmaze.errors import JobError
from printmaze.job.data import Keys, Place, Typed, as_key, every_text, find, from_python, take
from printmaze.job.model import Job
from printmaze.job.overrides import Setting, extended, with_settings
from printmaze.job.validation import validate
from printmaze.job.values import plain_seed
from printmaze.job.yaml_file import parse, read_job

MOST_FILES = 10_000
TOO_MANY_FILES = f"a job may write at most {MOST_FILES:,} files; split the job"

JobSource = str | os.PathLike[str] | Mapping[str, object]
Axis = dict[str, Setting]  # the values of one key of a matrix, by their part of the file's name


class Located(JobError):
    """An error whose message already starts with its file and line."""


@dataclass(frozen=True)
class Task:
    """One job, ready to build."""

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
        place = next(self._suspects(error.keys, section), self.place)
        return Located(f"{place}: {maze}: {error}" if maze else f"{place}: {error}")

    def _suspects(self, keys: Sequence[str], section: int | None) -> Iterator[Place]:
        """Where the keys were typed, likeliest first."""
        own = [] if section is None else [["sections", str(section)]]
        paths = [[*block, *key.split(".")] for key in keys for block in (*own, ["mazes"], [])]
        for path in paths + own:
            place, whole = find(self.data, path)
            if place and whole:
                yield place
        for part in (key[1:] for key in keys if key.startswith("=")):
            yield from (text.place for text in every_text(self.data) if part in text)


def setting(key: str, value: str, flag: str) -> Setting:
    """A value from the command line. The shell has done the quoting, so only lists and blocks are YAML."""
    place = Place(flag)
    structured = re.fullmatch(r"""\[.*\]|\{.*:\s.*\}|".*"|'.*'""", value.strip(), re.DOTALL)
    return as_key(place, key), parse(value, place) if structured else Typed.at(place, value)


def load(
    source: JobSource,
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
    else:
        path, place = Path(source), Place(str(source))
        read.add(path)
        data = read_job(path)
    data = with_settings(extended(data, [path] if path else [], read), settings)
    axes = _take_matrix(data, fixed={key for key, _ in settings})

    tasks, drawn = [], random_seed()
    default = path.with_suffix(".pdf") if path else Path("mazes.pdf")
    for names in product(*axes):
        variant = with_settings(data, (axis[name] for axis, name in zip(axes, names, strict=True)))
        job = _validated(variant, place, read)
        seed = job.seed or (plain_seed(path.stem) if path else None)
        random = job.seed == "random" or not seed
        seed = seed if seed and not random else drawn
        target = job.output or (_suffixed(default, file_safe(seed)) if random or seed_in_name else default)
        if output:
            target = output if output.suffix.lower() == ".pdf" else output / target.name
        tasks.append(Task(job, seed, _suffixed(target, *names), frozenset(read), place, variant))
    return tasks


def random_seed() -> str:
    return str(100_000_000 + int.from_bytes(os.urandom(8)) % 900_000_000)


def file_safe(text: str) -> str:
    """Text as part of a file's name, and never a path."""
    return re.sub(r"[^\w.]+|\.{2,}", "-", text).strip("-.")[:40]


def _suffixed(path: Path, *words: str) -> Path:
    return path.with_stem("-".join([path.stem, *words]))


def _validated(data: Keys, place: Place, read: set[Path]) -> Job:
    try:
        job = validate(Job, data, place)
    finally:
        read.update(text.file for text in every_text(data) if text.file)
    if job.printer != "home" and not job.seed:
        line, _ = find(data, ["book", "printer"])
        raise JobError(
            f"{line}: a book for {job.printer} needs a seed of its own, or it would have the same mazes "
            f"as every job of that name; add a line such as `seed: {random_seed()}`"
        )
    return job


def _take_matrix(data: Keys, fixed: set[Typed]) -> list[Axis]:
    """Keys that the command line has `fixed` do not vary."""
    if not (entry := take(data, "matrix")):
        return []
    heading, matrix = entry
    axes, files = [], 1
    for key, options in matrix.items() if isinstance(matrix, dict) else [(heading, None)]:
        if not (isinstance(options, list) and options):
            raise JobError(f"{key.place}: a matrix is dotted keys with lists, as in page.size: [a4, letter]")
        if key.split(".")[0] in ("output", "matrix"):
            raise JobError(f"{key.place}: a matrix cannot vary {key}; each file is named after its values")
        if key in fixed:
            continue
        if (files := files * len(options)) > MOST_FILES:
            raise JobError(f"{heading.place}: matrix: {TOO_MANY_FILES}")
        axis: Axis = {}
        for number, option in enumerate(options, 1):
            name = file_safe("-".join(every_text(option))) or str(number)
            if name in axis:
                raise JobError(f"{key.place}: two values of {key} would name their files {name}; change one")
            axis[name] = key, option
        axes.append(axis)
    return axes
