"""The keys of `style`, as they fall for one maze."""

from colorsys import hsv_to_rgb, rgb_to_hsv
from pathlib import Path
from typing import NamedTuple

from printmaze.graphics.fonts import EARLY_READER, Family
from printmaze.graphics.marks import BLACK, WHITE, Color, Role, grey
from printmaze.graphics.pictures import ArtStyle, Picture
from printmaze.job.model import Job, StyleKeys
from printmaze.mazes.recipe import Recipe
from printmaze.printers import PRINTERS
from printmaze.puzzles.turns import Turn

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
    def of(cls, keys: StyleKeys, turn: Turn, job: Job | None = None) -> "MazeStyle":
        """Given a `job`, its art suits the printer and the ink of its inside pages."""
        own = {name: turn(getattr(keys, name)) for name in cls._fields if name != "in_rule"}
        own["art"] = _art_in(job, own["art"]) if job else ArtStyle(own["art"])
        return cls(**own)

    def for_age(self, years: float | None, recipe: Recipe) -> "MazeStyle":
        """With the defaults that suit the solver and the maze."""
        style = self
        if years and years < 8 and not self.font:  # the letters that children are taught to write
            style = style._replace(font=EARLY_READER)
        is_picture = recipe.shape or recipe.reveal  # which walls show better
        for_toddler = years and years < 5 and not is_picture
        if not self.walls and (for_toddler or (recipe.tracing and not recipe.reveal)):
            style = style._replace(walls="roads")
        return style._replace(guide=recipe.tracing) if self.guide is None else style

    def in_type_of(self, other: "MazeStyle") -> "MazeStyle":
        return self._replace(font=other.font, heading_font=other.heading_font, text_size=other.text_size)

    def for_steps(self, steps: int) -> "MazeStyle":
        """Roads sway off their cells, which frames must shade. A lesson is no puzzle to be rated."""
        if not steps:
            return self
        return self._replace(walls="rounded" if self.walls == "roads" else self.walls, stars=bool(self.stars))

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
        return {Role.WALL: wall, Role.ROUTE: route, Role.GROUND: WHITE, Role.ART: dark, Role.TEXT: BLACK}


def _art_in(job: Job, mode: str) -> ArtStyle:
    """Colours that a press turned to grey would run together, with no lines to part them."""
    if mode == "color" and job.black_ink:
        mode = "grey"
    return ArtStyle(mode, PRINTERS[job.printer].lightest_grey)


def _deepened(color: Color) -> Color:
    """A dark, strong colour of the same hue."""
    hue, _, value = rgb_to_hsv(*color)
    return Color(*hsv_to_rgb(hue, 0.75, 0.42 * value))
