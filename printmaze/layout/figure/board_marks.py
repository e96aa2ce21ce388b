"""A quiz on the page: its ways, boxes and answers, as a puzzle or as its key."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from printmaze.drawing.board import BOX_PADDING, LEAST_HEAD, RIM, Board, BoardPlan, Sizes, Way
from printmaze.graphics.marks import BLACK, WHITE, Color, Ink, Mark, Pen, Role, grey, moved
from printmaze.graphics.paths import VectorPath, polylines, rounded_box
from printmaze.graphics.pictures import is_picture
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
    area, size, solved, setter = placed.area, placed.item_size, placed.solved, placed.setter
    sizes, inks = _grown(board.plan, board.sizes, size, area.size), _inks(placed)
    box, tag, line = sizes.box * size, sizes.tag * size, max(THINNEST_LINE, size / 16)
    field = area.trimmed(max(board.plan.head * area.height, LEAST_HEAD * size))  # the start is shown above it
    spots = list(map(field.inset(RIM * size + box.real / 2, RIM * size + box.imag / 2).at, board.plan.boxes))
    route = {(min(pair), max(pair)) for pair in pairwise(board.route)} if solved else set()
    bold, road = placed.style.solution_color or BLACK, 0.72 * size

    def ways(chosen: Iterable[Way], color: Color, pen: Pen, role: Role) -> Ink:
        return Ink(polylines(np.array(spots)[list(chosen)], 20), 0, 1, color, pen, role)

    def text(words: str, at: complex, room: complex, color: Color) -> list[Mark]:
        return moved(box_text(words, setter.regular, room + 0.2j, size, setter.least, color), at)

    ground = None if solved else placed.style.ground
    marks: list[Mark] = [panel(field, ground, size)] if ground else []
    if solved:
        marks.append(ways(board.answers, inks.edge, Pen(line), Role.WALL))
        marks.append(ways(sorted(route), bold, Pen(0.55 * road), Role.ROUTE))
    else:
        edges = ways(board.answers, inks.edge, Pen(road, lining=road - 2 * line), Role.WALL)
        marks += [edges, Ink(edges.path, 0, 1, inks.way, Pen(max(road - 2 * line, 0.1)), Role.GROUND)]
    # Text has the room that it was measured for, and half of what its box has grown.
    room = ((sizes.box + board.sizes.box) / 2 - BOX_PADDING) * size
    for index, at in enumerate(spots):
        is_lit = solved and index in board.route
        edge, width = (bold, 2 * line) if is_lit else (inks.edge, line * (1 if solved else 2))
        marks += _plate(at, box, 0.55 * size, inks.box, edge, width)
        if index in board.questions:
            marks += text(board.questions[index], at, room, BLACK if is_lit else inks.text)
    for way, answer in board.answers.items():
        at = (spots[way[0]] + spots[way[1]]) / 2
        fill, edge = (bold, bold) if way in route else (WHITE, inks.edge)
        color = inks.text if way not in route else WHITE if bold.lightness < 0.6 else BLACK
        marks += _plate(at, tag, min(tag.imag / 2, size), fill, edge, line)
        marks += text(answer, at, tag - TAG_SIDES * size, color)
    first, last = (Box.around(spots[board.route[end]], box.real, box.imag) for end in (0, -1))
    head = area._replace(bottom=field.top).inset(0, 0.1 * size)
    accent = BLACK if solved or inks.edge.lightness > 0.6 else inks.edge
    return marks + _start(placed, board, head, first, accent) + _finish(placed, last, accent)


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


def _start(placed: Placement, board: Board, head: Box, first: Box, color: Color) -> list[Mark]:
    """An arrow into the first box, then the hero and the word. The shape stands at the other side."""
    size, style, line = placed.item_size, placed.style, placed.setter.bold.line(placed.words[0])
    onward, arrow = 1 if first.centre.real <= head.centre.real else -1, min(head.height, 1.7 * size)
    tip = first.at(0.5) - 0.15j * size
    marks: list[Mark] = [Ink(ARROW, tip - 0.5j * arrow, 1j * arrow, color)]
    x, far, gap = tip.real + onward * 0.6 * arrow, head.right if onward > 0 else head.left, 0.3 * size
    hero = style.start if is_picture(style.start) and not placed.solved else None
    shape = None if placed.solved else board.picture
    # Above a narrow board, the pictures share what the word leaves.
    spare = onward * (far - x) - line.width * size - 2 * gap
    side = min(head.height, spare / (2 if hero and shape else 1))
    if hero and side > size:
        box = Box.around(complex(x + onward * side / 2, head.bottom - side / 2), side)
        marks.append(picture(hero, box, art=style.art, facing=onward))
        x, spare = x + onward * (side + gap), spare - side
    if line.text:
        centre = complex(x + onward * line.width * size / 2, head.bottom - 0.6 * size)
        marks.append(centred(line, centre, size, color))
    if shape and spare > size:
        box = head.along(head.width - min(1.4 * head.height, spare), head.width, onward < 0)
        marks.append(picture(shape, box, art=style.art, facing=-onward))
    return marks


def _finish(placed: Placement, box: Box, color: Color) -> list[Mark]:
    """The prize, or else the word, or a star where that does not fit."""
    at, side, prize = box.centre, min(box.width, box.height), placed.style.finish
    if is_picture(prize) and not placed.solved:
        return [picture(prize, box.inset(0.08 * side), art=placed.style.art)]
    line = placed.setter.bold.line(placed.words[1])
    size = min(placed.item_size, 0.85 * box.width / max(line.width, 1))
    if not line.text or size < placed.setter.least:
        return [Ink(STAR, at, 0.7 * side, color)]
    if box.height < 2.8 * size:
        return [centred(line, at, size, color)]
    return [Ink(STAR, at - 0.55j * size, 1.2 * size, color), centred(line, at + 0.65j * size, size, color)]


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
