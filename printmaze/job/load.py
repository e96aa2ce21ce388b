"""From a job file and the command line to tasks, each with its seed drawn and its output named."""

import os
import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import product
from pathlib import Path

from printmaze.errors import JobError
from printmaze.job.data import (
    Data,
    Keys,
    Place,
    Typed,
    every_text,
    files_named,
    find,
    from_python,
    is_absent,
    take,
)
from printmaze.job.groups import check_groups, group_notes
from printmaze.job.model import Job
from printmaze.job.model.pupils import FiledRoster, names_a_file
from printmaze.job.overrides import Setting, bases_of, over_bases, with_settings
from printmaze.job.task import Task
from printmaze.job.validation import validate
from printmaze.job.values.files import existing_file, path_of
from printmaze.job.values.text import plain_seed
from printmaze.job.yaml_file import read_job

MOST_FILES = 10_000
TOO_MANY_FILES = f"a job may write at most {MOST_FILES:,} files; split the job"
NOT_INHERITED = ("seed", "output", "matrix")
NOT_A_MATRIX = "a matrix is dotted keys with lists, as in page.size: [a4, letter]"

JobSource = str | os.PathLike[str] | Mapping[str, object]
Axis = dict[str, Setting]  # the values of one key of a matrix, by their part of the file's name


def load(
    source: JobSource | None,
    output: Path | None = None,
    settings: Sequence[Setting] = (),
    read: set[Path] | None = None,
    data: Keys | None = None,
) -> list[Task]:
    """The tasks of one job: one, or one for each combination of its matrix. No source stands for flags alone.

    `output` is a PDF's path or a folder. `read` gains each file that the job names, even if it then fails.
    `data` stands in for the keys of the job's file, which is then not opened.
    """
    read = set() if read is None else read
    if source is None or isinstance(source, Mapping):
        path, place, data = None, Place(), from_python(source or {}, Place())
    else:
        path, place = Path(source), Place(str(source))
        if data is None:
            read.add(path)
            data = read_job(path)
    data, notes = _extended(data, path, read)
    data = with_settings(data, settings)
    axes = _take_matrix(data, fixed={key for key, _ in settings})

    tasks, drawn, told = [], random_seed(), set[str]()
    default = path.with_suffix(".pdf") if path else Path("mazes.pdf")
    lock = lock_path(path) if path else None
    for names in product(*axes):
        variant = with_settings(data, (axis[name] for axis, name in zip(axes, names, strict=True)))
        try:
            listed, roster_notes, by_group = _with_pupils(variant, place)
            job = validate(Job, listed, place)
        finally:
            read |= files_named(variant)
        check_groups(job, variant)
        _check_seed(job, variant, place)
        seed = job.seed or (plain_seed(path.stem) if path else "")
        is_random = job.seed == "random" or not seed
        if is_random:
            seed = drawn
        target = job.output or (
            _suffixed(default, file_safe(seed)) if is_random or source is None else default
        )
        if output:
            target = output if output.suffix.lower() == ".pdf" else output / target.name
        target = _suffixed(target, *names)
        file_notes = dict.fromkeys(note for text in every_text(variant) for note in text.notes)
        own = [*notes, *(roster_notes or _renamed(job)), *group_notes(job), *file_notes]
        tasks.append(Task(job, seed, target, frozenset(read), place, listed, own, path, lock, by_group, told))
    return tasks


def lock_path(job: Path) -> Path:
    return job.with_suffix(".lock")


def random_seed() -> str:
    return str(100_000_000 + int.from_bytes(os.urandom(8)) % 900_000_000)


def file_safe(text: str) -> str:
    """Text as part of a file's name, and never a path."""
    return re.sub(r"[^\w.]+|\.{2,}", "-", text).strip("-.")[:40]


def _suffixed(path: Path, *words: str) -> Path:
    return path.with_stem("-".join([path.stem, *words]))


def _extended(data: Keys, file: Path | None, read: set[Path]) -> tuple[Keys, list[str]]:
    """The job over those that it extends, with notes of what it does not inherit."""

    def job_named(name: Typed) -> Path:
        read.add(path_of(name))
        return existing_file(name)

    bases, notes, heir = [], [], data
    for path, base in list(bases_of(data, file, job_named)):
        if not is_absent(base.get(Typed("matrix"))) and "matrix" not in heir:
            notes.append(f"the matrix of {path.name} is not inherited; copy it into this job to use it")
        bases.append({key: value for key, value in base.items() if key not in NOT_INHERITED})
        heir = base
    return over_bases(data, bases), notes


def _with_pupils(data: Keys, place: Place) -> tuple[Keys, list[str], bool]:
    """The job with its file's pupils listed in it, so that errors find their rows.

    With it come notes of what was read, and whether the pupils go by group.
    """
    key = Typed("roster")
    if not names_a_file(data.get(key)):
        return data, [], False
    from printmaze.job.roster.reading import read_roster

    keys = validate(FiledRoster, {own: data[own] for own in data if own == key}, place).roster
    groups = data.get(Typed("groups"))
    try:
        pupils, notes = read_roster(keys, list(groups) if isinstance(groups, dict) else [])
    except JobError as error:
        raise JobError.of(replace(problem, key="roster") for problem in error.problems) from None
    return data | {key: pupils}, notes, keys.order == "group"


def _renamed(job: Job) -> list[str]:
    names = [pupil.name for pupil in job.roster if pupil.name != pupil.name.listed]
    return [f"names are printed in the form {name}, for {name.listed}" for name in names[:1]]


def _check_seed(job: Job, data: Keys, place: Place) -> None:
    if job.commercial and not job.seed:
        printer_place, _ = find(data, ["book", "printer"])
        raise (printer_place or place).error(
            f"a book for {job.printer} needs a seed of its own, or it would have the same mazes "
            f"as every job of that name; add a line such as `seed: {random_seed()}`",
            "seed",
        )


def _take_matrix(data: Keys, fixed: set[Typed]) -> list[Axis]:
    """Keys that the command line has `fixed` do not vary."""
    if not (entry := take(data, "matrix")):
        return []
    heading, matrix = entry
    if not isinstance(matrix, dict):
        raise heading.place.error(NOT_A_MATRIX, "matrix")
    axes, files = [], 1
    for key, options in matrix.items():
        if not (isinstance(options, list) and options):
            raise key.place.error(NOT_A_MATRIX, f"matrix.{key}")
        if key.split(".")[0] in ("output", "matrix"):
            message = f"a matrix cannot vary {key}; each file is named after its values"
            raise key.place.error(message, f"matrix.{key}")
        if key not in fixed:
            files *= len(options)
            if files > MOST_FILES:
                raise heading.place.error(TOO_MANY_FILES, "matrix", needs_key=True)
            axes.append(_axis(key, options))
    return axes


def _axis(key: Typed, options: list[Data]) -> Axis:
    axis: Axis = {}
    for number, option in enumerate(options, 1):
        name = file_safe("-".join(every_text(option))) or str(number)
        if name in axis:
            message = f"two values of {key} would name their files {name}; change one"
            raise key.place.error(message, f"matrix.{key}")
        axis[name] = key, option
    return axis
