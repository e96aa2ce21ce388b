"""A figure, scaled to fill an area and inked as a puzzle or as its key."""

from printmaze.drawing.corridors import TAIL
from printmaze.drawing.figure import Figure, Item
from printmaze.drawing.marks import BLACK, WHITE, Color, Ink, Mark, Pen, grey
from printmaze.drawing.text import Line
from printmaze.layout.box import Box
from printmaze.layout.markers import CLEARANCE, Marker, Site, marker_marks
from printmaze.layout.symbols import THINNEST, disc
from printmaze.layout.typesetting import Typesetter, centred
from printmaze.puzzles.briefs import Look

SOLUTION, SHADE, ARROWS = grey(0.5), grey(0.62), grey(0.4)


def _fit(size: complex, room: complex) -> float:
    return max(1e-6, min(room.real / size.real, room.imag / size.imag))


class Placement:
    def __init__(
        self,
        figure: Figure,
        look: Look,
        area: Box,
        setter: Typesetter,
        words: tuple[str, str] = ("", ""),
        solved: bool = False,
        crayon: float = 0,
        illustrated: bool = False,
    ) -> None:
        """`words` are for `word` markers. `crayon` is the corridor that the solver's age suggests.

        A key is too small for words and pictures, so it has arrows instead unless it is `illustrated`.
        """
        self.figure, self.look, self.area, self.setter, self.solved = figure, look, area, setter, solved
        self._crayon = crayon
        self.markers = self._markers(words, illustrated or not solved)
        span = figure.high - figure.low
        # Doors need room for a marker and the solution's tail: on both sides, to keep the maze centred.
        needed, room = span, complex(area.width, area.height)
        for axis in (1, 1j):
            if any(gate and gate.side in (axis, -axis) for gate in (figure.start, figure.finish)):
                depths = [marker.depth for marker in self.markers if marker.gate.side in (axis, -axis)]
                needed, room = needed + 2 * TAIL * axis, room - 2 * max(depths, default=0) * axis
        self.scale = _fit(needed, room)
        room -= (max(self.outline, self._line) + CLEARANCE / 2) * (
            1 + 1j
        )  # pens depend on the scale, and take room
        self.scale = _fit(needed, room)
        self.spare = room - needed * self.scale
        self.origin = area.centre - (figure.low + figure.high) / 2 * self.scale
        edge = 0 if figure.tube else self.outline
        self.box = Box.around(area.centre, span.real * self.scale + edge, span.imag * self.scale + edge)

    @property
    def corridor(self) -> float:
        return self.figure.pitch * self.scale

    @property
    def wall(self) -> float:
        gap, asked = self.figure.opening * self.scale, self.look.wall_width
        if asked:
            return max(min(asked, THINNEST), min(asked, gap / 5)) if self.solved else asked
        bold = 0 if self.solved else min(0.09 * self._crayon, gap / 7)
        return float(max(THINNEST, bold, 0.27 * (self.figure.bore * self.scale) ** 0.62, gap / 30))

    @property
    def outline(self) -> float:
        """The width of the boldest wall: a shape's outline, which is what makes it read as a picture."""
        wall, bolder = self.wall, self.figure.walls[-1].role == "outline" and not self.look.wall_width
        return wall + bolder * min(wall, self.figure.opening * self.scale / 8)

    @property
    def opening(self) -> float:
        """The narrowest gap between walls."""
        return self.figure.opening * self.scale - self.wall * (2 if self.figure.tube else 1)

    @property
    def item_size(self) -> float:
        """The largest type in which every item of the trail stays clear of the walls."""

        def largest(item: Item) -> float:
            clear = item.room * self.scale - self.outline * (2 if self.figure.tube else 1)
            line = self._item_line(item)
            return 0.94 * clear / abs(complex(line.width, 0.78 if item.text.isdecimal() else 1.15))

        return min(min(map(largest, self.figure.items)), 1.2 * self.setter.large)

    def marks(self) -> list[Mark]:
        figure, color = self.figure, self.look.wall_color or BLACK
        wall, tube = self.wall, figure.tube * self.scale
        widths = {"ink": tube or wall, "outline": self.outline, "paper": tube - 2 * wall}
        marks: list[Mark] = [
            Ink(path, self.origin, self.scale, WHITE if role == "paper" else color, Pen(widths[role], cap))
            for path, cap, role in figure.walls
        ]
        if tube and figure.start and not figure.finish.side:  # a tube is too narrow for a goal's marker
            goal, width = (
                self.origin + figure.finish.at * self.scale,
                max(tube, 0.94 * figure.finish.room * self.scale),
            )
            marks = [disc(goal, width, color), *marks, disc(goal, width - 2 * wall, WHITE)]
        if self.solved:  # under lines, to keep them crisp; over tubes, which would hide it
            marks = marks + self._answer() if tube else self._answer() + marks
        cap = self.opening if tube and figure.shows == "shade" and self.solved else self._line
        tail = TAIL * self.scale + cap / 2 + CLEARANCE / 2
        marks += marker_marks(
            self.markers, Site(self.origin, self.scale, self.area, self.outline, tail, self.corridor, color)
        )
        return marks + self._items() if figure.items else marks

    def _markers(self, words: tuple[str, str], illustrated: bool) -> list[Marker]:
        figure, look, shorter = self.figure, self.look, min(self.area.width, self.area.height)
        if not figure.start:
            return []
        pointer, markers = max(6, min(24, 0.052 * shorter), shorter / 40), []
        for gate, kind, word in (
            (figure.start, look.start, words[0]),
            (figure.finish, look.finish, words[1]),
        ):
            if kind is None and gate.side:  # a goal inside the maze cannot go unmarked
                continue
            if kind is None or not (illustrated or kind == "dot") or (kind == "word" and not word):
                kind = "arrow"
            line = self.setter.bold.line(word) if kind == "word" else None
            size = (
                max(self.setter.least, min(self.setter.body, 0.25 * shorter / line.width))
                if line
                else max(20, 0.1 * shorter, min(1.5 * self._crayon, 0.16 * shorter))
            )
            markers.append(Marker(gate, gate is figure.start, kind, pointer, size, line))
        return markers

    @property
    def _line(self) -> float:
        """The width of the solution's line."""
        gap = self.opening - (self.outline - self.wall)
        return self.look.solution_width or max(THINNEST, min(0.37 * gap, 2 + gap / 8))

    def _answer(self) -> list[Mark]:
        figure, look = self.figure, self.look
        assert figure.answer
        width = self._line
        color: Color
        if figure.shows == "shade":
            color, pen = (
                SHADE,
                Pen(0.9 * self.opening) if figure.tube else Pen(figure.pitch * self.scale, "butt"),
            )
        elif figure.shows == "arrows":
            color, pen = ARROWS, Pen(look.solution_width or max(THINNEST, self.corridor / 14))
        else:
            color, pen = (
                SOLUTION,
                Pen(width, "round", (1.2 * width, 2.2 * width) if look.solution == "dashed" else ()),
            )
        color = look.solution_color or color
        marks: list[Mark] = [Ink(figure.answer, self.origin, self.scale, color, pen)]
        if figure.shows == "arrows" and not figure.start:
            marks.append(
                disc(self.origin + figure.finish.at * self.scale, 0.6 * figure.bore * self.scale, color)
            )
        return marks

    def _item_line(self, item: Item) -> Line:
        return self.setter.regular.line(item.text)

    def _items(self) -> list[Mark]:
        size = self.item_size
        if size < self.setter.least:
            return []  # only a key can be this small, and its filled blanks give the answer
        marks: list[Mark] = []
        for item in self.figure.items:
            line, at = self._item_line(item), self.origin + item.at * self.scale
            if self.solved and item.right:
                marks.append(
                    disc(
                        at,
                        min(item.room * self.scale - 2.2 * self.wall, size * abs(complex(line.width, 1.1))),
                        WHITE,
                    )
                )
            marks.append(centred(line, at, size, SOLUTION if self.solved and not item.right else BLACK))
        return marks
