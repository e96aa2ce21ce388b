"""The keys of `mazes` as they fall for one maze, and what they aim at."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple, TypeVar

import numpy as np

from printmaze.errors import JobError
from printmaze.graphics.fonts import Family
from printmaze.graphics.pictures import Picture
from printmaze.grids.tilings import TILINGS, Size
from printmaze.job.model import MazeKeys, TrailKeys
from printmaze.job.model.levels import Ramp, Tracing
from printmaze.job.values.pictures import Lettering
from printmaze.mazes.difficulty import LEVELS
from printmaze.mazes.loops import Loops
from printmaze.mazes.tracing import LONGEST, SHORTEST
from printmaze.units import MM

# From each age up. A rule of thumb from published worksheets; no standard exists.
LEVEL_AT_AGE = {0: 1, 5: 2.5, 7: 4, 9: 5.5, 13: 7, 18: 8}
CORRIDOR_AT_AGE = {0: 20 * MM, 5: 13 * MM, 7: 10 * MM, 9: 7 * MM, 13: 5 * MM, 18: 3.5 * MM}
AGE_GIVES = 1.5  # levels, where an age's own does not fit or is out of reach
TRACING_AGES = (2, 4)  # that get the shortest way and the longest
STEPS_SIZE, STEPS_RINGS, STEPS_SHAPED_SIZE = (7, 6), (4, 4), (14, 14)
MOST_STEPS_CELLS = 900
WHOLE = ("count", "per_page", "scenery")  # keys that do not take turns
T = TypeVar("T")


class Turn(NamedTuple):
    """A maze's place in its section, which picks its value from each list and ramp."""

    position: int
    total: int

    def __call__(self, values: Sequence[T]) -> T:
        return values[self.position % len(values)]

    @property
    def progress(self) -> float:
        return self.position / max(1, self.total - 1)


FIRST = Turn(0, 1)


class Asked(NamedTuple):
    """What the job and its theme ask of one maze, before anything bends to the page."""

    per_page: int | Size
    difficulty: Ramp | None
    age: Ramp | None
    size: Size | None
    corridor: float | None
    algorithm: str
    branching: float
    grid: str
    shape: Picture | Lettering | None
    outline: str | None
    scenery: tuple[Picture | None, ...]
    ends: str | None
    loops: Loops | None
    weave: float
    reveal: Picture | Lettering | None
    trail: TrailKeys | None
    steps: int | None
    label: str | None
    instructions: str

    typed: set[str]  # the names of the keys that the job sets
    turn: Turn
    trail_uses: int  # how many earlier mazes have had this trail
    placeholders: Mapping[str, str] = {}
    font: Family | None = None  # for lettering
    language: str = "en"

    @classmethod
    def of(cls, keys: MazeKeys, turn: Turn = FIRST) -> "Asked":
        own = {name: value if name in WHOLE else turn(value) for name, value in keys if name in cls._fields}
        return cls(**own, typed=keys.model_fields_set, turn=turn, trail_uses=turn.position // len(keys.trail))

    @property
    def years(self) -> float | None:
        return self.age.at(self.turn.progress) if self.age else None

    @property
    def tracing(self) -> bool:
        return isinstance(self.difficulty, Tracing)

    @property
    def level(self) -> float | None:
        """None for an unsteered maze."""
        if self.tracing:
            years = self.years or sum(TRACING_AGES) / 2
            return round(float(np.interp(years, TRACING_AGES, (SHORTEST, LONGEST))), 3)
        if self.difficulty:
            return self.difficulty.at(self.turn.progress)
        if self.size:
            return None
        return self._for_age(LEVEL_AT_AGE) or float(LEVELS["medium"])

    @property
    def slack(self) -> float:
        """How far the level may move. One that was typed holds."""
        return AGE_GIVES if self.age and not self.difficulty else 0

    @property
    def age_corridor(self) -> float:
        """What the solver's age suggests; 0 if nothing does."""
        return self._for_age(CORRIDOR_AT_AGE) or (CORRIDOR_AT_AGE[0] if self.tracing else 0)

    @property
    def is_shaped(self) -> bool:
        """Whether it has another outline than its grid has anyway."""
        return self.shape not in (None, "circle" if self.grid == "circular" else "rectangle")

    @property
    def ends_or_default(self) -> str:
        if self.ends:
            return self.ends
        if self.is_shaped:
            return "across"
        return "center" if self.grid == "circular" else "top-bottom"

    def for_steps(self) -> "Asked":
        """`steps` shows an algorithm's own work, so with it a maze has a size and no level."""
        if not self.steps:
            return self
        if self.trail or self.reveal:
            clash = "trail" if self.trail else "reveal"
            raise JobError(f"steps cannot go with {clash}; leave one of them out", "steps")
        if isinstance(self.shape, Lettering):
            raise JobError("steps cannot go with a shape of letters; use another shape", "steps")
        usual = STEPS_SHAPED_SIZE if self.is_shaped else STEPS_SIZE
        size = self.size or (STEPS_RINGS if self.grid == "circular" else usual)
        if max(size) > MOST_STEPS_CELLS or (cells := TILINGS[self.grid].cell_count(size)) > MOST_STEPS_CELLS:
            message = f"steps can show at most {MOST_STEPS_CELLS} cells; use a smaller size"
            raise JobError(message, "size", "steps")
        if cells < self.steps:
            raise JobError(f"a maze of {cells} cells has only {cells} moments; use steps: {cells}", "steps")
        return self._replace(size=size, difficulty=None, age=None)

    def _for_age(self, table: Mapping[int, float]) -> float:
        """It changes evenly from the first age's to the last's. 0 if there is no age."""
        if not self.age:
            return 0
        first, last = (
            table[max(age for age in table if age <= end)] for end in (self.age.first, self.age.last)
        )
        return round((first + (last - first) * self.turn.progress) * 1000) / 1000
