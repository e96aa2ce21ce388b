"""Everything that is known of each puzzle before its maze is carved."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from itertools import groupby
from math import inf, lcm
from typing import TYPE_CHECKING, Any, NamedTuple

from printmaze.errors import JobError
from printmaze.job.model import Job, MazeKeys, StyleKeys
from printmaze.job.task import Task
from printmaze.job.values.pictures import Lettering
from printmaze.mazes.difficulty import LEVELS, name_of
from printmaze.mazes.recipe import MOST_CELLS
from printmaze.puzzles.asked import WHOLE, Asked, Turn
from printmaze.puzzles.designs import Design, design_for
from printmaze.puzzles.nominal_page import cells_of
from printmaze.puzzles.pupils import NO_GROUP, Pupil, keys_for, pupils_of
from printmaze.puzzles.sections import Section, numbers_of, sections_of
from printmaze.puzzles.seeds import design_key, maze_key
from printmaze.puzzles.style import WITH_GRAPH, MazeStyle

if TYPE_CHECKING:
    from printmaze.puzzles.lock.file import Kept
    from printmaze.puzzles.theme.specs import Theming

MOST_CELLS_IN_A_FILE = 100_000_000


@dataclass(frozen=True, eq=False, repr=False)
class Spec:
    """One puzzle, in its place."""

    section: Section
    pupil: Pupil
    design: Design
    design_key: str  # equal for mazes that are made alike
    style: MazeStyle
    shows: str | None  # how its key shows the answer
    label: str | None
    instructions: str
    cells: int  # about how many
    asked: Asked  # by the job alone, without its theme
    number: int = 0
    seed_key: str = ""  # which maze of that design it is
    kept: "Kept | None" = None  # its maze, if the lock has one for it
    theming: "Theming | None" = None
    alone: bool = False  # the only maze of its copy, which needs no number

    @property
    def frame_count(self) -> int:
        """0 for a maze that is shown once, as usual."""
        return max(self.design.steps, 1) + 1 if self.style.walls == WITH_GRAPH else self.design.steps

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
    pupils = pupils_of(job)
    if task.by_group:
        pupils.sort(key=lambda pupil: [*job.groups, NO_GROUP].index(pupil.group))
    for pupil in pupils:
        for spec in _specs_for(pupil, task):
            specs.append(spec)
            cells += spec.cells
            if cells > MOST_CELLS_IN_A_FILE:
                raise JobError(
                    f"a file may hold at most {MOST_CELLS_IN_A_FILE:,} cells; split the job", "count", "size"
                )
    # Stars would tell a class who has the easier sheet, so the job must ask for them.
    if job.groups or len({(spec.number, spec.design.recipe.level) for spec in specs}) > len(numbers):
        specs = [replace(spec, style=spec.style._replace(stars=bool(spec.style.stars))) for spec in specs]
    return _in_one_type(specs) if job.groups else specs


def _in_one_type(specs: list[Spec]) -> list[Spec]:
    """Ages and themes choose type by level. All groups get the youngest's fonts, at a size that fits all."""
    alike: dict[tuple[int | None, int], list[Spec]] = defaultdict(list)  # in the same place of each copy
    for (_, section), run in groupby(specs, lambda spec: (spec.pupil, spec.section.position)):
        for position, spec in enumerate(run):
            alike[section, position].append(spec)
    types: dict[Spec, MazeStyle] = {}
    for own in alike.values():
        youngest = min(own, key=lambda spec: (spec.asked.age.first if spec.asked.age else inf, spec.cells))
        model = youngest.style._replace(text_size=min(spec.style.text_size for spec in own))
        types |= dict.fromkeys(own, model)
    return [replace(spec, style=spec.style.in_type_of(types[spec])) for spec in specs]


def _specs_for(pupil: Pupil, task: Task) -> Iterator[Spec]:
    job, number = task.job, task.job.first_number
    uses, redone, sections = Counter[str](), Counter(job.redo), sections_of(job, pupil.group)
    alone = sum(section.total for section in sections) == 1 and "first_number" not in job.model_fields_set
    if any(section.theme for section in sections):
        from printmaze.puzzles.theme.specs import ThemedSpecs

        themed = ThemedSpecs(job)
    for section in sections:
        with task.blame(section.position, pupil.shown and f"for {pupil.shown}", pupil.group):
            for plain in _plain_specs(job, section, pupil, number):
                spec = themed.next(plain, section.theme) if section.theme else plain
                key = maze_key(task.seed, pupil, spec.design_key, uses[spec.design_key], redone[number])
                yield replace(spec, number=number, seed_key=key, alone=alone)
                uses[spec.design_key] += 1
                number += 1


def _plain_specs(job: Job, section: Section, pupil: Pupil, first_number: int) -> Iterator[Spec]:
    """As the job alone gives them. What comes round again is worked out once."""
    mazes, total, specs = keys_for(pupil, section.mazes, job), section.total, list[Spec]()
    period = _period(mazes, section.style) or total
    for position in range(total):
        if position < period:
            asked = Asked.of(mazes, Turn(position, total))
            # The maze does not exist yet, so its shape and its word get the level that is asked for.
            number, level = first_number + position, asked.level or LEVELS["medium"]
            values = placeholders(job, section, pupil, number, asked.algorithm, level)
            # A whole name would be too long to spell, or to cross, for the child who bears it.
            values["name"] = pupil.given or pupil.name
            font = asked.turn(section.style.font)  # never a theme's, which may drop out
            asked = asked._replace(placeholders=values, font=font, language=job.language)
            specs.append(spec_of(job, section, pupil, asked, design_for(asked, job.paper), {}))
        yield specs[position % period]


def _period(mazes: MazeKeys, style: StyleKeys) -> int | None:
    """After how many mazes a section's specs repeat; None if each may differ from the last."""
    if any(ramp and ramp.first != ramp.last for ramp in (*mazes.difficulty, *mazes.age)):
        return None
    if any(mazes.trail) or any(isinstance(shape, Lettering) for shape in (*mazes.shape, *mazes.reveal)):
        return None
    lists = (values for block in (mazes, style) for name, values in block if name not in WHOLE)
    return lcm(*map(len, lists))


def spec_of(
    job: Job, section: Section, pupil: Pupil, asked: Asked, design: Design, dress: Mapping[str, Any]
) -> Spec:
    """With no number yet. `dress` holds a theme's style, label and instructions."""
    recipe, cells = design.recipe, cells_of(design.recipe)
    shows = job.answers.show or ("arrows" if recipe.ends == "none" else "path")
    if recipe.ends == "none" and shows == "path":
        raise JobError("a maze with ends: none has no one path to show; use show: arrows", "answers.show")
    if cells > MOST_CELLS:
        raise JobError(f"a maze may have at most {MOST_CELLS:,} cells; use a bolder shape", "shape", "reveal")
    return Spec(
        section=section,
        pupil=pupil,
        design=design,
        design_key=design_key(design, job.paper),
        style=MazeStyle.of(section.style, asked.turn, dress).for_maze(job, asked, design),
        shows=None if job.answers_place == "none" else shows,
        label=dress.get("label", asked.label),
        instructions=dress.get("instructions", asked.instructions),
        cells=cells,
        asked=asked,
    )
