"""A job's words and type."""

from functools import cache

from printmaze.job.model import Job
from printmaze.job.words import substitute
from printmaze.layout.typesetting import Typesetter
from printmaze.puzzles.briefs import Look, placeholders
from printmaze.puzzles.making import Puzzle

DIRECTION_MARKS = {False: "\u200e", True: "\u200f"}


class Voice:
    def __init__(self, job: Job) -> None:
        self.job = job
        self.word = cache(job.word)
        self._setter = cache(Typesetter)

    def setter(self, look: Look | None = None) -> Typesetter:
        """For one maze's style, or by default the job's."""
        style = self.job.style
        font, least = (look.font, look.text_size) if look else (style.font[0], style.text_size[0])
        return self._setter(font, least, self.job.right_to_left)

    def fill(self, template: str, puzzle: Puzzle, **more: str) -> str:
        if "{" not in template:
            return template
        brief, level = puzzle.brief, puzzle.maze.score.level
        algorithm = brief.order.recipe.algorithm
        values = placeholders(self.job, brief.part, brief.owner, brief.number, algorithm, level)
        return substitute(template, values | more)

    def label(self, puzzle: Puzzle) -> str:
        template = puzzle.brief.label
        return self._numbered(puzzle) if template is None else self.fill(template, puzzle)

    def key_label(self, puzzle: Puzzle) -> str:
        """A key must say whose it is, even if its puzzle has no label."""
        label, name = self.label(puzzle) or self._numbered(puzzle), puzzle.brief.owner.shown
        if not name or ("{name}" in (puzzle.brief.label or "") and name == puzzle.brief.owner.name):
            return label
        # The mark keeps a name in another script from setting the line's direction.
        return f"{DIRECTION_MARKS[self.job.right_to_left]}{name} · {label}"

    def _numbered(self, puzzle: Puzzle) -> str:
        return f"{self.word('maze')} {puzzle.brief.number}"
