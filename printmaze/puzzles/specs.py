"""Everything that is known of each puzzle before its maze is carved."""

from collections import Counter
from collections.abc import Hashable, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from math import inf, lcm
from typing import TYPE_CHECKING, NamedTuple

from printmaze.errors import JobError
from printmaze.grids.tilings import TILINGS
from printmaze.job.model import Job, MazeKeys, StyleKeys
from printmaze.job.task import Task
from printmaze.job.values import Lettering
from printmaze.mazes.difficulty import LEVELS, LOWEST, level_of, name_of
from printmaze.mazes.recipe import MOST_CELLS
from printmaze.puzzles.ages import aim_of
from printmaze.puzzles.clashes import LEAST_THEMED, dress_of, if_roomy, shaping_of, without_scenery
from printmaze.puzzles.designs import Asked, Design, design_for
from printmaze.puzzles.lock.locked import Kept, Theming
from printmaze.puzzles.looks import Dealer, Values
from printmaze.puzzles.pupils import Pupil, in_group_order, keys_for, pupils_of
from printmaze.puzzles.sections import Section, numbers_of, sections_of
from printmaze.puzzles.seeds import design_key, maze_key
from printmaze.puzzles.style import MazeStyle
from printmaze.puzzles.turns import Turn

if TYPE_CHECKING:
    from printmaze.job.model.theme import Theme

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
    theming: Theming | None = None
    alone: bool = False  # the only maze of its copy, which needs no number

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
    for pupil in in_group_order(pupils, job) if task.by_group else pupils:
        for spec in _specs_for(pupil, task):
            specs.append(spec)
            cells += spec.cells
            if cells > MOST_CELLS_IN_A_FILE:
                raise JobError(
                    f"a file may hold at most {MOST_CELLS_IN_A_FILE:,} cells; split the job", "count", "size"
                )
    if job.groups:
        return list(map(_without_stars, _in_one_type(specs)))
    # Stars would tell a class who has the easier sheet.
    levels = {(spec.number, spec.design.recipe.level) for spec in specs}
    if len(levels) > len(numbers):
        return list(map(_without_stars, specs))
    return specs


def _in_one_type(specs: list[Spec]) -> list[Spec]:
    """Ages and themes choose type by level. All groups get the youngest's fonts, at a size that fits all."""

    def youth(spec: Spec) -> tuple[float, int]:
        ages = spec.asked.turn(spec.asked.keys.age)
        return ages.first if ages else inf, spec.cells

    def place(spec: Spec) -> tuple[int | None, int]:
        return spec.section.position, spec.asked.turn.position

    types: dict[tuple[int | None, int], MazeStyle] = {}
    for spec in sorted(specs, key=youth):
        model = types.get(place(spec), spec.style)
        types[place(spec)] = model._replace(text_size=min(model.text_size, spec.style.text_size))
    return [replace(spec, style=spec.style.in_type_of(types[place(spec)])) for spec in specs]


def _without_stars(spec: Spec) -> Spec:
    """Unless the job asks for them."""
    return spec if spec.style.stars else replace(spec, style=spec.style._replace(stars=False))


def _specs_for(pupil: Pupil, task: Task) -> Iterator[Spec]:
    job, number = task.job, task.job.first_number
    uses, redone, dealer = Counter[str](), Counter(job.redo), Dealer()
    sections = sections_of(job, pupil.group)
    alone = sum(section.total for section in sections) == 1 and "first_number" not in job.model_fields_set
    for section in sections:
        run = _Run(job, section, pupil, dealer)
        for position in range(section.total):
            with task.blame(section.position, pupil.shown and f"for {pupil.shown}", pupil.group):
                spec = run.spec(number, Turn(position, section.total))
            key = maze_key(task.seed, pupil, spec.design_key, uses[spec.design_key], redone[number])
            yield replace(spec, number=number, seed_key=key, alone=alone)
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


