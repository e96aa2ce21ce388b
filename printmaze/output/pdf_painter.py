"""Marks, drawn on the canvas.

Matrices, colours, pens and text are written as literals: the canvas rounds a matrix too coarsely for
fixed-point paths, and is slow at numbers.
"""

import io
from collections.abc import Hashable, Iterable, Mapping
from functools import lru_cache
from weakref import WeakKeyDictionary, ref

from reportlab.lib.rl_accel import fp_str
from reportlab.lib.utils import ImageReader

from printmaze.graphics.images import Bitmap
from printmaze.graphics.marks import Color, ColorSpace, Group, Ink, Mark, Pen, Photo, Role, Text
from printmaze.graphics.paths import VectorPath
from printmaze.output.cmyk import inks_of, separated
from printmaze.output.pdf_canvas import PrintCanvas, binary_streams
from printmaze.output.pdf_fonts import Fonts
from printmaze.output.pdf_paths import deflate, outline

CAPS = {"butt": "0 J 0 j", "round": "1 J 1 j", "square": "2 J 0 j"}
UNBOUNDED = (-32767, -32767, 32767, 32767)  # a form must have a box, and this is PDF 1.4's largest


class Painter:
    """Stores each path, image and repeated group once, and keeps none of them alive."""

    def __init__(self, canvas: PrintCanvas, ink: ColorSpace, ready: Mapping[VectorPath, bytes]) -> None:
        self._canvas, self._space, self._ready = canvas, ink, ready
        self.fonts = Fonts()
        self._names: WeakKeyDictionary[VectorPath | Bitmap, str] = WeakKeyDictionary()
        self._forms: dict[Hashable, str] = {}  # by what they show, so that a worker's copy is no new form
        self._shown: set[Hashable] = set()  # the groups so far

    def paint(self, marks: Iterable[Mark], top: float = 0) -> None:
        """Marks are measured down from `top`, and PDF's y runs up."""
        for mark in marks:
            at = complex(mark.at.real, top - mark.at.imag)
            if isinstance(mark, Ink):
                self._ink(mark, at)
            elif isinstance(mark, Text):
                self._text(mark, at)
            elif isinstance(mark, Photo):
                self._photo(mark, at)
            else:
                self._group(mark, at)

    def _ink(self, ink: Ink, at: complex) -> None:
        canvas, scale = self._canvas, ink.scale / ink.path.resolution
        pen = _pen(ink.pen, abs(scale)) if ink.pen else ""
        color = _color(ink.color, self._space, bool(pen))
        canvas.addLiteral(f"q {_axes(scale, flipped=True)} {at.real:.4f} {at.imag:.4f} cm{pen}\n{color}")
        canvas.doForm(self._path_form(ink.path))
        canvas.addLiteral("Q")

    def _text(self, text: Text, at: complex) -> None:
        color, glyphs = _color(text.color, self._space), self.fonts.show(tuple(text.line.runs), text.size)
        self._canvas.addLiteral(f"{color}\nBT {_axes(text.turn)} {at.real:.4f} {at.imag:.4f} Tm{glyphs} ET")

    def _photo(self, photo: Photo, at: complex) -> None:
        canvas, bitmap = self._canvas, photo.bitmap
        canvas.saveState()
        canvas.transform(photo.width, 0, 0, photo.height, at.real, at.imag - photo.height)
        if bitmap in self._names:  # `drawImage` would read every pixel again to recognise it
            canvas.doForm(self._names[bitmap])
        else:
            stored = {"name": ""}
            with binary_streams():
                canvas.drawImage(self._image(bitmap), 0, 0, 1, 1, extraReturn=stored)
            self._names[bitmap] = stored["name"]
        canvas.restoreState()

    def _group(self, group: Group, at: complex) -> None:
        """Later pages are not known yet, so marks become a form when they are shown a second time.

        A picture is a form from the first, so that it is one object to whoever edits or checks the page.
        """
        canvas, content = self._canvas, self._content(group.marks)
        canvas.addLiteral(f"q {_axes(group.scale)} {at.real:.4f} {at.imag:.4f} cm")
        if group.clip:
            self._clip(group.clip)
        is_picture = all(isinstance(mark, Ink) and mark.role is Role.ART for mark in group.marks)
        if content in self._shown or (group.marks and is_picture):
            canvas.doForm(self._group_form(group, content))
        else:
            self._shown.add(content)
            self.paint(group.marks)
        canvas.addLiteral("Q")

    def _clip(self, clip: VectorPath) -> None:
        """Its whole numbers are written in their own units, and the axes are then put back."""
        into, back = (_axes(scale, flipped=True) for scale in (1 / clip.resolution, clip.resolution))
        path = f"0 0 m\n{outline(clip).decode()}"  # the move makes a clip with no points hide everything
        self._canvas.addLiteral(f"{into} 0 0 cm {path}{'W*' if clip.even_odd else 'W'} n {back} 0 0 cm")

    def _path_form(self, path: VectorPath) -> str:
        if name := self._names.get(path):
            return name
        operators = self._ready.get(path) or deflate(path)
        reach = 2 * path.reach + int(path.resolution)  # the box clips, so it leaves room for the widest pen
        content = operators, reach
        if content not in self._forms:
            self._forms[content] = str(len(self._forms))
            self._canvas.add_form(self._forms[content], operators, reach)
        self._names[path] = self._forms[content]
        return self._forms[content]

    def _group_form(self, group: Group, content: Hashable) -> str:
        if content not in self._forms:
            self._forms[content] = str(len(self._forms))
            self._canvas.beginForm(self._forms[content], *UNBOUNDED)
            self._canvas.addLiteral("q Q")  # ReportLab fills an empty form with a magenta test page
            self.paint(group.marks)
            self._canvas.endForm()
        return self._forms[content]

    def _content(self, marks: Iterable[Mark]) -> Hashable:
        """Equal for marks that look the same, and holds none of their paths or images."""
        return tuple(map(self._look, marks))

    def _look(self, mark: Mark) -> Hashable:
        if isinstance(mark, Ink):
            return self._path_form(mark.path), mark[1:]
        if isinstance(mark, Text):
            return self.fonts.show(tuple(mark.line.runs), mark.size), mark[1:]
        if isinstance(mark, Photo):
            return ref(mark.bitmap), mark[1:]
        clip = mark.clip and (outline(mark.clip), mark.clip.resolution, mark.clip.even_odd)
        return self._content(mark.marks), mark.at, mark.scale, clip

    def _image(self, bitmap: Bitmap) -> ImageReader:
        if self._space == "cmyk":  # never as JPEG, whose errors could pass the limit on ink
            return ImageReader(separated(bitmap.image))
        image = bitmap.image.convert("L") if self._space == "grey" else bitmap.image
        if bitmap.path.suffix.lower() == ".png":
            return ImageReader(image)
        file = io.BytesIO()
        image.save(file, "JPEG", quality=93, subsampling=0)
        file.seek(0)
        return ImageReader(file)


