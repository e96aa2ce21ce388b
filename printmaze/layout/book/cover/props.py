"""What a cover is decorated with: grounds that run off every edge, stickers, stars and a pencil."""

from cmath import exp, pi, rect
from math import ceil, radians

import numpy as np

from printmaze.arrays import Points
from printmaze.graphics.marks import WHITE, Color, Group, Ink, Mark, Pen, Role
from printmaze.graphics.paths import VectorPath, polygon, polylines
from printmaze.graphics.pictures import Picture
from printmaze.layout.book.cover.look import Audience, Look
from printmaze.layout.book.cover.palette import NIGHT, YELLOW
from printmaze.layout.book.cover.showpiece import IN_COLOR
from printmaze.layout.box import Box
from printmaze.layout.figure.ornaments import ornament
from printmaze.layout.picture_marks import picture
from printmaze.layout.symbols import STAR, panel
from printmaze.mazes.recipe import Recipe
from printmaze.printers import THINNEST_LINE

RAYS = 16
SUN = Color(1, 0.76, 0.15)
WOOD, RUBBER, TIN = Color(0.98, 0.85, 0.66), Color(0.97, 0.52, 0.58), Color(0.76, 0.79, 0.84)


def ground(look: Look) -> list[Mark]:
    """It runs across the spine unbroken, as a press never folds quite where it should."""
    marks: list[Mark] = [panel(look.sheet.whole, look.colors.ground)]
    if look.audience is Audience.YOUNG:
        return [*marks, _rays(look), *_hills(look)]
    return [*marks, _pattern(look), *_slope(look)] if look.audience is Audience.OLDER else marks


def _rays(look: Look) -> Ink:
    whole, front = look.sheet.whole, look.sheet.front
    wedges = [[0, exp(2j * pi * ray / RAYS), exp(2j * pi * (ray + 0.5) / RAYS)] for ray in range(RAYS)]
    centre, reach = front.band(0.3, 1).centre, whole.width + whole.height
    if look.sheet.is_wide:  # they meet behind the maze
        centre = front.along(front.width / 2, front.width, look.job.right_to_left).centre
    return Ink(_outlines(np.array(wedges)), centre, reach, look.colors.pattern, role=Role.GROUND)


def _hills(look: Look) -> list[Mark]:
    whole, colors = look.sheet.whole, look.colors
    across = np.linspace(0, whole.width, 120)
    marks: list[Mark] = []
    for top, phase, shade in ((0.8, 0, 0.22), (0.87, 2.4, 0.45)):
        crest = across + 1j * whole.height * (top + 0.025 * np.sin(across / whole.width * 15 + phase))
        outline = np.array([[*crest, whole.size, 1j * whole.height]]) / whole.width
        color = colors.ground.mixed(colors.dark, shade)
        marks.append(Ink(_outlines(outline), 0, whole.width, color, role=Role.GROUND))
    return marks


def _slope(look: Look) -> list[Mark]:
    """A dark band behind the title, cut on the slant."""
    whole, marks = look.sheet.whole, list[Mark]()
    height = whole.height / whole.width
    high, low = (0.5, 0.85) if look.job.right_to_left else (0.85, 0.5)
    for drop, color in ((0.012, YELLOW), (0, look.colors.dark.mixed(look.colors.ground, 0.15))):
        outline = [0, 1, 1 + 1j * height * (low + drop), 1j * height * (high + drop)]
        marks.append(Ink(_outlines(np.array([outline])), 0, whole.width, color, role=Role.GROUND))
    return marks


def _outlines(rows: Points) -> VectorPath:
    return polylines(rows, 10_000, filled=True)


def _pattern(look: Look) -> Ink:
    whole = look.sheet.whole
    cell = max(2.4 * look.sheet.unit, whole.width / 100, whole.height / 100)
    size = ceil(whole.width / cell) + 2, ceil(whole.height / cell) + 2
    figure = ornament(f"{look.task.seed} pattern", Recipe(size=size, algorithm="backtracker", ends="none"))
    origin = whole.centre - complex(*size) * cell / 2
    return Ink(figure.walls[0].path, origin, cell, look.colors.pattern, Pen(cell / 3.2))


def burst(box: Box) -> Ink:
    """A sun with many points, as large as the box."""
    turns = np.exp(1j * pi * np.arange(2 * RAYS + 12) / (RAYS + 6))
    points = turns * np.resize([0.55, 0.47], len(turns))
    outline = points.real + 1j * points.imag * 0.85 * box.height / box.width
    return Ink(_outlines(np.array([outline])), box.centre, 0.93 * box.width, SUN, role=Role.GROUND)


def frame(box: Box, color: Color, unit: float) -> list[Mark]:
    """A thick rule round a thin one."""
    marks: list[Mark] = []
    for inset, width in ((0, 0.14 * unit), (0.35 * unit, THINNEST_LINE)):
        own = box.inset(inset, inset)
        aspect = 1j * own.height / own.width
        path = polygon(0, 1, 1 + aspect, aspect, filled=False)
        marks.append(Ink(path, own.corner, own.width, color, Pen(max(THINNEST_LINE, width), "square")))
    return marks


def tilted(marks: list[Mark], about: complex, degrees: float) -> Group:
    """Clockwise."""
    turn = rect(1, radians(degrees))
    return Group(marks, about - about * turn, turn)


def sticker(source: Picture, box: Box, facing: int) -> list[Mark]:
    """A picture with a white edge, which parts it from whatever it stands on."""
    art = picture(source, box, art=IN_COLOR, facing=facing)
    assert isinstance(art, Group)
    outline = art.marks[-1]
    assert isinstance(outline, Ink)
    edge = outline._replace(color=WHITE, pen=Pen(0.5 * box.width**0.55 / abs(art.scale) + 0.02))
    return [art._replace(marks=[edge]), art]


def star(centre: complex, size: float, degrees: float, color: Color = YELLOW) -> Ink:
    return Ink(STAR, centre, rect(size, radians(degrees)), color)


def pencil(tip: complex, end: complex) -> list[Mark]:
    def band(near: float, far: float, top: float = -0.07) -> list[complex]:
        return [complex(near, top), complex(far, top), complex(far, 0.07), complex(near, 0.07)]

    body = [0, 0.2 - 0.07j, 1 - 0.07j, 1 + 0.07j, 0.2 + 0.07j]
    parts = (
        (body, WOOD),
        ([0, 0.075 - 0.026j, 0.075 + 0.026j], NIGHT),
        (band(0.2, 0.82), YELLOW),
        (band(0.2, 0.82, 0.025), Color(0.98, 0.64, 0.1)),
        (band(0.82, 0.89), TIN),
        (band(0.89, 1), RUBBER),
    )
    outline, length = polygon(*body, filled=False), end - tip
    return [
        Ink(
            polygon(-0.06, 0.195 - 0.095j, 1.025 - 0.095j, 1.025 + 0.095j, 0.195 + 0.095j), tip, length, WHITE
        ),
        *(Ink(polygon(*corners), tip, length, color) for corners, color in parts),
        Ink(outline, tip, length, NIGHT, Pen(max(1, 0.014 * abs(length)))),
    ]
