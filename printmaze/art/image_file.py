"""A PNG or JPEG is traced: its silhouette, and a few flat colours on it."""

from pathlib import Path
from typing import TypeVar

import numpy as np
import shapely
from PIL import Image, ImageDraw, ImageFilter
from shapely.geometry.base import BaseGeometry

from printmaze.arrays import Flags, Floats, Ints
from printmaze.art.artwork import Patch, UnusableError, polygons_of, without_holes
from printmaze.art.contours import TOO_BUSY, traced
from printmaze.graphics.assets import cached_until_changed
from printmaze.graphics.images import on_white, open_image
from printmaze.graphics.marks import Color

PIXELS = 440  # across the picture, as it is traced
SPECK = 14  # pixels
DUST = 0.0005  # a part with less than this share of the silhouette is dropped
MOST_COLORS = 8
MOST_MASK_PIXELS = 1000  # a side
# These are differences in the channel that differs most, out of 255.
FAINTEST = 10  # from the background
FLAT = 14  # between neighbours in one patch
DISTINCT = 30  # between two colours of the palette

Values = TypeVar("Values", Ints, Flags)


def read_image(path: Path) -> list[Patch]:
    image = open_image(path)
    if max(image.size) > 200 * min(image.size):
        size = f"{image.width}x{image.height} pixels"
        raise UnusableError(f"is too thin to hold a maze, at {size}; use a squarer image")
    image, cover = _close_up(image)
    silhouette = traced(cover, max(SPECK, DUST * cover.sum()))
    if silhouette.is_empty:
        return []
    colors = _colors(image)
    inside = cover > 0.5
    flat = _is_flat(colors)
    palette = _palette(colors, inside, flat)
    if len(palette) > 1 and not _is_cut_out(image):
        # In a coloured picture, what is enclosed and looks like the paper is a colour: the white of an eye.
        silhouette = without_holes(silhouette)
        inside = inside | _pixels_of(silhouette.buffer(-1), image.size)
        palette = _palette(colors, inside, flat)
    return _patches(silhouette, _labels(colors, palette, inside, flat), palette)


@cached_until_changed
def pixel_mask(path: Path) -> Flags | None:
    """Whether each pixel belongs to the image's shape, in rows. None for a large image."""
    image = open_image(path)
    if max(image.size) > MOST_MASK_PIXELS:
        return None
    greys = np.asarray(image.convert("L"))
    if np.asarray(image.getchannel("A")).min() == 255 and greys.max() > 230:
        return np.asarray(greys <= 230)  # cells may fill the whole edge, so here white is always the paper
    paper, faintest = _background(image)
    if paper is None:
        return _coverage(image, paper, faintest) > 0.5
    return _difference(_colors(image), paper) > 2 * faintest


def _colors(image: Image.Image) -> Ints:
    return np.asarray(on_white(image), np.int16)


