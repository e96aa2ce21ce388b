"""A work is one job that is being edited, with its files, in the user's data folder."""

import json
import os
import re
import secrets
import shutil
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import count
from pathlib import Path
from tempfile import NamedTemporaryFile

from platformdirs import user_data_path

from printmaze.app.documents import AS_TEXT, Json, keys_of
from printmaze.building.names import sibling
from printmaze.errors import JobError
from printmaze.job.load import file_safe, load, random_seed
from printmaze.job.task import Task
from printmaze.job.values.files import OUTSIDE, is_within

MEGABYTE = 1_000_000
MOST_IN_A_FILE = 50 * MEGABYTE
MOST_IN_A_WORK = 500 * MEGABYTE
MOST_FILES = 2_000
TOO_MUCH = f"a job may hold at most {MOST_FILES:,} files, of {MOST_IN_A_WORK // MEGABYTE} MB in all"
GONE = "this work is no longer here; start again from the first page"


def home() -> Path:
    """Where the app keeps everything. Other users cannot look in, as it holds pupils' names."""
    folder = Path(os.environ.get("PRINTMAZE_HOME") or user_data_path("printmaze", appauthor=False)).resolve()
    folder.mkdir(0o700, parents=True, exist_ok=True)
    return folder


def plain_name(name: str) -> str:
    """The last part of a path, as any system can store it."""
    last = re.split(r"[/\\]", name)[-1]
    path = Path(re.sub(r'[\x00-\x1f\x7f-\x9f<>:"|?*]', "-", last).strip(". ~") or "file")
    return path.stem.encode()[:200].decode(errors="ignore") + path.suffix[:10]


def write_whole(path: Path, content: bytes) -> None:
    """Even a power cut leaves the old file or the new one. Only its owner may read it."""
    with NamedTemporaryFile(dir=path.parent, prefix=".", delete=False) as file:
        try:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
            file.close()
            Path(file.name).replace(path)
        finally:
            Path(file.name).unlink(missing_ok=True)


@dataclass(frozen=True)
class Work:
    root: Path

    @classmethod
    def new(cls) -> "Work":
        """It is not listed until a job is stored in it."""
        work = cls(home() / "works" / secrets.token_hex(8))
        work.root.parent.mkdir(0o700, exist_ok=True)
        work.folder.mkdir(parents=True)
        return work

    @classmethod
    def named(cls, id: object) -> "Work":
        work = cls(home() / "works" / str(id))
        if not (re.fullmatch("[0-9a-f]{16}", str(id)) and work.record.is_file()):
            raise JobError(GONE)
        return work

    @property
    def id(self) -> str:
        return self.root.name

    @property
    def folder(self) -> Path:
        """The job's folder, which holds all that it may read."""
        return self.root / "files"

    @property
    def record(self) -> Path:
        return self.root / "job.json"

    @property
    def lock(self) -> Path:
        return self.root / "job.lock"

    @property
    def original(self) -> Path:
        """The text of the job file that was opened, if that had comments, which a document cannot hold."""
        return self.root / "original.txt"

    @property
    def job(self) -> Json:
        return dict(json.loads(self.record.read_bytes()))

    def file(self, name: str) -> Path:
        if "\0" in name or not is_within(self.folder / name, self.folder):
            raise JobError(OUTSIDE)
        return self.folder / name

    def add(self, name: str, content: bytes) -> str:
        """Keep a file, and give its name here. None is ever replaced, so that undo finds the old one."""
        path = wanted = self.file(plain_name(name))
        numbers = count(2)
        while path.exists() and not (path.is_file() and path.read_bytes() == content):
            path = self.file(f"{wanted.stem}-{next(numbers)}{wanted.suffix}")
        if not path.exists():
            sizes = [
                len(content),
                *(file.stat().st_size for file in self.folder.rglob("*") if file.is_file()),
            ]
            if len(sizes) > MOST_FILES or sum(sizes) > MOST_IN_A_WORK:
                raise JobError(TOO_MUCH)
            write_whole(path, content)
        return path.name

    def job_file(self, document: Json) -> Path:
        """Where the job would lie if it were saved among its files. Its outputs are named after this."""
        path = self.folder / f"{file_safe(title_of(document)) or 'mazes'}.yaml"
        while path.exists():  # a theme, or a job that this one extends
            path = path.with_stem(f"{path.stem}-job")
        return path

    def tasks(self, document: Json, folder: Path) -> list[Task]:
        """The job as `printmaze build -o FOLDER` would load it once saved. Its `output` gives only a name."""
        file = self.job_file(document)
        tasks = load(file, folder, data=keys_of(document, file))
        return [replace(task, lock=self.lock) for task in tasks]


def role_of(task: Task, path: Path) -> str:
    """What one of a task's PDFs holds."""
    return next((role for role in ("answers", "cover") if path == sibling(task, role)), "puzzles")


def title_of(document: Json) -> str:
    title = document.get("title")
    if isinstance(title, dict):
        return str(title.get(AS_TEXT, ""))
    return title if isinstance(title, str) and title != "none" else ""


def works() -> Json:
    """The last edited comes first."""
    found: list[Json] = []
    for record in home().glob("works/*/job.json"):
        work = Work(record.parent)
        with suppress(OSError, ValueError):  # one that is damaged must not hide the others
            found.append({"id": work.id, "title": title_of(work.job), "changed": record.stat().st_mtime})
    return {"works": sorted(found, key=lambda entry: entry["changed"], reverse=True)}


def create(job: Json) -> Json:
    if job.get("seed") in (None, "random"):
        job = job | {"seed": random_seed()}
    work = Work.new()
    store(work, job)
    return {"work": work.id, "job": job}


def read(work: Work) -> Json:
    return {"job": work.job, "locked": work.lock.exists(), "commented": work.original.exists()}


def store(work: Work, job: Json) -> Json:
    write_whole(work.record, json.dumps(job).encode())
    return {}


def unlock(work: Work) -> Json:
    work.lock.unlink(missing_ok=True)
    return {}


def remove(work: Work) -> Json:
    shutil.rmtree(work.root)
    return {}
