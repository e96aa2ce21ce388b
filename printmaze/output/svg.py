"""A page as SVG. Text is drawn as outlines, so that it needs no installed font."""

import io
import re
from base64 import b64encode
from functools import lru_cache
from html import escape

from printmaze.graphics.images import Bitmap
from printmaze.graphics.marks import Color, Ink, Page, Photo, Text
from printmaze.graphics.paths import CLOSE, CONTROL, CURVE, LINE, MOVE, VectorPath, trace

_STEPS = {MOVE: "M%d %d", LINE: "L%d %d", CONTROL: "C%d %d ", CURVE: "%d %d", CLOSE: "Z"}


def to_svg(page: Page) -> str:
    marks = (
        _ink(mark) if isinstance(mark, Ink) else _text(mark) if isinstance(mark, Text) else _photo(mark)
        for mark in page.marks
    )
    width, height = f"{page.width:.2f}", f"{page.height:.2f}"
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" '
        f'width="{width}pt" height="{height}pt" viewBox="0 0 {width} {height}">\n'
        f'<rect width="{width}" height="{height}" fill="#ffffff"/>\n' + "\n".join(marks) + "\n</svg>\n"
    )


def _ink(mark: Ink, label: str = "") -> str:
    path, at, scale, color, pen, _ = mark
    scale /= path.resolution
    paint = f'fill="{_hex(color)}"'
    if pen:
        unit, join = abs(scale), "round" if pen.cap == "round" else "miter"
        paint = f'fill="none" stroke="{_hex(color)}" stroke-width="{pen.width / unit:.5g}"'
        paint += f' stroke-linecap="{pen.cap}" stroke-linejoin="{join}"'
        if pen.dash:
            paint += f' stroke-dasharray="{pen.dash[0] / unit:.5g} {pen.dash[1] / unit:.5g}"'
    matrix = " ".join(
        f"{value + 0:.7g}" for value in (scale.real, scale.imag, -scale.imag, scale.real, at.real, at.imag)
    )
    named = f' role="img" aria-label="{escape(label)}"' if label else ""
    return f'<path{named} transform="matrix({matrix})" {paint} d="{_data(path)}"/>'


@lru_cache(8)
def _data(path: VectorPath) -> str:
    template = "".join([_STEPS[verb] for verb in path.verbs.tolist()]).replace(" C", " ")
    return template % tuple(path.coordinates[path.verbs != CLOSE].ravel().tolist())


def _text(mark: Text) -> str:
    line, at, size, color, turn, _ = mark
    outline = trace(*line.outline(), 500, filled=True)
    return _ink(Ink(outline, at, size * turn, color), re.sub("[\x00-\x1f]", " ", line.text))


def _photo(mark: Photo) -> str:
    bitmap, at, width, height, _ = mark
    box = f'x="{at.real:.2f}" y="{at.imag:.2f}" width="{width:.2f}" height="{height:.2f}"'
    return f'<image {box} xlink:href="{_inline(bitmap)}"/>'


@lru_cache(8)
def _inline(bitmap: Bitmap) -> str:
    bitmap.image.save(file := io.BytesIO(), "PNG")
    return f"data:image/png;base64,{b64encode(file.getvalue()).decode()}"


def _hex(color: Color) -> str:
    return "#" + "".join(f"{round(channel * 255):02x}" for channel in color)
