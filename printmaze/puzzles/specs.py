"""Everything that is known of each puzzle before its maze is carved."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from math import lcm
from typing import NamedTuple

from printmaze.errors import JobError
from printmaze.grids.tilings import TILINGS
from printmaze.job.load import Task
from printmaze.job.model import Job, MazeKeys, StyleKeys
from printmaze.job.values import Lettering
from printmaze.mazes.difficulty import LEVELS, name_of
from printmaze.mazes.recipe import MOST_CELLS
from printmaze.puzzles.ages import aim_of
from printmaze.puzzles.designs import Design, design_for
from printmaze.puzzles.lock.locked import Asked, Kept
from printmaze.puzzles.pupils import Pupil, keys_for, pupils_of
from printmaze.puzzles.sections import Section, numbers_of, sections_of
from printmaze.puzzles.seeds import design_key, maze_key
from printmaze.puzzles.style import MazeStyle
from printmaze.puzzles.turns import Turn

MOST_CELLS_IN_A_FILE = 100_000_000
WHOLE = ("count", "per_page", "scenery")  # keys that do not take turns


@dataclass(frozen=True, eq=False)
class Spec:
    number: int
    section: Section
    pupil: Pupil
    design: Design
    design_key: str  # equal for mazes that are made alike
    style: MazeStyle
    shows: str | None  # how its key shows the answer
    label: str | None
    instructions: str
    cells: int  # about how many
    asked: Asked  # by which a lock knows its place
    seed_key: str = ""  # which maze of that design it is
    kept: Kept | None = None  # its maze, if the lock has one for it

    def named(self, among_others: bool) -> str:
        """For an error message."""
        maze = f"maze {self.number}" if among_others else ""
        return f"{maze} for {self.pupil.shown}".strip() if self.pupil.name else maze


class Misfit(NamedTuple):
    """A puzzle that cannot be made as asked, and why."""

    spec: Spec
    error: JobError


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


def specs_of(task: Task) -> list[Spec]:
    job = task.job
    numbers = numbers_of(job)
    if strays := [number for number in job.redo if isinstance(number, int) and number not in numbers]:
        raise JobError(
            f"there is no maze {strays[0]} to redo; use numbers from {numbers[0]} to {numbers[-1]}", "redo"
        )
    specs, cells = [], 0
    for pupil in pupils_of(job):
        for spec in _specs_for(pupil, task):
            specs.append(spec)
            cells += spec.cells
            if cells > MOST_CELLS_IN_A_FILE:
                raise JobError(
                    f"a file may hold at most {MOST_CELLS_IN_A_FILE:,} cells; split the job", "count", "size"
                )
    # Stars would tell a class who has the easier sheet.
    levels = {(spec.number, spec.design.recipe.level) for spec in specs}
    if len(levels) > len(numbers):
        return list(map(_without_stars, specs))
    return specs


def _without_stars(spec: Spec) -> Spec:
    """Unless the job asks for them."""
    return spec if spec.style.stars else replace(spec, style=spec.style._replace(stars=False))


def _specs_for(pupil: Pupil, task: Task) -> Iterator[Spec]:
    job, number = task.job, task.job.first_number
    uses, redone = Counter[str](), Counter(job.redo)
    for section in sections_of(job):
        mazes = keys_for(pupil, section.mazes, job)
        period, cycle = _period(mazes, section.style) or section.total, list[Spec]()
        for position in range(section.total):
            if position < period:
                with task.blame(section.position, pupil.shown and f"for {pupil.shown}"):
                    cycle.append(_spec(job, section, mazes, pupil, number, Turn(position, section.total)))
                if cycle[-1].design.bent:
                    task.note(cycle[-1].design.bent)
            spec = cycle[position % period]
            key = maze_key(task.seed, pupil, spec.design_key, uses[spec.design_key], redone[number])
            yield replace(spec, number=number, seed_key=key)
            uses[spec.design_key] += 1
            number += 1


def _period(mazes: MazeKeys, style: StyleKeys) -> int | None:
    """After how many mazes a section's specs repeat; None if each may differ from the last."""
    if any(ramp and ramp.first != ramp.last for ramp in (*mazes.difficulty, *mazes.age)):
        return None
    if any(mazes.trail) or any(isinstance(shape, Lettering) for shape in (*mazes.shape, *mazes.reveal)):
        return None
    lists = (values for block in (mazes, style) for name, values in block if name not in WHOLE)
    return lcm(*map(len, lists))


def _spec(job: Job, section: Section, mazes: MazeKeys, pupil: Pupil, number: int, turn: Turn) -> Spec:
    # The maze does not exist yet, so its shape and its word get the level that is asked for.
    level = aim_of(mazes, turn).level or LEVELS["medium"]
    values = placeholders(job, section, pupil, number, turn(mazes.algorithm), level)
    if pupil.given:  # a whole name would be too long to spell, or to cross, for the child who bears it
        values["name"] = pupil.given
    style = MazeStyle.of(section.style, turn, job)
    design = design_for(mazes, turn, job.paper, values, style.font)
    recipe = design.recipe
    shows = job.answers.show or ("arrows" if recipe.ends == "none" else "path")
    if recipe.ends == "none" and shows == "path":
        raise JobError("a maze with ends: none has no one path to show; use show: arrows", "answers.show")
    cells = TILINGS[recipe.grid].cell_count(recipe.blueprint().size)
    if cells > MOST_CELLS:
        raise JobError(f"a maze may have at most {MOST_CELLS:,} cells; use a bolder shape", "shape", "reveal")
    return Spec(
        number=number,
        section=section,
        pupil=pupil,
        design=design,
        design_key=design_key(design, job.paper),
        style=style.for_age(ages.first if (ages := turn(mazes.age)) else None, recipe),
        shows=None if job.answers_place == "none" else shows,
        label=turn(mazes.label),
        instructions=turn(mazes.instructions),
        cells=cells,
        asked=Asked(mazes, turn, values),
    )
