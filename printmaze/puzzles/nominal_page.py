"""How a page divides among its mazes, judged from its size alone.

Margins, headers and style must never change a maze, so recipes see only this nominal page.
"""

from functools import cache
from math import ceil

from printmaze.grids.tilings import TILINGS, Size
from printmaze.mazes.recipe import Recipe
from printmaze.units import MM

Paper = tuple[float, float]
Room = tuple[float, float]  # the width and height that a maze's walls can expect
MARGIN = 15 * MM
GAP = 8 * MM  # between mazes
PAGELESS = 510 + 640j  # the room of a quiz that has no page
MANY = 8  # mazes on a page: so many that a trail is sized to its items


@cache
def columns_and_rows(per_page: int | Size, paper: Paper) -> Size:
    """Those that leave each maze the most room, and the page the fewest gaps."""
    if not isinstance(per_page, int):
        return per_page

    def merit(size: Size) -> float:
        return float(
            min(paper[0] / size[0], 0.85 * paper[1] / size[1]) * (per_page / (size[0] * size[1])) ** 0.7
        )

    return max(((columns, ceil(per_page / columns)) for columns in range(1, per_page + 1)), key=merit)


def capacity(per_page: int | Size) -> int:
    return per_page if isinstance(per_page, int) else per_page[0] * per_page[1]


def nominal_room(per_page: int | Size, paper: Paper, ends: str, trail: bool) -> Room:
    columns, rows = columns_and_rows(per_page, paper)
    width = max(paper[0] - 2 * MARGIN, 0.6 * paper[0])
    height = max(paper[1] - 2 * MARGIN - 20 * MM, 0.5 * paper[1])  # less a header and footer
    width, height = (
        max(whole / parts - GAP * (1 - 1 / parts), 10) for whole, parts in ((width, columns), (height, rows))
    )
    markers = min(20 * MM, 0.13 * min(width, height))
    label = min(12 * MM, 0.13 * height)
    if ends in ("left-right", "farthest"):
        width -= markers
    height -= label if ends in ("left-right", "none") else markers + label
    if trail:
        height -= min(26 * MM, 0.3 * height)
    return width, height


def corridor_in(room: Room, recipe: Recipe) -> float:
    """About how wide the corridors would be."""
    tiling = TILINGS[recipe.grid]
    width, height = tiling.extent(recipe.blueprint().size)
    return tiling.pitch * min(room[0] / width, room[1] / height)


def cells_of(recipe: Recipe) -> int:
    """Of its whole grid, before any shape cuts it."""
    return TILINGS[recipe.grid].cell_count(recipe.blueprint().size)
