"""The keys of `trail`."""

from pathlib import Path
from typing import Annotated, Self

from pydantic import model_validator

from printmaze.job.model.block import OR_A_SWITCH, Block, Rotating, key, short_form
from printmaze.job.quiz.question import Question
from printmaze.job.values.base import ANY_NUMBER_OF, Seldom, choice, is_off
from printmaze.job.values.numbers import number
from printmaze.job.values.quiz import ITEM, QUIZ
from printmaze.job.values.spelling import WORD, WORDS

Whole = Annotated[int, number(-100_000, 100_000, whole=True)]
Items = Annotated[tuple[Annotated[str | Path, ITEM], ...], ANY_NUMBER_OF]


class CountingKeys(Block):
    first: Whole = key("The first number", "1", "from")
    by: Annotated[int | None, number(-10_000, 10_000, whole=True)] = key("The step; negative counts down")
    to: Annotated[int | None, number(-100_000, 100_000, whole=True)] = key("The last number")


class Sums(Block):
    use: Rotating[Annotated[str, choice(("add", "subtract", "multiply", "divide"))]] = key("Operations", ())
    table: Rotating[Annotated[int, number(1, 100, whole=True)]] = key("Times tables to practise", ())
    up_to: Annotated[int | None, number(4, 10_000, whole=True)] = key("The largest number in any sum")
    count: Annotated[int | None, number(1, 20, whole=True)] = key("Questions on the route")

    @model_validator(mode="after")
    def _tables_are_used(self) -> Self:
        if self.table and self.use and not {"multiply", "divide"} & {*self.use}:
            raise ValueError("a table is multiplied or divided; add one of those to `use`, or remove `table`")
        if self.table and self.up_to and self.up_to < 2 * max(self.table):
            table = max(self.table)
            raise ValueError(
                f"the table of {table} needs an up_to of at least {2 * table}; raise or remove it"
            )
        return self


class FollowKeys(Block):
    right: Items = key("Text or pictures that make the way through", ())
    wrong: Items = key("Text or pictures that fill the rest", ())
    multiples_of: Annotated[int | None, number(2, 1000, whole=True)] = key("Follow this number's multiples")
    up_to: Annotated[int | None, number(4, 100_000, whole=True)] = key("The largest number")

    @model_validator(mode="after")
    def _one_rule(self) -> Self:
        lists, numbers = self.right or self.wrong, self.multiples_of or self.up_to
        if (lists and numbers) or not (self.multiples_of or (self.right and self.wrong)):
            raise ValueError("write either {right: [b], wrong: [d, p]} or {multiples_of: 3, up_to: 60}")
        for item in self.right:
            if item in self.wrong:
                shown = item.name if isinstance(item, Path) else item[:50]
                raise ValueError(f"{shown} is both right and wrong; remove it from one list")
        if self.multiples_of and self.up_to and self.up_to < 2 * self.multiples_of:
            raise ValueError(f"up_to must be at least {2 * self.multiples_of}, to hold two multiples")
        return self


class TrailKeys(Block):
    """Things to collect along the solution."""

    spell: Annotated[tuple[Annotated[str, WORD], ...], WORDS] = key(
        "Words, or {file: words.txt}: one for each maze in turn", ()
    )
    counting: Annotated[CountingKeys | None, OR_A_SWITCH] = key("Numbers in order")
    sums: Annotated[Sums | None, OR_A_SWITCH] = key("A quiz of sums")
    quiz: Annotated[tuple[Question, ...], QUIZ] = key("Questions and answers, or a file of them", ())
    follow: FollowKeys | None = key("A field of items, of which the right ones make the way")

    @model_validator(mode="after")
    def _one_source(self) -> Self:
        if sum(bool(source) for _, source in self) != 1:
            raise ValueError(
                "a trail takes one of spell, counting, sums, quiz or follow; "
                "list several trails to take turns"
            )
        return self


def _named_trail(name: str) -> object:
    return None if is_off(name) else {choice(("counting", "sums")).read(name): {}}


TrailValue = Annotated[
    TrailKeys | None, Seldom(), short_form(_named_trail, {"enum": ["counting", "sums", "none"]})
]
