"""A quiz on the page: its ways, boxes and answers, as a puzzle or as its key."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from printmaze.drawing.board import BOX_PADDING, LEAST_HEAD, RIM, Board, BoardPlan, Sizes, Way
from printmaze.graphics.marks import BLACK, WHITE, Color, Ink, Mark, Pen, Role, grey, moved
from printmaze.graphics.paths import VectorPath, polylines, rounded_box
from printmaze.graphics.pictures import SIGNS, Picture
from printmaze.layout.box import Box
from printmaze.layout.figure.board_text import box_text
from printmaze.layout.figure.placing import Placement
from printmaze.layout.picture_marks import picture
from printmaze.layout.symbols import ARROW, STAR, panel
from printmaze.layout.typesetting import centred
from printmaze.printers import THINNEST_LINE
from printmaze.puzzles.style import MID_GREY

BLUE = Color(0.13, 0.36, 0.62)  # for a quiz in colour that has no accent
TINT = 0.85  # of white, in a box
TAG_SIDES = 0.5  # ems of a tag's width that its text keeps clear


class Inks(NamedTuple):
    edge: Color
    box: Color
    way: Color
    text: Color


def board_marks(placed: Placement, board: Board) -> list[Mark]:
    area, size = placed.area, placed.item_size
    sizes = _grown(board.plan, board.sizes, size, area.size)
    field = area.trimmed(max(board.plan.head * area.height, LEAST_HEAD * size))
    box = sizes.box * size
    inner = field.inset(RIM * size + box.real / 2, RIM * size + box.imag / 2)
    return _Drawing(
        placed,
        board,
        _inks(placed),
        size,
        field,
        spots=[
            inner.corner + complex(spot.real * inner.width, spot.imag * inner.height)
            for spot in board.plan.boxes
        ],
        box=box,
        # Text has the room that it was measured for, and half of what its box has grown.
        box_room=((sizes.box + board.sizes.box) / 2 - BOX_PADDING) * size,
        tag=sizes.tag * size,
        line=max(THINNEST_LINE, size / 16),
    ).marks()


def _inks(placed: Placement) -> Inks:
    style = placed.style
    if placed.solved:
        return Inks(MID_GREY, WHITE, WHITE, grey(0.4))
    edge = style.wall_color or style.accent or (BLUE if style.art.mode == "color" else BLACK)
    if style.ground:
        return Inks(edge, WHITE, WHITE if style.art.mode != "color" else edge.mixed(WHITE, 0.35), BLACK)
    if style.art.mode not in ("color", "grey"):
        return Inks(edge, WHITE, WHITE, BLACK)
    if style.art.mode == "grey" or edge.is_grey:
        return Inks(edge, grey(1 - max(0.12, style.art.lightest)), MID_GREY, BLACK)
    return Inks(edge, edge.mixed(WHITE, TINT), edge.mixed(WHITE, 0.5), BLACK)


class _Drawing(NamedTuple):
    placed: Placement
    board: Board
    inks: Inks
    size: float  # of its type
    field: Box  # under the head, where the start is shown
    spots: list[complex]  # the middle of each box
    box: complex  # a question's
    box_room: complex
    tag: complex  # an answer's
    line: float

    def marks(self) -> list[Mark]:
        board, inks, solved = self.board, self.inks, self.placed.solved
        route = {(min(pair), max(pair)) for pair in pairwise(board.route)} if solved else set()
        bold = self.placed.style.solution_color or BLACK
        marks: list[Mark] = []
        if self.placed.style.ground and not solved:
            marks.append(panel(self.field, self.placed.style.ground, self.size))
        marks += self._ways(route, bold)
        for box, at in enumerate(self.spots):
            is_lit = solved and box in board.route
            edge, width = (bold, 2 * self.line) if is_lit else (inks.edge, self.line * (1 if solved else 2))
            marks += _plate(at, self.box, 0.55 * self.size, inks.box, edge, width)
            if box in board.questions:
                marks += self._text(board.questions[box], at, self.box_room, BLACK if is_lit else inks.text)
        for way, answer in board.answers.items():
            at, radius = (self.spots[way[0]] + self.spots[way[1]]) / 2, min(self.tag.imag / 2, self.size)
            fill, edge = (bold, bold) if way in route else (WHITE, inks.edge)
            color = inks.text if way not in route else WHITE if bold.lightness < 0.6 else BLACK
            marks += _plate(at, self.tag, radius, fill, edge, self.line)
            marks += self._text(answer, at, self.tag - TAG_SIDES * self.size, color)
        return marks + self._start() + self._finish()

    def _ways(self, route: set[Way], bold: Color) -> list[Mark]:
        path, inks, road = self._path(self.board.answers), self.inks, 0.72 * self.size
        lining = road - 2 * self.line
        if route:
            return [
                Ink(path, 0, 1, inks.edge, Pen(self.line), Role.WALL),
                Ink(self._path(sorted(route)), 0, 1, bold, Pen(0.55 * road), Role.ROUTE),
            ]
        return [
            Ink(path, 0, 1, inks.edge, Pen(road, lining=lining), Role.WALL),
            Ink(path, 0, 1, inks.way, Pen(max(lining, 0.1)), Role.GROUND),
        ]

    def _path(self, ways: Iterable[Way]) -> VectorPath:
        return polylines(np.array(self.spots)[list(ways)], 20)

    def _text(self, text: str, at: complex, room: complex, color: Color) -> list[Mark]:
        marks = box_text(
            text, self.placed.setter.regular, room + 0.2j, self.size, self.placed.setter.least, color
        )
        return moved(marks, at)

    def _start(self) -> list[Mark]:
        """An arrow into the first box, then the hero and the word. The shape stands at the other side."""
        area, at = self.placed.area, self.spots[self.board.route[0]]
        head = Box(area.left, area.top, area.right, self.field.top).inset(0, 0.1 * self.size)
        onward = 1 if at.real <= area.centre.real else -1
        arrow = min(head.height, 1.7 * self.size)
        tip = complex(at.real, at.imag - self.box.imag / 2 - 0.15 * self.size)
        marks: list[Mark] = [Ink(ARROW, tip - 0.5j * arrow, 1j * arrow, self._accent)]
        x = at.real + onward * 0.6 * arrow
        far, gap = head.right if onward > 0 else head.left, 0.3 * self.size
        line = self.placed.setter.bold.line(self.placed.words[0])
        hero, shape = (
            self._picture(self.placed.style.start),
            None if self.placed.solved else self.board.picture,
        )
        # Above a narrow board, the pictures share what the word leaves.
        spare = onward * (far - x) - line.width * self.size - 2 * gap
        side = min(head.height, spare / (2 if hero and shape else 1))
        if hero and side > self.size:
            centre = complex(x + onward * side / 2, head.bottom - side / 2)
            marks.append(self._art(hero, Box.around(centre, side, side), onward))
            x, spare = x + onward * (side + gap), spare - side
        if line.text:
            centre = complex(x + onward * line.width * self.size / 2, head.bottom - 0.6 * self.size)
            marks.append(centred(line, centre, self.size, self._accent))
        if shape and spare > self.size:
            box = head.along(head.width - min(1.4 * head.height, spare), head.width, onward < 0)
            marks.append(self._art(shape, box, -onward))
        return marks

    def _finish(self) -> list[Mark]:
        """The prize, or else the word, or a star where that does not fit."""
        at, side = self.spots[self.board.route[-1]], min(self.box.real, self.box.imag)
        if prize := self._picture(self.placed.style.finish):
            box = Box.around(at, self.box.real, self.box.imag).inset(0.08 * side, 0.08 * side)
            return [self._art(prize, box, 0)]
        line = self.placed.setter.bold.line(self.placed.words[1])
        size = min(self.size, 0.85 * self.box.real / max(line.width, 1))
        if not line.text or size < self.placed.setter.least:
            return [Ink(STAR, at, 0.7 * side, self._accent)]
        if self.box.imag < 2.8 * size:
            return [centred(line, at, size, self._accent)]
        star = Ink(STAR, at - 0.55j * size, 1.2 * size, self._accent)
        return [star, centred(line, at + 0.65j * size, size, self._accent)]

    @property
    def _accent(self) -> Color:
        return BLACK if self.placed.solved or self.inks.edge.lightness > 0.6 else self.inks.edge

    def _picture(self, marker: Picture | None) -> Picture | None:
        return None if self.placed.solved or marker in SIGNS else marker

    def _art(self, source: Picture, box: Box, facing: int) -> Mark:
        return picture(source, box, art=self.placed.style.art, facing=facing)


@lru_cache(64)
def _grown(plan: BoardPlan, sizes: Sizes, type_size: float, area: complex) -> Sizes:
    """Boxes and tags take some of the room that the type has left, and ways get the rest."""
    for step in (Sizes(0.25j, 0.05j), Sizes(0.22, 0.1)):
        for _ in range(8):
            bolder = Sizes(sizes.box + 2.5 * step.box, sizes.tag + 2.5 * step.tag)
            if plan.type_size(bolder, area) >= type_size:
                sizes = Sizes(sizes.box + step.box, sizes.tag + step.tag)
    return sizes


def _plate(at: complex, size: complex, radius: float, fill: Color, edge: Color, line: float) -> list[Mark]:
    outer, inner = _outlines(size, radius, line)
    return [
        Ink(outer, at - size / 2, 1, edge, role=Role.WALL),
        Ink(inner, at - size / 2 + line * (1 + 1j), 1, fill, role=Role.GROUND),
    ]


@lru_cache(64)
def _outlines(size: complex, radius: float, line: float) -> tuple[VectorPath, VectorPath]:
    inner = rounded_box(max(0.1, size.real - 2 * line), max(0.1, size.imag - 2 * line), max(0, radius - line))
    return rounded_box(size.real, size.imag, radius), inner
