"""The job format. One model gives validation, the JSON Schema, and the keys that the reference must list."""

import re
from pathlib import Path
from typing import Annotated, Any, Self, TypeVar

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, model_validator
from pydantic.json_schema import SkipJsonSchema, WithJsonSchema

from printmaze.graphics.marks import Color
from printmaze.graphics.pictures import Picture
from printmaze.grids.tilings import TILINGS, Size
from printmaze.job import values as types
from printmaze.job.data import Typed, is_absent, keyword
from printmaze.job.roster import read_roster
from printmaze.job.values import (
    ANY_NUMBER_OF,
    ONE_OR_MORE,
    SWITCHES,
    Lettering,
    Shorthand,
    choice,
    length,
    number,
)
from printmaze.job.words import LANGUAGES, built_in
from printmaze.mazes.algorithms import GRAPH_ALGORITHMS
from printmaze.mazes.difficulty import LEVELS
from printmaze.mazes.ends import ENDS
from printmaze.mazes.loops import Loops
from printmaze.mazes.row_algorithms import ROW_ALGORITHMS
from printmaze.mazes.weave import MOST_WEAVE

MOST_MAZES = 10_000
MOST_PUPILS = 5_000
MATTER = ("title", "copyright", "belongs-to", "instructions", "contents")
PLACES = ("end", "section", "next", "separate", "none")
SIDES = ("top", "bottom", "inner", "outer")
ON_WHEN_PRESENT = ("book", "cover", "counting", "sums")

T = TypeVar("T")
Rotating = Annotated[tuple[T, ...], ONE_OR_MORE]  # a list's values take turns, maze by maze
Text = Annotated[str, types.TEXT]
Switch = Annotated[bool | None, types.SWITCH]
Length = Annotated[float | None, length()]
Level = Annotated[float, types.LEVEL]
Years = Annotated[float, number(2, 120)]
Whole = Annotated[int, number(-100_000, 100_000, whole=True)]
OptionalColor = Annotated[Color | None, types.COLOR]
Outline = Annotated[Picture | Lettering | None, types.SHAPE]
Marker = Annotated[Picture | None, types.picture("arrow", "dot", "word")]
Pen = Annotated[float | None, length(0.05, 72)]


def key(about: str, default: object = None, name: str | None = None) -> Any:
    """A key of the job. A default of text or a number is written as a user would type it."""
    typed: Any = isinstance(default, str | dict)
    return Field(default, description=about, validate_default=typed, alias=name)


def unset(about: str) -> Any:
    """A rotating key with no default of its own."""
    return Field(default_factory=lambda: (None,), description=about)


class Block(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, defer_build=True)

    @model_validator(mode="before")
    @classmethod
    def _without_blanks(cls, data: object) -> object:
        """A key with nothing after it is as good as absent."""
        if isinstance(data, Typed) and data.lost and not data:
            return {}  # there was only a comment
        if not isinstance(data, dict):
            return data
        names = {field.alias or name for name, field in cls.model_fields.items()}
        return {
            name: value
            for name, value in data.items()
            if not is_absent(value) or name not in names or (name in ON_WHEN_PRESENT and value is not None)
        }

    def overridden_by(self, other: "Block") -> Self:
        given = other.model_fields_set & type(self).model_fields.keys()
        return self.model_copy(update={name: getattr(other, name) for name in given})


def _is_off(value: object) -> bool:
    return value is None or (isinstance(value, str) and SWITCHES.get(keyword(value)) is False)


def _short(expand: Any, schema: types.Schema) -> Shorthand:
    """A block that may be written as one value."""
    return Shorthand(lambda value: expand(value) if isinstance(value, str) else value, schema)


def _both_ends(value: str) -> object:
    end = "|".join([r"\d[\d.]*", *LEVELS])
    if ends := re.fullmatch(f"({end})(?: *[-–] *| to )({end})", value[:50].lower()):
        raise ValueError(f"a range is written {{from: {ends[1]}, to: {ends[2]}}}")
    return None if _is_off(value) else {"from": value, "to": value}


def _on_or_off(value: str) -> object:
    return {} if types.SWITCH.read(value) else None


def _place(value: str) -> object:
    return {"place": value}


def _all_round(value: str) -> object:
    return dict.fromkeys(SIDES, value)


