"""What print-on-demand vendors ask for, as their help pages gave it in January 2027. Lengths are inches."""

from dataclasses import dataclass, field
from math import dist, inf

Trim = tuple[float, float]
Pages = tuple[int, int]  # the most on white or colour stock, and on cream


@dataclass(frozen=True)
class Printer:
    name: str
    least_pages: int = 1
    most_pages: Pages = (10**6, 10**6)  # where the trim is not in `trims`
    trims: dict[Trim, Pages] = field(default_factory=dict)
    custom_trims: tuple[Trim, Trim] | None = None  # the smallest and the largest; None where not known
    gutters: dict[float, float] = field(default_factory=dict)  # the inner margin, up to so many pages
    margin: float = 0
    lightest_grey: float = 0.1  # as a share of full ink
    last_page_blank: bool = False
    bleed: float = 0.125
    cover_margin: float = 0.25
    page_thickness: dict[str, float] = field(default_factory=dict)  # by stock; empty where none is published
    spine_extra: float = 0
    spine_text_from: int = 0  # pages
    spine_margin: float = 0.0625
    barcode: Trim | None = (2, 1.2)

    def gutter(self, pages: int) -> float:
        return next((margin for most, margin in self.gutters.items() if pages <= most), 0)

    def offers(self, trim: Trim) -> bool:
        smallest, largest = self.custom_trims or (trim, trim)
        return all(
            low - 0.01 < side < high + 0.01 for low, side, high in zip(smallest, trim, largest, strict=True)
        )

    def most_pages_for(self, trim: Trim, stock: str) -> int:
        listed = (most for own, most in self.trims.items() if dist(own, trim) < 0.02)
        return next(listed, self.most_pages)[stock == "cream"]


THINNEST_LINE, SMALLEST_TYPE = 0.75, 7  # points
LEAST_DPI = 300
MOST_BLANKS, MOST_BLANKS_AT_END = 2, 10
BARCODE_INSET = 0.25

_STOCKS = ("white", "cream", "color")
_SMALL_TRIMS = [(5, 8), (5.06, 7.81), (5.25, 8), (5.5, 8.5), (6, 9), (6.14, 9.21)]
_MIDDLE_TRIMS = [(6.69, 9.61), (7, 10), (7.44, 9.69), (7.5, 9.25), (8, 10)]

PRINTERS = {
    "home": Printer(
        "home", bleed=0, cover_margin=0.4, page_thickness=dict.fromkeys(_STOCKS, 0), barcode=None
    ),
    "kdp": Printer(
        "KDP",
        least_pages=24,
        most_pages=(590, 550),  # none is published for custom trims, so the lowest of any
        trims={
            **dict.fromkeys([*_SMALL_TRIMS, *_MIDDLE_TRIMS], (828, 776)),
            **dict.fromkeys([(8.25, 6), (8.25, 8.25)], (800, 750)),
            **dict.fromkeys([(8.5, 8.5), (8.5, 11)], (590, 550)),
            (8.27, 11.69): (780, 730),
        },
        custom_trims=((4, 6), (8.5, 11.69)),
        gutters={150: 0.375, 300: 0.5, 500: 0.625, 700: 0.75, inf: 0.875},
        margin=0.25,
        page_thickness={"white": 0.002252, "cream": 0.0025, "color": 0.002347},
        spine_text_from=80,
    ),
    "ingramspark": Printer(
        "IngramSpark",
        least_pages=18,
        most_pages=(1200, 1050),
        gutters={inf: 0.5},
        margin=0.5,
        last_page_blank=True,
        spine_text_from=48,
        barcode=(1.75, 1),
    ),
    "lulu": Printer(
        "Lulu",
        least_pages=32,
        most_pages=(800, 800),
        gutters={59: 0.5, 150: 0.625, 399: 1.0, 600: 1.125, inf: 1.25},
        margin=0.5,
        lightest_grey=0.2,
        cover_margin=0.5,
        page_thickness=dict.fromkeys(_STOCKS, 1 / 444),
        spine_extra=0.06,
        spine_text_from=81,
        spine_margin=0.125,
    ),
}
