"""A job's words and type."""

from functools import cache

from printmaze.graphics.pictures import is_picture
from printmaze.graphics.text import GAPS
from printmaze.job.model import Job
from printmaze.job.words import substitute
from printmaze.layout.typesetting import Typesetter
from printmaze.mazes.difficulty import TRACING
from printmaze.puzzles.kinds.kind import Directions
from printmaze.puzzles.puzzle import Sketch
from printmaze.puzzles.specs import Spec, placeholders
from printmaze.puzzles.style import MazeStyle

DIRECTION_MARKS = {False: "\u200e", True: "\u200f"}
TYPE_SIZES = {6: 23, 8: 20}  # points, for children under each age
PICTURED = 19  # points, for older ones, so that the pictures in a sentence can be made out


def joined(*parts: str) -> str:
    return " · ".join(filter(None, parts))


class Wording:
    def __init__(self, job: Job) -> None:
        self.job, self.right_to_left = job, job.right_to_left
        self.word = cache(job.word)
        self._setter = cache(Typesetter)
        self.ends = job.word("start"), job.word("finish")  # for markers that are words
        self._own_style = MazeStyle.of(job.style)
        self._of_book = {"title": job.title, "subtitle": job.subtitle, "author": job.author}

    def setter(self, style: MazeStyle | None = None) -> Typesetter:
        """For one maze's style, or by default the job's."""
        style = style or self._own_style
        return self._setter(style.font, style.text_size, self.right_to_left, style.heading_font, style.accent)

    def child_size(self, spec: Spec) -> float:
        """Of a young child's type, or 0. It goes by the section's age, so a class's sheets look alike."""
        years = spec.section.years or max(TYPE_SIZES)
        pictured = "{start}" in spec.instructions and is_picture(spec.style.start)
        if self.job.groups:  # a theme's sentences vary by level, but the size must not
            pictured = bool(spec.section.theme)
        size = next((size for age, size in TYPE_SIZES.items() if years < age), PICTURED if pictured else 0)
        return max(size, self.setter(spec.style).body) if size else 0

    def fill_book(self, template: str) -> str:
        """For words that belong to no one maze."""
        return substitute(template, self._of_book)

    def fill(self, template: str, puzzle: Sketch, **more: str) -> str:
        if "{" not in template:
            return template
        spec, level = puzzle.spec, puzzle.measured_level
        algorithm = spec.design.recipe.algorithm
        values = placeholders(self.job, spec.section, spec.pupil, spec.number, algorithm, level)
        if spec.design.recipe.tracing:
            values["difficulty"] = self.word(TRACING)
        return substitute(template, self._of_book | values | more)

    def instructions(self, puzzle: Sketch, child: bool = False) -> str:
        """A hidden picture stays hidden unless the solver is told to shade the way."""
        spec = puzzle.spec
        is_typed = "instructions" in spec.section.mazes.model_fields_set
        if spec.design.recipe.reveal and not is_typed:
            return self.word("reveal")
        if (rule := spec.design.kind.rule) and "instructions" not in spec.asked.typed:
            return self._stated(rule)
        template, style = spec.instructions, spec.style
        # With nothing else to say, a young child's page tells its story.
        if child and not template and not is_typed and not puzzle.exercise:
            has_pictures = puzzle.figure.start and is_picture(style.start) and is_picture(style.finish)
            template = self.word("help_find") if has_pictures else ""
        return self._with_ends(template, puzzle)

    def prompt(self, spec: Spec) -> str:
        """What a trail tells its solver."""
        if not spec.design.kind.prompt:
            return ""
        (word, rule, values), own = spec.design.kind.prompt, self.job.words
        # A job's own sentence may be in another language, so no built-in one is put before it.
        names = [rule, word] if rule and (rule in own or word not in own) else [word]
        return substitute(" ".join(map(self.word, names)), dict(values))

    def label(self, puzzle: Sketch) -> str:
        template = puzzle.spec.label
        return self._numbered(puzzle) if template is None else self._with_ends(template, puzzle)

    def key_label(self, puzzle: Sketch) -> str:
        """A key must say whose it is, even if its puzzle has no label."""
        label, pupil = self.label(puzzle) or self._numbered(puzzle), puzzle.spec.pupil
        is_named = "{name}" in (puzzle.spec.label or "") and pupil.shown == pupil.name
        # Keys in any other place are handed out with the sheets.
        group = pupil.group.spelled if self.job.answers_place in ("separate", "end") else ""
        if not pupil.shown or (is_named and not group):
            return label
        line = joined(label, group) if is_named else joined(pupil.shown, group, label)
        # The mark keeps a name in another script from setting the line's direction.
        return DIRECTION_MARKS[self.right_to_left] + line

    def _stated(self, rule: Directions) -> str:
        gaps = dict(zip(rule.pictures, GAPS[2:], strict=False))  # the first two are the start's and finish's
        comma = " " if len(gaps) == len(rule.items) else "، " if self.job.language == "ar" else ", "
        items = comma.join(gaps.get(item, str(item)) for item in rule.items)
        return substitute(self.word(rule.word), {"items": items})

    def _with_ends(self, template: str, puzzle: Sketch) -> str:
        """A start or a finish that is a picture leaves a gap for it, and any other is named."""
        if "{start}" not in template and "{finish}" not in template:
            return self.fill(template, puzzle)
        markers = {"start": puzzle.spec.style.start, "finish": puzzle.spec.style.finish}
        ends = {
            end: gap if is_picture(marker) else self.word(end)
            for (end, marker), gap in zip(markers.items(), GAPS, strict=False)
        }
        text = self.fill(template, puzzle, **ends)
        # With no letters to set its direction, a line takes the page's.
        return text if any(map(str.isalpha, text)) else DIRECTION_MARKS[self.right_to_left] + text

    def _numbered(self, puzzle: Sketch) -> str:
        return "" if puzzle.spec.alone else f"{self.word('maze')} {puzzle.spec.number}"
