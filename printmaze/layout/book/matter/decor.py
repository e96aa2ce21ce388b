"""The colours and pictures with which a book's own pages are illustrated."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from printmaze.graphics.marks import BLACK, WHITE, Color, Ink, Mark, Pen, Photo, grey
from printmaze.graphics.paths import rounded_box
from printmaze.graphics.pictures import ArtStyle, Picture, is_emoji
from printmaze.layout.book.cast import Cast
from printmaze.layout.box import Box
from printmaze.layout.picture_marks import picture
from printmaze.layout.symbols import panel
from printmaze.puzzles.style import MEADOW

SKY = Color(0.8, 0.91, 0.98)
GOLD = Color(1, 0.78, 0.16)
LINE = 1.5  # points, round a frame or a road


class Decor(NamedTuple):
    art: ArtStyle
    accent: Color
    sky: Color
    far: Color  # the hills behind
    ground: Color
    edge: Color  # of roads and frames
    gold: Color
    pairs: Sequence[tuple[Picture, Picture | None]]  # each hero, with its prize
    portraits: Sequence[Picture]  # fit to stand alone, and large
    extras: Sequence[Picture]
    forward: int  # 1 where reading runs to the right, or else -1

    @classmethod
    def of(cls, cast: Cast, right_to_left: bool) -> "Decor":
        style, art = cast.style, cast.style.art
        figures = [shape for shape in cast.shapes if isinstance(shape, str) and is_emoji(shape)]
        seekers = [pair for pair in cast.pairs[1:] if pair[0] not in cast.prizes]  # an egg makes a poor lead
        pairs = cast.pairs[:1] + seekers or [(source, None) for source in figures or cast.scenery]
        extras = cast.scenery or [*cast.heroes[1:], *cast.prizes[1:], *figures]
        accent = style.accent or BLACK
        if art.mode == "color":
            colors = _in_color(accent, cast.ground or MEADOW, art.lightest)
        elif art.mode == "grey":
            ground, far = (grey(1 - art.lightest - more) for more in (0.04, 0.16))
            colors = grey(min(accent.lightness, 0.3)), WHITE, far, ground, BLACK, far
        else:
            colors = BLACK, WHITE, WHITE, WHITE, BLACK, WHITE
        return cls(
            art, *colors, pairs, figures or [hero for hero, _ in pairs], extras, -1 if right_to_left else 1
        )

    def pair(self, turn: int) -> tuple[Picture, Picture | None]:
        return self.pairs[turn % len(self.pairs)]

    def portrait(self, turn: int) -> Picture:
        return self.portraits[turn % len(self.portraits)]

    def extra(self, turn: int, beside: Sequence[Picture | None]) -> Picture | None:
        """Never a double of the leads that it stands `beside`."""
        others = [source for source in self.extras if source not in beside]
        return others[turn % len(others)] if others else None

    def figure(self, source: Picture | None, centre: complex, side: float, facing: int = 1) -> list[Mark]:
        """`facing` is 1 to look the way that reading runs, and -1 to look back."""
        if not source:
            return []
        mark = picture(source, Box.around(centre, side, side), art=self.art, facing=facing * self.forward)
        if not isinstance(mark, Photo):
            return [mark]
        card = Box.around(centre, mark.width, mark.height).inset(-side / 20, -side / 20)  # as it is opaque
        return [panel(card, WHITE, min(card.width, card.height) / 12), mark]


def outline(box: Box, radius: float, color: Color, pen: Pen) -> Ink:
    return Ink(replace(rounded_box(box.width, box.height, radius), filled=False), box.corner, 1, color, pen)


def _in_color(
    accent: Color, ground: Color, lightest: float
) -> tuple[Color, Color, Color, Color, Color, Color]:
    def printable(color: Color) -> Color:
        """A tint that is too pale to print gets more of its own ink."""
        strength = max(1, 1.02 * lightest / max(1 - color.lightness, 0.001))
        return Color(*(max(0, channel) for channel in WHITE.mixed(color, strength)))

    is_grass = ground.green > max(ground.red, ground.blue)
    sky = SKY if is_grass else ground.mixed(WHITE, 0.6 if ground.lightness > 0.6 else 0.85)
    edge = ground.mixed(accent, 0.7).mixed(BLACK, 0.25)
    far = ground.mixed(accent, 0.25)
    return (
        accent,
        printable(sky),
        printable(far.mixed(WHITE, 0.05)),
        printable(ground.mixed(WHITE, 0.02)),
        edge,
        GOLD,
    )
