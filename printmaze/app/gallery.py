"""Small pictures to choose by, drawn as the printed page would draw them."""

from contextlib import suppress
from functools import lru_cache, partial

from PIL import ImageOps

from printmaze.app.documents import Json
from printmaze.app.easel import in_turn
from printmaze.app.form import form
from printmaze.app.starters import STARTERS, starter_job
from printmaze.art.hints import good_shapes
from printmaze.building.edition import edition_of
from printmaze.errors import JobError
from printmaze.graphics.marks import Document, Page
from printmaze.graphics.pictures import NAMES, ArtStyle
from printmaze.job.data import keyword
from printmaze.job.load import load
from printmaze.job.words import LANGUAGES
from printmaze.layout.book.download import front_cover
from printmaze.layout.book.pages import Pages
from printmaze.layout.box import Box
from printmaze.layout.picture_marks import picture
from printmaze.output.pdf import to_pdf
from printmaze.output.png import encoded, rendered
from printmaze.units import PAPERS

MOST_FOUND = 60
FAVOURITES = ("cat", "rocket", "dinosaur", "butterfly", "fish", "castle", "bunny", "car", "apple", "duck")
WIDTHS = {"starter": 560, "theme": 280, "picture": 96}  # pixels, twice what a screen shows
USUAL_WIDTH = 176
GRID_SIZES = {"circular": "4", "triangle": "11x6", "octagon": "5x5", "brick": "5x9", "cairo": "4x4"}
CHOSEN_UNDER = {"theme": "theme", "grid": "mazes.grid", "walls": "style.walls", "shape": "mazes.shape"}


def pictures(query: str = "", shapes: bool = False) -> Json:
    """Names that hold every word of the query, the closest first. Those that make good shapes lead."""
    wanted, good = keyword(query), good_shapes()
    words = [word.removesuffix("s") for word in wanted.split("-")]
    names = dict.fromkeys([*FAVOURITES, *good, *(NAMES if wanted or not shapes else ())])
    found = [name for name in names if all(word in name for word in words) or NAMES[name] == query.strip()]

    def distance(name: str) -> tuple[bool, bool, bool]:
        parts = name.split("-")
        begins = all(any(part.startswith(word) for part in parts) for word in words)
        return name not in (wanted, "-".join(words)), not {*words, wanted} & {*parts}, not begins

    firsts: dict[str, str] = {}  # a picture may have several names
    for name in sorted(found, key=distance):
        firsts.setdefault(NAMES[name], name)
    return {"pictures": list(firsts.values())[:MOST_FOUND]}


@lru_cache(maxsize=1000)
def thumbnail(kind: str, name: str) -> bytes:
    """Only of what is built in: a name is never taken for a file."""
    if not _is_built_in(kind, name):
        raise JobError(f"there is no picture of {name[:50]}")
    return in_turn(partial(_drawn, kind, name))


def warm_up() -> None:
    """Load the libraries and fonts that a first page takes, while the browser is still opening."""
    form()
    with suppress(RuntimeError):  # the app has been closed meanwhile
        thumbnail("theme", "ocean")


def _is_built_in(kind: str, name: str) -> bool:
    if kind == "starter":
        starter, language, paper, *_ = *name.split("."), "en", "a4"
        return starter in STARTERS and language in LANGUAGES and paper in PAPERS and name.count(".") < 3
    if kind in ("picture", "shape") and (name in NAMES or name in NAMES.values()):
        return True
    choices = form()["keys"][CHOSEN_UNDER[kind]]["choices"] if kind in CHOSEN_UNDER else []
    return any(choice["value"] == name for choice in choices) or (kind, name) == ("theme", "none")


def _drawn(kind: str, name: str) -> bytes:
    width = WIDTHS.get(kind, USUAL_WIDTH)
    if kind == "starter":
        return encoded(rendered(_pdf(kind, name), width, 2 * width)[0])
    [image] = rendered(_pdf(kind, name), 2 * width, 2 * width)
    drawing = image.crop(ImageOps.invert(image).getbbox())
    return encoded(ImageOps.pad(drawing, (width, width), color="white"))


def _pdf(kind: str, name: str) -> bytes:
    if kind == "picture":
        return _picture(name)
    [task] = load(starter_job(*name.split(".")) if kind == "starter" else _sample(kind, name))
    is_page = kind in ("starter", "theme")
    edition = edition_of(task, "pdf" if is_page else "png")  # or else the maze alone
    if is_page and task.job.book:
        return to_pdf(Document([front_cover(Pages(edition.plan, edition.puzzles.__getitem__))]))
    path = next(iter(edition.files))
    return edition.excerpt(path, [edition.page(path, 1)])


def _sample(kind: str, name: str) -> Json:
    job: Json = {"seed": 1, "answers": "none", "page": {"code": "off", "size": "210x270mm", "margins": "6mm"}}
    if kind == "theme":
        for_adults = name in ("elegant", "large-print", "none")
        level: Json = {"difficulty": 4} if for_adults else {"age": 4.5}
        mazes = {"label": "none", "instructions": "none"} | level
        return job | {"theme": name, "mazes": mazes, "style": {"stars": "off"}}
    style = {"start": "none", "finish": "none", "wall_width": "3mm", "stars": "off"}
    if kind == "grid":
        return job | {"mazes": {"grid": name, "size": GRID_SIZES.get(name, "6x6")}, "style": style}
    if kind == "walls":
        return job | {"mazes": {"size": "4x4"}, "style": style | {"walls": name}}
    return job | {
        "mazes": {"shape": name, "size": "14x14"},
        "style": style | {"art": "color", "wall_width": "1.7mm"},
    }


def _picture(name: str) -> bytes:
    mark = picture(NAMES.get(name, name), Box(2, 2, 70, 70), art=ArtStyle("color"))
    return to_pdf(Document([Page(72, 72, [mark])]))
