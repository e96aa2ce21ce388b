"""Text becomes a shape for a maze: a chain of letters, or an island in a plain maze. Lengths are in ems."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import cycle, pairwise
from typing import NamedTuple

import numpy as np
import shapely
from bidi import get_base_level
from shapely.affinity import translate
from shapely.geometry.base import BaseGeometry

from printmaze.arrays import Points
from printmaze.art.artwork import Artwork, Patch
from printmaze.art.glyphs import Letter, fat_letters
from printmaze.errors import JobError
from printmaze.graphics.marks import Color
from printmaze.graphics.text import Typeface, letters
from printmaze.grids.polygons import points_of
from printmaze.grids.shapes import Letters, Shape

MOST_LETTERS = 60
EM_DETAIL = 16.6  # whole cells to the em
GAP, SPACE, LEADING = 0.075, 0.3, 0.12  # between letters, words and lines
KERNING = 0.12  # how far a letter may reach under or over the one before
JOIN = 0.088  # half the width of the way from letter to letter
FOOT = 0.02  # how far above its sole a letter is best joined
CLIMB = 0.3  # the length of join that is worth as much as an em of height
SHORTEST_BROKEN = 7  # letters; a shorter word is no longer known at a glance on two lines
MARGIN = 2  # the fewest corridors beside an island; one alone would offer no choice
COLORS = (
    Color(0.96, 0.4, 0.38),
    Color(1, 0.72, 0.15),
    Color(0.4, 0.76, 0.36),
    Color(0.25, 0.64, 0.94),
    Color(0.7, 0.5, 0.9),
)
VOWELS = "aeiouyàáâäãåèéêëìíîïòóôöõùúûü"


class Row(NamedTuple):
    drawn: list[BaseGeometry]
    stems: list[BaseGeometry]  # in reading order
    anchors: list[Points]  # of each stem


def layouts(text: str) -> list[tuple[str, ...]]:
    """The text on one line, and then on two if it can be read so."""
    parts = letters(" ".join(text.split()))
    if len(parts) > MOST_LETTERS:
        raise JobError(
            f"a shape can show at most {MOST_LETTERS} letters; shorten the text", "shape", "reveal"
        )

    def awkwardness(at: int) -> float:
        """A line would best end with a word, and else before the consonant that begins a syllable."""
        uneven = abs(at - len(parts) / 2)
        if parts[at - 1] in " -":
            return uneven - len(parts) / 4 - 1
        one, other, third = (part.lower() for part in parts[at - 1 : at + 2])
        begins_syllable = (
            other not in VOWELS and third in VOWELS + "hr" and one + other not in ("ch", "ph", "sh", "th")
        )
        return uneven + (0 if begins_syllable else 1.6)

    # Arabic's letters change their forms where a word is cut.
    may_cut = len(parts) >= SHORTEST_BROKEN and not any("\u0600" <= part <= "\u08ff" for part in parts)
    breaks = [at for at in range(2, len(parts) - 1) if may_cut or parts[at - 1] in " -"]
    if not breaks:
        return [("".join(parts),)]
    at = min(breaks, key=awkwardness)
    return [("".join(parts),), ("".join(parts[:at]).strip(), "".join(parts[at:]).strip())]


def cuts_a_word(lines: tuple[str, ...], text: str) -> bool:
    return not lines[0].endswith("-") and lines[0].split()[-1] not in text.split()


@lru_cache(256)
def chained(lines: tuple[str, ...], face: Typeface) -> Shape:
    """Each letter is joined to the next, and the end of a line to the start of the one below."""
    rows = _rows(lines, face, 2 * (JOIN + LEADING))
    joins = [_join(one, other) for row in rows for one, other in pairwise(row.anchors)]
    joins += [_return(above, below, _heading(lines)) for above, below in pairwise(rows)]
    drawn, stems = [part for row in rows for part in row.drawn], [stem for row in rows for stem in row.stems]
    room = shapely.union_all([*stems, *shapely.buffer(joins, JOIN, quad_segs=6)])
    body = shapely.union_all([room, *(part for part in drawn if part not in stems)])
    middle, ems = _middle(body), max(_extent(body))
    body, room = _placed([body, room], middle, ems)
    source = Letters(
        lines, _placed(drawn, middle, ems), _placed(stems, middle, ems), room, ems, _heading(lines)
    )
    return Shape(_name(lines), body, source=source)


@lru_cache(256)
def in_cells(lines: tuple[str, ...], face: Typeface) -> Shape:
    """The grid itself joins letters that are made of whole cells."""
    drawn = [part for row in _rows(lines, face, 2 * LEADING) for part in row.drawn]
    body = shapely.union_all(shapely.buffer(drawn, -0.045, quad_segs=3))  # counters must hold a cell too
    ems = max(_extent(body))
    [body] = _placed([body], _middle(body), ems)
    return Shape(_name(lines), body, smooth=False, detail=EM_DETAIL * ems, blur=0.62, lettering=True)


@lru_cache(256)
def island(text: str, face: Typeface, columns: int, rows: int) -> Shape:
    """A rectangle of so many corridors, with a clearing in which the text stands as large as it can."""
    most_across = columns - 2 * max(MARGIN, round(columns / 5.5))
    most_down = max(2 - rows % 2, rows - 2 * round(rows / 3))
    padding, choices = min(0.16 * most_across, 0.3 * most_down, 0.9), []
    for lines in layouts(text):
        drawn = [part for row in _rows(lines, face, LEADING) for part in row.drawn]
        width, height = _extent(whole := shapely.GeometryCollection(drawn))
        em = round(min((most_across - padding) / width, (most_down - padding) / height), 4)
        choices.append((em / 2.2 if cuts_a_word(lines, text) else em, em, lines, drawn, whole))
    _, em, lines, drawn, whole = max(choices, key=lambda choice: choice[0])
    # Whole corridors are left on each side.
    half = [
        side / 2 - max(MARGIN, int(round((side - padding - em * used) / 2, 2)))
        for side, used in zip((columns, rows), _extent(whole), strict=True)
    ]
    clearing = shapely.box(-half[0], -half[1], half[0], half[1])
    frame, longer = shapely.box(-columns / 2, -rows / 2, columns / 2, rows / 2), max(columns, rows)
    [body] = _placed([frame.difference(clearing)], 0j, longer)
    source = Letters(lines, _placed(drawn, _middle(whole), longer / em), (), body, longer / em)
    return Shape(f"{_name(lines)} in {columns}x{rows}", body, source=source)


@lru_cache(256)
def artwork_of_letters(drawn: tuple[BaseGeometry, ...], colored: bool) -> Artwork:
    patches = tuple(map(Patch, drawn, cycle(COLORS))) if colored else ()
    return Artwork(patches, shapely.MultiPolygon(list(shapely.get_parts(drawn))))


def _name(lines: tuple[str, ...]) -> str:
    return "text " + "\n".join(lines)


def _heading(lines: tuple[str, ...]) -> int:
    return -1 if get_base_level(" ".join(lines)) else 1


def _rows(lines: tuple[str, ...], face: Typeface, leading: float) -> list[Row]:
    """Centred, one below the other."""
    rows, heading = list[Row](), _heading(lines)
    for line in lines:
        drawn, stems, anchors = _row(fat_letters(face.line(line, heading < 0)) if line else [])
        if not drawn:
            continue
        left, top, right, _ = shapely.total_bounds(drawn)
        down = shapely.total_bounds(rows[-1].drawn)[3] + leading - top if rows else 0
        corner = complex((left + right) / 2, -down)
        anchors = [points - corner for points in anchors[::heading]]
        rows.append(Row(list(_placed(drawn, corner)), list(_placed(stems[::heading], corner)), anchors))
    if not rows:
        raise JobError(
            f"the text {' '.join(lines)!r} draws nothing; use letters or digits", "shape", "reveal"
        )
    return rows


def _row(row: list[Letter | None]) -> Row:
    drawn, stems, anchors, x = [], [], [], 0.0
    only_marks = not any(letter and letter.stem for letter in row)
    for before, letter in pairwise([None, *row]):
        if letter is None:
            x += SPACE
            continue
        if before:
            x += _advance(before, letter)
        drawn.append(translate(letter.whole, x))
        if stem := letter.whole if only_marks else letter.stem:
            stems.append(translate(stem, x))
            anchors.append(_anchors(stem) + x)
        x += letter.whole.bounds[2]
    return Row(drawn, stems, anchors)


@lru_cache(1024)
def _advance(before: Letter, letter: Letter) -> float:
    """From the right side of one to the left of the next, so that they come about GAP near."""
    step = GAP
    for _ in range(2 if before.stem and letter.stem else 0):
        step -= before.whole.distance(translate(letter.whole, before.whole.bounds[2] + step)) - GAP
    return round(max(step, -KERNING), 4)


@lru_cache(1024)
def _anchors(stem: BaseGeometry) -> Points:
    """Where a join may end: far enough inside the letter to leave no bump on it."""
    core = stem.buffer(-JOIN, quad_segs=2)
    outline = shapely.segmentize(stem if core.is_empty else core, 0.03)
    return np.unique(points_of(outline).round(4))


def _join(one: Points, other: Points) -> BaseGeometry:
    """Short and low, as in handwriting: a bar halfway up would make "li" an H."""
    starts, foot = one[:, None], min(one.imag.max(), other.imag.max()) - FOOT
    cost = abs(other - starts) + CLIMB * (abs(starts.imag - foot) + abs(other.imag - foot)) / 2
    start, end = divmod(int(cost.round(4).argmin()), len(other))
    return shapely.LineString([(tip.real, tip.imag) for tip in (one[start], other[end])])


def _return(above: Row, below: Row, heading: int) -> BaseGeometry:
    """Out at the side of a line's last letter, back between the lines, and in at the side of the next."""
    between = shapely.total_bounds(above.drawn)[3] + LEADING + JOIN
    bends = []
    for row, anchors, side in ((above, above.anchors[-1], heading), (below, below.anchors[0], -heading)):
        at = anchors[(side * anchors.real + CLIMB * anchors.imag).round(4).argmax()]
        x = shapely.total_bounds(row.drawn)[1 + side] + side * (2 * GAP + JOIN)
        bends.append([at, complex(x, at.imag), complex(x, between)])
    corners = np.array(bends[0] + bends[1][::-1])
    for _ in range(3):  # cutting the corners rounds them
        steps = np.diff(corners)
        cuts = steps * np.minimum(0.25, 0.07 / abs(steps))
        corners = np.r_[corners[0], np.c_[corners[:-1] + cuts, corners[1:] - cuts].ravel(), corners[-1]]
    return shapely.LineString(np.c_[corners.real, corners.imag])


def _extent(region: BaseGeometry) -> tuple[float, float]:
    left, top, right, bottom = region.bounds
    return round(right - left, 5), round(bottom - top, 5)


def _middle(region: BaseGeometry) -> complex:
    left, top, right, bottom = region.bounds
    return complex(left + right, top + bottom) / 2


def _placed(regions: Sequence[BaseGeometry], origin: complex, unit: float = 1) -> tuple[BaseGeometry, ...]:
    shift = np.array([origin.real, origin.imag]).round(5)
    return tuple(shapely.transform(np.array(regions), lambda points: (points - shift) / unit))
