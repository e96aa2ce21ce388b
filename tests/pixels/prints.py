"""A maze rendered from its page, with each pixel of one kind."""

import ctypes
from functools import cached_property

import numpy as np
import pypdfium2.raw as pdfium
from scipy import ndimage

from printmaze.graphics.marks import Role
from tests.measure import is_picture, is_stroked, parts_of
from tests.pixels.masks import in_view, touching

# Greys from 0 to 255. Anything darker than DARK is a wall, and anything else below MARK is an answer.
DARK, MARK, DISC, PAPER, WHITE = 50, 190, 210, 230, 255
DARK_ART = 128  # art that is darker could be taken for a wall
KEY_WALL = 140  # as printed. A key is repainted as a puzzle is, with dark walls and a grey answer.


class Print:
    """One maze on its page, as a mask for each kind of pixel. `cell` is a cell's width in pixels."""

    def __init__(self, built, spot, columns, cell, solved=False, inks=()):
        self.cell, self.margin = cell, round(0.6 * cell)
        greys = _render(built.document(spot["file"]), spot, round(columns * cell), self.margin, dict(inks))
        if solved:
            greys = np.select([greys == KEY_WALL, greys < DARK], [0, KEY_WALL], greys.astype(int))
        self.walls, self.answer = greys < DARK, (greys >= DARK) & (greys < MARK)
        self.marks, self.discs = greys == MARK, greys == DISC
        self.paper, self.white = greys == PAPER, greys == WHITE
        self.tubes = self.white.any()

    @cached_property
    def clearance(self):
        """How far each pixel is from a wall."""
        return ndimage.distance_transform_edt(~self.walls)

    @cached_property
    def views(self):
        """Where the edge of the picture is in plain view: up or down, and left or right."""
        return tuple(in_view(self.walls, axis) for axis in (0, 1))

    @cached_property
    def floor(self):
        """The inside of the tubes. A lone pixel, in the corner where a rail meets a wall, is no part."""
        return touching(~self.walls & ~self.paper, self.white & np.roll(self.white, 1, axis=0))

    def pixels(self, shares):
        """The rows and columns of points that are given as shares of the box."""
        height, width = np.subtract(self.walls.shape, 2 * self.margin)
        return (self.margin + shares.imag * height).astype(int), (self.margin + shares.real * width).astype(
            int
        )


def inks_of(style, solved):
    """The default grey for each colour of the job's, and for what a book in black ink makes of that."""
    if not style:
        return {}
    colors = style.colors(solved, roads=style.walls == "roads")
    usual = {Role.WALL: KEY_WALL, Role.ROUTE: 0} if solved else {Role.WALL: 0}
    if not (style.wall_color or style.solution_color):
        usual = {role: grey for role, grey in usual.items() if not colors[role].is_grey}
    return {
        tuple(round(255 * part) for part in color): grey
        for role, grey in usual.items()
        for color in (colors[role], [colors[role].lightness] * 3)
    }


def _render(document, spot, width, margin, inks):
    """The spot's box, `width` pixels wide, with `margin` pixels round it."""
    page, (left, bottom, right, top) = document[spot["page"] - 1], spot["box"]
    scale, stroked, photos = (
        width / (right - left),
        [],
        [],
    )  # where each line of the maze is placed, and photos
    for thing in list(page.get_objects(max_depth=1)):
        x0, y0, x1, y1 = thing.get_bounds()
        inside = left < (x0 + x1) / 2 < right and bottom < (y0 + y1) / 2 < top
        part = pdfium.FPDFFormObj_GetObject(thing, 0) if thing.type == pdfium.FPDF_PAGEOBJ_FORM else thing
        fill, stroke, tone = ctypes.c_int(), ctypes.c_int(), ctypes.c_uint(0)
        pdfium.FPDFPath_GetDrawMode(part, fill, stroke)
        pdfium.FPDFPageObj_GetFillColor(part, tone, *(ctypes.c_uint() for _ in range(3)))
        _repaint(part, inks)
        is_panel = fill.value and not stroked and x0 < left and x1 > right and y0 < bottom and y1 > top
        if is_background(thing, page) or is_panel:  # a panel lies between the maze and a background
            pdfium.FPDFPageObj_SetIsActive(thing, False)
        elif thing.type == pdfium.FPDF_PAGEOBJ_IMAGE:
            photos += [((x0 + x1) / 2, (y0 + y1) / 2)] * inside
            pdfium.FPDFPageObj_SetIsActive(thing, False)
        elif is_picture(thing):  # one mark, whose lines are no walls; a maze's own picture is not even that
            pdfium.FPDFPageObj_SetIsActive(
                thing, (bool(stroked) or not inside) and x1 - x0 < 0.6 * (right - left)
            )
            for path in (path for layer in parts_of(thing) for path in parts_of(layer)):
                pdfium.FPDFPageObj_SetFillColor(path, *[MARK] * 3, 255)
                pdfium.FPDFPageObj_SetStrokeColor(path, *[MARK] * 3, 255)
        elif stroke.value:
            # Its bounds allow for a mitre at every bend, and at a hairpin that reaches far off.
            inside |= x0 < (left + right) / 2 < x1 and y0 < (bottom + top) / 2 < y1
            stroked += [thing.get_matrix().get()] * inside
            pdfium.FPDFPageObj_SetIsActive(thing, inside)
        elif thing.get_matrix().get() in stroked:  # the paper in the forks of roads stays white
            continue
        elif inside and fill.value and not stroked and MARK < tone.value < WHITE:  # a ground
            pdfium.FPDFPageObj_SetIsActive(thing, False)
        elif stroked or not inside or not fill.value:  # a disc under the tubes is the wall round their goal
            pdfium.FPDFPageObj_SetFillColor(part, *[DISC if tone.value == WHITE else MARK] * 3, 255)

    greys = _greys(page, spot, width, margin)
    for x, y in photos:
        greys[round(margin + (top - y) * scale), round(margin + (x - left) * scale)] = MARK
    return greys


