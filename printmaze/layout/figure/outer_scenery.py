"""What fills the paper that a maze leaves blank: scenery round a shape, and ground round a scene."""

from collections.abc import Iterator, Sequence
from itertools import cycle

import numpy as np

from printmaze.arrays import Points
from printmaze.graphics.marks import Mark
from printmaze.graphics.pictures import Picture
from printmaze.layout.box import Box
from printmaze.layout.figure.placing import Placement
from printmaze.layout.picture_marks import picture
from printmaze.layout.symbols import panel

COLUMNS = 4
MOST = 4  # pictures round one maze
SIDE = 0.38  # of a column's width
BESIDE_HERO = 0.62  # of the side of the hero or the prize, which must be plainly the largest
LEAST_SIDE = 22  # points; a smaller picture would be clutter
ALOOF = 0.55  # of a column's width, from a marker, so that no scenery is taken for the hero or the prize


def outer_scenery(placed: Placement, stock: Sequence[Picture], shape: object, turn: int) -> list[Mark]:
    """Each `turn` starts elsewhere in the stock, so that pages differ."""
    style = placed.style
    stock = [source for source in dict.fromkeys(stock) if source not in (style.start, style.finish, shape)]
    unsettled = any(marker.gate.side and marker.badge and not marker.badge_box for marker in placed.markers)
    if not stock or unsettled or style.art.mode == "none":
        return []
    first = turn % len(stock)
    sources = cycle([*stock[first:], *stock[:first]])
    return [
        picture(source, plot, art=style.art, facing=1 if plot.centre.real < placed.area.centre.real else -1)
        for plot, source in zip(_spread(list(_plots(placed))), sources, strict=False)
    ]


def wide_ground(placed: Placement) -> list[Mark]:
    """A scene's ground over all of its area. Not where roads leave it, or it is round or a picture."""
    figure, area = placed.figure, placed.area
    color = placed.style.ground_color(figure.roads)
    if not (color and figure.roads and figure.has_clearings) or figure.backdrop or figure.is_round:
        return []
    return [panel(area, color, min(0.06 * min(placed.box.width, placed.box.height), placed.corridor))]


def _spread(plots: list[Box]) -> list[Box]:
    """A few of them, each as far as it can be from those before it."""
    chosen = plots[:1]
    while len(chosen) < min(MOST, len(plots)):
        gaps = [round(min(abs(plot.centre - other.centre) for other in chosen), 3) for plot in plots]
        chosen.append(plots[gaps.index(max(gaps))])
    return chosen


def _plots(placed: Placement) -> Iterator[Box]:
    """Above and below the maze, at two heights each."""
    columns = placed.area.cells((COLUMNS, 1), 0)
    width = columns[0].width
    taken, gap = _taken(placed, ALOOF * width), 0.12 * width
    badges = [marker.badge_box for marker in placed.markers if marker.badge_box and not marker.word]
    side = min([SIDE * width, *(BESIDE_HERO * badge.width for badge in badges)])
    for above in (True, False):
        for index, column in enumerate(columns):
            levels = taken.imag[abs(taken.real - column.centre.real) < width / 2]
            top, bottom = levels.min(initial=column.centre.imag), levels.max(initial=column.centre.imag)
            free = round(float(top - column.top if above else column.bottom - bottom) - gap, 3)
            if free >= side >= LEAST_SIDE:
                sunk = min(free - side, width) * (0.15 if index % 2 else 0.6)
                middle = column.top + sunk + side / 2 if above else column.bottom - sunk / 2 - side / 2
                yield Box.around(complex(column.centre.real, middle), side)


def _taken(placed: Placement, aloof: float) -> Points:
    """Points round the maze and its markers."""
    backdrop = placed.figure.backdrop
    places = (box for marker in placed.markers for box in (marker.pointer_box, marker.badge_box))
    boxes = [box.inset(-aloof) for box in places if box]
    rims = [placed.origin + placed.scale * backdrop.outline] if backdrop else []
    for box in boxes if backdrop else [*boxes, placed.box]:
        rims += [np.linspace(box.left, box.right, 4 * COLUMNS) + 1j * y for y in (box.top, box.bottom)]
    return np.concatenate(rims).round(3)
