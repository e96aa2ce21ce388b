"""Put a job's new files in place of its old ones, and lose nothing that it did not write."""

import os
from collections.abc import Iterable, Iterator, Set
from contextlib import contextmanager
from itertools import count
from pathlib import Path
from tempfile import SpooledTemporaryFile, gettempdir
from typing import NamedTuple

from printmaze.building import record
from printmaze.building.edition import Edition
from printmaze.building.record import Entry, checksum, file_checksum
from printmaze.errors import JobError, first_few
from printmaze.job.task import Task
from printmaze.output.files import Transaction, changing, writing

Files = Iterable[tuple[Path, bytes]]

MOST_IN_MEMORY = 16 * 2**20  # bytes
MOST_NAMED = 4  # files in one note
KEPT = "kept {}: edited, or not known to be this job's"
SET_ASIDE = "kept {}: from an earlier build, with other mazes"
REMOVED = "removed {}: left from an earlier build, and no longer matching"


class Shown(NamedTuple):
    """What a build's files show, to tell whether those of another format still match."""

    format: str
    whole: str  # stands for all of the mazes
    crops: dict[Path, str]  # the one maze in each SVG or PNG
    mazes: set[str]


def shown_in(edition: Edition, format: str) -> Shown:
    """Once every page is laid out."""
    mazes = {
        puzzle.spec: f"{puzzle.spec.pupil.position}.{puzzle.spec.number}.{puzzle.code}"
        for puzzle in edition.puzzles
    }
    spots = [] if format == "pdf" else [*edition.puzzle_spots.items(), *edition.key_spots.items()]
    crops = {spot.file: mazes[spec] for spec, spot in spots}
    return Shown(format, checksum(" ".join(sorted(mazes.values())).encode()), crops, set(mazes.values()))


@contextmanager
def finished(files: Files) -> Iterator[Files]:
    """Make every file before any gets a name, so that a build that is killed leaves nothing behind."""
    with SpooledTemporaryFile(MOST_IN_MEMORY) as spool:
        sizes = {}
        for path, content in files:
            try:
                sizes[path] = spool.write(content)
            except OSError as error:
                raise JobError(f"cannot use {gettempdir()}: {error.strerror}; make room there") from None
        spool.seek(0)
        yield ((path, spool.read(size)) for path, size in sizes.items())


def deliver(task: Task, files: Files, shown: Shown, asked: Path | None, inputs: Set[Path]) -> None:
    """The task gets notes on what is removed or kept. `asked` is replaced whoever wrote it; `inputs` stay."""
    output = task.output
    with writing(output), changing(output.parent) as change:
        delivery = _Delivery(task, shown, asked, change)
        for path, content in files:
            with writing(path):
                delivery.write(path, content)
        delivery.clear_up(inputs)
        change.apply()
        for line, names in delivery.fates.items():
            if names:
                task.note(line.format(first_few(names, MOST_NAMED)))
        try:
            record.write(output, delivery.after)
        except OSError as error:
            task.note(
                f"cannot write in {output.parent / record.FOLDER}: {error.strerror}; "
                "the next build will not know these files as its own"
            )


class _Delivery:
    def __init__(self, task: Task, shown: Shown, asked: Path | None, change: Transaction) -> None:
        self._output, self._writer = task.output, record.writer_of(task.file, task.output)
        self._shown, self._asked, self._change = shown, asked, change
        self._before = record.read(task.output)
        # Another job's key is of no use once its puzzles are replaced, as was asked.
        self._own = {
            entry.checksum
            for entry in self._before.values()
            if entry.writer in (self._writer, None) or asked == task.output
        }
        self.after: dict[Path, Entry] = {}
        self.fates: dict[str, list[str]] = {KEPT: [], SET_ASIDE: [], REMOVED: []}

    def write(self, path: Path, content: bytes) -> None:
        shown, new = self._shown, checksum(content)
        self.after[path] = Entry(new, shown.format, shown.crops.get(path, shown.whole), self._writer)
        target = Path(os.path.realpath(path)) if path.is_symlink() else path  # a link is written through
        if target.exists():
            if not target.is_file():
                raise JobError(f"cannot write {path}: it is not a file; choose another output", "output")
            if path != self._asked and (found := file_checksum(target)) != new and found not in self._own:
                self._keep(target, KEPT)
        self._change.write(target, content)

    def clear_up(self, inputs: Set[Path]) -> None:
        """Deal with the files that earlier builds wrote, and this one does not."""
        if not (left := {path: entry for path, entry in self._before.items() if path not in self.after}):
            return
        former = {path: entry for path, entry in self._before.items() if entry.format == self._shown.format}
        written = {path: entry.checksum for path, entry in self.after.items()}
        is_same = written == {path: old.checksum for path, old in former.items() if path.suffix != ".json"}
        needed = {_identity(path) for path in (*inputs, *self.after) if path.exists()}
        for path, entry in left.items():
            if not path.is_file():
                continue
            if path in former:
                matches = is_same  # then it can only be the manifest
            else:
                matches = entry.shows == self._shown.whole or entry.shows in self._shown.mazes
            if matches:
                self.after[path] = entry
            elif _identity(path) not in needed:
                self._retire(path, entry)

    def _retire(self, path: Path, entry: Entry) -> None:
        found = file_checksum(path)
        if record.is_anothers(path, found, self._output):
            return
        if found != entry.checksum or found not in self._own:
            self._keep(path, KEPT)
        elif path.suffix == ".pdf" and self._shown.format != "pdf":
            # Nothing takes its place, and it may be the only key to sheets that are already printed.
            self._keep(path, SET_ASIDE)
        else:
            self._change.remove(path)
            self.fates[REMOVED].append(path.name)

    def _keep(self, path: Path, why: str) -> None:
        ends = ("-kept" if number == 1 else f"-kept-{number}" for number in count(1))
        names = (path.with_stem(path.stem + end) for end in ends)
        free = next(name for name in names if not os.path.lexists(name))
        self._change.rename(path, free)
        self.fates[why].append(f"{path.name} as {free.name}")


def _identity(path: Path) -> tuple[int, int]:
    """The same for every name of a file: links, and other cases on disks that ignore case."""
    status = path.stat()
    return status.st_dev, status.st_ino
