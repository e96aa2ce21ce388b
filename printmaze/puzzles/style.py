"""The keys of `style`, as they fall for one maze."""

from typing import NamedTuple

from printmaze.graphics.fonts import EARLY_READER, Family
from printmaze.graphics.marks import BLACK, WHITE, Color, Role, grey
from printmaze.graphics.pictures import ArtStyle, Picture
from printmaze.job.model import StyleKeys
from printmaze.puzzles.turns import Turn

ROUTE_INK = {"path": grey(0.5), "shade": grey(0.62), "arrows": grey(0.4)}  # by what a key shows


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

    @classmethod
    def of(cls, keys: StyleKeys, turn: Turn, lightest: float = 0.1) -> "MazeStyle":
        """`lightest` is the least share of ink that the printer can hold."""
        own = {name: turn(getattr(keys, name)) for name in cls._fields}
        return cls(**own | {"art": ArtStyle(own["art"], lightest)})

    def for_age(self, years: float | None) -> "MazeStyle":
        """Children who are learning to read get the letters that they are taught to write."""
        return self._replace(font=EARLY_READER) if years and years < 8 and not self.font else self

    def colors(self, shows: str | None) -> dict[Role, Color]:
        """The ink for each role in a figure, whose key `shows` that."""
        wall = self.wall_color or BLACK
        route = self.solution_color or ROUTE_INK[shows or "path"]
        return {Role.WALL: wall, Role.ROUTE: route, Role.GROUND: WHITE, Role.ART: wall, Role.TEXT: BLACK}
