"""A picture in a frame: hills under a sky, and a road that leads a hero to a prize."""

from dataclasses import dataclass

import numpy as np

from printmaze.graphics.marks import WHITE, Color, Group, Ink, Mark, Pen, Role
from printmaze.graphics.paths import CLOSE, CONTROL, CURVE, LINE, MOVE, VectorPath, rounded_box, trace
from printmaze.graphics.pictures import Picture
from printmaze.layout.book.matter.decor import EDGE, Decor, outline
from printmaze.layout.box import Box
from printmaze.layout.symbols import panel
from printmaze.printers import THINNEST_LINE

# Points are shares of the scene's width and height. After a curve's start come two controls to each end.
NEAR_HILL = (0.21j, 0.2 + 0.12j, 0.35 + 0.16j, 0.55 + 0.21j, 0.75 + 0.26j, 0.85 + 0.22j, 1 + 0.18j)
FAR_HILL = (0.2j, 0.2 + 0.26j, 0.4 + 0.2j, 0.58 + 0.12j, 0.75 + 0.045j, 0.88 + 0.07j, 1 + 0.12j)
WINDING = (
    *(0.22 + 0.36j, 0.45 + 0.31j, 0.55 + 0.36j, 0.75 + 0.35j, 0.96 + 0.34j, 0.96 + 0.61j, 0.75 + 0.62j),
    *(0.55 + 0.63j, 0.45 + 0.6j, 0.25 + 0.62j, 0.04 + 0.64j, 0.04 + 0.89j, 0.25 + 0.89j),
    *(0.45 + 0.89j, 0.55 + 0.92j, 0.8 + 0.87j),
)
BESIDE_WINDING = (
    *((0.6 + 0.17j, 0.2), (0.84 + 0.14j, 0.25), (0.72 + 0.485j, 0.17), (0.5 + 0.48j, 0.15)),
    *((0.27 + 0.755j, 0.17), (0.5 + 0.755j, 0.15), (0.11 + 0.51j, 0.12)),
)
BESIDE_PORTRAIT = ((0.11 + 0.56j, 0.16), (0.89 + 0.5j, 0.16), (0.12 + 0.86j, 0.17), (0.88 + 0.86j, 0.17))
STRAIGHT = (0.12 + 0.84j, 0.3 + 0.92j, 0.38 + 0.74j, 0.52 + 0.8j, 0.66 + 0.86j, 0.72 + 0.88j, 0.88 + 0.8j)
WIDEST_WINDING = 1.75  # a scene's width over its height
LEAST_SCENE = 20  # points high


@dataclass(frozen=True)
class Landscape:
    decor: Decor
    frame: Box
    scene: Box  # the lower part of the frame; above it the sky is left clear for words
    turn: int = 0  # chooses the pictures
    solved: bool = False
    portrait: Picture | None = None  # stands large on the hill, in place of the road

    def marks(self) -> list[Mark]:
        decor, frame = self.decor, self.frame.inset(EDGE / 2, EDGE / 2)
        radius = min(0.05 * frame.width, 0.2 * frame.height)
        marks: list[Mark] = [panel(frame, decor.sky, radius)]
        if self.scene.height >= LEAST_SCENE:
            is_low = self.scene.width > WIDEST_WINDING * self.scene.height
            land = Group(self._hills(0.42 if self.portrait else 0.3 if is_low else 0), -frame.corner)
            marks.append(Group([land], frame.corner, clip=rounded_box(frame.width, frame.height, radius)))
            marks += self._close_up() if self.portrait else self._low() if is_low else self._deep()
        return [*marks, outline(frame, radius, decor.edge, Pen(EDGE))]

    def _at(self, share: complex) -> complex:
        across = share.real if self.decor.forward > 0 else 1 - share.real
        return self.scene.corner + complex(across * self.scene.width, share.imag * self.scene.height)

    def _curve(self, shares: tuple[complex, ...], filled: bool = False) -> VectorPath:
        """It is filled down to the foot of the scene."""
        verbs = [MOVE, *[CONTROL, CONTROL, CURVE] * (len(shares) // 3)]
        if filled:
            shares, verbs = (*shares, 1 + 1j, 1j, 1j), [*verbs, LINE, LINE, CLOSE]
        return trace(np.array([self._at(share) for share in shares]), np.array(verbs), 20, filled)

    def _hills(self, drop: float) -> list[Mark]:
        decor, marks = self.decor, list[Mark]()
        for hill, color in ((FAR_HILL, decor.far), (NEAR_HILL, decor.ground)):
            crest = tuple(point + 1j * drop for point in hill)
            marks.append(Ink(self._curve(crest, filled=True), 0j, 1, color, role=Role.GROUND))
            if color == WHITE:
                marks.append(Ink(self._curve(crest), 0j, 1, decor.edge, Pen(THINNEST_LINE)))
        return marks

    def _road(self, shares: tuple[complex, ...], width: float) -> list[Mark]:
        decor, path = self.decor, self._curve(shares)
        line = max(THINNEST_LINE, width / (4 if self.solved else 9))
        color: Color = decor.accent if self.solved else decor.edge
        return [
            Ink(path, 0j, 1, decor.edge, Pen(width + 2 * EDGE)),
            Ink(path, 0j, 1, WHITE, Pen(width), Role.GROUND),
            Ink(path, 0j, 1, color, Pen(line, dash=() if self.solved else (2 * line, 3.2 * line))),
        ]

    def _deep(self) -> list[Mark]:
        decor, unit = self.decor, min(self.scene.width, self.scene.height)
        hero, prize = decor.pair(self.turn)
        marks = self._road(WINDING, 0.066 * unit)
        for index, (spot, side) in enumerate(BESIDE_WINDING):
            marks += decor.figure(decor.extra(self.turn + index, (hero, prize)), self._at(spot), side * unit)
        marks += decor.figure(hero, self._at(0.25 + 0.215j), 0.42 * unit)
        return marks + decor.figure(prize, self._at(0.81 + 0.82j), 0.27 * unit, facing=-1)

    def _close_up(self) -> list[Mark]:
        decor, unit, marks = self.decor, min(self.scene.width, self.scene.height), list[Mark]()
        for index, (spot, side) in enumerate(BESIDE_PORTRAIT):
            marks += decor.figure(
                decor.extra(self.turn + index, [self.portrait]), self._at(spot), side * unit
            )
        side = min(0.6 * self.scene.width, 0.84 * self.scene.height)
        return marks + decor.figure(self.portrait, self._at(0.5 + 0.88j) - 0.5j * side, side)

    def _low(self) -> list[Mark]:
        decor, scene = self.decor, self.scene
        unit = min(scene.height, scene.width / 2.5)
        hero, prize = decor.pair(self.turn)
        marks = self._road(STRAIGHT, 0.12 * unit)
        first, last = 0.98 * unit / scene.width, 1 - 0.72 * unit / scene.width
        count = min(5, int((last - first) * scene.width / (0.5 * unit)))
        for index in range(count):
            foot = self._at(
                complex(first + (last - first) * (index + 0.5) / count, 0.68 - 0.03 * (index % 2))
            )
            side = (0.4 + 0.08 * (index % 2)) * unit
            marks += decor.figure(decor.extra(self.turn + index, (hero, prize)), foot - 0.5j * side, side)

        def standing(across: float, side: float) -> complex:
            return self._at(across + 0.92j) - 0.5j * side

        marks += decor.figure(hero, standing(first / 2 + 0.02, 0.82 * unit), 0.82 * unit)
        return marks + decor.figure(
            prize, standing((last + 1) / 2 - 0.01, 0.54 * unit), 0.54 * unit, facing=-1
        )
