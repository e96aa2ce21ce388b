"""Change a set of files all together, or not at all."""

import errno
import os
import shutil
import signal
import sys
import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from hashlib import sha256
from pathlib import Path

from printmaze.errors import JobError

REMEDIES: dict[int | None, str] = {
    errno.ENOSPC: "make room on the disk, or choose another output",
    errno.EACCES: "close it if another program has it open, or choose another output",
}
STOPS = [signal.SIGINT, signal.SIGTERM] + ([] if sys.platform == "win32" else [signal.SIGHUP])


@contextmanager
def writing(path: Path) -> Iterator[None]:
    """Turn the system's refusal into a message."""
    try:
        yield
    except OSError as error:
        remedy = REMEDIES.get(error.errno, "choose another output")
        raise JobError(f"cannot write {path}: {error.strerror}; {remedy}", "output") from None


class Transaction:
    """Steps that are first prepared, and then taken by `apply`. Made by `changing`."""

    def __init__(self, stops: list[int]) -> None:
        self._stops = stops
        self._moves: list[tuple[Path, Path, Path | None]] = []  # from, to, and a copy of what was there
        self._leaving: set[Path] = set()
        self.temporaries: set[Path] = set()

    def rename(self, path: Path, to: Path) -> None:
        self._moves.append((path, to, None))
        self._leaving.add(path)

    def remove(self, path: Path) -> None:
        self.rename(path, self._temporary(path, "old"))

    def write(self, path: Path, content: bytes) -> None:
        """A file that is replaced passes on its mode."""
        self._heed_stops()
        new, old = self._temporary(path, "new"), self._temporary(path, "old")
        if not path.exists():
            new.write_bytes(content)
            self._moves.append((new, path, None))
            return
        new.touch(0o600)  # a private file is never open to others, even briefly
        new.write_bytes(content)
        with suppress(OSError):  # some disks have no modes
            shutil.copymode(path, new)
        self._moves.append((new, path, None if path in self._leaving else _copied(path, old)))

    def apply(self) -> None:
        try:
            for source, target, _ in self._moves:
                with writing(target if source in self.temporaries else source):
                    source.replace(target)
                self._heed_stops()
        except BaseException:
            self._undo()
            raise

    def _undo(self) -> None:
        untaken = (index for index, move in enumerate(self._moves) if self._is_untaken(*move[:2]))
        stuck = []
        for source, target, copy in reversed(self._moves[: next(untaken, len(self._moves))]):
            try:
                if copy:
                    copy.replace(target)
                else:
                    target.replace(source)
            except OSError:
                self.temporaries -= {copy, target}  # it may be all that is left of the old file
                stuck.append(target if source in self.temporaries else source)
        if stuck:
            raise JobError(f"the build failed, and {stuck[0]} could not be put back as it was; build again")

    def _is_untaken(self, source: Path, target: Path) -> bool:
        return os.path.lexists(source) if source in self.temporaries else not os.path.lexists(target)

    def _temporary(self, path: Path, age: str) -> Path:
        """Always the same name, so that the next build clears up after one that was killed outright."""
        temporary = path.with_name(f".printmaze-{sha256(os.fsencode(path.name)).hexdigest()[:16]}-{age}.tmp")
        _discard(temporary)
        self.temporaries.add(temporary)
        return temporary

    def _heed_stops(self) -> None:
        if self._stops:
            raise JobError("the build was interrupted, and its files are as they were")


@contextmanager
def changing(folder: Path) -> Iterator[Transaction]:
    """Other builds in the folder wait their turn, and a signal to stop waits until the files are in order."""
    folder.mkdir(parents=True, exist_ok=True)
    with _locked(folder), _stops_held() as stops:
        change = Transaction(stops)
        try:
            yield change
        finally:
            for temporary in change.temporaries:
                with suppress(OSError):
                    _discard(temporary)


def _copied(path: Path, copy: Path) -> Path:
    if sys.platform != "win32":  # there, a link to a file that is open cannot be deleted
        with suppress(OSError):  # a link costs nothing, but not every disk has them
            copy.hardlink_to(path)
            return copy
    copy.touch(0o600)
    shutil.copyfile(path, copy)
    with suppress(OSError):
        shutil.copystat(path, copy)
    return copy


def _discard(temporary: Path) -> None:
    with suppress(FileNotFoundError):
        if sys.platform == "win32":  # it will not delete a read-only file
            temporary.chmod(0o600)
        temporary.unlink()


@contextmanager
def _locked(folder: Path) -> Iterator[None]:
    with ExitStack() as stack:
        if sys.platform != "win32":
            import fcntl

            with suppress(OSError):  # network disks may have no locks
                handle = os.open(folder, os.O_RDONLY)
                stack.callback(os.close, handle)
                fcntl.flock(handle, fcntl.LOCK_EX)
                stack.callback(fcntl.flock, handle, fcntl.LOCK_UN)  # a forked process may share the handle
        yield


@contextmanager
def _stops_held() -> Iterator[list[int]]:
    """Gives the signals as they arrive, and sends the first again at the end."""
    arrived: list[int] = []
    is_main = threading.current_thread() is threading.main_thread()  # only it may handle signals
    heeded = [stop for stop in STOPS if is_main and signal.getsignal(stop) not in (signal.SIG_IGN, None)]
    before = {stop: signal.signal(stop, lambda number, _: arrived.append(number)) for stop in heeded}
    try:
        yield arrived
    finally:
        for stop, handler in before.items():
            signal.signal(stop, handler)
        if arrived:
            signal.raise_signal(arrived[0])
