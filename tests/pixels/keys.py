"""Whether a key shows the same maze, and the way through it."""

import numpy as np
from scipy import ndimage
from scipy.sparse import coo_array
from scipy.sparse.csgraph import connected_components

from printmaze.drawing.answers import BRIDGE_GAP
from tests.pixels.masks import DIAGONALS, count_of, grown, parts_left, thickness_of, touching
from tests.pixels.walls import goal_of, outer_wall, tunnels_of


def check_same_walls(puzzle, key):
    """A key's walls are of another thickness, so each wall has only to lie near its twin."""
    heights = len(puzzle.walls), len(key.walls)
    assert abs(heights[0] - heights[1]) < puzzle.cell / 3, "it is not the puzzle's maze"
    one, other = puzzle.walls, key.walls[np.linspace(0, heights[1] - 1, heights[0]).round().astype(int)]
    slack = 2 + 2 * abs(thickness_of(one) - thickness_of(other))
    strays = (one & ~grown(other, slack)) | (other & ~grown(one, slack))
    # Where walls meet at a sharp angle, the last pixel of the point comes and goes. A wall is many pixels.
    assert not count_of(strays, DIAGONALS, least=puzzle.cell / 6), "it is not the puzzle's maze"


def check_line(key, kind):
    assert key.answer.any(), "it has no line"
    # The line may run up to a bridge, whose rails are the only walls with no paper behind them.
    walls = key.walls & grown(key.paper, key.cell / 6) if kind.bridges else key.walls
    assert kind.shaded or not (grown(key.answer, 1) & walls).any(), "the line meets a wall"
    free = key.floor if key.tubes else ~key.walls
    # Spreading the line along its corridor closes the gaps between dashes, and round a trail's items.
    width = thickness_of(key.answer)
    dashed = key.answer.sum() < 6 * width**2 * ndimage.label(key.answer)[1]
    gap = 2.4 * width + (
        BRIDGE_GAP * key.cell + 2 if kind.bridges else 0
    )  # one may fall just before a tunnel
    line = grown(key.answer, max(0.3 * key.cell, gap * dashed), free)
    if key.discs.any():
        line = touching(line | key.discs | (key.marks & grown(key.discs, key.cell / 2, free)), line)
    tunnels = tunnels_of(key, free) if kind.bridges else np.empty((2, 2, 0), int)
    if kind.shaded and not key.tubes:  # square shading leaves a sliver outside each rounded corner
        line = touching(line, ndimage.binary_erosion(key.answer, iterations=round(key.cell / 4)))
    parts = parts_left(*ndimage.label(line), tunnels)
    assert parts == 1, f"the line is in {parts} pieces"

    for centre, width in kind.clearings:
        nearest = np.hypot(*(np.argwhere(line) - key.pixels(centre)).T).min()
        assert nearest < 0.3 * width * key.cell, "the line stops short of a clearing"
    if kind.clearings:
        return
    if kind.doors == 1:
        assert (line & goal_of(key, kind)).any(), "the line stops short of the goal"
    if key.tubes:
        mouths = grown(key.paper, 1) & free
        mouths, _ = ndimage.label(mouths, DIAGONALS)
        assert len(np.unique(mouths[line & (mouths > 0)])) == kind.doors, "the line stops short of a door"
        return
    upright, level = key.views
    outside = upright | level
    if not kind.shaped:
        outside &= grown(upright & level, 0.3 * key.cell)
    assert (line & outside).any(), "the line stops short of a door"
    if kind.doors == 2:
        # A line from door to door parts the two pieces of the outer wall.
        sides, _ = ndimage.label(~(line | outside), DIAGONALS)
        outer = sides[outer_wall(key, kind, 1)]
        assert len(np.unique(outer)) == 2, "the line stops short of a door"


def check_arrows(key, kind, cells, followed):
    assert not (grown(key.answer, 1) & key.walls).any(), "an arrow meets a wall"
    arrows, (rows, columns) = key.answer.copy(), np.indices(key.answer.shape, sparse=True)
    for centre, _ in kind.clearings:  # whose marker stands in place of an arrow
        row, column = key.pixels(centre)
        arrows &= np.hypot(rows - row, columns - column) > key.cell / 2
    labels, count = ndimage.label(arrows, DIAGONALS)
    assert count == cells - max(1, len(kind.clearings)), f"it has {count} arrows for {cells} cells"
    if not followed:
        return
    middles, headings = [], []
    for number, window in enumerate(ndimage.find_objects(labels), 1):
        ink = (np.argwhere(labels[window] == number) + [side.start for side in window]) @ [1j, 1]
        reach = abs(ink - ink.mean())
        tail = ink[reach > 0.85 * reach.max()].mean()  # the barbs weigh an arrow toward its tip
        headings.append((ink.mean() - tail) / abs(ink.mean() - tail))
        middles.append(tail + headings[-1] * np.ptp((ink / headings[-1]).real) / 2)
    middles = np.append(middles, np.argwhere(goal_of(key, kind)).mean(axis=0) @ [1j, 1])

    steps = (_steps_by_gaps if kind.room else _steps_by_sight)(key, kind, middles, headings)
    leads = coo_array((np.ones(count), (np.arange(count), list(steps))), (cells, cells))
    assert connected_components(leads)[0] == 1, "some arrows never lead to the goal"


def _steps_by_sight(key, kind, middles, headings):
    """The arrow, or the goal, that each arrow points at. On a road's bend it lies along the road."""
    spread, tries = (0.9, 3) if key.tubes else (0.4, 1)
    for middle, heading in zip(middles, headings, strict=False):
        ahead = (middles - middle) / heading
        cone = np.flatnonzero((abs(np.angle(ahead)) < spread) & (ahead != 0))
        nearest = cone[(abs(ahead) * (1 + abs(np.angle(ahead))))[cone].argsort()[:tries]]
        seen = [step for step in nearest if _in_sight(key, middle, middles[step])]
        assert seen, "an arrow points at a wall"
        yield seen[0]


def _steps_by_gaps(key, kind, middles, headings):
    """Likewise in cut cells, where an arrow points at a gap and the next may be round a corner."""
    centres, gaps = (np.array([1j, 1]) @ key.pixels(shares) for shares in (kind.centres, kind.gaps))
    cell_of = abs(middles[:, None] - centres).argmin(axis=1)
    assert len(set(cell_of)) == len(centres), "a cell has two arrows"
    arrow_in = cell_of.argsort()
    for middle, heading, cell in zip(middles, headings, cell_of, strict=False):
        own = np.flatnonzero((kind.links == cell).any(axis=0))
        link = own[abs(np.angle((gaps[own] - middle) / heading)).argmin()]
        step = arrow_in[kind.links[:, link].sum() - cell]
        assert _in_sight(key, middle, gaps[link], middles[step]), "an arrow points at a wall"
        yield step


def _in_sight(key, *points):
    way = np.linspace(points[:-1], points[1:], round(4 * key.cell)).round()
    return not key.walls[way.imag.astype(int), way.real.astype(int)].any()
