"""The record of what was last written for one output, in a hidden folder beside it.

Files are named only by what follows the output's stem, so a record holds wherever its folder is moved.
"""

import json
import os
from contextlib import suppress
from hashlib import file_digest, sha256
from pathlib import Path
from typing import NamedTuple

FOLDER = ".printmaze"


class Entry(NamedTuple):
    checksum: str
    format: str  # of the build that wrote it
    shows: str  # stands for its mazes
    writer: str | None = None  # stands for its job, if the record says


def checksum(content: bytes) -> str:
    return sha256(content).hexdigest()[:32]


def file_checksum(path: Path) -> str:
    try:
        with path.open("rb") as file:
            return file_digest(file, sha256).hexdigest()[:32]
    except PermissionError:
        return "unreadable"  # so it is kept


def writer_of(job: Path | None, output: Path) -> str:
    """By the way from the output to the job's file. All jobs with no file count as one."""
    if not job:
        return ""
    way = os.path.realpath(job)
    with suppress(ValueError):  # on Windows, there is no way to another drive
        way = os.path.relpath(way, os.path.realpath(output.parent))
    return checksum(os.fsencode(Path(way).as_posix()))


def read(output: Path) -> dict[Path, Entry]:
    """A record that is missing, damaged or edited vouches for nothing."""
    try:
        seal, _, body = _place(output).read_bytes().partition(b" ")
        if seal.decode() != _seal(output, body):
            return {}
        return {output.with_name(output.stem + end): Entry(*entry) for end, *entry in json.loads(body)}
    except (OSError, ValueError, TypeError):
        return {}


def write(output: Path, entries: dict[Path, Entry]) -> None:
    # One line, which no tool's idea of line endings can alter.
    body = json.dumps(sorted([path.name[len(output.stem) :], *entry] for path, entry in entries.items()))
    place = _place(output)
    place.parent.mkdir(exist_ok=True)
    place.unlink(missing_ok=True)
    place.write_bytes(f"{_seal(output, body.encode())} {body}".encode())


def is_anothers(path: Path, found: str, output: Path) -> bool:
    """Whether the file, whose checksum is `found`, was written for another output that starts the same."""
    words = path.stem.split("-")
    stems = {"-".join(words[: count + 1]) for count in range(len(words))} - {output.stem}
    entries = (read(path.with_name(f"{stem}.pdf")).get(path) for stem in stems)
    return any(entry and entry.checksum == found for entry in entries)


def _place(output: Path) -> Path:
    return output.parent / FOLDER / f"{output.stem}.sum"


def _seal(output: Path, body: bytes) -> str:
    return checksum(json.dumps(output.stem.casefold()).encode() + body)
