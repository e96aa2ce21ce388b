"""Time every kind of maze against the plain job of the same count and level. Prints Markdown tables.

Seeds and pictures are drawn afresh. Times are by the clock; CPU seconds are the command's and its workers'.
"""

import argparse
import random
import secrets
import tempfile
import time
from dataclasses import dataclass, field, replace
from pathlib import Path

from timing import PRINTMAZE, Run, build_command, heading, row, timed

import printmaze
from printmaze.graphics.pictures import NAMES as PICTURE_NAMES
from printmaze.grids.tilings import TILINGS
from printmaze.mazes.algorithms import GRAPH_ALGORITHMS
from printmaze.mazes.row_algorithms import ROW_ALGORITHMS

Keys = dict[str, object]

COUNT = 100
FEW = 40  # ten times as many still fit in a printer's book
GRADED: Keys = {"difficulty": {"from": "easy", "to": "hard"}}
GENTLE: Keys = {"difficulty": {"from": "easy", "to": "medium"}}  # trails need room for their type
YOUNG: Keys = {"age": {"from": 4, "to": 10}}
SMALL: Keys = {"size": "12x12"}
PICTURES = """
    dog rabbit bear frog penguin owl duck pig cow horse dolphin shark snail bee crab mushroom cactus
    strawberry pear pineapple cupcake bus tractor airplane sailboat castle crown bell robot trophy
""".split()  # noqa: SIM905
NAMES = ["Ada", "Omar", "Mei", "Noah", "Zoe", "Ivan", "Lila", "Sam", "Tariq", "Eva", "Hugo", "Nia"]
SHORT_NAMES = [name for name in PICTURE_NAMES if len(name) < 8]
QUESTIONS = [{"question": f"Half of {2 * number}?", "answer": str(number)} for number in range(1, 41)]
BOOK: Keys = {"title": "Mazes", "book": {"printer": "kdp", "stock": "color", "cover": True}}


@dataclass(frozen=True)
class Kind:
    mazes: Keys = field(default_factory=dict)
    style: Keys = field(default_factory=dict)
    top: Keys = field(default_factory=dict)  # keys of the job itself
    plain: Keys = field(default_factory=GRADED.copy)  # the keys of `mazes` that the plain job has too
    plain_top: Keys = field(default_factory=dict)
    format: str = "pdf"

    def job(self, count: int) -> Keys:
        mazes = self.plain | self.mazes | {"count": count}
        return self.plain_top | self.top | {"seed": secrets.token_hex(4), "mazes": mazes, "style": self.style}

    def plain_kind(self) -> "Kind":
        return Kind(plain=self.plain, plain_top=self.plain_top)


def pictures(count: int) -> list[str]:
    return random.sample(PICTURES, count)


