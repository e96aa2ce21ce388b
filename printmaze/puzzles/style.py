"""The keys of `style`, as they fall for one maze."""

from collections.abc import Mapping
from colorsys import hsv_to_rgb, rgb_to_hsv
from math import inf
from pathlib import Path
from typing import Any, NamedTuple

from printmaze.graphics.fonts import EARLY_READER, Family
from printmaze.graphics.marks import BLACK, Color, Role, grey
from printmaze.graphics.pictures import ArtStyle, Picture
from printmaze.job.model import Job, StyleKeys
from printmaze.printers import PRINTERS
from printmaze.puzzles.asked import FIRST, Asked, Turn
from printmaze.puzzles.designs import Design

WITH_GRAPH = "lines-and-graph"  # a value of `walls`
MID_GREY = grey(0.55)
MEADOW = Color(0.78, 0.9, 0.64)


class MazeStyle(NamedTuple):
    walls: str | None
    wall_width: float | None
    wall_color: Color | None
    ground: Color | None
    art: ArtStyle
    guide: bool | None
    solution: str
    solution_width: float | None
    solution_color: Color | None
    start: Picture | None
    finish: Picture | None
    stars: bool | None
    text_size: float
    font: Family | None
    accent: Color | None
    heading_font: Family | None
    background: Color | Path | None
    in_rule: tuple[Picture, ...] = ()  # the pictures that its rule shows

    @classmethod
    def of(cls, keys: StyleKeys, turn: Turn = FIRST, themed: Mapping[str, Any] = {}) -> "MazeStyle":
        own = {name: themed.get(name, turn(values)) for name, values in keys if name in cls._fields}
        own["art"] = ArtStyle(own["art"])
        return cls(**own)

    def for_maze(self, job: Job, asked: Asked, design: Design) -> "MazeStyle":
        """With the defaults that suit the solver and the maze, and art that suits the printer."""
        recipe, rule, years = design.recipe, design.kind.rule, asked.age.first if asked.age else inf
        for_toddler = years < 5 and not recipe.shape
        # A picture, shaped or hidden, shows better in walls.
        walls = self.walls or ("roads" if (for_toddler or recipe.tracing) and not recipe.reveal else None)
        # Colours that a press turned to grey would run together, with no lines to part them.
        mode = "grey" if self.art.mode == "color" and job.black_ink else self.art.mode
        return self._replace(
            # Roads sway off their cells, which frames must shade.
            walls="rounded" if design.steps and walls == "roads" else walls,
            art=ArtStyle(mode, PRINTERS[job.printer].lightest_grey),
            guide=recipe.tracing if self.guide is None else self.guide,
            stars=bool(self.stars) if design.steps else self.stars,  # a lesson is no puzzle to be rated
            font=self.font or (EARLY_READER if years < 8 else None),  # the letters that children write
            in_rule=rule.pictures if rule else (),
        )

    def in_type_of(self, other: "MazeStyle") -> "MazeStyle":
        return self._replace(font=other.font, heading_font=other.heading_font, text_size=other.text_size)

    def ground_color(self, roads: bool) -> Color | None:
        if self.ground or not roads:
            return self.ground
        return {"color": MEADOW, "grey": grey(1 - max(0.12, self.art.lightest))}.get(self.art.mode)

    def colors(self, solved: bool, roads: bool) -> dict[Role, Color]:
        """The ink for each role in a puzzle, or in its key."""
        dark = self.wall_color or BLACK
        wall, route = dark, self.solution_color or BLACK
        ground = self.ground_color(roads)
        if self.wall_color:
            if not self.solution_color and wall.lightness < 0.25:  # black would be lost between them
                route = MID_GREY
        elif solved:
            wall = BLACK if route.is_grey and route.lightness > 0.25 else MID_GREY
        elif roads and ground and not ground.is_grey:
            wall = _deepened(ground)
        return {Role.WALL: wall, Role.ROUTE: route, Role.ART: dark}


def _deepened(color: Color) -> Color:
    """A dark, strong colour of the same hue."""
    hue, _, value = rgb_to_hsv(*color)
    return Color(*hsv_to_rgb(hue, 0.75, 0.42 * value))