def _is_cut_out(image: Image.Image) -> bool:
    alpha = np.asarray(image.getchannel("A"))
    return bool((alpha > alpha.max() // 2).mean() < 0.98)


def _background(image: Image.Image) -> tuple[Ints | None, float]:
    """Its colour, or None if it is transparent, and how far a pixel must differ from it to count."""
    if _is_cut_out(image):
        return None, 0
    colors = _colors(image)
    edge = np.concatenate([colors[0], colors[-1], colors[:, 0], colors[:, -1]])
    edge = edge[edge.sum(axis=1).argsort(kind="stable")]
    usual, light = edge[len(edge) // 2], edge[-1 - len(edge) // 40]
    # A shape that is cropped close may fill most of the edge; then the paper is what is lighter.
    cropped = _difference(light, usual) > 2 * DISTINCT and (light.min() > 230 or usual.max() < 100)
    paper = light if cropped else usual
    grain = _difference(edge, paper)
    return paper, FAINTEST + 1.5 * float(np.quantile(grain[grain < 2 * DISTINCT], 0.8))


def _coverage(image: Image.Image, paper: Ints | None, faintest: float) -> Floats:
    """How much of each pixel is picture."""
    if paper is None:
        alpha = np.asarray(image.getchannel("A"))
        return np.asarray(alpha / max(1, alpha.max()))
    contrast = _difference(_colors(image), paper)
    # An edge lies halfway up to the contrast beside it, be the part pale or dark.
    cover = contrast / np.maximum(_nearby_most(contrast, 2), 2 * faintest)
    return np.where(_nearby_most(contrast < 2 * faintest, 1), cover, 1)


def _close_up(image: Image.Image) -> tuple[Image.Image, Floats]:
    """The picture without its margins, at the size for tracing, and its coverage."""
    image = image.reduce(max(1, max(image.size) // (3 * PIXELS)))
    step = max(1, max(image.size) // PIXELS)
    preview = image.reduce(step)
    background = _background(preview)
    box = Image.fromarray(_coverage(preview, *background) > 0.5).getbbox()
    if box:
        left, top, right, bottom = ((np.array(box) + np.array([-3, -3, 3, 3])) * step).tolist()
        image = image.crop((max(0, left), max(0, top), min(image.width, right), min(image.height, bottom)))
    zoom = PIXELS / max(image.size)
    size = max(1, round(image.width * zoom)), max(1, round(image.height * zoom))
    if zoom <= 1:
        image = image.resize(size, Image.Resampling.HAMMING)
        return image, _blurred(_coverage(image, *background), 0.6)
    cover = Image.fromarray(_coverage(image, *background).astype(np.float32))
    enlarged = np.asarray(cover.resize(size, Image.Resampling.BICUBIC))
    return image.resize(size, Image.Resampling.BICUBIC), _blurred(enlarged, min(0.6 * zoom, 4))


def _palette(colors: Ints, inside: Flags, flat: Flags) -> Ints:
    """The few colours that cover most, from light to dark."""
    everywhere, even = colors[inside][::3], colors[inside & flat][::3]
    palette: list[Ints] = []
    while len(palette) < MOST_COLORS and len(even) > SPECK:
        bins = (even >> 4) @ np.array([256, 16, 1])
        commonest = even[bins == np.bincount(bins).argmax()]
        if len(commonest) < SPECK / 2:
            break
        palette.append(np.median(commonest, axis=0).astype(np.int16))
        even = even[_difference(even, palette[-1]) > DISTINCT]
    # Lines are too thin to be flat anywhere.
    sums = everywhere.sum(axis=1)
    darkest = np.median(everywhere[sums <= np.quantile(sums, 0.005)], axis=0).astype(np.int16)
    if all(color.sum() - darkest.sum() > 5 * DISTINCT for color in palette):
        palette.append(darkest)
    return np.array(sorted(palette, key=lambda color: -Color(*color.tolist()).lightness))


def _labels(colors: Ints, palette: Ints, inside: Flags, flat: Flags) -> Ints:
    """Each pixel's place in the palette. A blend at an edge takes a colour that lies beside it."""
    distances = np.array([_difference(colors, color) for color in palette])
    least = distances.min(axis=0)
    if (least[inside] > 2 * DISTINCT).mean() > 0.5 and len(palette) > 1:
        raise UnusableError(TOO_BUSY)
    labels, best = np.zeros(inside.shape, np.int16), np.full(inside.shape, 1000, np.int16)
    for number, distance in enumerate(distances):
        is_line = number == len(palette) - 1
        sure = (distance == least) & inside & (distance < 2 * DISTINCT if is_line else flat)
        cost = np.where(_nearby_most(sure, 4), distance, distance + 256)
        labels[cost < best] = number
        best = np.minimum(best, cost)
    # Colours run on past the silhouette, which then cuts them cleanly.
    core = ~_nearby_most(~inside, 1)
    rim = np.where(_nearby_most(core, 3), _nearby_most(labels * core, 3), _nearby_most(labels * inside, 2))
    return np.where(core, labels, np.maximum(rim, labels * inside * (labels == len(palette) - 1)))


def _patches(silhouette: BaseGeometry, labels: Ints, palette: Ints) -> list[Patch]:
    """Each colour also lies under the darker ones, so that no seam can show."""
    patches = [Patch(silhouette, Color(*(palette[0] / 255).tolist()))]
    for number in range(1, len(palette)):
        region = polygons_of(traced(_blurred(labels >= number, 0.8), SPECK) & silhouette)
        if patches[-1].region.area - region.area < SPECK:
            region = patches.pop().region
        if region.area > SPECK:
            patches.append(Patch(region, Color(*(palette[number] / 255).tolist())))
    return patches


def _pixels_of(region: BaseGeometry, size: tuple[int, int]) -> Flags:
    mask = Image.new("1", size)
    for part in shapely.get_parts(region):
        if not part.is_empty:
            ImageDraw.Draw(mask).polygon(shapely.get_coordinates(part).ravel().tolist(), fill=1)
    return np.asarray(mask)


def _difference(colors: Ints, other: Ints) -> Ints:
    red, green, blue = (abs(colors[..., channel] - other[..., channel]) for channel in range(3))
    return np.asarray(np.maximum(np.maximum(red, green), blue))


def _is_flat(colors: Ints) -> Flags:
    padded = np.pad(colors, ((1, 1), (1, 1), (0, 0)), "edge")
    neighbours = padded[2:, 1:-1], padded[:-2, 1:-1], padded[1:-1, 2:], padded[1:-1, :-2]
    return np.asarray(np.max([_difference(colors, other) for other in neighbours], axis=0) < FLAT)


def _nearby_most(values: Values, reach: int) -> Values:
    """The greatest value within `reach` pixels."""
    most = values.copy()
    for _ in range(reach):
        for view in most, most.T:
            view[1:] = np.maximum(view[1:], view[:-1])
            view[:-1] = np.maximum(view[:-1], view[1:])
    return most


def _blurred(cover: Floats | Flags, radius: float) -> Floats:
    grey = Image.fromarray((cover.astype(np.float32).clip(0, 1) * 255).astype(np.uint8))
    blurred: Floats = np.asarray(grey.filter(ImageFilter.GaussianBlur(radius)), float) / 255
    return blurred
