"""The keys of `style`."""

from pathlib import Path
from typing import Annotated

from printmaze.graphics.fonts import Family
from printmaze.graphics.marks import Color
from printmaze.graphics.pictures import Picture
from printmaze.job.model.block import Block, OptionalColor, Rotating, Switch, key, unset
from printmaze.job.values.base import choice
from printmaze.job.values.fonts import FONT
from printmaze.job.values.numbers import length
from printmaze.job.values.pictures import BACKGROUND, picture

MarkerValue = Annotated[Picture | None, picture("arrow", "dot", "word")]
FontValue = Annotated[Family | None, FONT]
LineWidth = Annotated[float | None, length(0.05, 72)]


class StyleKeys(Block):
    walls: Rotating[
        Annotated[str | None, choice(("lines", "rounded", "tubes", "roads", "graph", "lines-and-graph"))]
    ] = unset("How walls are drawn")
    wall_width: Rotating[LineWidth] = unset("By default in proportion to the corridor")
    wall_color: Rotating[OptionalColor] = unset("By default black, and grey on a key")
    ground: Rotating[OptionalColor] = unset("The colour between roads, or behind the maze")
    art: Rotating[Annotated[str, choice(("line", "grey", "color", "none"), gray="grey", colour="color")]] = (
        key("How pictures are drawn", "line")
    )
    guide: Rotating[Switch] = unset("A dotted line along the route, on the puzzle")
    solution: Rotating[Annotated[str, choice(("solid", "dashed"))]] = key("The key's line", "solid")
    solution_width: Rotating[LineWidth] = unset("By default in proportion to the corridor")
    solution_color: Rotating[OptionalColor] = unset("By default black")
    start: Rotating[MarkerValue] = key("What marks the start", "arrow")
    finish: Rotating[MarkerValue] = key("What marks the finish", "arrow")
    stars: Rotating[Switch] = unset("Whether to show the level as stars")
    text_size: Rotating[Annotated[float, length(3, 72)]] = key("The smallest type anywhere", "7pt")
    accent: Rotating[OptionalColor] = unset("The colour of headings and ornaments")
    heading_font: Rotating[FontValue] = unset("The font of headings")
    background: Rotating[Annotated[Color | Path | None, BACKGROUND]] = unset(
        "A colour, or an image or SVG file, that fills the page"
    )
    font: Rotating[FontValue] = unset("A name from `printmaze list fonts`, or a TrueType or OpenType file")