# Blocks whose keys merge, under `extends` and `--set`, each with the meaning of its short form.
MERGING: dict[str, Any] = {
    **dict.fromkeys(("page", "mazes", "style", "words")),
    "page.margins": _all_round,
    "answers": _place,
    "book": _on_or_off,
    "book.cover": _on_or_off,
}


class Ramp(Block):
    """Levels that change evenly from a section's first maze to its last."""

    first: Level = key("The first maze's level", ..., "from")
    last: Level = key("The last maze's level", ..., "to")

    def at(self, progress: float) -> float:
        return round(self.first + (self.last - self.first) * progress, 3)


class Ages(Ramp):
    """Ages that change evenly from a section's first maze to its last."""

    first: Years = key("The age for the first maze", ..., "from")
    last: Years = key("The age for the last maze", ..., "to")


Difficulty = Annotated[Ramp | None, _short(_both_ends, types.LEVEL.schema)]
Age = Annotated[Ages | None, _short(_both_ends, number(2, 120).schema)]


class Counting(Block):
    first: Whole = key("The first number", "1", "from")
    by: Annotated[int | None, number(-10_000, 10_000, whole=True)] = key("The step; negative counts down")
    to: Annotated[int | None, number(-100_000, 100_000, whole=True)] = key("The last number")


class Sums(Block):
    use: Rotating[Annotated[str, choice(("add", "subtract", "multiply", "divide"))]] = key(
        "Operations", "add"
    )
    up_to: Annotated[int, number(4, 10_000, whole=True)] = key("The largest number in any sum", "20")
    count: Annotated[int | None, number(1, 20, whole=True)] = key("Questions in a maze")


class TrailKeys(Block):
    """Things to collect along the solution."""

    spell: Annotated[Rotating[Text], BeforeValidator(types.not_a_bare_list)] = key(
        "Words, one for each maze in turn", ()
    )
    counting: Annotated[Counting | None, _short(_on_or_off, types.SWITCH.schema)] = key("Numbers in order")
    sums: Annotated[Sums | None, _short(_on_or_off, types.SWITCH.schema)] = key("Answers to questions")

    @model_validator(mode="after")
    def _one_source(self) -> Self:
        if sum(map(bool, (self.spell, self.counting, self.sums))) != 1:
            raise ValueError(
                "a trail takes one of spell, counting or sums; list several trails to take turns"
            )
        return self


def _named_trail(name: str) -> object:
    return None if _is_off(name) else {choice(("counting", "sums")).read(name): {}}


class MazeKeys(Block):
    count: Annotated[int | None, number(1, MOST_MAZES, whole=True)] = key(
        "How many; by default one page of them"
    )
    per_page: Annotated[int | Size, types.PER_PAGE] = key("A number, or COLUMNSxROWS", "1")
    difficulty: Rotating[Difficulty] = unset("A name, a level from 1 to 12, or {from, to}")
    age: Rotating[Age] = unset("Years, or {from, to}: sets level, corridor and wall width")
    size: Rotating[Annotated[Size | None, types.SIZE]] = unset(
        "COLUMNSxROWS cells, or a circular grid's rings"
    )
    corridor: Rotating[Annotated[float | None, length(0.25)]] = unset(
        "The least distance between cell centres"
    )
    algorithm: Rotating[Annotated[str, choice([*GRAPH_ALGORITHMS, *ROW_ALGORITHMS], dfs="backtracker")]] = (
        key("How passages are carved", "growing-tree")
    )
    branching: Rotating[Annotated[float, number(0, 1)]] = key(
        "How often growing-tree forks, from 0 to 1", "0.1"
    )
    grid: Rotating[Annotated[str, choice(TILINGS)]] = key("The shape of the cells", "square")
    shape: Rotating[Outline] = unset("An outline, a picture, {text: ADA}, or a PNG or JPEG file")
    ends: Rotating[Annotated[str | None, choice(ENDS, centre="center")]] = unset("Where start and finish lie")
    loops: Rotating[Annotated[Loops | None, types.LOOPS]] = unset(
        "Extra passages: a count, or a share of dead ends"
    )
    weave: Rotating[Annotated[float, types.share(MOST_WEAVE)]] = key(
        "The share of cells that are crossings", "0%"
    )
    reveal: Rotating[Outline] = unset("A shape that the solution draws when shaded")
    trail: Rotating[
        Annotated[TrailKeys | None, _short(_named_trail, {"enum": ["counting", "sums", "none"]})]
    ] = unset("Letters, numbers or answers to collect along the solution")
    label: Rotating[Annotated[str | None, types.TEXT]] = unset("Text above each maze")
    instructions: Rotating[Text] = key("Smaller text below the label", "none")


