"""A figure, scaled to fill an area and inked as a puzzle or as its key."""

from functools import cached_property

from printmaze.drawing.corridors import TAIL
from printmaze.drawing.figure import Figure, Item
from printmaze.graphics.marks import BLACK, WHITE, Ink, Mark, Pen, Role, grey
from printmaze.layout.box import Box
from printmaze.layout.figure.markers import CLEARANCE, Site, marker_marks, markers_for
from printmaze.layout.figure.pens import Widths
from printmaze.layout.printers import THINNEST_LINE
from printmaze.layout.symbols import disc
from printmaze.layout.typesetting import Typesetter, centred
from printmaze.puzzles.specs import MazeStyle

ANSWER_INK = {"path": grey(0.5), "shade": grey(0.62), "arrows": grey(0.4)}
DECOY_ON_KEY = grey(0.5)


class Placement:
    def __init__(
        self,
        figure: Figure,
        style: MazeStyle,
        area: Box,
        setter: Typesetter,
        words: tuple[str, str] = ("", ""),
        solved: bool = False,
        age_corridor: float = 0,
        illustrated: bool = False,
    ) -> None:
        """`words` are for `word` markers. `age_corridor` is the corridor that the solver's age suggests.

        A key is too small for words and pictures, so it has arrows instead unless it is `illustrated`.
        """
        self.figure, self.style, self.area, self.setter, self.solved = figure, style, area, setter, solved
        self.markers = markers_for(
            figure, style, area, setter, words, age_corridor, illustrated or not solved
        )

        # Doors need room for a marker and the solution's tail: on both sides, to keep the maze centred.
        span = needed = figure.high - figure.low
        room = complex(area.width, area.height)
        for axis in (1, 1j):
            if any(gate and gate.side in (axis, -axis) for gate in (figure.start, figure.finish)):
                depths = [marker.depth for marker in self.markers if marker.gate.side in (axis, -axis)]
                needed, room = needed + 2 * TAIL * axis, room - 2 * max(depths, default=0) * axis
        # So do the pens, whose widths depend on the scale.
        rough = Widths.of(figure, style, _scale(needed, room), solved, age_corridor)
        room -= (max(rough.outline, rough.solution) + CLEARANCE / 2) * (1 + 1j)

        self.scale = _scale(needed, room)
        self.widths = Widths.of(figure, style, self.scale, solved, age_corridor)
        self.corridor = figure.pitch * self.scale
        self.spare = room - needed * self.scale
        self.origin = area.centre - (figure.low + figure.high) / 2 * self.scale
        edge = 0 if figure.tube else self.widths.outline
        self.box = Box.around(area.centre, span.real * self.scale + edge, span.imag * self.scale + edge)

    @property
    def shows_items(self) -> bool:
        """A key's arrows stand where a trail's items would."""
        return bool(self.figure.items) and not (self.solved and self.figure.shows == "arrows")

    @cached_property
    def item_size(self) -> float:
        """The largest type in which every item of the trail stays clear of the walls."""

        def largest(item: Item) -> float:
            clear = item.room * self.scale - self.widths.outline * (2 if self.figure.tube else 1)
            height = 0.78 if item.text.isdecimal() else 1.15
            return 0.94 * clear / abs(complex(self.setter.regular.line(item.text).width, height))

        size = min(*map(largest, self.figure.items), 1.2 * self.setter.large)
        # On a key they give way to the solution as far as they can.
        return min(size, max(0.7 * size, self.setter.least)) if self.solved else size

    def marks(self) -> list[Mark]:
        marks, pen = self._walls(), self._answer_pen()
        if self.solved:  # under lines, to keep them crisp; over tubes, which would hide it
            marks = marks + self._answer(pen) if self.figure.tube else self._answer(pen) + marks
        cap = pen.width if self.solved and pen.cap == "round" else self.widths.solution
        tail, color = TAIL * self.scale + (cap + CLEARANCE) / 2, self.style.wall_color or BLACK
        site = Site(self.origin, self.scale, self.area, self.widths.outline, tail, self.corridor, color)
        return marks + marker_marks(self.markers, site) + self._items()

    def _at(self, point: complex) -> complex:
        return self.origin + point * self.scale

    def _walls(self) -> list[Mark]:
        figure, color = self.figure, self.style.wall_color or BLACK
        wall, tube = self.widths.wall, figure.tube * self.scale
        marks: list[Mark] = []
        for path, cap, role, bold in figure.walls:
            if role is Role.GROUND:
                marks.append(Ink(path, self.origin, self.scale, WHITE, Pen(tube - 2 * wall, cap), role))
            else:
                pen = Pen(self.widths.outline if bold else tube or wall, cap)
                marks.append(Ink(path, self.origin, self.scale, color, pen, role))
        if not (tube and figure.start and figure.finish.room):
            return marks
        # A tube is too narrow for a goal's marker, so it opens into a round room.
        goal, width = self._at(figure.finish.at), max(tube, 0.94 * figure.finish.room * self.scale)
        return [disc(goal, width, color), *marks, disc(goal, width - 2 * wall, WHITE)]

    def _answer_pen(self) -> Pen:
        if self.figure.shows == "shade":
            return Pen(0.9 * self.widths.opening) if self.figure.tube else Pen(self.corridor, "butt")
        if self.figure.shows == "arrows":
            return Pen(self.style.solution_width or max(THINNEST_LINE, self.corridor / 14))
        width = self.widths.solution
        return Pen(width, dash=(1.2 * width, 2.2 * width) if self.style.solution == "dashed" else ())

    def _answer(self, pen: Pen) -> list[Mark]:
        figure = self.figure
        assert figure.answer and figure.shows
        color = self.style.solution_color or ANSWER_INK[figure.shows]
        marks: list[Mark] = [Ink(figure.answer, self.origin, self.scale, color, pen)]
        if not figure.start:  # a closed maze has no finish, so mark the cell that the arrows lead to
            marks.append(disc(self._at(figure.finish.at), 0.6 * figure.cell_width * self.scale, color))
        return marks

    def _items(self) -> list[Mark]:
        if not self.shows_items or self.item_size < self.setter.least:
            return []  # only a key goes without them, and its filled blanks give the answer
        marks: list[Mark] = []
        for item in self.figure.items:
            line, at = self.setter.regular.line(item.text), self._at(item.at)
            if self.solved and item.right:  # part the solution round it
                widest = item.room * self.scale - 2.2 * self.widths.wall
                marks.append(disc(at, min(widest, self.item_size * abs(complex(line.width, 1.1))), WHITE))
            color = DECOY_ON_KEY if self.solved and not item.right else BLACK
            marks.append(centred(line, at, self.item_size, color))
        return marks


def _scale(size: complex, room: complex) -> float:
    return max(1e-6, min(room.real / size.real, room.imag / size.imag))
