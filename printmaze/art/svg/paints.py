"""An SVG's fills and strokes, each as one flat colour."""

import numpy as np
import svgelements as svg
from PIL.ImageColor import colormap

from printmaze.art.artwork import UnusableError
from printmaze.art.svg.document import AS_PNG, Style, SvgDocument
from printmaze.graphics.marks import WHITE, Color

MOST_LINKS = 60  # from gradient to gradient

Paint = tuple[Color, float]  # and its opacity
CLEAR: Paint = WHITE, 0


def fraction(text: str) -> float:
    """`0.5` or `50%`."""
    value = float(text[:-1]) / 100 if text.endswith("%") else float(text)
    return min(1, max(0, value))


def paint_of(kind: str, style: Style, document: SvgDocument) -> Paint:
    """The `fill` or the `stroke`."""
    text = style.get(kind, "black" if kind == "fill" else "none")
    color, opacity = _gradient(text, style, document) if text.startswith("url(") else _plain(text, style)
    return color, opacity * fraction(style.get(f"{kind}-opacity", "1"))


def _plain(text: str, style: Style) -> Paint:
    text = text.lower()
    if text == "currentcolor":
        text = style.get("color", "black").lower()
    if text in ("none", "transparent"):
        return CLEAR
    if not (text in colormap or text.startswith(("#", "rgb", "hsl"))):  # svgelements would make it black
        raise UnusableError(f"has a colour that is not read, {text[:40]!r}; write it as #rrggbb")
    color = svg.Color(text.split()[0] if text.startswith("#") else text)  # a printer's colour may follow
    return Color(color.red / 255, color.green / 255, color.blue / 255), color.opacity


def _gradient(reference: str, style: Style, document: SvgDocument) -> Paint:
    """Its mean colour."""
    gradient = document.target(reference)
    if not gradient.tag.endswith("Gradient"):
        raise UnusableError(f"is filled with a pattern; use plain colours, {AS_PNG}")
    for _ in range(MOST_LINKS):
        if gradient.find("stop") is None and "href" in gradient.attrib:
            gradient = document.target(gradient.attrib["href"])
    offsets, levels = [], []
    for stop in gradient.iter("stop"):
        color, opacity = _plain(stop.get("stop-color", "black"), style)
        opacity *= fraction(stop.get("stop-opacity", "1"))
        offsets.append(fraction(stop.get("offset", "0")))
        levels.append(np.array([*color, 1]) * opacity)
    if not levels:
        return CLEAR
    along, rising = np.linspace(0.01, 0.99, 50), np.maximum.accumulate(offsets)
    *channels, opacity = (float(np.interp(along, rising, level).mean()) for level in np.transpose(levels))
    if not opacity:
        return CLEAR
    return Color(*(round(level / opacity, 4) for level in channels)), round(opacity, 4)
