"""A picture in a frame: hills under a sky, and a road that leads a hero to a prize."""

from collections.abc import Iterable, Sequence
from itertools import cycle, islice
from typing import NamedTuple

import numpy as np

from printmaze.graphics.marks import WHITE, Group, Ink, Mark, Pen, Role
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
    *((0.25 + 0.215j, 0.42), (0.81 + 0.82j, 0.27)),  # the hero and the prize
    *((0.6 + 0.17j, 0.2), (0.84 + 0.14j, 0.25), (0.72 + 0.485j, 0.17), (0.5 + 0.48j, 0.15)),
    *((0.27 + 0.755j, 0.17), (0.5 + 0.755j, 0.15), (0.11 + 0.51j, 0.12)),
)
BESIDE_PORTRAIT = ((0.11 + 0.56j, 0.16), (0.89 + 0.5j, 0.16), (0.12 + 0.86j, 0.17), (0.88 + 0.86j, 0.17))
STRAIGHT = (0.12 + 0.84j, 0.3 + 0.92j, 0.38 + 0.74j, 0.52 + 0.8j, 0.66 + 0.86j, 0.72 + 0.88j, 0.88 + 0.8j)
WIDEST_WINDING = 1.75  # a scene's width over its height
LEAST_SCENE = 20  # points high
Place = tuple[complex, float]  # a picture's centre and side


class Landscape(NamedTuple):
    decor: Decor
    frame: Box
    scene: Box  # the lower part of the frame; above it the sky is left clear for words
    turn: int = 0  # chooses the pictures
    solved: bool = False
    portrait: Picture | None = None  # stands large on the hill, in place of the road

    def marks(self) -> list[Mark]:
        decor, frame = self.decor, self.frame.inset(EDGE / 2)
        radius = min(0.05 * frame.width, 0.2 * frame.height)
        marks: list[Mark] = [panel(frame, decor.sky, radius)]
        if self.scene.height >= LEAST_SCENE:
            is_low = self.scene.width > WIDEST_WINDING * self.scene.height
            land = Group(self._hills(0.42 if self.portrait else 0.3 if is_low else 0), -frame.corner)
            marks.append(Group([land], frame.corner, clip=rounded_box(frame.width, frame.height, radius)))
            marks += self._close_up() if self.portrait else self._journey(is_low)
        return [*marks, outline(frame, radius, decor.edge, Pen(EDGE))]

    def _at(self, share: complex) -> complex:
        return self.scene.at(share if self.decor.forward > 0 else 1 - share.conjugate())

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
        color = decor.accent if self.solved else decor.edge
        return [
            Ink(path, 0j, 1, decor.edge, Pen(width + 2 * EDGE)),
            Ink(path, 0j, 1, WHITE, Pen(width), Role.GROUND),
            Ink(path, 0j, 1, color, Pen(line, dash=() if self.solved else (2 * line, 3.2 * line))),
        ]

    def _extras(self, places: Iterable[Place], leads: Sequence[Picture | None]) -> list[Mark]:
        """None is a double of the leads that it stands beside."""
        others = [source for source in self.decor.extras if source not in leads]
        chosen = zip(islice(cycle(others), self.turn, None), places, strict=False)
        return [mark for source, place in chosen for mark in self.decor.figure(source, *place)]

    def _journey(self, is_low: bool) -> list[Mark]:
        scene, leads = self.scene, self.decor.pairs[self.turn % len(self.decor.pairs)]
        if is_low:
            unit = min(scene.height, scene.width / 2.5)
            marks = self._road(STRAIGHT, 0.12 * unit)
            first, last = 0.98 * unit / scene.width, 1 - 0.72 * unit / scene.width
            count, places = min(5, int((last - first) * scene.width / (0.5 * unit))), []
            for index in range(count):
                foot = complex(first + (last - first) * (index + 0.5) / count, 0.68 - 0.03 * (index % 2))
                places.append(self._standing(foot, (0.4 + 0.08 * (index % 2)) * unit))
            hero = self._standing(first / 2 + 0.02 + 0.92j, 0.82 * unit)
            prize = self._standing((last + 1) / 2 - 0.01 + 0.92j, 0.54 * unit)
        else:
            marks = self._road(WINDING, 0.066 * min(scene.width, scene.height))
            hero, prize, *places = self._places(BESIDE_WINDING)
        marks += self._extras(places, leads) + self.decor.figure(leads[0], *hero)
        return marks + self.decor.figure(leads[1], *prize, facing=-1)

    def _close_up(self) -> list[Mark]:
        place = self._standing(0.5 + 0.88j, min(0.6 * self.scene.width, 0.84 * self.scene.height))
        extras = self._extras(self._places(BESIDE_PORTRAIT), [self.portrait])
        return extras + self.decor.figure(self.portrait, *place)

    def _places(self, shares: Iterable[Place]) -> list[Place]:
        return [(self._at(spot), side * min(self.scene.width, self.scene.height)) for spot, side in shares]

    def _standing(self, foot: complex, side: float) -> Place:
        return self._at(foot) - 0.5j * side, side
