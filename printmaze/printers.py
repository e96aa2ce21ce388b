"""What print-on-demand vendors ask for, as their help pages gave it in January 2027. Lengths are inches."""

from collections.abc import Mapping
from math import ceil, dist, inf
from typing import NamedTuple

from printmaze.errors import JobError
from printmaze.job.model import Job
from printmaze.job.model.book import STOCKS
from printmaze.units import INCH

Trim = tuple[float, float]
MostPages = tuple[int, ...]  # the most on each of the stocks: white, cream, standard colour and colour


class Printer(NamedTuple):
    name: str
    least_pages: int = 1
    least_pages_on: Mapping[str, int] = {}  # the stocks that need more
    most_pages: MostPages = (10**6,) * 4  # where the trim is not in `trims`
    trims: Mapping[Trim, MostPages] = {}
    custom_trims: tuple[Trim, Trim] | None = None  # the smallest and the largest; None where not known
    gutters: Mapping[float, float] = {}  # the inner margin, up to so many pages
    margin: float = 0
    margin_with_bleed: float = 0  # where it asks for more then
    lightest_grey: float = 0.1  # as a share of full ink
    last_page_blank: bool = False
    binds_on_left_only: bool = False  # so a right-to-left book is sent from its last page to its first
    cmyk: bool = False  # whether it refuses RGB
    bleed: float = 0.125
    cover_margin: float = 0.25
    page_thickness: Mapping[str, float] = {}  # by stock; empty where none is published
    spine_extra: float = 0
    spine_text_from: int = 0  # pages
    spine_margin: float = 0.0625
    barcode: Trim | None = (2, 1.2)
    barcode_inset: float = 0.25
    needs_barcode: bool = False  # as it adds none of its own

    def gutter(self, pages: int) -> float:
        return next((margin for most, margin in self.gutters.items() if pages <= most), 0)

    def offers(self, trim: Trim) -> bool:
        smallest, largest = self.custom_trims or (trim, trim)
        return all(
            low - 0.01 < side < high + 0.01 for low, side, high in zip(smallest, trim, largest, strict=True)
        )

    def listed(self, trim: Trim) -> Trim | None:
        return next((own for own in self.trims if dist(own, trim) < 0.02), None)

    def least_pages_for(self, stock: str) -> int:
        return self.least_pages_on.get(stock, self.least_pages)

    def most_pages_for(self, trim: Trim, stock: str) -> int:
        listed = self.listed(trim)
        return (self.trims[listed] if listed else self.most_pages)[STOCKS.index(stock)]


class Rule(NamedTuple):
    """One of a printer's rules, beside what a book has."""

    name: str
    needs: str
    has: str
    fault: JobError | None = None

    def met_if(self, met: bool, remedy: str, *keys: str) -> "Rule":
        message = f"{self.name}: the printer needs {self.needs}, and this book has {self.has}; {remedy}"
        return self if met else self._replace(fault=JobError(message, *keys))


THINNEST_LINE, SMALLEST_TYPE = 0.75, 7  # points
LEAST_DPI = 300

_SMALL_TRIMS = [(5, 8), (5.06, 7.81), (5.25, 8), (5.5, 8.5), (6, 9), (6.14, 9.21)]
_MIDDLE_TRIMS = [(6.69, 9.61), (7, 10), (7.44, 9.69), (7.5, 9.25), (8, 10)]
_LULU_TRIMS = [
    *[(4.25, 6.875), (5, 8), (5.5, 8.5), (5.83, 8.27), (6, 9), (6.14, 9.21), (6.625, 10.25)],
    *[(7, 10), (7.44, 9.68), (8.5, 8.5), (8.5, 11), (8.27, 11.69), (9, 7), (11, 8.5)],
]

_HOME = Printer("home", bleed=0, cover_margin=0.4, page_thickness=dict.fromkeys(STOCKS, 0), barcode=None)

PRINTERS = {
    "home": _HOME,
    "download": _HOME._replace(name="download"),
    "kdp": Printer(
        "KDP",
        least_pages=24,
        least_pages_on={"standard-color": 72},
        most_pages=(590, 550, 600, 590),  # none is published for custom trims, so the lowest of any
        trims={
            **dict.fromkeys([*_SMALL_TRIMS, *_MIDDLE_TRIMS], (828, 776, 600, 828)),
            **dict.fromkeys([(8.25, 6), (8.25, 8.25)], (800, 750, 600, 800)),
            **dict.fromkeys([(8.5, 8.5), (8.5, 11)], (590, 550, 600, 590)),
            (8.27, 11.69): (780, 730, 600, 590),
        },
        custom_trims=((4, 6), (8.5, 11.69)),
        gutters={150: 0.375, 300: 0.5, 500: 0.625, 700: 0.75, inf: 0.875},
        margin=0.25,
        margin_with_bleed=0.375,
        page_thickness={"white": 0.002252, "cream": 0.0025, "standard-color": 0.002252, "color": 0.002347},
        spine_text_from=80,
    ),
    "ingramspark": Printer(
        "IngramSpark",
        least_pages=18,
        most_pages=(1200, 1050, 1200, 1200),
        gutters={inf: 0.5},
        margin=0.5,
        last_page_blank=True,
        binds_on_left_only=True,
        cmyk=True,
        spine_text_from=48,
        barcode=(1.75, 1),
    ),
    "lulu": Printer(
        "Lulu",
        least_pages=32,
        most_pages=(800,) * 4,
        trims=dict.fromkeys(_LULU_TRIMS, (800,) * 4),
        gutters={59: 0.5, 150: 0.625, 399: 1.0, 600: 1.125, inf: 1.25},
        margin=0.5,
        lightest_grey=0.2,
        binds_on_left_only=True,
        cover_margin=0.5,
        page_thickness=dict.fromkeys(STOCKS, 1 / 444),
        spine_extra=0.06,
        spine_text_from=81,
        spine_margin=0.125,
        barcode=(3.622, 1.26),
        barcode_inset=0.5,
        needs_barcode=True,
    ),
}


def runs_backward(job: Job) -> bool:
    """Whether the book's PDF runs from its last page to its first."""
    return job.right_to_left and PRINTERS[job.printer].binds_on_left_only


def pixels_for(points: float) -> int:
    """The fewest that an image needs along that length."""
    return ceil(points / INCH * LEAST_DPI - 0.001)
