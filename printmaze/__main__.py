"""Start the command."""

import gc
import os
import signal
import sys


def main() -> None:
    # Nothing here multiplies matrices, so NumPy's threads would only slow its import.
    os.environ["OPENBLAS_NUM_THREADS"] = "1"
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "1")  # finding them reads every installed package
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # so that it too removes temporary files
    sys.stdout.reconfigure(errors="backslashreplace")  # type: ignore[union-attr]
    try:
        from printmaze.workers import relax_garbage_collector

        relax_garbage_collector()
        from printmaze.command.cli import app

        app(prog_name="printmaze")
    except KeyboardInterrupt:  # while importing; later, Typer does the same
        sys.exit(130)
    finally:
        gc.freeze()  # or Python would walk every object once more on its way out


if __name__ == "__main__":
    main()
