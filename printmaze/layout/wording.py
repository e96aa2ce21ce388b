"""A job's words and type."""

from functools import cache

from printmaze.job.model import Job
from printmaze.job.words import substitute
from printmaze.layout.typesetting import Typesetter
from printmaze.mazes.difficulty import TRACING
from printmaze.puzzles.puzzle import Sketch
from printmaze.puzzles.specs import placeholders
from printmaze.puzzles.style import MazeStyle

DIRECTION_MARKS = {False: "\u200e", True: "\u200f"}


class Wording:
    def __init__(self, job: Job) -> None:
        self.job = job
        self.word = cache(job.word)
        self._setter = cache(Typesetter)

    def setter(self, style: MazeStyle | None = None) -> Typesetter:
        """For one maze's style, or by default the job's."""
        keys = self.job.style
        font, least = (style.font, style.text_size) if style else (keys.font[0], keys.text_size[0])
        return self._setter(font, least, self.job.right_to_left)

    def fill(self, template: str, puzzle: Sketch, **more: str) -> str:
        if "{" not in template:
            return template
        spec, level = puzzle.spec, puzzle.measured_level
        algorithm = spec.design.recipe.algorithm
        values = placeholders(self.job, spec.section, spec.pupil, spec.number, algorithm, level)
        if spec.design.recipe.tracing:
            values["difficulty"] = self.word(TRACING)
        return substitute(template, values | more)

    def instructions(self, puzzle: Sketch) -> str:
        """A hidden picture stays hidden unless the solver is told to shade the way."""
        spec = puzzle.spec
        if spec.design.recipe.reveal and "instructions" not in spec.section.mazes.model_fields_set:
            return self.word("reveal")
        return self.fill(spec.instructions, puzzle)

    def label(self, puzzle: Sketch) -> str:
        template = puzzle.spec.label
        return self._numbered(puzzle) if template is None else self.fill(template, puzzle)

    def key_label(self, puzzle: Sketch) -> str:
        """A key must say whose it is, even if its puzzle has no label."""
        label, name = self.label(puzzle) or self._numbered(puzzle), puzzle.spec.pupil.shown
        if not name or ("{name}" in (puzzle.spec.label or "") and name == puzzle.spec.pupil.name):
            return label
        # The mark keeps a name in another script from setting the line's direction.
        return f"{DIRECTION_MARKS[self.job.right_to_left]}{name} · {label}"

    def _numbered(self, puzzle: Sketch) -> str:
        return f"{self.word('maze')} {puzzle.spec.number}"
