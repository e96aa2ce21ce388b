"""A page as SVG. Text is drawn as outlines, so that it needs no installed font."""

import io
import re
from base64 import b64encode
from collections import Counter
from collections.abc import Iterable, Iterator
from functools import lru_cache
from hashlib import sha256
from html import escape

from printmaze.graphics.images import Bitmap
from printmaze.graphics.marks import Group, Ink, Mark, Page, Pen, Photo, Text
from printmaze.graphics.paths import CLOSE, CONTROL, CURVE, LINE, MOVE, VectorPath, trace

_STEPS = {MOVE: "M%d %d", LINE: "L%d %d", CONTROL: "C%d %d ", CURVE: "%d %d", CLOSE: "Z"}


def to_svg(page: Page) -> str:
    writer = _Writer(Counter(id(group.marks) for group in _groups(page.marks)))
    body = writer.elements(page.marks)
    definitions = f"<defs>{''.join(writer.definitions.values())}</defs>\n" if writer.definitions else ""
    width, height = f"{page.width:.2f}", f"{page.height:.2f}"
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" '
        f'width="{width}pt" height="{height}pt" viewBox="0 0 {width} {height}">\n{definitions}'
        f'<rect width="{width}" height="{height}" fill="#ffffff"/>\n{body}\n</svg>\n'
    )


def _groups(marks: Iterable[Mark]) -> Iterator[Group]:
    for mark in marks:
        if isinstance(mark, Group):
            yield mark
            yield from _groups(mark.marks)


class _Writer:
    """Defines clips, and marks that several groups show, once."""

    def __init__(self, showings: Counter[int]) -> None:
        self._showings = showings  # both are keyed by the identity of a group's marks
        self._names: dict[int, str] = {}
        self.definitions: dict[str, str] = {}

    def elements(self, marks: Iterable[Mark]) -> str:
        return "\n".join(map(self._element, marks))

    def _element(self, mark: Mark) -> str:
        if isinstance(mark, Ink):
            return _ink(mark)
        if isinstance(mark, Text):
            return _text(mark)
        return _photo(mark) if isinstance(mark, Photo) else self._group(mark)

    def _group(self, group: Group) -> str:
        identity = id(group.marks)
        if self._showings[identity] == 1:
            content = self.elements(group.marks)
        else:
            if identity not in self._names:
                self._names[identity] = self._define("g", self.elements(group.marks))
            content = f'<use xlink:href="#{self._names[identity]}"/>'
        clip = f' clip-path="url(#{self._define("clipPath", _clip(group.clip))})"' if group.clip else ""
        return f"<g {_transform(group.at, group.scale)}{clip}>{content}</g>"

    def _define(self, tag: str, content: str) -> str:
        """Named after its content, so that names do not clash when a web page holds several SVGs."""
        name = f"{tag}-{sha256(content.encode()).hexdigest()[:12]}"
        self.definitions[name] = f'<{tag} id="{name}">{content}</{tag}>'
        return name


def _ink(ink: Ink, label: str = "") -> str:
    scale, color = ink.scale / ink.path.resolution, bytes(ink.color.levels).hex()
    if ink.pen:
        paint = f'fill="none" stroke="#{color}" {_pen(ink.pen.scaled(1 / abs(scale)))}'
    else:
        paint = f'fill="#{color}"' + (' fill-rule="evenodd"' if ink.path.even_odd else "")
    named = f' role="img" aria-label="{escape(label)}"' if label else ""
    return f'<path{named} {_transform(ink.at, scale)} {paint} d="{_data(ink.path)}"/>'


def _pen(pen: Pen) -> str:
    join = "round" if pen.cap == "round" else "miter"
    stroke = f'stroke-width="{pen.width:.5g}" stroke-linecap="{pen.cap}" stroke-linejoin="{join}"'
    dash = " ".join(f"{length:.5g}" for length in pen.dash)
    return f'{stroke} stroke-dasharray="{dash}"' if dash else stroke


def _clip(path: VectorPath) -> str:
    rule = "evenodd" if path.even_odd else "nonzero"
    return f'<path {_transform(0, 1 / path.resolution)} clip-rule="{rule}" d="{_data(path)}"/>'


def _transform(at: complex, scale: complex) -> str:
    numbers = (scale.real, scale.imag, -scale.imag, scale.real, at.real, at.imag)
    matrix = " ".join(f"{number:z.7g}" for number in numbers)
    return f'transform="matrix({matrix})"'


@lru_cache(8)
def _data(path: VectorPath) -> str:
    steps = "".join([_STEPS[verb] for verb in path.verbs.tolist()])
    template = steps.replace(" C", " ")  # only the first of a curve's two control points takes the letter
    return template % tuple(path.coordinates[path.verbs != CLOSE].ravel().tolist())


def _text(text: Text) -> str:
    outline = trace(*text.line.outline(), 500, filled=True)
    label = re.sub("[\x00-\x1f]", " ", text.line.text)
    return _ink(Ink(outline, text.at, text.size * text.turn, text.color), label)


def _photo(photo: Photo) -> str:
    corner = f'x="{photo.at.real:.6g}" y="{photo.at.imag:.6g}"'
    size = f'width="{photo.width:.6g}" height="{photo.height:.6g}" preserveAspectRatio="none"'
    return f'<image {corner} {size} xlink:href="{_inline(photo.bitmap)}"/>'


@lru_cache(8)
def _inline(bitmap: Bitmap) -> str:
    file = io.BytesIO()
    bitmap.image.save(file, "PNG")
    return f"data:image/png;base64,{b64encode(file.getvalue()).decode()}"
