"""The keys of `trail`."""

from typing import Annotated, Self

from pydantic import model_validator

from printmaze.job.model.block import Block, Rotating, key, on_or_off, short_form
from printmaze.job.values.base import SWITCH, choice, is_off
from printmaze.job.values.numbers import number
from printmaze.job.values.spelling import WORD, WORDS

Whole = Annotated[int, number(-100_000, 100_000, whole=True)]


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

    spell: Annotated[tuple[Annotated[str, WORD], ...], WORDS] = key(
        "Words, or {file: words.txt}: one for each maze in turn", ()
    )
    counting: Annotated[Counting | None, short_form(on_or_off, SWITCH.schema)] = key("Numbers in order")
    sums: Annotated[Sums | None, short_form(on_or_off, SWITCH.schema)] = key("Answers to questions")

    @model_validator(mode="after")
    def _one_source(self) -> Self:
        if len([source for source in (self.spell, self.counting, self.sums) if source]) != 1:
            raise ValueError(
                "a trail takes one of spell, counting or sums; list several trails to take turns"
            )
        return self


def _named_trail(name: str) -> object:
    return None if is_off(name) else {choice(("counting", "sums")).read(name): {}}


TrailValue = Annotated[TrailKeys | None, short_form(_named_trail, {"enum": ["counting", "sums", "none"]})]
