"""Time every kind of maze, format and command, on a fresh seed. Prints Markdown tables.

Arguments keep only the kinds whose names hold one of them.
"""

import secrets
import sys
import tempfile
import time
from pathlib import Path

from timing import PRINTMAZE, build_command, heading, row, timed

import printmaze
from printmaze.grids.tilings import TILINGS
from printmaze.mazes.algorithms import GRAPH_ALGORITHMS
from printmaze.mazes.row_algorithms import ROW_ALGORITHMS

Keys = dict[str, object]
GRADED = {"difficulty": {"from": "easy", "to": "hard"}}
GENTLE = {"difficulty": {"from": "easy", "to": "medium"}}  # trails need room for their type

# For each kind: its keys of `mazes`, its keys of `style`, and its format.
KINDS: dict[str, tuple[Keys, Keys, str]] = {
    **{f"grid: {name}": ({"grid": name}, {}, "pdf") for name in TILINGS},
    **{
        f"algorithm: {name}": ({"algorithm": name}, {}, "pdf")
        for name in (*GRAPH_ALGORITHMS, *ROW_ALGORITHMS)
    },
    **{f"shape: {name}": ({"shape": name}, {}, "pdf") for name in ("heart", "star", "ring", "cat")},
    "shape: text": ({"shape": {"text": "ADA"}}, {}, "pdf"),
    **{f"ends: {name}": ({"ends": name}, {}, "pdf") for name in ("farthest", "center", "none")},
    **{f"loops: {share}": ({"loops": share}, {}, "pdf") for share in ("25%", "100%")},
    "weave: 20%": ({"weave": "20%"}, {}, "pdf"),
    "reveal: cat": ({"reveal": "cat"}, {}, "pdf"),
    **{f"walls: {name}": ({}, {"walls": name}, "pdf") for name in ("rounded", "tubes")},
    "pictures": ({}, {"start": "mouse", "finish": "cheese"}, "pdf"),
    "trail: spell": (GENTLE | {"trail": {"spell": ["horse", "rabbit"]}}, {}, "pdf"),
    **{f"trail: {name}": (GENTLE | {"trail": name}, {}, "pdf") for name in ("counting", "sums")},
    **{f"format: {name}": ({}, {}, name) for name in ("svg", "png")},
}


def kinds(folder: Path, wanted: list[str]) -> None:
    heading("Kind", "Command: 1", "Command: 100", "Against square", "API: 1", "API: 100, one core")
    square = None
    for name, (mazes, style, format) in KINDS.items():
        if square and wanted and not any(word in name for word in wanted):
            continue
        by_command, by_api = [], []
        for count in (1, 100):
            job = {"seed": secrets.token_hex(4), "mazes": GRADED | mazes | {"count": count}, "style": style}
            by_command.append(timed(build_command(job, folder, "--format", format), folder).seconds)
            started = time.perf_counter()
            printmaze.build(job, folder, format=format)
            by_api.append(time.perf_counter() - started)
        square = square or by_command[1]
        one, hundred = (f"{seconds:.2f} s" for seconds in by_command)
        row(
            name,
            one,
            hundred,
            f"{by_command[1] / square:.1f}x",
            f"{by_api[0] * 1000:.0f} ms",
            f"{by_api[1]:.2f} s",
        )


def commands(folder: Path) -> None:
    book = Path(__file__).resolve().parent.parent / "configs" / "puzzle-book.yaml"
    (folder / book.name).write_bytes(book.read_bytes())
    heading("Command", "Time")
    for line in (
        "--version",
        "--help",
        "list shapes",
        "schema",
        "sheet",
        f"check {book.name}",
        f"build {book.name}",
    ):
        row(f"`printmaze {line}`", f"{timed([PRINTMAZE, *line.split()], folder, 5).seconds:.2f} s")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        printmaze.build({}, scratch)  # so that the API's times leave out its imports
        kinds(Path(scratch), sys.argv[1:])
        commands(Path(scratch))