KINDS = {
    **{f"grid: {name}": Kind({"grid": name}) for name in TILINGS},
    **{f"algorithm: {name}": Kind({"algorithm": name}) for name in (*GRAPH_ALGORITHMS, *ROW_ALGORITHMS)},
    **{f"shape: {name}": Kind({"shape": name}) for name in ("heart", "star", "ring")},
    "shape: a picture": Kind({"shape": pictures(1)}),
    "shape: 20 pictures": Kind({"shape": pictures(20)}),
    "shape: 12 names": Kind({"shape": [{"text": name} for name in NAMES]}),
    "shape: 20 pictures on rings": Kind({"shape": pictures(20), "grid": "circular"}),
    "shape: 100 pictures": Kind({"shape": random.sample(SHORT_NAMES, COUNT)}),
    "shape: 100 words": Kind({"shape": [{"text": word} for word in random.sample(SHORT_NAMES, COUNT)]}),
    **{f"ends: {name}": Kind({"ends": name}) for name in ("farthest", "center", "inside", "none")},
    **{f"loops: {share}": Kind({"loops": share}) for share in ("25%", "100%")},
    "weave: 20%": Kind({"weave": "20%"}),
    "reveal: 5 pictures": Kind({"reveal": pictures(5)}),
    **{f"walls: {name}": Kind(style={"walls": name}) for name in ("rounded", "tubes", "roads")},
    **{f"walls: {name}": Kind(style={"walls": name}, plain=SMALL) for name in ("graph", "lines-and-graph")},
    "steps: 4": Kind({"steps": 4}, plain=SMALL),
    "pictures at the ends": Kind(style={"start": pictures(5), "finish": pictures(5)}),
    "scenes": Kind(
        {"ends": "inside", "scenery": pictures(4)},
        {"walls": "roads", "art": "color", "start": pictures(5), "finish": pictures(5)},
        plain=YOUNG,
    ),
    "tracing": Kind({"difficulty": "tracing"}, plain={"difficulty": 1}),
    "trail: spell": Kind({"trail": {"spell": NAMES}}, plain=GENTLE),
    **{f"trail: {name}": Kind({"trail": name}, plain=GENTLE) for name in ("counting", "sums")},
    "trail: quiz": Kind({"trail": {"quiz": QUESTIONS}}, plain=GENTLE),
    "trail: follow": Kind({"trail": {"follow": {"multiples_of": 3}}}, plain=GENTLE),
    **{
        f"book: {name}": Kind(top={"theme": name}, plain=YOUNG, plain_top=BOOK)
        for name in ("dinosaurs", "space")
    },
    **{f"format: {name}": Kind(format=name) for name in ("svg", "png")},
}


def command_run(kind: Kind, count: int, repeats: int) -> Run:
    with tempfile.TemporaryDirectory() as scratch:
        command = build_command(kind.job(count), Path(scratch), "--format", kind.format, "--quiet")
        return timed(command, Path(scratch), repeats)


def api_seconds(kind: Kind) -> float:
    """For one maze, once the libraries are loaded."""
    with tempfile.TemporaryDirectory() as scratch:
        printmaze.build(kind.job(1), scratch, format=kind.format)
        started = time.process_time()
        printmaze.build(kind.job(1), scratch, format=kind.format)
        return time.process_time() - started


def against_plain(kinds: dict[str, Kind], repeats: int) -> None:
    heading("Kind", "API: 1", "Command: 1", f"Command: {COUNT}", f"Plain: {COUNT}", "Against plain", "In CPU")
    for name, kind in kinds.items():
        sheet = replace(kind, plain_top={})  # a printer takes no book of one maze
        one = command_run(sheet, 1, repeats)
        many, plain = (command_run(each, COUNT, repeats) for each in (kind, kind.plain_kind()))
        times = (f"{run.seconds:.2f} s" for run in (one, many, plain))
        ratios = f"{many.seconds / plain.seconds:.1f}x", f"{many.cpu / plain.cpu:.1f}x"
        row(name, f"{api_seconds(sheet) * 1000:.0f} ms", *times, *ratios)


def growth(kinds: dict[str, Kind], repeats: int) -> None:
    heading("Kind", f"Command: {FEW}", f"Command: {10 * FEW}", "Growth")
    for name, kind in kinds.items():
        few, many = (command_run(kind, count, repeats).seconds for count in (FEW, 10 * FEW))
        row(name, f"{few:.2f} s", f"{many:.2f} s", f"{many / few:.1f}x")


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
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("words", nargs="*", help="time only the kinds whose names hold one of these")
    parser.add_argument("--growth", action="store_true", help="time ten times the job instead")
    parser.add_argument("--repeats", type=int, default=3)
    flags = parser.parse_args()
    chosen = {name: kind for name, kind in KINDS.items() if any(word in name for word in flags.words or [""])}
    if flags.growth:
        growth(chosen, flags.repeats)
    else:
        against_plain(chosen, flags.repeats)
    if not flags.words:
        with tempfile.TemporaryDirectory() as scratch:
            commands(Path(scratch))
