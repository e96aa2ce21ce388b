"""The top level of a job."""

from pathlib import Path
from typing import Annotated, Any

from pydantic import ModelWrapValidatorHandler, model_validator
from pydantic.json_schema import WithJsonSchema

from printmaze.job.data import Typed
from printmaze.job.model.answers import ANSWERS_PLACE, Answers, placed
from printmaze.job.model.block import OR_A_SWITCH, Block, TextValue, key, on_or_off, short_form
from printmaze.job.model.book import Book
from printmaze.job.model.mazes import MazeKeys, SectionKeys
from printmaze.job.model.page import PageSetup, all_round
from printmaze.job.model.pupils import Groups, Roster, in_a_file
from printmaze.job.model.redo import Redo
from printmaze.job.model.style import StyleKeys
from printmaze.job.values.base import ANY_NUMBER_OF, Seldom, ValueType, choice, exactly, unknown
from printmaze.job.values.files import FILE, OUTPUT, THEME
from printmaze.job.values.numbers import PAPER, number
from printmaze.job.values.text import SEED, TEXT
from printmaze.job.words import LANGUAGES, RIGHT_TO_LEFT, built_in, substitute

# Blocks whose keys merge, under `extends` and `--set`, each with the meaning of its short form.
MERGING: dict[str, Any] = {
    **dict.fromkeys(("page", "mazes", "style", "words")),
    "page.margins": all_round,
    "answers": placed,
    "roster": in_a_file,
    "book": on_or_off,
    "book.cover": on_or_off,
}
COLORS = ("ground", "background", "accent", "wall_color", "solution_color")


def _word(name: Typed) -> str:
    if name not in built_in("en"):
        raise unknown(name, built_in("en"))
    return str(name)


Words = Annotated[
    dict[Annotated[str, ValueType(_word, {})], TextValue],
    WithJsonSchema(exactly(dict.fromkeys(built_in("en"), TEXT.schema))),
]


class Job(Block):
    """A printmaze job. Every key is optional."""

    title: TextValue = key("The title", "none")
    subtitle: TextValue = key("Shown under the title", "none")
    author: TextValue = key("The author", "none")
    volume: TextValue = key("A number or text, for the title page, cover and spine", "none")
    theme: Annotated[Any, THEME] = key("A name from `printmaze list themes`, or a theme file")
    seed: Annotated[str | None, SEED] = key("A whole number, any word, or random")
    output: Annotated[Path | None, OUTPUT] = key("The PDF's path")
    language: Annotated[str, choice(LANGUAGES)] = key("Built-in words and reading direction", "en")
    words: Words = key("Replacements for built-in words", {})
    page: PageSetup = key("Paper, margins, header and footer", {})
    mazes: MazeKeys = key("How many mazes, how hard, and of what kind", {})
    style: StyleKeys = key("Walls, markers and type", {})
    answers: Annotated[Answers, short_form(placed, ANSWERS_PLACE.schema)] = key("The answer keys", {})
    book: Annotated[Book | None, Seldom(), OR_A_SWITCH] = key("Makes the job a book")
    sections: Annotated[tuple[SectionKeys, ...], Seldom(), ANY_NUMBER_OF] = key(
        "Runs of mazes, each with its own keys", ()
    )
    roster: Roster = key("Names, or a CSV or spreadsheet file of them", ())
    groups: Groups = key("Names, each with keys of `mazes` for the pupils in it", {})
    first_number: Annotated[int, number(0, 1_000_000, whole=True)] = key("The first maze's number", "1")
    redo: Redo = key("Mazes to replace, by number or as {code: K7QX}", ())
    # These two are spent while loading. They stand here for the schema.
    extends: Annotated[Path | None, FILE] = key("A job file whose keys this one overrides")
    matrix: dict[str, list[Any]] = key("Dotted keys with lists of values: one PDF for each combination", {})

    @model_validator(mode="wrap")
    @classmethod
    def _with_theme(cls, data: object, validate: ModelWrapValidatorHandler["Job"]) -> "Job":
        job = validate(data)
        return job.theme.under(job) if job.theme else job

    @property
    def volume_line(self) -> str:
        """A bare number gets its word."""
        volume = self.volume
        return substitute(self.word("volume"), {"volume": volume}) if volume.isdecimal() else volume

    @property
    def black_ink(self) -> bool:
        """Whether a press prints the book's inside pages without colour."""
        return bool(self.book and self.commercial and not self.book.in_color)

    def art_for(self, themes_own: str | None) -> str:
        """How a theme's pictures are drawn, where the job does not say."""
        art = themes_own or "color"
        return "grey" if art == "color" and self.black_ink else art

    def printable(self, themes_own: dict[str, Any], art: str) -> dict[str, Any]:
        """A theme's style, without its colours if they would not print or photocopy."""
        if art in ("color", "none") and not self.black_ink:
            return themes_own
        return {name: value for name, value in themes_own.items() if name not in COLORS}

    @property
    def printer(self) -> str:
        return self.book.printer if self.book else "home"

    @property
    def commercial(self) -> bool:
        """Whether a print-on-demand vendor prints it."""
        return self.printer not in ("home", "download")

    @property
    def paper(self) -> tuple[float, float]:
        """The size of a page. Half a sheet stands the same way up as a whole one."""
        width, height = self._whole_sheet
        if self.page.per_sheet == 2:
            return (height / 2, width) if width <= height else (height, width / 2)
        return (width / 2, height / 2) if self.page.per_sheet == 4 else (width, height)

    @property
    def key_paper(self) -> tuple[float, float]:
        """A teacher's keys are not cut apart. After the puzzles, they lie as those sheets do."""
        (width, height), (columns, rows) = self.paper, self.pieces
        whole = {"separate": self._whole_sheet, "end": (columns * width, rows * height)}
        return whole.get(self.answers_place, self.paper)

    @property
    def pieces(self) -> tuple[int, int]:
        """The columns and rows of pages on a sheet."""
        width, height = self._whole_sheet
        return {1: (1, 1), 2: (2, 1) if width <= height else (1, 2), 4: (2, 2)}[self.page.per_sheet]

    @property
    def _whole_sheet(self) -> tuple[float, float]:
        size = self.page.size or PAPER.parse(Typed("letter" if self.commercial else "a4"))
        if self.page.orientation == "portrait":
            return min(size), max(size)
        if self.page.orientation == "landscape":
            return max(size), min(size)
        return size

    @property
    def two_sided(self) -> bool:
        return self.page.sides == 2 if self.page.sides else bool(self.book and not self.book.is_download)

    @property
    def answers_place(self) -> str:
        return self.answers.place or ("separate" if self.roster else "end")

    @property
    def right_to_left(self) -> bool:
        return self.language in RIGHT_TO_LEFT

    def word(self, name: str) -> str:
        return self.words.get(name, built_in(self.language)[name])
