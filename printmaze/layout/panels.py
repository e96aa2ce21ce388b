"""One maze in its slot: label, stars, instructions, the maze itself, blanks and a note."""

from functools import lru_cache

from printmaze.drawing.marks import Mark
from printmaze.errors import JobError
from printmaze.job.model import Job
from printmaze.job.values import MM
from printmaze.layout.blanks import Blanks
from printmaze.layout.box import Box
from printmaze.layout.fit import too_narrow
from printmaze.layout.placing import Placement
from printmaze.layout.symbols import STARS_WIDTH, stars
from printmaze.layout.typesetting import LEADING, NO_TEXT, QUIET, Typesetter
from printmaze.mazes.difficulty import stars_of
from printmaze.puzzles.briefs import Look, placeholders, substitute
from printmaze.puzzles.making import Puzzle

DIRECTION_MARKS = {False: "\u200e", True: "\u200f"}
LEAST_ITEM = 9  # points, on a puzzle
LEAST_ARROW = 3.4  # points of opening, for an arrow to stay clear of the walls
LEAST_OPENING = 0.9  # points; ink spreads, and would close anything less


class Voice:
    """A job's words and type."""

    def __init__(self, job: Job) -> None:
        self.job = job
        self.word = lru_cache(None)(job.word)
        self._setter = lru_cache(None)(lambda font, least: Typesetter(font, least, job.right_to_left))

    def setter(self, look: Look | None = None) -> Typesetter:
        style = self.job.style
        return (
            self._setter(look.font, look.text_size)
            if look
            else self._setter(style.font[0], style.text_size[0])
        )

    def fill(self, template: str, puzzle: Puzzle, **more: str) -> str:
        if "{" not in template:
            return template
        brief = puzzle.brief
        values = placeholders(
            self.job,
            brief.part,
            brief.owner,
            brief.number,
            brief.order.recipe.algorithm,
            puzzle.maze.score.level,
        )
        return substitute(template, values | more)

    def label(self, puzzle: Puzzle) -> str:
        template = puzzle.brief.label
        return (
            f"{self.word('maze')} {puzzle.brief.number}" if template is None else self.fill(template, puzzle)
        )


