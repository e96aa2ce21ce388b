"""The keys of `page`."""

from typing import Annotated

from printmaze.graphics.pictures import Picture
from printmaze.job.data import Typed
from printmaze.job.model.block import Block, Switch, TextValue, key, short_form
from printmaze.job.values.base import ANY_NUMBER_OF, ValueType, choice
from printmaze.job.values.numbers import PAPER, length, number
from printmaze.job.values.pictures import picture
from printmaze.job.values.text import TEXT

SIDES = ("top", "bottom", "inner", "outer")
Length = Annotated[float | None, length()]


def all_round(value: str) -> object:
    return dict.fromkeys(SIDES, value)


def _per_sheet(text: Typed) -> int:
    if text not in ("1", "2", "4"):
        raise ValueError("a sheet holds 1, 2 or 4 pages; for several mazes on a page, use mazes.per_page")
    return int(text)


class MarginKeys(Block):
    top: Length = key("Above the header")
    bottom: Length = key("Below the footer")
    inner: Length = key("On the side of the binding")
    outer: Length = key("Opposite the binding")


class PageSetup(Block):
    size: Annotated[tuple[float, float] | None, PAPER] = key("A paper's name, or a size such as 6x9in")
    orientation: Annotated[str | None, choice(("portrait", "landscape"))] = key("By default as size gives it")
    margins: Annotated[MarginKeys, short_form(all_round, length().schema)] = key(
        "One length, or one for each side", {}
    )
    sides: Annotated[int | None, number(1, 2, whole=True)] = key("Sides of the paper that are printed")
    per_sheet: Annotated[int, ValueType(_per_sheet, {"enum": [1, 2, 4]})] = key(
        "Pages on each sheet, to cut apart", "1"
    )
    header: Annotated[str | None, TEXT] = key("By default the title, where there is no book")
    footer: TextValue = key("Text at the foot of each page", "none")
    numbers: Switch = key("Page numbers; by default on, past one page")
    bleed: Switch = key("Pages grow by the printer's bleed, and backgrounds run off the edge")
    code: Switch = key("The short code on puzzle and key")
    logo: Annotated[Picture | None, picture()] = key("A picture in the header's corner")
    fields: Annotated[tuple[TextValue, ...], ANY_NUMBER_OF] = key(
        "Lines to write on: name, date, class, time or other", ()
    )
