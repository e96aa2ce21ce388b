"""The keys of `book`: the printer, the pages round the mazes, and the cover."""

from pathlib import Path
from typing import Annotated

from pydantic import BeforeValidator
from pydantic.json_schema import SkipJsonSchema

from printmaze.graphics.pictures import Picture
from printmaze.job.model.block import OR_A_SWITCH, Block, OptionalColor, Switch, TextValue, key, short_form
from printmaze.job.values.base import ANY_NUMBER_OF, choice, is_off
from printmaze.job.values.files import IMAGE
from printmaze.job.values.mazes import MAZE_NUMBER
from printmaze.job.values.numbers import length
from printmaze.job.values.pictures import picture
from printmaze.job.values.text import TEXT
from printmaze.units import INCH

MATTER = ("title", "copyright", "belongs-to", "instructions", "contents", "certificate")
STOCKS = ("white", "cream", "standard-color", "color")


class OwnPage(Block):
    """A page of the user's own, such as a dedication."""

    title: TextValue = key("Its heading", "none")
    text: TextValue = key("Its text", "none")
    image: Annotated[Picture | None, picture()] = key("A picture above the text")
    full: Switch = key("The image fills the page")
    built_in: Annotated[str | None, choice(MATTER), SkipJsonSchema()] = None


def _without_none(pages: list[object]) -> list[object]:
    return [page for page in pages if not is_off(page)]


MatterPages = Annotated[
    tuple[Annotated[OwnPage, short_form(lambda name: {"built_in": name}, {"enum": [*MATTER, "none"]})], ...],
    BeforeValidator(_without_none),
    ANY_NUMBER_OF,
]


class Cover(Block):
    blurb: TextValue = key("Text on the back", "none")
    color: OptionalColor = key("The background")
    image: Annotated[Path | None, IMAGE] = key("A picture to fill the front")
    spine: Annotated[float | None, length(0, 4 * INCH)] = key("Its width, where the printer has no formula")
    wrap: Annotated[Path | None, IMAGE] = key("Art for back, spine and front in one")
    text: Switch = key("Off where the art has its own lettering")
    badge: Annotated[str | None, TEXT] = key("Text such as Ages 4-8")
    samples: Annotated[tuple[Annotated[int, MAZE_NUMBER], ...], ANY_NUMBER_OF] = key(
        "Numbers of the mazes on the back", ()
    )


class Book(Block):
    printer: Annotated[str, choice(("home", "kdp", "ingramspark", "lulu", "download"))] = key(
        "Whose rules to meet", "home"
    )
    stock: Annotated[str, choice(STOCKS, colour="color", **{"standard-colour": "standard-color"})] = key(
        "The paper and ink", "white"
    )
    front: MatterPages = key("Pages before the mazes", ())
    back: MatterPages = key("Pages after the answers", ())
    copyright: Annotated[str | None, TEXT] = key("Text for the copyright page")
    isbn: TextValue = key("For the copyright page, and Lulu's barcode", "none")
    blank_backs: Switch = key("Print nothing behind a puzzle")
    cover: Annotated[Cover | None, OR_A_SWITCH] = key("Also write a cover")
    booklet: Switch = key("Two pages a side, in the order to fold and staple")

    @property
    def is_download(self) -> bool:
        return self.printer == "download"

    @property
    def has_notice_under_title(self) -> bool:
        """In a download, the usual line of copyright is not worth a sheet of the buyer's paper."""
        names = {page.built_in for page in self.front}
        has_both = "front" not in self.model_fields_set or {"title", "copyright"} <= names
        return self.is_download and has_both and self.copyright is None and not self.isbn

    @property
    def cover_file(self) -> Cover | None:
        """The cover, where it is a file of its own."""
        return None if self.is_download else self.cover

    @property
    def in_color(self) -> bool:
        return self.stock.endswith("color")
