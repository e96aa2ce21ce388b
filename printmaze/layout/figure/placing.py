"""How large a figure can be in an area, with room kept for its markers and pens."""

from dataclasses import dataclass
from functools import cached_property

from printmaze.drawing.corridors import TAIL
from printmaze.drawing.figure import Figure, Item
from printmaze.graphics.marks import Color, Ink, Pen, Role
from printmaze.graphics.paths import VectorPath
from printmaze.layout.box import Box
from printmaze.layout.figure.markers.marker import CLEARANCE, Marker, is_shaped, markers_for
from printmaze.layout.figure.pens import Widths, widths_for
from printmaze.layout.typesetting import Typesetter
from printmaze.printers import THINNEST_LINE
from printmaze.puzzles.style import MazeStyle

LONG_WORD = 3  # ems
GROWTH = 1.3  # of a quiz's type, where there is room to spare


@dataclass
class Placement:
    figure: Figure
    style: MazeStyle
    area: Box
    setter: Typesetter
    solved: bool
    markers: list[Marker]
    scale: float
    widths: Widths
    spare: complex  # the width and height of the area that are left over
    shift: complex = 0  # of the figure from the middle of the area
    words: tuple[str, str] = ("", "")  # for a quiz's start and finish

    @property
    def corridor(self) -> float:
        return self.figure.pitch * self.scale

    @cached_property
    def origin(self) -> complex:
        return self.area.centre + self.shift - (self.figure.low + self.figure.high) / 2 * self.scale

    @property
    def box(self) -> Box:
        """Round the walls."""
        span = (self.figure.high - self.figure.low) * self.scale
        edge = 0 if self.figure.tube else self.widths.outline
        return Box.around(self.area.centre + self.shift, span.real + edge, span.imag + edge)

    def at(self, point: complex) -> complex:
        """Where a point of the figure lies on the page."""
        return self.origin + point * self.scale

    def ink(self, path: VectorPath, color: Color, pen: Pen | None = None, role: Role = Role.ART) -> Ink:
        """A path in the figure's units."""
        return Ink(path, self.origin, self.scale, color, pen, role)

    @property
    def shows_items(self) -> bool:
        """A key's arrows stand where a trail's items would. Nor do long words on stones make a key large."""
        if self.solved and self.figure.stones and self.figure.stones.ems > LONG_WORD:
            return False
        return bool(self.figure.items) and not (self.solved and self.figure.shows == "arrows")

    @property
    def printed_items(self) -> list[Item]:
        """Only a key goes without them, and its filled blanks give the answer."""
        return self.figure.items if self.shows_items and self.item_size >= self.setter.least else []

    @cached_property
    def item_size(self) -> float:
        """The largest type in which every item of the trail stays clear of the walls."""
        if board := self.figure.board:
            suited = max(GROWTH * board.type_size, self.setter.body)
            return max(0.1, min(board.plan.type_size(board.sizes, self.area.size), suited))
        if self.figure.stones:
            return self.figure.stones.type_size * self.scale

        def largest(item: Item) -> float:
            clear = item.room * self.scale - self.widths.outline * (2 if self.figure.tube else 1)
            height = 0.78 if item.text.isdecimal() else 1.15
            return 0.94 * clear / abs(complex(self.setter.regular.line(item.text).width, height))

        size = min(*map(largest, self.figure.items), 1.2 * self.setter.large)
        # On a key they give way to the solution as far as they can.
        return min(size, max(0.7 * size, self.setter.least)) if self.solved else size


def place(
    figure: Figure,
    style: MazeStyle,
    area: Box,
    setter: Typesetter,
    words: tuple[str, str] = ("", ""),
    solved: bool = False,
    age_corridor: float = 0,
    illustrated: bool = False,
    small_markers: bool = False,
    shaded: bool = False,
) -> Placement:
    """`words` are for `word` markers.

    A key is too small for words and pictures, so it has arrows instead unless it is `illustrated`.
    If its cells will be `shaded`, they need the same room as a ground.
    """
    if figure.board:
        size = area.size
        pitch = figure.board.plan.pitch(figure.board.sizes, size)
        widths = Widths(THINNEST_LINE, 0, THINNEST_LINE, pitch)
        stretched = figure._replace(high=size / pitch)
        return Placement(stretched, style, area, setter, solved, [], pitch, widths, 0j, words=words)

    markers = markers_for(figure, style, area, setter, words, age_corridor, illustrated or not solved)
    if small_markers:
        markers = [marker.shrunk() for marker in markers]

    if is_shaped(figure):
        from printmaze.layout.figure.markers.round_shape import fitted

        rough = widths_for(figure, style, _scale(figure.high - figure.low, area.size), solved, age_corridor)
        markers, scale, spare, shift = fitted(figure, markers, area, rough)
        widths = widths_for(figure, style, scale, solved, age_corridor)
        return Placement(figure, style, area, setter, solved, markers, scale, widths, spare, shift)

    # Doors need room for a marker and the solution's tail: on both sides, to keep the maze centred.
    needed, room = figure.high - figure.low, area.size
    if style.ground or shaded:
        needed += 2 * figure.overhang
    doors = [gate.side for gate in (figure.start, figure.finish) if gate]
    for axis in (1, 1j):
        if axis in doors or -axis in doors:
            depths = [marker.depth for marker in markers if marker.gate.side in (axis, -axis)]
            needed += 2 * TAIL * axis
            room -= 2 * max(depths, default=0) * axis
    # So do the pens, whose widths depend on the scale.
    rough = widths_for(figure, style, _scale(needed, room), solved, age_corridor)
    room -= (max(rough.outline, rough.solution) + CLEARANCE / 2) * (1 + 1j)

    scale = _scale(needed, room)
    widths = widths_for(figure, style, scale, solved, age_corridor)
    return Placement(figure, style, area, setter, solved, markers, scale, widths, room - needed * scale)


def _scale(size: complex, room: complex) -> float:
    return max(1e-6, min(room.real / size.real, room.imag / size.imag))
