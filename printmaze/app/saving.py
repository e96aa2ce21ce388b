"""A work leaves the app as an ordinary job, and any job can come in."""

import os
import shutil
import stat
import zlib
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from io import BytesIO
from pathlib import Path, PureWindowsPath
from tempfile import TemporaryDirectory
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from printmaze.app.documents import Json, document_of, keys_of, yaml_of
from printmaze.app.problems import without_folder
from printmaze.app.work import MOST_FILES, MOST_IN_A_WORK, TOO_MUCH, Work, home, plain_name, store
from printmaze.errors import JobError
from printmaze.graphics.assets import ASSETS
from printmaze.job.data import Data, Keys, Typed, every_text, is_absent
from printmaze.job.load import load, lock_path, random_seed
from printmaze.job.text_file import read_text
from printmaze.job.values.files import confined_to, existing_file, is_within
from printmaze.job.values.text import plain_seed
from printmaze.job.yaml_file import read_job

JOB_SUFFIXES = (".yaml", ".yml")


def save(work: Work) -> tuple[str, bytes]:
    """A file's name and bytes. Files that the job no longer names stay behind: one may be a class list."""
    document = work.job
    file, text = work.job_file(document), yaml_of(document).encode()
    named, _ = _survey(keys_of(document, file), file)
    members = {_tidy(path).relative_to(work.folder).as_posix(): path for path in named}
    for beside, kept in (lock_path(file), work.lock), (_original(file), work.original):
        if kept.exists():
            members[beside.name] = kept
    if not members:
        return file.name, text
    with ZipFile(content := BytesIO(), "w", ZIP_DEFLATED, strict_timestamps=False) as bundle:
        bundle.writestr(file.name, text)
        for name, path in members.items():
            bundle.writestr(name, path.read_bytes())
    return f"{file.stem}.zip", content.getvalue()


def _survey(keys: Keys, file: Path) -> tuple[list[Path], set[str | None]]:
    """The user's files that a job reads, and the keys that have problems. Texts learn their `file`."""
    read, faulty = set[Path](), set[str | None]()
    try:
        load(file, read=read, data=dict(keys))
    except JobError as error:
        faulty = {problem.key for problem in error.problems}
        for text in every_text(keys):  # loading may have stopped before it came to them
            with suppress(ValueError):
                if "." in text:
                    read.add(existing_file(text))
    # os.path.isfile, because Path.is_file raises on very long names.
    return sorted(path for path in read if os.path.isfile(path) and not is_within(path, ASSETS)), faulty  # noqa: PTH113


def _original(file: Path) -> Path:
    """Not `.yaml`, so that it is never taken for a job."""
    return file.with_name(f"{file.stem}-with-comments.txt")


def _commented(file: Path, keys: Keys) -> list[str]:
    """The original that was saved with a job file, and that file itself if it has comments."""
    texts = [
        read_text(path, "job file", "save it as UTF-8") for path in (_original(file), file) if path.is_file()
    ]
    values = {id(value): value for value in every_text(keys)}.values()  # an alias repeats one
    return texts if texts[-1].count("#") > "".join(values).count("#") else texts[:-1]


def _tidy(path: Path) -> Path:
    """With no `..`, but with its links."""
    return Path(os.path.normpath(path))


def copy_job(file: Path) -> Json:
    """A new work, with copies of the job, its lock and the files that it names."""
    file = _tidy(file.absolute())
    keys, notes = read_job(file), []
    named, faulty = _survey(keys, file)
    with _new_work() as work:
        names = _copy_files(named, file.parent, work)
        document = document_of({key: _renamed(value, names) for key, value in keys.items()})
        seed = keys.get(Typed("seed"))
        if str(seed).strip().lower() == "random" or (is_absent(seed) and "seed" in faulty):
            document["seed"] = random_seed()
            notes.append(f"the seed is now {document['seed']}, so that the mazes stay as you see them")
        elif is_absent(seed):
            document["seed"] = plain_seed(file.stem)
        if lock_path(file).is_file():
            shutil.copyfile(lock_path(file), work.lock)
        if texts := _commented(file, keys):
            work.original.write_text("\n---\n".join(texts), "utf-8", newline="")
        store(work, document)
    return {"work": work.id, "job": document, "notes": notes}


@contextmanager
def _new_work() -> Iterator[Work]:
    work = Work.new()
    try:
        yield work
    except BaseException:
        shutil.rmtree(work.root)
        raise


def _copy_files(files: list[Path], folder: Path, work: Work) -> dict[Path, str]:
    """Their new names. Those named from the job's `folder` may name each other, so they lie as before."""
    if len(files) > MOST_FILES or sum(file.stat().st_size for file in files) > MOST_IN_A_WORK:
        raise JobError(TOO_MUCH)
    near = [file for file in files if file.is_relative_to(folder)]
    top = os.path.commonpath([folder, *map(_tidy, near)])
    names = {file: _tidy(file).relative_to(top).as_posix() for file in near}
    for file, name in names.items():
        work.file(name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(file, work.file(name))
    return names | {file: work.add(file.name, file.read_bytes()) for file in files if file not in names}


def _renamed(data: Data, names: Mapping[Path, str]) -> Data:
    if isinstance(data, list):
        return [_renamed(item, names) for item in data]
    if isinstance(data, dict) and data:
        return {key: _renamed(value, names) for key, value in data.items()}
    if isinstance(data, Typed) and data.file and data.file in names:
        return Typed(names[data.file])
    return data


def open_job(name: str, content: bytes) -> Json:
    """A job or a zip from the page. It can name no file but those that came with it."""
    with TemporaryDirectory(dir=home()) as scratch, confined_to(Path(scratch)):
        file = Path(scratch, plain_name(name))
        if file.suffix.lower() == ".zip":
            file = _unpacked(content, Path(scratch), file.stem)
        elif file.suffix.lower() in JOB_SUFFIXES:
            file.write_bytes(content)
        else:
            raise JobError("this is not a job; open a .yaml file, or a .zip that the app has saved")
        try:
            return copy_job(file)
        except JobError as error:  # worded now, while its file is still there
            raise JobError(without_folder(str(error), Path(scratch))) from None


def _unpacked(content: bytes, folder: Path, stem: str) -> Path:
    """The job among the files: the one that is named like the zip, or else the first at the top."""
    try:
        with ZipFile(BytesIO(content)) as bundle:
            members = bundle.infolist()
            if len(members) > MOST_FILES or sum(member.file_size for member in members) > MOST_IN_A_WORK:
                raise JobError(TOO_MUCH)
            if not all(map(_is_ordinary, members)):
                raise JobError("this zip holds a link, a path out of its folder, or an unusual compression")
            files = [Path(bundle.extract(member, folder)) for member in members if not member.is_dir()]
    except (BadZipFile, EOFError, RuntimeError, ValueError, zlib.error):
        raise JobError("this zip is damaged, or needs a password; save it again") from None
    jobs = [file for file in files if file.suffix.lower() in JOB_SUFFIXES and file.name[0] not in "._"]
    if not jobs:
        raise JobError("this zip holds no .yaml job")
    return min(jobs, key=lambda job: (len(job.parts), job.stem != stem))


def _is_ordinary(member: ZipInfo) -> bool:
    path = PureWindowsPath(member.filename)  # which knows both kinds of slash, and drives
    is_inside = not path.anchor and ".." not in path.parts
    is_bounded = member.compress_type in (ZIP_STORED, ZIP_DEFLATED)  # others unpack past their stated size
    return is_inside and is_bounded and not stat.S_ISLNK(member.external_attr >> 16)
