"""Text, emoji and images become shapes to cut mazes to."""

from dataclasses import replace
from functools import lru_cache
from hashlib import sha256
from math import ceil
from pathlib import Path

import numpy as np
import uharfbuzz as hb
from PIL import Image, ImageFilter

from printmaze.arrays import Flags, Ints
from printmaze.errors import JobError
from printmaze.graphics.assets import cached_until_changed
from printmaze.graphics.fonts import EM
from printmaze.graphics.images import open_image
from printmaze.graphics.pictures import emoji_line
from printmaze.graphics.text import Line, Typeface, letters
from printmaze.grids.graph import components
from printmaze.grids.shapes import SPECK, Shape
from printmaze.mazes.recipe import UPRIGHT

PIXELS = 200  # across a picture
PICTURE_DETAIL = 30  # cells across a picture
EM_PIXELS = 64
EM_DETAIL = 17  # cells to the em of lettering
LINE_EMS = 5.7  # the longest line of lettering that an upright page can show at the default corridor
MOST_LETTERS = 60


@lru_cache(256)
def of_emoji(emoji: str) -> Shape:
    ink = _filled(_raster([emoji_line(emoji)], PIXELS * 0.8), gap=5)
    return replace(Shape.of(ink, PICTURE_DETAIL), name=emoji)


@lru_cache(256)
def of_text(text: str, face: Typeface, aspect: float) -> Shape:
    """Bold lettering, on as many lines as it takes to stay readable in a place of that aspect."""
    if len(letters(text)) > MOST_LETTERS:
        raise JobError(
            f"a shape can show at most {MOST_LETTERS} letters; shorten the text", "shape", "reveal"
        )
    width = LINE_EMS * max(1, aspect / UPRIGHT) ** 0.5
    widest = max((face.line(word).width for word in text.split()), default=0)
    if widest > width:  # a word that must be broken is broken evenly
        width = widest / ceil(widest / width) + 0.45
    ink = _raster(face.wrap(" ".join(text.split()), width), EM_PIXELS, tracking=0.07)
    if not ink.any():
        raise JobError(f"the text {text!r} draws nothing; use letters or digits", "shape", "reveal")
    shape = Shape.of(ink, 0)
    detail = EM_DETAIL * max(shape.width, shape.height) / EM_PIXELS
    return replace(shape, detail=detail, blur=0.62, lettering=True, name=f"text {text}")


@cached_until_changed
def of_image(path: Path) -> Shape:
    image = open_image(path)
    if max(image.size) > 2 * PIXELS * min(image.size):
        size = f"{image.width}x{image.height} pixels"
        raise JobError(f"{path} is too thin to hold a maze, at {size}; use a squarer image", f"={path.name}")
    image.thumbnail((4 * PIXELS, 4 * PIXELS))
    ink = _foreground(image)
    # A line drawing, such as a colouring page, means the area inside its lines.
    thin = max(1, max(ink.shape) // 70)
    if (~_grown(~ink, thin)).sum() < ink.sum() / 4:
        ink = _filled(ink, gap=thin)
    smooth = Image.fromarray(ink).convert("L")
    smooth.thumbnail((2 * PIXELS, 2 * PIXELS))
    ink = _without_specks(np.asarray(smooth.filter(ImageFilter.BoxBlur(1))) > 127)
    if ink.sum() < max(9, ink.size / 1000):
        raise JobError(
            f"{path} is blank; use a bold shape on a plain or transparent background", f"={path.name}"
        )
    return replace(Shape.of(ink, PICTURE_DETAIL), name=f"file {sha256(path.read_bytes()).hexdigest()}")


def _foreground(image: Image.Image) -> Flags:
    """The opaque part if there is transparency, or else whatever stands out from the background."""
    alpha = np.asarray(image.getchannel("A"))
    if (opaque := alpha > alpha.max() // 2).mean() < 0.98:
        return np.asarray(opaque)
    colors = np.asarray(image.convert("RGB")).astype(np.int16)
    edge = np.concatenate([colors[0], colors[-1], colors[:, 0], colors[:, -1]])
    # The background is the colour of most of the edge; where dark fills much of it, the lighter one.
    contrast = abs(colors - np.quantile(edge, 0.75, axis=0).astype(np.int16)).max(axis=2)
    return np.asarray(contrast > max(24, np.quantile(contrast, 0.999) / 3))


def _filled(lines: Flags, gap: int) -> Flags:
    """All that the lines enclose. They are thickened meanwhile, to close the gaps that a pen leaves."""
    paper = _regions(~_grown(np.pad(lines, gap + 1), gap))
    return _without_specks(~_grown(paper == paper[0, 0], gap - 1))


def _raster(lines: list[Line], em_pixels: float, tracking: float = 0) -> Flags:
    """Centred lines of type, as pixels. `tracking` parts letters that are not meant to join."""
    raster, zoom = hb.RasterDraw(), em_pixels / EM
    for row, line in enumerate(lines):
        glyphs = [(run.font, glyph) for run in line.runs for glyph in run.glyphs]
        spacing = 0 if any("\u0600" <= character <= "\u06ff" for character in line.text) else tracking * EM
        x = -(line.width * EM + spacing * len(glyphs)) / 2
        for font, glyph in glyphs:
            raster.transform = (zoom, 0, 0, -zoom, (x + glyph.right) * zoom, (row * EM - glyph.up) * zoom)
            raster.draw_glyph(font.shaper, glyph.number)
            if glyph.advance:
                x += glyph.advance + spacing
    image = raster.render()
    if not (image and image.buffer):
        return np.zeros((1, 1), bool)
    return (
        np.frombuffer(image.buffer, np.uint8).reshape(-1, image.extents.stride)[:, : image.extents.width]
        > 127
    )


def _grown(ink: Flags, pixels: int) -> Flags:
    for _ in range(pixels):
        before, ink = ink, ink.copy()
        ink[1:] |= before[:-1]
        ink[:-1] |= before[1:]
        ink[:, 1:] |= before[:, :-1]
        ink[:, :-1] |= before[:, 1:]
    return ink


def _regions(ink: Flags) -> Ints:
    """A number for each connected region, of ink or of paper. Working on runs of pixels makes it quick."""
    starts = np.diff(ink, axis=1, prepend=~ink[:, :1])
    run = starts.cumsum().reshape(ink.shape) - 1
    touching = (ink[1:] == ink[:-1]) & (starts[1:] | starts[:-1])
    return np.asarray(components(run[-1, -1] + 1, np.array([run[:-1][touching], run[1:][touching]]))[run])


def _without_specks(ink: Flags) -> Flags:
    region = _regions(ink)
    speck = np.bincount(region.ravel())[region] < SPECK * ink.sum()
    return np.asarray(ink ^ speck)
