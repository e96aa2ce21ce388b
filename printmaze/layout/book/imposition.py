"""Imposition: several pages on a sheet, to be cut apart or folded into a booklet."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import product

from printmaze.graphics.marks import Ink, Page, Pen, grey
from printmaze.graphics.paths import UNIT_LINE
from printmaze.grids.tilings import Size
from printmaze.job.model import Job
from printmaze.layout.book.order import Copy
from printmaze.layout.book.pages import LaidOut, PageMaker
from printmaze.layout.box import Box
from printmaze.layout.page.planned import PagePlan
from printmaze.puzzles.nominal_page import Paper

CUT_PEN, CUT_GREY = Pen(0.5, "butt", (5, 4)), grey(0.5)


def sheets(job: Job, copies: Sequence[Copy], maker: Callable[[Copy, PagePlan], PageMaker]) -> list[PageMaker]:
    """The printed sides. Pupils share sheets but never a piece, and keys have sheets of their own."""
    sides = 2 if job.two_sided else 1
    pieces = [  # what is cut from a sheet: a front, and any back
        [maker(copy, page) for page in copy.pages[start : start + sides]]
        for copy in copies
        for start in range(0, len(copy.pages), sides)
    ]
    printed = {}  # by the last piece of their sheet
    for keys, paper in (False, job.paper), (True, job.key_paper):
        pile = [index for index, piece in enumerate(pieces) if (piece[0].plans[0].holds == "keys") == keys]
        size, most = (job.pieces, job.page.per_sheet) if paper == job.paper else ((1, 1), 1)
        for start, side in product(range(0, len(pile), most), range(sides)):
            sheet = pile[start : start + most]
            pages = {at: pieces[index][side] for at, index in enumerate(sheet) if side < len(pieces[index])}
            # A sheet turns about its upright edge, so its back has the columns the other way round.
            # No printer lines up both sides exactly, so only the front shows where to cut.
            lay_out = partial(_side, pages, paper, size, bool(side) != job.right_to_left, to_cut=not side)
            plans = tuple(plan for page in pages.values() for plan in page.plans)
            printed[sheet[-1], side] = PageMaker(lay_out, pieces[sheet[-1]][0].waits_for, plans)
    return [printed[key] for key in sorted(printed)]


def booklet(job: Job, pages: Sequence[PageMaker]) -> list[PageMaker]:
    """Two to a side, so that the printed stack folds into a book. `pages` must be a multiple of four."""
    sides = []
    for index in range(len(pages) // 2):
        early, late = pages[index], pages[-1 - index]
        lay_out = partial(_side, {0: late, 1: early}, job.paper, (2, 1), bool(index % 2) != job.right_to_left)
        sides.append(PageMaker(lay_out, late.waits_for, early.plans + late.plans))
    return sides


def _side(
    pages: dict[int, PageMaker], paper: Paper, size: Size, backward: bool, to_cut: bool = False
) -> LaidOut:
    """`pages` go by their places, which run in rows: from the right, if `backward`."""
    (width, height), (columns, rows) = paper, size
    places = Box(0, 0, columns * width, rows * height).cells(size, 0, backward)
    parts = [page.lay_out().moved(places[at].corner) for at, page in pages.items()]
    marks, bookmark = [mark for part in parts for mark in part.page.marks], ""
    if to_cut:
        cuts: list[tuple[complex, complex]] = [(at * width, 1j * rows * height) for at in range(1, columns)]
        cuts += [(1j * at * height, columns * width) for at in range(1, rows)]
        marks += [Ink(UNIT_LINE, start, along, CUT_GREY, CUT_PEN) for start, along in cuts]
        bookmark = ", ".join(part.page.bookmark for part in parts if part.page.bookmark)
    mazes = [maze for part in parts for maze in part.mazes]
    return LaidOut(Page(columns * width, rows * height, marks, bookmark), mazes)
