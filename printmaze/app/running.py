"""Start the app on this computer, and serve it until Ctrl-C."""

import logging
import os
import secrets
import socket
import sys
import webbrowser
from contextlib import suppress
from pathlib import Path
from threading import Thread

import uvicorn

from printmaze.app.problems import log_fault
from printmaze.app.server import application
from printmaze.app.work import home, write_whole
from printmaze.errors import JobError

LOOPBACK = "127.0.0.1"
USUAL_PORT = 6293  # MAZE on a telephone's keys
TOKEN_BYTES = 24


def run(job: Path | None, port: int | None, browser: bool) -> None:
    try:
        token = _token()
    except OSError as error:
        raise JobError(
            f"cannot keep work in {error.filename}: {error.strerror}; set PRINTMAZE_HOME to another folder"
        ) from None
    with _listener(port) as listener:
        port = listener.getsockname()[1]
        address = f"http://{LOOPBACK}:{port}/?token={token}"
        config = uvicorn.Config(
            application(port, token),
            log_config=None,
            access_log=False,
            lifespan="off",
            ws="none",
            proxy_headers=False,
            timeout_graceful_shutdown=2,
        )
        logging.getLogger().addHandler(_FaultsOnly())
        print(address, flush=True)
        print("The app is at this address until you press Ctrl-C.", file=sys.stderr)
        if browser:
            Thread(target=webbrowser.open, args=[address], daemon=True).start()
        with suppress(KeyboardInterrupt):  # it is the way to stop, not a failure
            uvicorn.Server(config).run([listener])


def _token() -> str:
    """It outlives the server, so that an open page goes on working after a restart."""
    path = home() / "token"
    if not path.exists() or path.stat().st_size != 2 * TOKEN_BYTES:
        write_whole(path, secrets.token_hex(TOKEN_BYTES).encode())
    return path.read_text("ascii")


def _listener(port: int | None) -> socket.socket:
    if port is None:
        with suppress(OSError):
            return socket.create_server((LOOPBACK, USUAL_PORT))
    try:
        return socket.create_server((LOOPBACK, port or 0))
    except OSError as error:
        raise JobError(f"cannot use port {port}: {os.strerror(error.errno or 0)}; choose another") from None


class _FaultsOnly(logging.Handler):
    """Libraries' messages may quote a request or a file, and so a pupil's name."""

    def emit(self, record: logging.LogRecord) -> None:
        if record.exc_info and record.exc_info[1]:
            log_fault(record.exc_info[1])
