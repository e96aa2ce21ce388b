"""Start the command."""

import os
import signal
import sys
from contextlib import suppress


def main() -> None:
    # Nothing here multiplies matrices, so NumPy's threads would only slow its import.
    os.environ["OPENBLAS_NUM_THREADS"] = "1"
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "1")  # finding them reads every installed package
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # so that it too removes temporary files
    if sys.platform != "win32" and signal.getsignal(signal.SIGHUP) != signal.SIG_IGN:  # as under nohup
        signal.signal(signal.SIGHUP, signal.default_int_handler)
    sys.stdout.reconfigure(errors="backslashreplace")  # type: ignore[union-attr]
    try:
        from printmaze.workers import relax_garbage_collector

        relax_garbage_collector()
        from printmaze.command.cli import app

        app(prog_name="printmaze")
    except KeyboardInterrupt:  # while importing; later, Typer does the same
        sys.exit(130)
    except SystemExit as leaving:
        if leaving.code:
            raise
    # All went well, so leave at once: freeing every module and object would take a tenth of a sheet's time.
    with suppress(BrokenPipeError):
        sys.stderr.flush()
        sys.stdout.flush()
    os._exit(0)


if __name__ == "__main__":
    main()
