"""What an algorithm holds, as marks on its frame and as the signs of a legend."""

from colorsys import hsv_to_rgb

from printmaze.drawing.frames import Overlay
from printmaze.graphics.marks import BLACK, WHITE, Color, Ink, Mark, Pen, Role, grey
from printmaze.graphics.paths import polygon
from printmaze.layout.box import Box
from printmaze.layout.figure.inking import inked
from printmaze.layout.figure.placing import Placement
from printmaze.layout.symbols import ARROW, disc, panel, rings
from printmaze.layout.typesetting import centred

SHADE = grey(0.8)
BLUE, RED = Color(0.1, 0.42, 0.8), Color(0.8, 0.12, 0.1)
HOLDS = {"backtracker": "legend_way_back", "prim": "legend_frontier", "kruskal": "legend_set"}
LINE, RING, HERE = 0.2, 0.46, 0.5  # widths, in corridors
_STROKE = polygon(-0.5, 0.5, filled=False)


def overlaid(placed: Placement, overlay: Overlay) -> list[Mark]:
    """Every sign has a form of its own, so colour only helps."""
    (held, new), corridor, marks = _inks(placed), placed.corridor, list[Mark]()
    if overlay.unreached:
        marks.append(placed.ink(overlay.unreached, SHADE, role=Role.GROUND))
    for number, area in overlay.sets.items():
        marks.append(placed.ink(area, _tint(placed, number), role=Role.GROUND))
    marks += inked(placed)
    if overlay.way_back:
        marks.append(placed.ink(overlay.way_back, held, Pen(LINE * corridor)))
    if overlay.here is not None:
        marks.append(disc(placed.at(overlay.here), HERE * corridor, held))
    if overlay.frontier:
        marks.append(placed.ink(overlay.frontier, held, Pen(RING * corridor)))
        marks.append(placed.ink(overlay.frontier, WHITE, Pen(0.6 * RING * corridor), Role.GROUND))
    if size := _number_size(placed):
        for point, number in overlay.numbers:
            marks.append(centred(placed.setter.regular.line(str(number)), placed.at(point), size))
    elif overlay.joins:
        marks.append(placed.ink(overlay.joins, held, Pen(LINE * corridor)))
    if overlay.spared is not None:
        at, pen = placed.at(overlay.spared), Pen(corridor / 9)
        marks += [Ink(_STROKE, at, 0.34 * corridor * turn, new, pen) for turn in (1 + 1j, 1 - 1j)]
    elif overlay.newest:
        one, other = map(placed.at, overlay.newest)
        marks.append(Ink(ARROW, (one + other) / 2, 0.48 * corridor * (other - one) / abs(other - one), new))
    return marks


def legend_for(algorithm: str) -> list[str]:
    """The built-in word of each entry."""
    words = [] if algorithm == "division" else ["legend_unreached"]
    return [*words, *([HOLDS[algorithm]] if algorithm in HOLDS else []), "legend_newest"]


def sign_for(word: str, box: Box, placed: Placement) -> list[Mark]:
    (held, new), side, centre = _inks(placed), box.height, box.centre
    if word == "legend_unreached":
        return [panel(box, SHADE)]
    if word == "legend_newest":
        return [Ink(ARROW, centre, 0.8 * side, new)]
    if word == "legend_frontier":
        return rings(centre, side, held, 0.7, 0.42)
    if word == "legend_set" and _number_size(placed):
        digit = placed.setter.regular.line("1")
        return [panel(box, _tint(placed, 1)), centred(digit, centre, placed.setter.small)]
    line = Ink(_STROKE, centre, 0.8 * side, held, Pen(LINE * side))
    return [line] if word == "legend_set" else [line, disc(centre + 0.3 * side, HERE * side, held)]


def _inks(placed: Placement) -> tuple[Color, Color]:
    """For what is held, and for what is new."""
    return (BLUE, RED) if placed.style.art.mode == "color" else (grey(0.5), BLACK)


def _tint(placed: Placement, number: int) -> Color:
    """Steps of the golden ratio keep hues far apart."""
    return Color(*hsv_to_rgb(number * 0.618 % 1, 0.24, 1)) if placed.style.art.mode == "color" else WHITE


def _number_size(placed: Placement) -> float:
    """0 where cells have no room for numbers, and lines must show the sets."""
    size = min(placed.setter.body, 0.44 * placed.figure.cell_width * placed.scale)
    return size if size >= placed.setter.least and not placed.figure.graph else 0
