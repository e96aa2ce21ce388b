"""A theme: defaults in the job's own keys, with variants by level."""

from pathlib import Path
from typing import Annotated, Self

from pydantic import PrivateAttr, field_validator

from printmaze.job.model.block import Block, TextValue, key
from printmaze.job.model.book import Book
from printmaze.job.model.levels import Level
from printmaze.job.model.mazes import MazeKeys
from printmaze.job.model.style import StyleKeys
from printmaze.job.values.base import ANY_NUMBER_OF
from printmaze.job.values.numbers import length

# These settle a maze's level and place, and so which of a theme's variants it gets.
LEVEL_KEYS = {"count", "per_page", "age", "difficulty", "size", "trail", "reveal"}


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
    _files: frozenset[Path] = PrivateAttr(frozenset())

    @field_validator("book")
    @classmethod
    def _leaves_the_printing(cls, book: Book) -> Book:
        _refuse(book.model_fields_set - {"front", "back", "cover"}, "any book")
        return book

    @property
    def files(self) -> frozenset[Path]:
        """Those that it was read from, and those that they name."""
        return self._files

    def read_from(self, files: set[Path]) -> Self:
        self._files = frozenset(files)
        return self

    def variant(self, level: float) -> Variant | None:
        reached = (variant for variant in self.levels if variant.first <= level)
        return max(reached, key=lambda variant: variant.first, default=None)
