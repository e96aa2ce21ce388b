"""Everything that is known of each maze before it is carved."""

from collections import Counter
from collections.abc import Iterator
from math import lcm
from pathlib import Path
from typing import NamedTuple

from printmaze.errors import JobError
from printmaze.graphics.marks import Color
from printmaze.graphics.pictures import Picture
from printmaze.grids.tilings import TILINGS
from printmaze.job.load import Task
from printmaze.job.model import MOST_MAZES, Job, MazeKeys, PupilKeys, StyleKeys
from printmaze.mazes.difficulty import LEVELS, name_of
from printmaze.mazes.recipe import MOST_CELLS
from printmaze.puzzles.recipes import Order, Turn, level_and_corridor, order_for
from printmaze.puzzles.seeds import recipe_key
from printmaze.puzzles.slots import capacity

MOST_CELLS_IN_A_FILE = 100_000_000


class Section(NamedTuple):
    """A section, with the job's defaults filled in. A job without sections has one, untitled."""

    position: int | None  # in `sections`
    title: str
    intro: str
    mazes: MazeKeys
    style: StyleKeys

    @property
    def total(self) -> int:
        return self.mazes.count or capacity(self.mazes.per_page)


class Pupil(NamedTuple):
    """Whose copy of the pages a maze is in. Without a roster there is one copy, nobody's."""

    position: int = 0
    name: str = ""
    namesake: int = 0  # pupils of the same name before this one
    shown: str = ""  # the name, numbered if it is shared


class MazeStyle(NamedTuple):
    """The keys of `style`, as they fall for one maze."""

    walls: str | None
    wall_width: float | None
    wall_color: Color | None
    solution: str
    solution_width: float | None
    solution_color: Color | None
    start: Picture | None
    finish: Picture | None
    stars: bool | None
    text_size: float
    font: Path | None

    @classmethod
    def of(cls, keys: StyleKeys, turn: Turn) -> "MazeStyle":
        return cls(*(turn(getattr(keys, name)) for name in cls._fields))


class Spec(NamedTuple):
    number: int
    section: Section
    pupil: Pupil
    order: Order
    kind: str  # all of its keys that shape the maze
    style: MazeStyle
    shows: str | None  # how its key shows the answer
    label: str | None
    instructions: str
    cells: int  # about how many
    draw: str = ""  # which maze of that kind it is

    def named(self, among_others: bool) -> str:
        """For an error message."""
        maze = f"maze {self.number}" if among_others else ""
        return f"{maze} for {self.pupil.shown}".strip() if self.pupil.name else maze


def placeholders(
    job: Job, section: Section, pupil: Pupil, number: int, algorithm: str, level: float
) -> dict[str, str]:
    return {
        "title": job.title,
        "section": section.title,
        "name": pupil.name,
        "number": str(number),
        "algorithm": algorithm,
        "difficulty": job.word(name_of(level)),
        "level": f"{level:.1f}",
    }


def sections_of(job: Job) -> list[Section]:
    return [
        Section(
            position,
            section.title,
            section.intro,
            job.mazes.overridden_by(section),
            job.style.overridden_by(section.style),
        )
        for position, section in enumerate(job.sections)
    ] or [Section(None, "", "", job.mazes, job.style)]


def pupils_of(job: Job) -> list[Pupil]:
    names, seen, pupils = Counter(pupil.name for pupil in job.roster), Counter[str](), []
    for position, name in enumerate(pupil.name for pupil in job.roster):
        pupils.append(
            Pupil(position, name, seen[name], f"{name} ({seen[name] + 1})" if names[name] > 1 else name)
        )
        seen[name] += 1
    return pupils or [Pupil()]


def numbers_of(job: Job) -> range:
    """The numbers of the mazes in each copy."""
    total = sum(section.total for section in sections_of(job))
    if (mazes := total * max(1, len(job.roster))) > MOST_MAZES:
        raise JobError(
            f"a file may hold at most {MOST_MAZES:,} mazes, not {mazes:,}; split the job", "count", "sections"
        )
    return range(job.first_number, job.first_number + total)


