"""Pages imposed two to a side, so that the printed stack folds into a book."""

from collections.abc import Sequence
from functools import partial

from printmaze.graphics.marks import Page
from printmaze.layout.book.pages import LaidOut, PageMaker


def imposed(pages: Sequence[PageMaker], right_to_left: bool) -> list[PageMaker]:
    """`pages` must be a multiple of four."""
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
