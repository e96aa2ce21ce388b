"""Time the app's preview through HTTP, as its page asks for it. No job is ever asked for twice."""

import json
import subprocess
import sys
import time
from collections.abc import Iterable
from http.client import HTTPConnection
from itertools import product
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import Any
from urllib.parse import parse_qs, urlsplit

import yaml
from timing import ENVIRONMENT, heading, row

BOOK = Path(__file__).resolve().parent.parent / "configs" / "puzzle-book.yaml"
SHEET_GOAL, BOOK_GOAL = 200, 500  # milliseconds

Json = dict[str, Any]


class App:
    def __init__(self, address: str) -> None:
        parts = urlsplit(address)
        self.connection, [self.token] = HTTPConnection(parts.netloc), parse_qs(parts.query)["token"]
        self.work = self.call("create", job={})["work"]

    def call(self, name: str, **body: object) -> Json:
        self.connection.request("POST", f"/api/{name}", json.dumps(body).encode(), {"X-Token": self.token})
        answer = json.load(self.connection.getresponse())
        if "problems" in answer:
            raise SystemExit(f"failed: {answer['problems']}")
        return answer

    def report(self, name: str, goal: int, pages: Iterable[tuple[Json, int]]) -> None:
        times = []
        for seed, (job, page) in enumerate(pages):
            started = time.perf_counter()
            self.call("preview", work=self.work, job=job | {"seed": f"{name} {seed}"}, page=page)
            times.append(1000 * (time.perf_counter() - started))
        times.sort()
        figures = (median(times), times[len(times) * 95 // 100], times[-1], goal)
        row(name, len(times), *(f"{ms:.0f} ms" for ms in figures))

    def report_book(self, name: str, job: Json) -> None:
        pages = self.call("preview", work=self.work, job=job)["files"][0]["pages"]
        self.report(name, BOOK_GOAL, ((job, page) for page in range(1, pages + 1)))


def measure(app: App) -> None:
    starters = {starter["name"]: starter["job"] for starter in app.call("starters", locale="en")["starters"]}
    keys = app.call("form")["keys"]
    themes, grids = ([choice["value"] for choice in keys[key]["choices"]] for key in ("theme", "mazes.grid"))
    sheet = starters["sheet"]
    heading("Preview", "Pages", "Median", "95th percentile", "Slowest", "Goal")
    themed = (sheet | {"theme": theme, "mazes": {"age": age}} for theme, age in product(themes, ("5", "10")))
    app.report("Themed sheet", SHEET_GOAL, ((job, 1) for job in themed))
    plain = ({"mazes": {"grid": grid, "difficulty": level}} for grid, level in product(grids, "2468"))
    app.report("Plain sheet", SHEET_GOAL, ((job, 1) for job in plain))
    pupils = [{"name": f"Pupil {number}"} for number in range(30)]
    app.report("Class of 30", SHEET_GOAL, ((starters["class"] | {"roster": pupils}, n) for n in range(1, 31)))
    app.report_book("100 mazes for KDP", yaml.load(BOOK.read_bytes(), yaml.BaseLoader))
    sections = [{"count": "100", "age": {"from": "4", "to": "10"}}]
    app.report_book("100 themed mazes", starters["book"] | {"sections": sections})


if __name__ == "__main__":
    with TemporaryDirectory() as home:
        command = [sys.executable, "-m", "printmaze", "app", "--no-browser", "--port", "0"]
        environment = ENVIRONMENT | {"PRINTMAZE_HOME": home}
        with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, text=True) as server:
            try:
                assert server.stdout
                measure(App(server.stdout.readline().strip()))
            finally:
                server.terminate()
