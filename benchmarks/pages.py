"""Time each page of the example book, made alone from its plan with no maze carved yet."""

import time
from pathlib import Path
from statistics import median

from timing import heading, row

from printmaze.building.edition import Edition, edition_of
from printmaze.job.load import load
from printmaze.output.png import is_grey, to_png
from printmaze.output.svg import to_svg

BOOK = Path(__file__).resolve().parent.parent / "configs" / "puzzle-book.yaml"
SCREEN_DPI = 96


def milliseconds(edition: Edition, number: int, format: str) -> float:
    started = time.perf_counter()
    page = edition.page(edition.task.output, number)
    if format == "svg":
        to_svg(page)
    else:
        pdf = edition.excerpt(edition.task.output, [page])
        if format == "png":
            to_png(pdf, is_grey(page), SCREEN_DPI)
    return 1000 * (time.perf_counter() - started)


if __name__ == "__main__":
    [task] = load(BOOK)
    numbers = range(1, len(edition_of(task).files[task.output]) + 1)
    heading("Format", "Median page", "95th percentile", "Slowest")
    for format in ("pdf", "svg", "png"):
        milliseconds(edition_of(task), 1, format)  # warm: libraries and fonts are loaded
        times = sorted(milliseconds(edition_of(task), number, format) for number in numbers)
        row(format, *(f"{ms:.0f} ms" for ms in (median(times), times[len(times) * 95 // 100], times[-1])))
