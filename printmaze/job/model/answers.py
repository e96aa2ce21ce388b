"""The keys of `answers`."""

from typing import Annotated

from printmaze.grids.tilings import Size
from printmaze.job.data import Typed, keyword
from printmaze.job.model.block import Block, key
from printmaze.job.values.base import SWITCHES, ValueType, choice
from printmaze.job.values.mazes import PER_PAGE_OR_AUTO

PLACES = ("end", "section", "next", "separate", "none")


def placed(value: str) -> object:
    return {"place": value}


def _answers_place(text: Typed) -> str | None:
    switch = SWITCHES.get(keyword(text))
    if switch is None:
        return choice(PLACES).parse(text)
    return None if switch else "none"


ANSWERS_PLACE = ValueType(_answers_place, {"enum": [*PLACES, True, False, "on", "off", "yes", "no"]})


class Answers(Block):
    place: Annotated[str | None, ANSWERS_PLACE] = key("Where the keys go")
    per_page: Annotated[int | Size | None, PER_PAGE_OR_AUTO] = key("A number, COLUMNSxROWS or auto", "auto")
    show: Annotated[str | None, choice(("path", "arrows"))] = key("The route, or an arrow in every cell")
