"""Pages imposed two to a side, so that the printed stack folds into a book."""

from printmaze.graphics.marks import Page
from printmaze.layout.book.pages import Sheet


def imposed(sheets: list[Sheet], right_to_left: bool) -> list[Sheet]:
    """`sheets` must be a multiple of four."""
    sides = []
    for index in range(len(sheets) // 2):
        early, late = sheets[index], sheets[-1 - index]
        left, right = (early, late) if (index % 2 == 1) != right_to_left else (late, early)
        shift = left.page.width
        marks = [*left.page.marks, *(mark._replace(at=mark.at + shift) for mark in right.page.marks)]
        puzzles, keys = (
            own | {puzzle: box.moved(shift) for puzzle, box in other.items()}
            for own, other in ((left.puzzles, right.puzzles), (left.keys, right.keys))
        )
        sides.append(Sheet(Page(2 * shift, left.page.height, marks), puzzles, keys))
    return sides
