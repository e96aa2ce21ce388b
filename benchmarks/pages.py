"""Time each page of the example book, made alone from its plan with no maze carved yet."""

import time
from pathlib import Path
from statistics import median

from timing import heading, row

from printmaze.building.edition import Edition, edition_of
from printmaze.building.single_pages import render_page
from printmaze.job.load import load

BOOK = Path(__file__).resolve().parent.parent / "configs" / "puzzle-book.yaml"
SCREEN_DPI = 96


def milliseconds(edition: Edition, number: int, format: str) -> float:
    started = time.perf_counter()
    render_page(edition, edition.task.output, number, format, SCREEN_DPI)
    return 1000 * (time.perf_counter() - started)


if __name__ == "__main__":
    [task] = load(BOOK)
    numbers = range(1, len(edition_of(task).files[task.output]) + 1)
    heading("Format", "Median page", "95th percentile", "Slowest")
    for format in ("pdf", "svg", "png"):
        milliseconds(edition_of(task), 1, format)  # warm: libraries and fonts are loaded
        times = sorted(milliseconds(edition_of(task), number, format) for number in numbers)
        row(format, *(f"{ms:.0f} ms" for ms in (median(times), times[len(times) * 95 // 100], times[-1])))
