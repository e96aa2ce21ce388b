"""Start the app on this computer, and serve it until Ctrl-C."""

import gc
import logging
import os
import socket
import sys
import webbrowser
from contextlib import suppress
from pathlib import Path
from threading import Thread

import uvicorn

from printmaze.app.builds import discard_all
from printmaze.app.gallery import warm_up
from printmaze.app.guards import Guard
from printmaze.app.problems import log_fault
from printmaze.app.saving import copy_job
from printmaze.app.server import application
from printmaze.app.work import home
from printmaze.errors import JobError, escaped

LOOPBACK = "127.0.0.1"


def run(job: Path | None, port: int, browser: bool) -> None:
    """Port 0 is any free one."""
    try:
        home()
    except OSError as error:
        raise JobError(
            f"cannot keep work in {error.filename}: {error.strerror}; set PRINTMAZE_HOME to another folder"
        ) from None
    with _listener(port) as listener:
        opened = copy_job(job) if job else {}
        for note in opened.get("notes", ()):
            print(escaped(f"{job}: {note}"), file=sys.stderr)
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)  # or each short answer waits 40 ms
        guard = Guard(application(), listener.getsockname()[1])
        root, work = f"http://{LOOPBACK}:{guard.port}/", f"#{opened['work']}" if opened else ""
        config = uvicorn.Config(
            guard,
            log_config=None,
            access_log=False,
            lifespan="off",
            ws="none",
            proxy_headers=False,
            timeout_graceful_shutdown=2,
        )
        logging.getLogger().addHandler(_FaultsOnly())
        print(f"{root}?token={guard.token}{work}", flush=True)
        print("The app is at this address until you press Ctrl-C.", file=sys.stderr)
        gc.set_threshold(20_000)  # a build's rare collections would be long pauses in a preview
        Thread(target=warm_up, daemon=True).start()
        if browser:
            Thread(target=webbrowser.open, args=[f"{root}?ticket={guard.ticket}{work}"], daemon=True).start()
        with suppress(KeyboardInterrupt):  # it is the way to stop, not a failure
            uvicorn.Server(config).run([listener])
        discard_all()


def _listener(port: int) -> socket.socket:
    try:
        return socket.create_server((LOOPBACK, port))
    except OSError as error:
        raise JobError(f"cannot use port {port}: {os.strerror(error.errno or 0)}; choose another") from None


class _FaultsOnly(logging.Handler):
    """Libraries' messages may quote a request or a file, and so a pupil's name."""

    def emit(self, record: logging.LogRecord) -> None:
        if record.exc_info and record.exc_info[1]:
            log_fault(record.exc_info[1])
