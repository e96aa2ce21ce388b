"""Check any puzzle and its key as printed. Those without walls are read from the page's paths and text.

The puzzle in memory gives only the order of its cells. Which items and answers are right is worked out here.
Pictures on stones are not recognised, so there the puzzle is believed.
"""

import ctypes
import re
from itertools import pairwise
from operator import add, floordiv, mul, sub
from pathlib import Path
from typing import NamedTuple

import numpy as np
import pypdfium2.raw as pdfium

from printmaze.puzzles.kinds.follow import FollowField
from printmaze.puzzles.kinds.quiz import Quiz
from tests.measure import Box, Pdf, is_picture
from tests.pixels import check_printed

OPERATIONS = {"+": add, "−": sub, "×": mul, "·": mul, "÷": floordiv, ":": floordiv}
SUM = re.compile(r"(\d+) (.) (\d+)")


def has_walls(spec):
    return spec.design.kind.has_walls and spec.style.walls != "graph"


def check_puzzle(built, spec, entry, maze):
    style, kind = spec.style, spec.design.kind
    if has_walls(spec):
        if style.solution_color and style.solution_color == style.wall_color:
            entry = entry | {"answer": None}  # pixels cannot tell its line from its walls
        guide = bool(style.guide and maze.solution)
        check_printed(built, entry, bool(spec.design.recipe.loops), spec.shows == "arrows", guide, style)
        return
    check = {Quiz: _check_quiz, FollowField: _check_stones}.get(type(kind), _check_graph)
    for role in ("puzzle", "answer"):
        if entry[role]:
            check(Drawing(built, entry[role]), spec, maze, solved=role == "answer")


def worked_out(text):
    one, sign, other = SUM.fullmatch(text).groups()
    return str(OPERATIONS[sign](int(one), int(other)))


class Shape(NamedTuple):
    """One path of a page."""

    pieces: list  # the points of each
    filled: bool
    color: tuple

    @property
    def box(self):
        return _bounds(np.concatenate(self.pieces))

    @property
    def ends(self):
        return np.array([(piece[0], piece[-1]) for piece in self.pieces])


class Drawing:
    """The paths, in order, and the characters within one box of the manifest. Pictures are left out."""

    def __init__(self, built, spot):
        self.box, page = Box(*spot["box"]), Pdf(built.path.with_name(spot["file"])).page(spot["page"])
        things = page.pdf.rendered[page.number - 1].get_objects(max_depth=1)
        forms = (one for one in things if one.type == pdfium.FPDF_PAGEOBJ_FORM and not is_picture(one))
        self.shapes = [shape for shape in map(_shape, forms) if shape.pieces and self._holds(shape.box)]
        self.characters = [one for one in page.characters if self._holds(one.box)]

    def _holds(self, box):
        return self.box.holds(Box(box.x, box.y, box.x, box.y))

    def letters(self, box):
        return _letters(one.text for one in self.characters if box.holds(one.box))


def _letters(text):
    """In no order, as a line may wrap or run from right to left."""
    return sorted("".join(text).replace(" ", ""))


def _bounds(points):
    return Box(points.real.min(), points.imag.min(), points.real.max(), points.imag.max())


def _middle(box):
    return complex(box.x, box.y)


def _shape(form):
    path, pieces, inner = pdfium.FPDFFormObj_GetObject(form, 0), [], pdfium.FS_MATRIX()
    pdfium.FPDFPageObj_GetMatrix(path, inner)
    outer = form.get_matrix()
    matrix, x, y = type(outer).from_raw(inner).multiply(outer), ctypes.c_float(), ctypes.c_float()
    for number in range(pdfium.FPDFPath_CountSegments(path)):
        segment = pdfium.FPDFPath_GetPathSegment(path, number)
        pdfium.FPDFPathSegment_GetPoint(segment, x, y)
        if pdfium.FPDFPathSegment_GetType(segment) == pdfium.FPDF_SEGMENT_MOVETO:
            pieces.append([])
        pieces[-1].append(complex(*matrix.on_point(x.value, y.value)))
    filled, stroked, channels = ctypes.c_int(), ctypes.c_int(), [ctypes.c_uint() for _ in range(4)]
    pdfium.FPDFPath_GetDrawMode(path, filled, stroked)
    (pdfium.FPDFPageObj_GetFillColor if filled.value else pdfium.FPDFPageObj_GetStrokeColor)(path, *channels)
    return Shape(list(map(np.array, pieces)), bool(filled.value), tuple(one.value for one in channels))


def _nearest(spots, point):
    return int(abs(spots - point).argmin())


def _joined(shape, spots):
    """The cells at the ends of each line."""
    return _pairs([_nearest(spots, end) for end in ends] for ends in shape.ends)


