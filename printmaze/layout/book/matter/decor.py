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
EDGE = 1.5  # points, round a frame or a road


class Decor(NamedTuple):
    art: ArtStyle
    pairs: Sequence[tuple[Picture, Picture | None]]  # each hero, with its prize
    portraits: Sequence[Picture]  # fit to stand alone, and large
    extras: Sequence[Picture]
    forward: int  # 1 where reading runs to the right, or else -1
    accent: Color = BLACK
    sky: Color = WHITE
    far: Color = WHITE  # the hills behind
    ground: Color = WHITE
    edge: Color = BLACK  # of roads and frames
    gold: Color = WHITE

    @classmethod
    def of(cls, cast: Cast, right_to_left: bool) -> "Decor":
        style, art = cast.style, cast.style.art
        figures: list[Picture] = [own for own in cast.shapes if isinstance(own, str) and is_emoji(own)]
        seekers = [pair for pair in cast.pairs[1:] if pair[0] not in cast.prizes]  # an egg makes a poor lead
        pairs = cast.pairs[:1] + seekers or [(source, None) for source in figures or cast.scenery]
        extras = cast.scenery or [*cast.heroes[1:], *cast.prizes[1:], *figures]
        portraits, accent = figures or [hero for hero, _ in pairs], style.accent or BLACK
        in_lines = cls(art, pairs, portraits, extras, forward=-1 if right_to_left else 1)
        if art.mode == "color":
            return in_lines._in_color(accent, cast.ground or MEADOW)
        if art.mode == "grey":
            ground, far = (grey(1 - art.lightest - more) for more in (0.04, 0.16))
            dark = grey(min(accent.lightness, 0.3))
            return in_lines._replace(accent=dark, far=far, ground=ground, gold=far)
        return in_lines

    def _in_color(self, accent: Color, ground: Color) -> "Decor":
        def printable(color: Color) -> Color:
            """A tint that is too pale to print gets more of its own ink."""
            strength = max(1, 1.02 * self.art.lightest / max(1 - color.lightness, 0.001))
            return Color(*(max(0, channel) for channel in WHITE.mixed(color, strength)))

        is_grass = ground.green > max(ground.red, ground.blue)
        sky = SKY if is_grass else ground.mixed(WHITE, 0.6 if ground.lightness > 0.6 else 0.85)
        return self._replace(
            accent=accent,
            sky=printable(sky),
            far=printable(ground.mixed(accent, 0.25).mixed(WHITE, 0.05)),
            ground=printable(ground.mixed(WHITE, 0.02)),
            edge=ground.mixed(accent, 0.7).mixed(BLACK, 0.25),
            gold=GOLD,
        )

    def portrait(self, turn: int) -> Picture:
        return self.portraits[turn % len(self.portraits)]

    def figure(self, source: Picture | None, centre: complex, side: float, facing: int = 1) -> list[Mark]:
        """`facing` is 1 to look the way that reading runs, and -1 to look back."""
        if not source:
            return []
        mark = picture(source, Box.around(centre, side), art=self.art, facing=facing * self.forward)
        if not isinstance(mark, Photo):
            return [mark]
        card = Box.around(centre, mark.width, mark.height).inset(-side / 20)  # as it is opaque
        return [panel(card, WHITE, min(card.width, card.height) / 12), mark]


def outline(box: Box, radius: float, color: Color, pen: Pen) -> Ink:
    return Ink(replace(rounded_box(box.width, box.height, radius), filled=False), box.corner, 1, color, pen)