def specs_of(task: Task) -> list[Spec]:
    job = task.job
    numbers = numbers_of(job)
    if strays := [number for number in job.redo if number not in numbers]:
        raise JobError(
            f"there is no maze {strays[0]} to redo; use numbers from {numbers[0]} to {numbers[-1]}", "redo"
        )
    specs, cells = [], 0
    for pupil in pupils_of(job):
        for spec in _copy(task, pupil):
            specs.append(spec)
            if (cells := cells + spec.cells) > MOST_CELLS_IN_A_FILE:
                raise JobError(
                    f"a file may hold at most {MOST_CELLS_IN_A_FILE:,} cells; split the job", "count", "size"
                )
    # Stars would tell a class who has the easier sheet.
    levels = {(spec.number, spec.order.recipe.level) for spec in specs}
    if len(levels) > len(numbers):
        return [spec._replace(style=spec.style._replace(stars=bool(spec.style.stars))) for spec in specs]
    return specs


def _copy(task: Task, pupil: Pupil) -> Iterator[Spec]:
    job, number, uses, redone = task.job, task.job.first_number, Counter[str](), Counter(task.job.redo)
    for section in sections_of(job):
        mazes = _for_pupil(section.mazes, job.roster[pupil.position]) if job.roster else section.mazes
        period, made = _period(mazes, section.style) or section.total, list[Spec]()
        for position in range(section.total):
            if position < period:
                with task.blame(section.position, pupil.shown and f"for {pupil.shown}"):
                    made.append(_spec(job, section, mazes, pupil, number, Turn(position, section.total)))
            spec = made[position % period]
            draw = ascii((task.seed, pupil.name, pupil.namesake, uses[spec.kind], redone[number]))
            yield spec._replace(number=number, draw=draw)
            uses[spec.kind] += 1
            number += 1


def _for_pupil(mazes: MazeKeys, pupil: PupilKeys) -> MazeKeys:
    """A pupil's own age takes the place of every key of the job that would overrule it."""
    own: dict[str, object] = (
        {"age": (pupil.age,), "size": (None,), "difficulty": (None,)} if pupil.age else {}
    )
    return mazes.model_copy(update=own | {"difficulty": (pupil.difficulty,)} if pupil.difficulty else own)


def _period(mazes: MazeKeys, style: StyleKeys) -> int | None:
    """After how many mazes a section's specs repeat; None if each may differ from the last."""
    if any(ramp and ramp.first != ramp.last for ramp in (*mazes.difficulty, *mazes.age)):
        return None
    if any(mazes.trail) or any(isinstance(shape, tuple) for shape in (*mazes.shape, *mazes.reveal)):
        return None
    lists = (
        values for block in (mazes, style) for name, values in block if name not in ("count", "per_page")
    )
    return lcm(*map(len, lists))


def _spec(job: Job, section: Section, mazes: MazeKeys, pupil: Pupil, number: int, turn: Turn) -> Spec:
    # The maze does not exist yet, so its shape and its word get the level that is asked for.
    level = level_and_corridor(mazes, turn)[0] or LEVELS["medium"]
    values, style = (
        placeholders(job, section, pupil, number, turn(mazes.algorithm), level),
        MazeStyle.of(section.style, turn),
    )
    order = order_for(mazes, turn, job.paper, values, style.font)
    recipe = order.recipe
    shows = job.answers.show or ("arrows" if recipe.ends == "none" else "path")
    if recipe.ends == "none" and shows == "path":
        raise JobError("a maze with ends: none has no one path to show; use show: arrows", "answers.show")
    cells = TILINGS[recipe.grid].cell_count(recipe.blueprint().size)
    if cells > MOST_CELLS:
        raise JobError(f"a maze may have at most {MOST_CELLS:,} cells; use a bolder shape", "shape", "reveal")
    return Spec(
        number,
        section,
        pupil,
        order,
        f"({recipe_key(recipe)}, {order.trail!a}, {job.paper!a})",
        style,
        None if job.answers_place == "none" else shows,
        turn(mazes.label),
        turn(mazes.instructions),
        cells,
    )
