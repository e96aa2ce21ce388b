"""Builds run in processes of their own, so that the page stays quick and a build can be stopped at once."""

import json
import secrets
import shutil
import subprocess
import sys
from contextlib import suppress
from pathlib import Path
from threading import Lock, Thread
from typing import Any
from urllib.parse import urlencode

from printmaze.app.documents import Document
from printmaze.app.work import Work, home, token
from printmaze.building.pipeline import FORMATS
from printmaze.errors import JobError, Problem, either

MOST_KEPT = 4  # builds; one more stops the oldest, and removes its files
# -P keeps the folder that the app was started in off the import path. Warnings may quote users' text.
BUILDER = [sys.executable, "-P", "-W", "ignore", "-m", "printmaze.app.builder"]
DIED = "the build stopped before its end, perhaps for lack of memory; try again, or split the job"
GONE = "this build is no longer here; print or download again"


class Build:
    def __init__(self, work: Work, job: Document, make: str) -> None:
        """`make` is a format, or `lock`."""
        self.id = secrets.token_hex(8)
        self.folder = work.root / "builds" / self.id
        self.folder.mkdir(parents=True)
        self.state: dict[str, Any] = {"done": 0, "finished": False, "files": [], "notes": []}
        self._is_cancelled = False
        self._process = subprocess.Popen(BUILDER, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        order = {"work": str(work.root), "job": job, "make": make, "folder": str(self.folder)}
        self._listener = Thread(target=self._listen, args=[json.dumps(order).encode()], daemon=True)
        self._listener.start()

    def _listen(self, order: bytes) -> None:
        assert self._process.stdin and self._process.stdout
        with suppress(OSError, ValueError), self._process:  # it may be stopped in the middle of a line
            self._process.stdin.write(order)
            self._process.stdin.close()
            for line in self._process.stdout:
                self.state = self.state | json.loads(line)
        if not (self.state["finished"] or self._is_cancelled):
            self.state = self.state | {"finished": True, "problems": [{"key": None, "message": DIED}]}

    def wait(self) -> None:
        self._listener.join()

    def discard(self) -> None:
        self._is_cancelled = True
        self._process.kill()
        self.wait()
        self.state = self.state | {"finished": True, "cancelled": True, "files": []}
        shutil.rmtree(self.folder, ignore_errors=True)


_builds: dict[str, Build] = {}  # the oldest first
_changing = Lock()


def build(work: Work, job: Document, format: str = "pdf") -> dict[str, Any]:
    if format not in FORMATS:
        raise JobError(f"this format is not known; use {either(FORMATS)}")
    with _changing:
        if len(_builds) == MOST_KEPT:
            _builds.pop(next(iter(_builds))).discard()
        started = Build(work, job, format)
        _builds[started.id] = started
    return {"build": started.id}


def progress(build: str) -> dict[str, Any]:
    state, secret = _named(build).state, token()
    files = [
        # By number, as a name may be a pupil's, and browsers remember addresses.
        file | {"url": "/api/file?" + urlencode({"build": build, "number": number, "token": secret})}
        for number, file in enumerate(state["files"])
    ]
    return state | {"files": files}


def cancel(build: str) -> dict[str, Any]:
    _named(build).discard()
    return {}


def built_file(build: str, number: str) -> Path:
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


def _named(build: str) -> Build:
    if not (found := _builds.get(str(build))):
        raise JobError(GONE)
    return found


def lock(work: Work, job: Document) -> dict[str, Any]:
    locking = Build(work, job, "lock")
    locking.wait()
    locking.discard()
    if problems := locking.state.get("problems"):
        raise JobError.of(Problem(**problem) for problem in problems)
    return {"locked": True}


def unlock(work: Work) -> dict[str, Any]:
    work.lock.unlink(missing_ok=True)
    return {"locked": False}
