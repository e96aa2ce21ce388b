"""The spec that a job alone gives, made over by the values of its theme that fall to it."""

from collections import Counter
from collections.abc import Hashable, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from printmaze.errors import JobError
from printmaze.job.model import Job
from printmaze.job.model.theme import Theme, ThemeKeys
from printmaze.mazes.difficulty import LOWEST, level_of
from printmaze.puzzles.designs import Design, design_for
from printmaze.puzzles.specs import Spec, spec_of
from printmaze.puzzles.theme.clashes import ThemeValues, dress_of, is_roomy, shaping_of
from printmaze.units import MM

LEAST_THEMED = 1.5 * MM  # nobody typed such a maze, so wide margins narrow it where they would refuse another
PAIRED = ("start", "finish", "instructions")


class Theming(NamedTuple):
    """A theme's shaping keys drop out on some pages. A locked maze keeps those that it had."""

    job: Job
    plain: Spec
    values: ThemeValues
    taken: list[str]  # the shaping keys that the page has room for

    @property
    def wanted(self) -> ThemeValues:
        """Its shaping keys, whatever the page."""
        return shaping_of(self.values, self.plain, None)

    def taking(self, names: Sequence[str]) -> Spec:
        """The same place, with other shaping keys taken."""
        shaping = {name: value for name, value in self.wanted.items() if name in names}
        design = _shaped(self.plain, shaping, self.job) if names else self.plain.design
        return self._replace(taken=list(names)).spec(design)

    def spec(self, design: Design) -> Spec:
        plain = self.plain
        dress = dress_of(self.values, self.job, plain, design)
        if "scenery" in self.taken:  # hero and prize stand only once on their page
            cast = dress.get("start", plain.style.start), dress.get("finish", plain.style.finish)
            stock = tuple(picture for picture in design.recipe.scenery if picture not in cast)
            if stock:  # an empty one would change the maze
                design = design._replace(recipe=replace(design.recipe, scenery=stock))
        spec = spec_of(self.job, plain.section, plain.pupil, plain.asked, design, dress)
        return replace(spec, theming=self)


class ThemedSpecs:
    """Those of one copy, in their order. A list moves on whenever it is used, so no section starts afresh."""

    def __init__(self, job: Job) -> None:
        self._job, self._uses = job, Counter[object]()
        self._fitted: dict[Hashable, tuple[list[str], Design]] = {}

    def next(self, plain: Spec, theme: Theme) -> Spec:
        asked = plain.asked
        level = LOWEST if plain.design.recipe.tracing else asked.level
        level = level or max(LOWEST, level_of(plain.cells / 2))
        values = self._values(theme, level, (asked.shape, *asked.scenery))
        shaping = shaping_of(values, plain, self._job.paper)
        key = plain, *shaping.items()
        if key not in self._fitted:
            self._fitted[key] = self._fit(plain, shaping)
        taken, design = self._fitted[key]
        return Theming(self._job, plain, values, taken).spec(design)

    def _values(self, theme: Theme, level: float, taken: tuple[object, ...]) -> ThemeValues:
        """`taken` are pictures that the job puts on the page, which should not also be hero or prize."""
        layers: list[ThemeKeys] = [theme]
        if variant := theme.variant(level):
            turn = self._turn(id(theme))
            layers += [variant, variant.turns[turn % len(variant.turns)]] if variant.turns else [variant]
        blocks = (block for layer in layers for block in (layer.mazes, layer.style))
        lists = {name: getattr(block, name) for block in blocks for name in sorted(block.model_fields_set)}

        def next_of(name: str) -> object:
            return lists[name][self._turn(name, id(lists[name])) % len(lists[name])]

        values: ThemeValues = {name: next_of(name) for name in lists if name != "scenery"}
        for _ in lists.get("start", ()):
            if not {values["start"], values.get("finish")} & ({values.get("shape"), *taken} - {None}):
                break
            values |= {name: next_of(name) for name in PAIRED if name in lists}
        if stock := lists.get("scenery"):
            values["scenery"] = stock
        return values

    def _turn(self, *key: object) -> int:
        """How often it was used before."""
        self._uses[key] += 1
        return self._uses[key] - 1

    def _fit(self, plain: Spec, shaping: ThemeValues) -> tuple[list[str], Design]:
        """With all of the shaping keys if there is room, or else with the corridor alone, or with none."""
        corridor_alone = {name: shaping[name] for name in shaping.keys() & {"corridor"}}
        for keys in filter(None, (shaping, corridor_alone)):
            with suppress(JobError):
                design = _shaped(plain, keys, self._job)
                if is_roomy(design, plain.asked._replace(**keys), self._job.paper):
                    return list(shaping), design
        return [], plain.design


def _shaped(plain: Spec, shaping: ThemeValues, job: Job) -> Design:
    return design_for(plain.asked._replace(**shaping), job.paper)._replace(least_corridor=LEAST_THEMED)