def _pairs(pairs):
    return sorted(tuple(sorted(pair)) for pair in pairs)


def _lines_between_cells(drawing, maze):
    """The stroked path that draws the passages, and where that puts each cell."""
    cells = np.array([complex(x, -y) for x, y in maze.cells])
    own = _bounds(cells)
    for shape in drawing.shapes:
        if not shape.filled and len(shape.pieces) == len(maze.passages):
            box = _bounds(shape.ends)
            spots = (cells - _middle(own)) * (box.width + box.height) / (own.width + own.height) + _middle(
                box
            )
            if _joined(shape, spots) == maze.passages:
                return shape, spots
    raise AssertionError("its lines are not the puzzle's")


def _check_graph(drawing, spec, maze, solved):
    passages, spots = _lines_between_cells(drawing, maze)
    lines = [_joined(one, spots) for one in drawing.shapes if not one.filled and one is not passages]
    route = _pairs(pairwise(maze.solution))
    if solved and spec.shows == "path":
        assert route in lines, "the key does not show the route"
    elif not solved and not spec.style.guide:
        assert route not in lines, "it shows an answer"


def _check_stones(drawing, spec, maze, solved):
    rule, (_, spots) = spec.design.kind, _lines_between_cells(drawing, maze)
    filled = [[_bounds(piece) for piece in shape.pieces] for shape in drawing.shapes if shape.filled]
    faces, *shaded = (
        {_nearest(spots, _middle(box)): box for box in boxes} for boxes in filled if len(boxes) > 1
    )
    assert len(faces) == len(spots), "a stone is missing"
    assert [set(one) for one in shaded] == ([set(maze.solution)] if solved else []), (
        "the wrong stones are shaded"
    )
    for stone, item in maze.items.items():
        is_word = not item.endswith(".png") and any(map(str.isalnum, item))
        if is_word and (drawing.characters or not solved):  # a small key goes without
            assert drawing.letters(faces[stone]) == _letters(item), f"{item} is not on its stone"

    def is_right(item):
        if rule.multiples_of:
            return int(item) % rule.multiples_of == 0
        return Path(item).name in [Path(one).name for one in rule.right]

    right = {stone for stone, item in maze.items.items() if is_right(item)}
    walks, bridges = [[maze.start]] if maze.start in right else [], set(map(frozenset, maze.passages))
    for walk in walks:
        walks += [[*walk, step] for step in right - {*walk} if {walk[-1], step} in bridges]
    assert [walk for walk in walks if walk[-1] == maze.finish] == [maze.solution], (
        "the rule gives another way"
    )


def _check_quiz(drawing, spec, maze, solved):
    """A box or a tag is a plate: one filled shape just inside another."""
    plates = [
        (outer, inner)
        for outer, inner in pairwise(drawing.shapes)
        if outer.filled and inner.filled and abs(_middle(outer.box) - _middle(inner.box)) < 0.2
    ]
    assert len(plates) == len(maze.cells) + len(maze.choices), "a box or a tag is missing"
    for index, (plate, _) in enumerate(plates):
        assert not any(plate.box.meets(other.box) for other, _ in plates[:index]), "boxes overlap"
    boxes, tags = [inner.box for _, inner in plates[: len(maze.cells)]], plates[len(maze.cells) :]
    spots, middles = np.array(list(map(_middle, boxes))), np.array([_middle(tag.box) for tag, _ in tags])
    assert maze.passages in [_joined(one, spots) for one in drawing.shapes if not one.filled], (
        "a way is missing"
    )
    tag_on = {way: tags[_nearest(middles, spots[list(way)].mean())] for way in maze.passages}
    listed = getattr(spec.design.kind.source, "questions", ())  # sums have none, and are worked out
    known = {one.text: one.answer for one in listed}
    ahead = {}
    for box, question in maze.items.items():
        assert drawing.letters(boxes[box]) == _letters(question), f"{question} is not in its box"
        answer = known.get(question) or worked_out(question)
        ways = [way for way in maze.passages if box in way and maze.choices[way] == answer]
        assert len(ways) == 1, f"{question} has {len(ways)} right ways"
        ahead[box] = sum(ways[0]) - box
    for way, (_, inner) in tag_on.items():
        assert drawing.letters(inner.box) == _letters(maze.choices[way]), "an answer is not on its tag"
    assert [ahead[box] for box in maze.solution[:-1]] == maze.solution[1:], "right answers lead elsewhere"
    lit = [way for way, (outer, inner) in tag_on.items() if outer.color == inner.color]
    assert lit == (_pairs(pairwise(maze.solution)) if solved else []), "the wrong answers are marked"
