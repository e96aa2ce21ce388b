"""Time a whole process, as a user waits for it."""

import os
import subprocess
import sys
import time
from pathlib import Path
from statistics import median
from typing import NamedTuple

import yaml

PRINTMAZE = str(Path(sys.executable).with_name("printmaze"))
# An installed package has its bytecode, so an editable one is allowed to write it.
ENVIRONMENT = {name: value for name, value in os.environ.items() if name != "PYTHONDONTWRITEBYTECODE"}


class Run(NamedTuple):
    seconds: float
    mebibytes: float  # the peak of the largest process
    cpu: float  # seconds, with its workers'; other programs disturb this less than they do the clock


def run(command: list[str], folder: Path) -> Run:
    started = time.perf_counter()
    process = subprocess.Popen(command, cwd=folder, env=ENVIRONMENT, stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode:
        raise SystemExit(f"failed: {' '.join(command)}")
    peak = usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
    return Run(time.perf_counter() - started, peak, usage.ru_utime + usage.ru_stime)


def typical(runs: list[Run]) -> Run:
    seconds, mebibytes, cpu = zip(*runs, strict=True)
    return Run(median(seconds), max(mebibytes), median(cpu))


def timed(command: list[str], folder: Path, repeats: int = 3) -> Run:
    return typical([run(command, folder) for _ in range(repeats)])


def build_command(job: dict[str, object], folder: Path, *flags: str) -> list[str]:
    (folder / "ours.yaml").write_text(yaml.safe_dump(job), encoding="utf-8")
    return [PRINTMAZE, "build", "ours.yaml", *flags]


def row(*cells: object) -> None:
    print("| " + " | ".join(map(str, cells)) + " |", flush=True)


def heading(*cells: str) -> None:
    print()
    row(*cells)
    row(*["---"] * len(cells))
