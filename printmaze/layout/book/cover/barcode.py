"""An ISBN as an EAN-13 barcode, in black alone."""

import numpy as np
from reportlab.graphics.barcode.eanbc import Ean13BarcodeWidget
from reportlab.graphics.shapes import Rect

from printmaze.graphics.marks import Ink, Mark
from printmaze.graphics.paths import CLOSE, LINE, MOVE, trace
from printmaze.graphics.text import typeface
from printmaze.layout.typesetting import centred
from printmaze.units import MM

MODULE = 0.33 * MM  # the narrowest bar, at the standard's full size
WIDTH, HEIGHT = 95, 72  # in modules, as are the places below
DIGITS_AT = (-5, *np.arange(6.5, 45, 7), *np.arange(53.5, 92, 7))
TYPE_SIZE = 9  # points


def barcode(ean: str, centre: complex) -> list[Mark]:
    """It needs white for 11 modules on each side."""
    widget = Ean13BarcodeWidget(ean[:12], barWidth=1, barHeight=HEIGHT, fontSize=4, quiet=False)
    shapes = widget.draw().contents  # type: ignore[no-untyped-call]
    bars = [shape for shape in shapes if isinstance(shape, Rect) and shape.fillColor]
    corners = [
        (bar.x, bar.x + bar.width, bar.x + bar.width + 1j * bar.height, bar.x + 1j * bar.height, bar.x)
        for bar in bars
    ]
    path = trace(np.ravel(corners), np.tile([MOVE, LINE, LINE, LINE, CLOSE], len(bars)), 10, filled=True)
    corner, face = centre - complex(WIDTH, HEIGHT - 4) * MODULE / 2, typeface()
    digits = (
        centred(face.line(digit), corner + complex(place, HEIGHT + 0.5) * MODULE, TYPE_SIZE)
        for digit, place in zip(ean, DIGITS_AT, strict=True)
    )
    heading = centred(face.line(f"ISBN {ean}"), corner + complex(WIDTH / 2, -6) * MODULE, TYPE_SIZE - 1)
    return [Ink(path, corner, MODULE), heading, *digits]
