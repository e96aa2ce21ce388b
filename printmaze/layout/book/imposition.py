"""Imposition: several pages on a sheet, to be cut apart or folded into a booklet."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from printmaze.graphics.marks import Ink, Mark, Page, Pen, grey
from printmaze.graphics.paths import UNIT_LINE
from printmaze.job.model import Job
from printmaze.layout.book.order import Copy
from printmaze.layout.book.pages import LaidOut, MazeOnPage, PageMaker
from printmaze.layout.page.planned import PagePlan

CUT_PEN, CUT_GREY = Pen(0.5, "butt", (5, 4)), grey(0.5)


class Piece(NamedTuple):
    """What is cut from a sheet."""

    position: int  # in its file
    holds_keys: bool
    sides: list[PageMaker]  # its front, and any back


def sheets(job: Job, copies: Sequence[Copy], maker: Callable[[Copy, PagePlan], PageMaker]) -> list[PageMaker]:
    """The printed sides. Pupils share sheets but never a piece, and keys have sheets of their own."""
    sides, most, pieces = 2 if job.two_sided else 1, job.page.per_sheet, list[Piece]()
    for copy in copies:
        for start in range(0, len(copy.pages), sides):
            pages = copy.pages[start : start + sides]
            pieces.append(Piece(len(pieces), pages[0].holds == "keys", [maker(copy, page) for page in pages]))
    filled = []
    for keys in (False, True):
        pile, step = [piece for piece in pieces if piece.holds_keys == keys], most
        if keys and job.key_paper != job.paper:
            step = 1
        filled += [pile[start : start + step] for start in range(0, len(pile), step)]
    filled.sort(key=lambda sheet: sheet[-1].position)
    return [
        PageMaker(partial(_side, job, sheet, side), sheet[-1].sides[0].waits_for, _plans(sheet, side))
        for sheet in filled
        for side in range(sides)
    ]


def _plans(pieces: list[Piece], side: int) -> tuple[PagePlan, ...]:
    return tuple(plan for piece in pieces if side < len(piece.sides) for plan in piece.sides[side].plans)


def _side(job: Job, pieces: list[Piece], side: int) -> LaidOut:
    """A sheet turns about its upright edge, so its back has the columns the other way round."""
    (width, height), (columns, rows) = job.paper, job.pieces
    if pieces[0].holds_keys and job.key_paper != job.paper:
        (width, height), (columns, rows) = job.key_paper, (1, 1)
    marks, mazes, bookmarks = list[Mark](), list[MazeOnPage](), []
    for index, piece in enumerate(pieces):
        if side == len(piece.sides):
            continue
        row, column = divmod(index, columns)
        if bool(side) != job.right_to_left:
            column = columns - 1 - column
        page, own = piece.sides[side].lay_out().moved(complex(column * width, row * height))
        marks += page.marks
        mazes += own
        bookmarks.append(page.bookmark)
    if not side:  # no printer lines up both sides exactly
        cuts: list[tuple[complex, complex]] = [(at * width, 1j * rows * height) for at in range(1, columns)]
        cuts += [(1j * at * height, columns * width) for at in range(1, rows)]
        marks += [Ink(UNIT_LINE, start, along, CUT_GREY, CUT_PEN) for start, along in cuts]
    return LaidOut(Page(columns * width, rows * height, marks, ", ".join(filter(None, bookmarks))), mazes)


def booklet(pages: Sequence[PageMaker], right_to_left: bool) -> list[PageMaker]:
    """Two to a side, so that the printed stack folds into a book. `pages` must be a multiple of four."""
    sides: list[PageMaker] = []
    for index in range(len(pages) // 2):
        early, late = pages[index], pages[-1 - index]
        left, right = (early, late) if (index % 2 == 1) != right_to_left else (late, early)
        sides.append(PageMaker(partial(_side_by_side, left, right), late.waits_for, early.plans + late.plans))
    return sides


def _side_by_side(make_left: PageMaker, make_right: PageMaker) -> LaidOut:
    left = make_left.lay_out()
    width, height = left.page.width, left.page.height
    right = make_right.lay_out().moved(width)
    return LaidOut(Page(2 * width, height, [*left.page.marks, *right.page.marks]), left.mazes + right.mazes)
