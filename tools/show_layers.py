"""Draw pictures with their layers numbered, for writing the files in printmaze/assets/hints.

    python tools/show_layers.py OUT.png NAME...

Each picture is shown in colour, in line and with its features in red. Then comes each layer, in red.
"""

import sys
from collections.abc import Iterator

import pypdfium2
import shapely

from printmaze.art.artwork import Artwork, Patch, centred, redrawn
from printmaze.art.emoji import emoji_patches
from printmaze.art.rendering import art_marks
from printmaze.art.sources import artwork_of
from printmaze.graphics.marks import Color, Document, Group, Mark, Page, Text
from printmaze.graphics.pictures import NAMES, ArtStyle
from printmaze.graphics.text import typeface
from printmaze.output.pdf import to_pdf

COLUMNS, TILE, SIZE = 16, 110, 94
RED, COLOR = Color(1, 0, 0), ArtStyle("color")


def marked(artwork: Artwork, regions: tuple[shapely.Geometry, ...]) -> list[Mark]:
    red = Artwork(tuple(Patch(region, RED) for region in regions), artwork.silhouette)
    fills = [*art_marks(red, COLOR, SIZE)][: len(regions)]
    return [*art_marks(artwork, COLOR, SIZE, pale=True), *fills]


def tiles(name: str) -> Iterator[tuple[str, list[Mark]]]:
    artwork, layers = artwork_of(NAMES[name]), emoji_patches(NAMES[name])
    yield name, [*art_marks(artwork, COLOR, SIZE)]
    yield "line", [*art_marks(artwork, ArtStyle("line"), SIZE)]
    yield "features", marked(artwork, artwork.features)
    regions = centred([layer.region for layer in layers])
    whole = Artwork(redrawn(regions, layers), shapely.union_all(regions))
    for number, region in enumerate(regions):
        yield str(number), marked(whole, (region,))


def show(out: str, *names: str) -> None:
    marks: list[Mark] = []
    place = 0
    for name in names:
        for label, drawn in tiles(name):
            corner = complex(place % COLUMNS, place // COLUMNS) * TILE
            marks.append(Group(drawn, corner + TILE * (0.5 + 0.55j), SIZE))
            marks.append(Text(typeface(None, bold=True).line(label), corner + 2 + 12j, 12))
            place += 1
        place += -place % COLUMNS
    pdf = to_pdf(Document([Page(COLUMNS * TILE, place // COLUMNS * TILE, marks)]))
    pypdfium2.PdfDocument(pdf)[0].render().to_pil().save(out)


if __name__ == "__main__":
    show(*sys.argv[1:])