class StyleKeys(Block):
    walls: Rotating[Annotated[str | None, choice(("lines", "rounded", "tubes"))]] = unset(
        "How walls are drawn"
    )
    wall_width: Rotating[Pen] = unset("By default in proportion to the corridor")
    wall_color: Rotating[OptionalColor] = unset("By default black")
    solution: Rotating[Annotated[str, choice(("solid", "dashed"))]] = key("The key's line", "solid")
    solution_width: Rotating[Pen] = unset("By default in proportion to the corridor")
    solution_color: Rotating[OptionalColor] = unset("By default grey")
    start: Rotating[Marker] = key("What marks the start", "arrow")
    finish: Rotating[Marker] = key("What marks the finish", "arrow")
    stars: Rotating[Switch] = unset("Whether to show the level as stars")
    text_size: Rotating[Annotated[float, length(3, 72)]] = key("The smallest type anywhere", "7pt")
    font: Rotating[Annotated[Path | None, types.FILE]] = unset("A TrueType or OpenType file")


class SectionKeys(MazeKeys):
    title: Text = key("The section's title", "none")
    intro: Text = key("Text that opens the section", "none")
    style: StyleKeys = key("Changes to the job's style", {})


class Margins(Block):
    top: Length = key("Above the header")
    bottom: Length = key("Below the footer")
    inner: Length = key("On the side of the binding")
    outer: Length = key("Opposite the binding")


class PageSetup(Block):
    size: Annotated[tuple[float, float] | None, types.PAPER] = key("A paper's name, or a size such as 6x9in")
    orientation: Annotated[str | None, choice(("portrait", "landscape"))] = key("By default as size gives it")
    margins: Annotated[Margins, _short(_all_round, length().schema)] = key(
        "One length, or one for each side", {}
    )
    sides: Annotated[int | None, number(1, 2, whole=True)] = key("Sides of the paper that are printed")
    header: Annotated[str | None, types.TEXT] = key("By default the title, where there is no book")
    footer: Text = key("Text at the foot of each page", "none")
    numbers: Switch = key("Page numbers; by default on, past one page")
    logo: Annotated[Picture | None, types.picture()] = key("A picture in the header's corner")
    fields: Annotated[tuple[Text, ...], ANY_NUMBER_OF] = key(
        "Lines to write on: name, date, class, time or other", ()
    )


def _answers_place(text: Typed) -> str | None:
    switch = SWITCHES.get(keyword(text))
    return choice(PLACES).parse(text) if switch is None else None if switch else "none"


_PLACE = types.ValueType(_answers_place, {"enum": [*PLACES, True, False, "on", "off", "yes", "no"]})


class Answers(Block):
    place: Annotated[str | None, _PLACE] = key("Where the keys go")
    per_page: Annotated[int | Size | None, types.PER_PAGE_OR_AUTO] = key(
        "A number, COLUMNSxROWS or auto", "auto"
    )
    show: Annotated[str | None, choice(("path", "arrows"))] = key("The route, or an arrow in every cell")


class OwnPage(Block):
    """A page of the user's own, such as a dedication."""

    title: Text = key("Its heading", "none")
    text: Text = key("Its text", "none")
    image: Annotated[Picture | None, types.picture()] = key("A picture above the text")
    built_in: Annotated[str | None, choice(MATTER), SkipJsonSchema()] = None


Matter = Annotated[
    tuple[Annotated[OwnPage, _short(lambda name: {"built_in": name}, {"enum": [*MATTER, "none"]})], ...],
    ANY_NUMBER_OF,
]


class Cover(Block):
    blurb: Text = key("Text on the back", "none")
    color: OptionalColor = key("The background")
    image: Annotated[Path | None, types.IMAGE] = key("A picture to fill the front")
    spine: Annotated[float | None, length(0, 4 * types.INCH)] = key(
        "Its width, where the printer has no formula"
    )


