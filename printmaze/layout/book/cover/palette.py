"""A cover's colours, all from that of its ground."""

from colorsys import hsv_to_rgb, rgb_to_hsv
from typing import NamedTuple

from printmaze.graphics.marks import WHITE, Color

YELLOW = Color(1, 0.84, 0.12)
GOLD = Color(0.95, 0.78, 0.4)
RED = Color(0.87, 0.16, 0.16)
BLUE = Color(0.05, 0.36, 0.75)
NIGHT = Color(0.08, 0.1, 0.22)


class Palette(NamedTuple):
    ground: Color
    pattern: Color  # tone on tone
    lettering: Color  # straight on the ground
    accent: Color  # likewise
    dark: Color  # outlines, and walls and words on white
    loud: Color  # badges and ribbons, under white words

    @property
    def pastel(self) -> Color | None:
        """For the land between roads. A warm ground has none, as its pastel would be pink or beige."""
        hue, saturation, _ = rgb_to_hsv(*self.ground)
        return Color(*hsv_to_rgb(hue, 0.33, 0.98)) if saturation > 0.2 and 0.47 < hue < 0.85 else None

    @classmethod
    def on(cls, ground: Color, bright: Color = YELLOW) -> "Palette":
        """Colours that can be read on `ground`. White is the bolder look, so it is used while it can be."""
        hue, saturation, value = rgb_to_hsv(*ground)
        dark = Color(*hsv_to_rgb(hue, min(0.85, 2 * saturation), min(0.27, 0.5 * value))).mixed(NIGHT, 0.4)
        if 0.11 < hue < 0.21:  # a dark yellow is mud
            dark = NIGHT
        loud = BLUE if saturation > 0.3 and value > 0.5 and not 0.1 < hue < 0.88 else RED
        if _contrast(WHITE, ground) < 3.5:
            pattern = ground.mixed(NIGHT, 0.06) if ground.lightness > 0.85 else ground.mixed(WHITE, 0.2)
            return cls(ground, pattern, dark, dark, dark, loud)
        accent = bright if _contrast(bright, ground) > 3.5 else WHITE
        return cls(ground, ground.mixed(WHITE, 0.11), WHITE, accent, dark, loud)


def _contrast(light: Color, dark: Color) -> float:
    """The ratio by which legibility is judged on the web, from 1 to 21."""

    def luminance(color: Color) -> float:
        return float(0.2126 * color.red**2.2 + 0.7152 * color.green**2.2 + 0.0722 * color.blue**2.2)

    return (luminance(light) + 0.05) / (luminance(dark) + 0.05)
