"""What fills the paper that a maze leaves blank: scenery round a shape, and ground round a scene."""

from collections.abc import Iterator, Sequence
from itertools import cycle

import numpy as np

from printmaze.arrays import Points
from printmaze.graphics.marks import Mark
from printmaze.graphics.pictures import Picture
from printmaze.layout.box import Box
from printmaze.layout.figure.placing import Placement
from printmaze.layout.symbols import panel, picture

COLUMNS = 4
SMALLEST = 0.42  # of a column's width; a smaller picture would be clutter
LEAST_SIDE = 28  # points
ALOOF = 0.3  # of a column's width, from a marker, so that no scenery is taken for the hero or the prize


def surroundings(placed: Placement, stock: Sequence[Picture], turn: int) -> list[Mark]:
    """Each `turn` starts elsewhere in the stock, so that pages differ."""
    style, figure = placed.style, placed.figure
    cast = (style.start, style.finish, figure.backdrop and figure.backdrop.source)
    stock = [source for source in stock if source not in cast]
    unsettled = any(marker.gate.side and marker.badge and not marker.badge_box for marker in placed.markers)
    if not stock or unsettled or style.art.mode == "none":
        return []
    first = turn % len(stock)
    sources = cycle([*stock[first:], *stock[:first]])
    return [
        picture(source, plot, art=style.art, facing=1 if plot.centre.real < placed.area.centre.real else -1)
        for plot, source in zip(_plots(placed), sources, strict=False)
    ]


def wide_ground(placed: Placement) -> list[Mark]:
    """A scene's ground over all of its area. Not where roads leave it, or it is round or a picture."""
    figure, area = placed.figure, placed.area
    color = placed.style.ground_color(figure.roads)
    if not (color and figure.roads and figure.has_clearings) or figure.backdrop or figure.is_round:
        return []
    return [panel(area, color, min(0.06 * min(placed.box.width, placed.box.height), placed.corridor))]


def _plots(placed: Placement) -> Iterator[Box]:
    """The upper ones hang at two heights, and the lower ones stand on one line."""
    columns = placed.area.cells((COLUMNS, 1), 0)
    width = columns[0].width
    taken, gap = _taken(placed, ALOOF * width), 0.12 * width
    for above in (True, False):
        for index, column in enumerate(columns):
            levels = taken.imag[abs(taken.real - column.centre.real) < width / 2]
            top, bottom = levels.min(initial=column.centre.imag), levels.max(initial=column.centre.imag)
            free = round(float(top - column.top if above else column.bottom - bottom) - gap, 3)
            side = min(free, width * (0.68 if (index + above) % 2 else 0.54))
            if side >= max(LEAST_SIDE, SMALLEST * width):
                sunk = min(free - side, width) * (0.15 if index % 2 else 0.6)
                middle = column.top + sunk + side / 2 if above else column.bottom - side / 2
                yield Box.around(complex(column.centre.real, middle), side, side)


def _taken(placed: Placement, aloof: float) -> Points:
    """Points round the maze and its markers."""
    backdrop = placed.figure.backdrop
    boxes = [
        box.inset(-aloof, -aloof)
        for marker in placed.markers
        for box in (marker.pointer_box, marker.badge_box)
        if box
    ]
    rims = [placed.origin + placed.scale * backdrop.outline] if backdrop else []
    for box in boxes if backdrop else [*boxes, placed.box]:
        rims += [np.linspace(box.left, box.right, 4 * COLUMNS) + 1j * y for y in (box.top, box.bottom)]
    return np.concatenate(rims).round(3)