@lru_cache(256)
def _axes(scale: complex, flipped: bool = False) -> str:
    """The first four numbers of a matrix. A path's own y runs down, so it is `flipped`."""
    across = complex(scale).conjugate()
    up = across * (-1j if flipped else 1j)
    numbers = (across.real, across.imag, up.real, up.imag)
    return " ".join(f"{number:.9f}".rstrip("0").rstrip(".") if number else "0" for number in numbers)


@lru_cache(256)
def _color(color: Color, space: ColorSpace, stroked: bool = False) -> str:
    """Black is grey ink, never RGB, which a press would print in four colours."""
    if space == "grey" or color.is_grey:
        setting = f"{fp_str(round(color.lightness, 3))} g"
    elif space == "cmyk":
        setting = f"{fp_str(*inks_of(color))} k"
    else:
        setting = f"{fp_str(*(round(channel, 3) for channel in color))} rg"
    return setting.upper() if stroked else setting


@lru_cache(256)
def _pen(pen: Pen, unit: float) -> str:
    # Rounded up, so that a line set at a printer's limit does not come out a hair under it.
    width = pen.width / unit * 1.0001 + 0.00005
    dash = " ".join(f"{length / unit:.5f}" for length in pen.dash)
    return f" {width:.4f} w {CAPS[pen.cap]}" + (f" [{dash}] 0 d" if dash else "")