class Book(Block):
    printer: Annotated[str, choice(("home", "kdp", "ingramspark", "lulu"))] = key(
        "Whose rules to meet", "home"
    )
    stock: Annotated[str, choice(("white", "cream", "color"), colour="color")] = key(
        "The paper and ink", "white"
    )
    front: Matter = key("Pages before the mazes", ())
    back: Matter = key("Pages after the answers", ())
    copyright: Annotated[str | None, types.TEXT] = key("Text for the copyright page")
    isbn: Text = key("For the copyright page", "none")
    blank_backs: Switch = key("Print nothing behind a puzzle")
    cover: Annotated[Cover | None, _short(_on_or_off, types.SWITCH.schema)] = key("Also write a cover")
    booklet: Switch = key("Two pages a side, in the order to fold and staple")


class PupilKeys(Block):
    name: Annotated[str, types.NAME] = key("The pupil's name", ...)
    difficulty: Difficulty = key("The pupil's own level")
    age: Age = key("The pupil's own age")


def _pupils(value: object) -> object:
    if _is_off(value):
        return []
    if isinstance(value, Typed) and "." not in value:
        types.not_a_bare_list(value)
    pupils = read_roster(types.existing_file(value)) if isinstance(value, Typed) else value
    if isinstance(pupils, list) and not 0 < len(pupils) <= MOST_PUPILS:
        raise ValueError(f"a roster needs from 1 to {MOST_PUPILS:,} pupils, and this has {len(pupils):,}")
    return pupils


Roster = Annotated[
    tuple[Annotated[PupilKeys, _short(lambda name: {"name": name}, {"type": "string"})], ...],
    Shorthand(_pupils, {"type": "string"}),
]


def _word(name: Typed) -> str:
    if name not in built_in("en"):
        raise types.unknown(name, built_in("en"))
    return str(name)


Words = Annotated[
    dict[Annotated[str, types.ValueType(_word, {})], Text],
    WithJsonSchema(
        {
            "type": "object",
            "properties": dict.fromkeys(built_in("en"), types.TEXT.schema),
            "additionalProperties": False,
        }
    ),
]


class Job(Block):
    """A printmaze job. Every key is optional."""

    title: Text = key("The title", "none")
    subtitle: Text = key("Shown under the title", "none")
    author: Text = key("The author", "none")
    seed: Annotated[str | None, types.SEED] = key("A whole number, any word, or random")
    output: Annotated[Path | None, types.OUTPUT] = key("The PDF's path")
    language: Annotated[str, choice(LANGUAGES)] = key("Built-in words and reading direction", "en")
    words: Words = key("Replacements for built-in words", {})
    page: PageSetup = key("Paper, margins, header and footer", {})
    mazes: MazeKeys = key("How many mazes, how hard, and of what kind", {})
    style: StyleKeys = key("Walls, markers and type", {})
    answers: Annotated[Answers, _short(_place, _PLACE.schema)] = key("The answer keys", {})
    book: Annotated[Book | None, _short(_on_or_off, types.SWITCH.schema)] = key("Makes the job a book")
    sections: Annotated[tuple[SectionKeys, ...], ANY_NUMBER_OF] = key(
        "Runs of mazes, each with its own keys", ()
    )
    roster: Roster = key("Names, or a CSV or spreadsheet file of them", ())
    first_number: Annotated[int, number(0, 1_000_000, whole=True)] = key("The first maze's number", "1")
    redo: Annotated[tuple[Annotated[int, number(0, 1_010_000, whole=True)], ...], ANY_NUMBER_OF] = key(
        "Numbers of mazes to replace", ()
    )
    # These two are spent while loading. They stand here for the schema.
    extends: Annotated[Path | None, types.FILE] = key("A job file whose keys this one overrides")
    matrix: dict[str, list[Any]] = key("Dotted keys with lists of values: one PDF for each combination", {})

    @property
    def printer(self) -> str:
        return self.book.printer if self.book else "home"

    @property
    def paper(self) -> tuple[float, float]:
        size = self.page.size or types.PAPER.parse(Typed("a4" if self.printer == "home" else "letter"))
        turn = {"portrait": size[0] > size[1], "landscape": size[0] < size[1], None: False}
        return (size[1], size[0]) if turn[self.page.orientation] else size

    @property
    def two_sided(self) -> bool:
        return self.page.sides == 2 if self.page.sides else bool(self.book)

    @property
    def answers_place(self) -> str:
        return self.answers.place or ("separate" if self.roster else "end")

    @property
    def right_to_left(self) -> bool:
        return LANGUAGES[self.language]

    def word(self, name: str) -> str:
        return self.words.get(name, built_in(self.language)[name])