class _Run:
    """One pupil's specs in one section. What comes round again is worked out once."""

    def __init__(self, job: Job, section: Section, pupil: Pupil, dealer: Dealer) -> None:
        self.job, self.section, self.pupil, self.dealer = job, section, pupil, dealer
        self.mazes = keys_for(pupil, section.mazes, job)
        self.period = _period(self.mazes, section.style) or section.total
        self._plain: dict[int, Spec] = {}
        self._shaped: dict[Hashable, tuple[Asked, Design]] = {}

    def spec(self, number: int, turn: Turn) -> Spec:
        phase = turn.position % self.period
        if phase not in self._plain:
            asked = Asked(self.mazes, turn, self._placeholders(number, turn))
            self._plain[phase] = self._spec(number, turn, asked, self._design(asked), {})
        plain = self._plain[phase]
        return self._themed(plain, self.section.theme, number, turn) if self.section.theme else plain

    def _themed(self, plain: Spec, theme: "Theme", number: int, turn: Turn) -> Spec:
        job, mazes, recipe = self.job, self.mazes, plain.design.recipe
        level = (
            LOWEST if recipe.tracing else aim_of(mazes, turn).level or max(LOWEST, level_of(plain.cells / 2))
        )
        values = self.dealer.deal(theme, level, (turn(mazes.shape), *mazes.scenery))
        shaping = shaping_of(values, mazes, turn, plain.design, job.paper)
        key = turn.position % self.period, *shaping.items()
        if key not in self._shaped:
            self._shaped[key] = self._reshaped(plain, shaping)
        asked, design = self._shaped[key]
        wanted = partial(shaping_of, values, mazes, turn, plain.design, None)

        def taking(names: list[str]) -> Spec:
            keys = mazes.model_copy(update={name: value for name, value in wanted().items() if name in names})
            own = plain.asked._replace(keys=keys)
            shaped = self._design(own)._replace(least_corridor=LEAST_THEMED) if names else plain.design
            return self._dressed(plain, number, turn, values, own, shaped, names)

        taken = [] if asked is plain.asked else list(shaping)
        spec = self._dressed(plain, number, turn, values, asked, design, taken)
        return replace(spec, theming=Theming(mazes, wanted, taken, taking))

    def _dressed(
        self,
        plain: Spec,
        number: int,
        turn: Turn,
        values: Values,
        asked: Asked,
        design: Design,
        taken: list[str],
    ) -> Spec:
        job, mazes = self.job, self.mazes
        dress = dress_of(values, job, mazes, self.section.style, turn, design)
        if "scenery" in taken:
            cast = dress.get("start", plain.style.start), dress.get("finish", plain.style.finish)
            design = without_scenery(design, cast)
        return self._spec(number, turn, asked, design, dress)

    def _reshaped(self, plain: Spec, shaping: Values) -> tuple[Asked, Design]:
        corridor_alone = {name: shaping[name] for name in shaping.keys() & {"corridor"}}
        for update in filter(None, (shaping, corridor_alone)):
            asked = plain.asked._replace(keys=self.mazes.model_copy(update=update))
            with suppress(JobError):
                if design := if_roomy(self._design(asked), asked, self.job.paper):
                    return asked, design
        return plain.asked, plain.design

    def _placeholders(self, number: int, turn: Turn) -> dict[str, str]:
        # The maze does not exist yet, so its shape and its word get the level that is asked for.
        level = aim_of(self.mazes, turn).level or LEVELS["medium"]
        values = placeholders(self.job, self.section, self.pupil, number, turn(self.mazes.algorithm), level)
        # A whole name would be too long to spell, or to cross, for the child who bears it.
        return values | {"name": self.pupil.given} if self.pupil.given else values

    def _design(self, asked: Asked) -> Design:
        font = asked.turn(self.section.style.font)  # never a theme's, which may drop out
        return design_for(asked, self.job.paper, font, self.job.language)

    def _spec(self, number: int, turn: Turn, asked: Asked, design: Design, dress: Values) -> Spec:
        """`dress` holds a theme's style, label and instructions."""
        job, mazes, recipe = self.job, self.mazes, design.recipe
        shows = job.answers.show or ("arrows" if recipe.ends == "none" else "path")
        if recipe.ends == "none" and shows == "path":
            raise JobError("a maze with ends: none has no one path to show; use show: arrows", "answers.show")
        cells = TILINGS[recipe.grid].cell_count(recipe.blueprint().size)
        if cells > MOST_CELLS:
            raise JobError(
                f"a maze may have at most {MOST_CELLS:,} cells; use a bolder shape", "shape", "reveal"
            )
        keys = self.section.style
        if dress:
            keys = keys.model_copy(update={name: (dress[name],) for name in dress.keys() & MazeStyle._fields})
        style = MazeStyle.of(keys, turn, job)
        if rule := design.kind.rule:
            style = style._replace(in_rule=rule.pictures)
        return Spec(
            number=number,
            section=self.section,
            pupil=self.pupil,
            design=design,
            design_key=design_key(design, job.paper),
            style=style.for_age(ages.first if (ages := turn(mazes.age)) else None, recipe).for_steps(
                design.steps
            ),
            shows=None if job.answers_place == "none" else shows,
            label=dress.get("label", turn(mazes.label)),
            instructions=dress.get("instructions", turn(mazes.instructions)),
            cells=cells,
            asked=asked,
        )
