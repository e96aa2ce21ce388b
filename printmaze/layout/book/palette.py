"""A cover's colours, all from that of its ground."""

from typing import NamedTuple

from printmaze.graphics.marks import WHITE, Color

BLUE = Color(0.05, 0.39, 0.65)
YELLOW = Color(1, 0.82, 0.2)
CORAL = Color(0.96, 0.36, 0.26)
NIGHT = Color(0.08, 0.1, 0.22)


class Palette(NamedTuple):
    ground: Color
    pattern: Color
    lettering: Color
    accent: Color
    walls: Color
    ring: Color

    @classmethod
    def on(cls, ground: Color) -> "Palette":
        """Colours that can be read on `ground`. White is the bolder look, so it is used while it can be."""
        if _contrast(WHITE, ground) < 3:
            pattern = ground.mixed(NIGHT, 0.06) if ground.lightness > 0.8 else ground.mixed(WHITE, 0.14)
            walls = ground.mixed(NIGHT, 0.8)
            return cls(ground, pattern, NIGHT, NIGHT, walls, walls)
        pattern = ground.mixed(NIGHT, 0.13) if ground.lightness > 0.15 else ground.mixed(WHITE, 0.1)
        accent = YELLOW if _contrast(YELLOW, ground) > 3.5 else WHITE
        return cls(ground, pattern, WHITE, accent, ground.mixed(NIGHT, 0.55), YELLOW)


def _contrast(light: Color, dark: Color) -> float:
    """The ratio by which legibility is judged on the web, from 1 to 21."""

    def luminance(color: Color) -> float:
        return float(0.2126 * color.red**2.2 + 0.7152 * color.green**2.2 + 0.0722 * color.blue**2.2)

    return (luminance(light) + 0.05) / (luminance(dark) + 0.05)
