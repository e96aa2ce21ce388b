"""A theme: defaults in the job's own keys, with variants by level."""

from typing import Annotated

from pydantic import field_validator

from printmaze.job.model.block import Block, TextValue, key
from printmaze.job.model.book import Book
from printmaze.job.model.job import Job
from printmaze.job.model.levels import Level
from printmaze.job.model.mazes import MazeKeys
from printmaze.job.model.style import StyleKeys
from printmaze.job.values.base import ANY_NUMBER_OF
from printmaze.job.values.numbers import length
from printmaze.job.words import built_in

# These settle a maze's level and place, and so which of a theme's variants it gets.
LEVEL_KEYS = {"count", "per_page", "age", "difficulty", "size", "trail", "reveal"}
HOUSE_STYLE = ("font", "heading_font", "accent", "background")  # for the pages round the mazes


def _refuse(strays: set[str], what: str) -> None:
    if strays:
        raise ValueError(f"a theme suits {what}; move {min(strays)} to the job")


class ThemeKeys(Block):
    mazes: MazeKeys = key("Defaults for the keys of mazes", {})
    style: StyleKeys = key("Defaults for the keys of style", {})

    @field_validator("mazes")
    @classmethod
    def _leaves_the_level(cls, mazes: MazeKeys) -> MazeKeys:
        _refuse(mazes.model_fields_set & LEVEL_KEYS, "mazes of any level and kind")
        return mazes


class Variant(ThemeKeys):
    """For mazes from one level up."""

    first: Level = key("The lowest level that it is for", "1", "from")
    turns: Annotated[tuple[ThemeKeys, ...], ANY_NUMBER_OF] = key("Looks that take turns, maze by maze", ())


class Theme(ThemeKeys):
    about: TextValue = key("A line for `printmaze list themes`", "none")
    levels: Annotated[tuple[Variant, ...], ANY_NUMBER_OF] = key("Variants by level", ())
    key_corridor: Annotated[float, length()] = key("Keys share a page only with corridors this wide", "0mm")
    book: Book = key("Defaults for a job that is a book", {})

    @field_validator("book")
    @classmethod
    def _leaves_the_printing(cls, book: Book) -> Book:
        _refuse(book.model_fields_set - {"front", "back", "cover"}, "any book")
        return book

    def variant(self, level: float) -> Variant | None:
        reached = (variant for variant in self.levels if variant.first <= level)
        return max(reached, key=lambda variant: variant.first, default=None)

    def under(self, job: Job) -> Job:
        """The job, with the theme's defaults for it as a whole. Those for each maze wait for its level."""
        own = self.style.given()
        is_typed = "art" in job.style.model_fields_set
        art = job.style.art[0] if is_typed else job.art_for(own.get("art", [None])[0])
        house = job.printable({name: own[name] for name in HOUSE_STYLE if name in own}, art)
        style = job.style.with_defaults(house | {"art": (art,)})
        return job.model_copy(update={"style": style, "book": job.book and self._book_for(job, job.book)})

    def _book_for(self, job: Job, book: Book) -> Book:
        """A theme gives a book its pages and a cover its look, but never chooses the printer."""
        titled = any(section.title for section in job.sections)
        update: dict[str, object] = {
            name: tuple(page for page in getattr(self.book, name) if titled or page.built_in != "contents")
            for name in {"front", "back"} & self.book.model_fields_set - book.model_fields_set
        }
        # A theme's design would lie over finished art.
        if book.cover and self.book.cover and not (book.cover.image or book.cover.wrap):
            look = self.book.cover.given()
            if look.get("badge") in built_in("en"):
                look["badge"] = job.word(look["badge"])
            update["cover"] = book.cover.with_defaults(look)
        return book.model_copy(update=update)