def is_background(thing, page):
    """The first thing on a page, if it lies under nearly all of it, or what fills one piece of a sheet."""
    left, bottom, right, top = thing.get_bounds()
    width, height = page.get_size()
    if right - left < 0.49 * width or top - bottom < 0.49 * height or is_stroked(thing):
        return False
    covers = right - left > 0.8 * width and top - bottom > 0.85 * height
    in_corner = min(left, width - right) < 0.1 and min(bottom, height - top) < 0.1
    return in_corner or (covers and next(page.get_objects(max_depth=1)).get_bounds() == thing.get_bounds())


def _repaint(path, inks):
    """In the default inks. On a coloured ground, the walls of roads are a deep shade of it."""
    for get, put in (
        (pdfium.FPDFPageObj_GetStrokeColor, pdfium.FPDFPageObj_SetStrokeColor),
        (pdfium.FPDFPageObj_GetFillColor, pdfium.FPDFPageObj_SetFillColor),
    ):
        channels = [ctypes.c_uint() for _ in range(4)]
        get(path, *channels)
        rgb = [channel.value for channel in channels[:3]]
        if tuple(rgb) in inks:
            put(path, *[inks[tuple(rgb)]] * 3, 255)
        elif min(rgb) < max(rgb) < DARK_ART:
            put(path, 0, 0, 0, 255)


def dark_art(built, spot, columns, puzzle):
    """Where the page as printed is dark, and neither a wall nor a mark is the cause."""
    page = built.document(spot["file"])[spot["page"] - 1]
    first, *rest = page.get_objects(max_depth=1)
    for thing in rest:
        if thing.type == pdfium.FPDF_PAGEOBJ_IMAGE:  # a marker
            pdfium.FPDFPageObj_SetIsActive(thing, False)
    greys = _greys(page, spot, round(columns * puzzle.cell), puzzle.margin)
    if is_background(first, page):  # it may come close, beside the plate
        pdfium.FPDFPageObj_SetIsActive(first, False)
        within = (slice(puzzle.margin, -puzzle.margin),) * 2
        printed, greys = greys, _greys(page, spot, round(columns * puzzle.cell), puzzle.margin)
        greys[within] = printed[within]
    return (greys < DARK_ART) & (puzzle.paper | puzzle.white)


def _greys(page, spot, width, margin):
    left, bottom, right, top = spot["box"]
    scale = width / (right - left)
    size = width + 2 * margin, round((top - bottom) * scale) + 2 * margin
    greys = np.full(size[::-1], PAPER, np.uint8)
    bitmap = pdfium.FPDFBitmap_CreateEx(*size, pdfium.FPDFBitmap_Gray, greys.ctypes.data, size[0])
    matrix = pdfium.FS_MATRIX(
        scale, 0, 0, scale, margin - left * scale, margin - (page.get_height() - top) * scale
    )
    sharp = pdfium.FPDF_RENDER_NO_SMOOTHPATH | pdfium.FPDF_RENDER_NO_SMOOTHTEXT
    pdfium.FPDF_RenderPageBitmapWithMatrix(bitmap, page, matrix, pdfium.FS_RECTF(0, 0, *size), sharp)
    pdfium.FPDFBitmap_Destroy(bitmap)
    greys[[0, -1]] = greys[:, [0, -1]] = PAPER  # so that nothing runs off the edge
    return greys
