"""Builds run in processes of their own, so that the page stays quick and a build can be stopped at once."""

import json
import secrets
import shutil
import subprocess
import sys
from contextlib import suppress
from pathlib import Path
from threading import Lock, Thread

from printmaze.app.documents import Json
from printmaze.app.work import Work, home
from printmaze.errors import JobError

MOST_KEPT = 4  # builds; one more stops the oldest, and removes its files
# -P keeps the folder that the app was started in off the import path. Warnings may quote users' text.
BUILDER = [sys.executable, "-P", "-W", "ignore", "-m", "printmaze.app.builder"]
DIED = "the build stopped before its end, perhaps for lack of memory; try again, or split the job"
GONE = "this build is no longer here; print or download again"


class BuildProcess:
    def __init__(self, work: Work, job: Json, lock: bool) -> None:
        self.id = secrets.token_hex(8)
        self.folder = work.root / "builds" / self.id
        self.folder.mkdir(parents=True)
        self.state: Json = {"done": 0, "finished": False, "files": [], "notes": []}
        self._process = subprocess.Popen(BUILDER, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        order = {"work": str(work.root), "job": job, "lock": lock, "folder": str(self.folder)}
        self._listener = Thread(target=self._listen, args=[json.dumps(order).encode()], daemon=True)
        self._listener.start()

    def _listen(self, order: bytes) -> None:
        assert self._process.stdin and self._process.stdout
        with suppress(OSError, ValueError), self._process:  # it may be stopped in the middle of a line
            self._process.stdin.write(order)
            self._process.stdin.close()
            for line in self._process.stdout:
                self.state = self.state | json.loads(line)
        if not self.state["finished"]:
            self.state = self.state | {"finished": True, "problems": [{"key": None, "message": DIED}]}

    def discard(self) -> None:
        self._process.kill()
        self._listener.join()
        shutil.rmtree(self.folder, ignore_errors=True)


_builds: dict[str, BuildProcess] = {}  # the oldest first
_changing = Lock()


def build(work: Work, job: Json, lock: bool = False) -> Json:
    """Start to make the job's PDFs, or else its lock."""
    with _changing:
        if len(_builds) == MOST_KEPT:
            _builds.pop(next(iter(_builds))).discard()
        started = BuildProcess(work, job, lock)
        _builds[started.id] = started
    return {"build": started.id}


def progress(build: str) -> Json:
    return _named(build).state


def cancel(build: str) -> Json:
    with _changing:
        _named(build).discard()
        del _builds[build]
    return {}


def built_file(build: str, number: str) -> Path:
    """By number, as a name may be a pupil's, and browsers remember addresses."""
    found = _named(build)
    names = {str(index): file["name"] for index, file in enumerate(found.state["files"])}
    if number not in names or not found.folder.is_dir():
        raise JobError(GONE)
    return found.folder / str(names[number])


def discard_all() -> None:
    """Also the files that a server which was killed has left."""
    while _builds:
        _builds.popitem()[1].discard()
    for folder in home().glob("works/*/builds"):
        shutil.rmtree(folder, ignore_errors=True)


def _named(build: str) -> BuildProcess:
    if not (found := _builds.get(str(build))):
        raise JobError(GONE)
    return found
