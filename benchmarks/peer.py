"""printmaze and ctrlgrid side by side, then printmaze at scale. Prints Markdown tables.

ctrlgrid is installed into an environment of its own, under build/. Takes about ten minutes, most of it
ctrlgrid's; --quick leaves out its 1,000 mazes and the posters.
"""

import subprocess
import sys
import tempfile
import venv
from pathlib import Path

import yaml
from timing import PRINTMAZE, build_command, heading, row, run, timed, typical

PEER = "ctrlgrid==0.12.0"
PEER_JOB = {
    "version": 1,
    "page": {"format": "letter", "margin": "15mm"},
    "generator": "maze",
    "cells": {"x": 40, "y": 50},
    "algorithm": "backtracker",
    "seed": 1,
    "solution": "separate_page",
}
PAGE = {"size": "letter", "margins": "15mm"}


def same_job(count: int) -> dict[str, object]:
    mazes = {"count": count, "size": "40x50", "algorithm": "backtracker"}
    return {"seed": 1, "page": PAGE, "mazes": mazes, "answers": {"per_page": 1}}


def install_peer() -> str:
    home = Path(__file__).resolve().parent.parent / "build" / "peer"
    if not (home / "bin" / "ctrlgrid").exists():
        venv.create(home, with_pip=True)
        subprocess.run([home / "bin" / "pip", "install", "--quiet", PEER], check=True)
    return str(home / "bin" / "ctrlgrid")


def side_by_side(folder: Path, quick: bool) -> None:
    ctrlgrid = install_peer()
    (folder / "peer.yaml").write_text(yaml.safe_dump(PEER_JOB))
    steered = same_job(100) | {"mazes": {"count": 100, "difficulty": {"from": "easy", "to": "expert"}}}
    cases = [
        ("1 maze", same_job(1), 1, 15),
        ("100 mazes", same_job(100), 100, 3),
        ("100 steered, easy to expert", steered, 100, 3),
    ]
    if not quick:
        cases.append(("1,000 mazes", same_job(1000), 1000, 3))
    run(build_command(same_job(1), folder), folder)
    heading("Job", "ctrlgrid", "printmaze", "Faster by", "Peak MiB: theirs, ours", "File MB: theirs, ours")
    for name, job, pages, repeats in cases:
        peer = [ctrlgrid, "-d", "peer.yaml", "--pages", str(pages), "-o", "peer.pdf", "--force", "--quiet"]
        # Turn about, so that a busy moment slows both.
        pairs = [(run(peer, folder), run(build_command(job, folder), folder)) for _ in range(repeats)]
        theirs, ours = (typical(list(runs)) for runs in zip(*pairs, strict=True))
        sizes = ", ".join(f"{(folder / file).stat().st_size / 1e6:.2f}" for file in ("peer.pdf", "ours.pdf"))
        memory = f"{theirs.mebibytes:,.0f}, {ours.mebibytes:,.0f}"
        row(
            name,
            f"{theirs.seconds:.2f} s",
            f"{ours.seconds:.2f} s",
            f"{theirs.seconds / ours.seconds:.1f}x",
            memory,
            sizes,
        )


def at_scale(folder: Path, quick: bool) -> None:
    def compare(name: str, small: dict[str, object], large: dict[str, object] | None = None) -> None:
        first = timed(build_command(small, folder), folder)
        second = timed(build_command(large, folder) if large else [PRINTMAZE, "build", "jobs"], folder)
        row(
            name,
            f"{first.seconds:.2f} s",
            f"{second.seconds:.2f} s",
            f"{second.seconds / first.seconds:.1f}x",
            f"{second.mebibytes:,.0f}",
        )

    def poster(side: int, algorithm: str) -> dict[str, object]:
        return {"seed": 1, "page": {"size": "110x120in"}, "mazes": {"size": side, "algorithm": algorithm}}

    heading("From, to", "Small", "Large", "Ratio", "Peak MiB")
    compare("1,000 mazes, 10,000", same_job(1000), same_job(10_000))
    (folder / "jobs").mkdir()
    for number in range(200):
        (folder / "jobs" / f"week{number}.yaml").write_text(f"title: Week {number}\n")
    compare("One job, a folder of 200", {"title": "Week 1"})
    compare(
        "One sheet, a class of 30",
        {"title": "Class"},
        {"title": "Class", "roster": [f"Pupil {n}" for n in range(30)]},
    )
    for algorithm in () if quick else ("backtracker", "kruskal", "prim", "growing-tree", "hunt-and-kill"):
        compare(f"316x316 poster, 1000x1000: {algorithm}", poster(316, algorithm), poster(1000, algorithm))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        side_by_side(Path(scratch), "--quick" in sys.argv)
        at_scale(Path(scratch), "--quick" in sys.argv)