class Panel:
    def __init__(
        self, voice: Voice, puzzle: Puzzle, slot: Box, solved: bool, note: str = "", bare: bool = False
    ) -> None:
        """`note` is the small print. A `bare` panel has no words but its trail's."""
        brief, look = puzzle.brief, puzzle.brief.look
        self.puzzle, self.slot, self.solved = puzzle, slot, solved
        self.setter = setter = voice.setter(look)
        if min(slot.width, slot.height) < 4 * setter.least:
            raise self._no_room()
        size = (
            setter.body if slot.width > 16 * setter.body and slot.height > 10 * setter.body else setter.small
        )
        label = instructions = ""
        if not bare:
            label = voice.label(puzzle)
            if solved:  # a key must say whose it is, even if its puzzle has no label
                label = label or f"{voice.word('maze')} {brief.number}"
                if brief.owner.shown not in label:  # the mark keeps a name from setting the line's direction
                    mark = DIRECTION_MARKS[setter.right_to_left]
                    label = f"{mark}{brief.owner.shown} · {label}"
            else:
                instructions = voice.fill(brief.instructions, puzzle)

        self.star = 0 if solved or bare or look.stars is False else min(size, slot.width / 3 / STARS_WIDTH)
        self.note = setter.block(note, setter.small, slot.width)
        self.beside = self.star * STARS_WIDTH
        self.note_on_top = (
            setter.bold.line(label).width + 3
        ) * size + self.beside + self.note.width < slot.width
        if self.note_on_top and note:
            self.beside += self.note.width + size * bool(self.star)
        self.label = setter.block(
            label, size, slot.width - (self.beside and self.beside + size), slot.height / 6, True
        )
        self.instructions = setter.block(instructions, size, slot.width, slot.height / 5)
        self.blanks = puzzle.trail and Blanks(
            puzzle.trail, voice.word(puzzle.trail.kind), slot, setter, solved
        )

        self.label_height = max(self.label.height, LEADING * self.star, self.note.height * self.note_on_top)
        self.head = self.label_height + self.instructions.height
        self.foot = (self.blanks.height if self.blanks else 0) + (0 if self.note_on_top else self.note.height)
        area = slot.trimmed(self.head + size / 2 * bool(self.head), self.foot + size / 4 * bool(self.foot))
        if area.height < 3 * setter.least:
            raise self._no_room()
        words = voice.word("start"), voice.word("finish")
        self.placement = Placement(puzzle.figure, look, area, setter, words, solved, brief.order.crayon, bare)

    @property
    def slack(self) -> float:
        """How far the words could move in from each side of the slot, to line up with the maze."""
        words = self.label.width + self.beside + self.label.size, self.instructions.width, self.note.width
        return max(0, self.slot.width - max(self.placement.box.width, *words)) / 2

    def marks(self, indent: float = 0) -> list[Mark]:
        self._check()
        setter, slot = self.setter, self.slot.inset(indent, 0)
        marks = self.label.marks(slot, setter.start)
        if self.star:
            left = slot.left if setter.right_to_left else slot.right - self.star * STARS_WIDTH
            recipe = self.puzzle.brief.order.recipe
            count = stars_of(recipe.target or self.puzzle.maze.score.level)
            marks += stars(
                count,
                complex(left, slot.top + 0.64 * max(self.label.size, self.star)),
                self.star,
                setter.right_to_left,
            )
        if self.instructions is not NO_TEXT:
            marks += self.instructions.marks(slot.trimmed(self.label_height), setter.start)
        marks += self.placement.marks()
        if self.blanks:
            marks += self.blanks.marks(self.slot.trimmed(slot.height - self.foot))
        if self.note_on_top:
            slot = slot.inset(self.beside - self.note.width, 0).trimmed(
                max(self.label.size, self.star, self.note.size) - self.note.size
            )
        else:
            slot = slot.trimmed(slot.height - self.note.height)
        return marks + self.note.marks(slot, setter.end, QUIET)

    def snug(self) -> Box:
        """The slot without the paper that the maze leaves unused."""
        spare = self.placement.spare
        return self.slot.inset(0 if self.blanks else spare.real / 2, spare.imag / 2)

    @property
    def legible(self) -> bool:
        """Whether a key of this size is still easy to read."""
        placement, figure = self.placement, self.puzzle.figure
        roomy = figure.tube or figure.shows == "arrows"
        wide = (figure.pitch if roomy else figure.opening) * placement.scale >= (3 if roomy else 1.5) * MM
        return (
            wide
            and placement.corridor >= self.puzzle.brief.order.corridor / 2
            and (not figure.items or placement.item_size >= self.setter.least)
        )

    def _no_room(self) -> JobError:
        return JobError(
            f"the page leaves no room for a {'key' if self.solved else 'maze'}; use fewer a page, "
            "a larger page, smaller margins, less text or a smaller text_size",
            *("answers.per_page",) * self.solved,
            "per_page",
            "page.margins",
            "style.text_size",
        )

    def _check(self) -> None:
        placement, brief = self.placement, self.puzzle.brief
        if not self.solved:
            if placement.corridor < brief.order.corridor - 0.005:
                raise too_narrow(brief, placement.corridor, self.puzzle.maze.blueprint.size)
            least = max(LEAST_ITEM, self.setter.least)
            if self.puzzle.trail and placement.item_size < least:
                raise JobError(
                    f"the trail's items would be {max(0, placement.item_size):.1f}pt, and need {least:g}pt; "
                    "use a lower difficulty, a smaller size, a simpler shape or fewer mazes a page",
                    "trail",
                )
        arrows = self.solved and self.puzzle.figure.shows == "arrows"
        if placement.opening < (LEAST_ARROW if arrows else LEAST_OPENING):
            if self.solved:
                raise JobError(
                    "the keys would be too small to read; use answers.per_page: auto, or a lower difficulty",
                    "answers.per_page",
                    "size",
                    "difficulty",
                )
            raise JobError(
                "the walls would close the corridors; use a thinner wall_width or a wider corridor",
                "style.wall_width",
                "corridor",
            )
        if self.solved and (brief.look.solution_width or 0) > placement.opening:
            raise JobError(
                f"the solution would cover the walls; make it thinner than {placement.opening:.1f}pt",
                "style.solution_width",
            )
