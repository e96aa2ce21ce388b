"""Whether the walls make a sound maze."""

import re

import numpy as np
from PIL import Image, ImageDraw
from scipy import ndimage

from printmaze.drawing.walls import STUB
from tests.pixels.masks import DIAGONALS, count_of, grown, most_near, parts_left, thickness_of, touching


def check_maze(drawn, kind):
    loops = _loops_of_tubes(drawn, kind) if drawn.tubes else _loops_of_lines(drawn, kind)
    if kind.loops is True:
        assert loops > 0, "it has no loop"
    else:
        assert loops == kind.loops, f"it has {loops} loops, not {kind.loops}"
    if kind.doors == 1:
        goal_of(drawn, kind)


def check_pencil(drawn, kind, art):
    """A corridor is measured between the middles of its walls."""
    radius = 1 if drawn.tubes else drawn.cell / 4 - thickness_of(drawn.walls) * 0.75 - 0.5
    faults = [(drawn.walls, drawn.clearance, "an opening is under half a corridor")]
    if art.any():
        dark = drawn.walls | art
        faults.append((dark, ndimage.distance_transform_edt(~dark), "art lies across the way"))
    for dark, clearance, fault in faults:
        places, _ = ndimage.label(clearance > radius, DIAGONALS)
        if drawn.tubes:  # which are printed over the art, so that only their mouths can be stopped
            mouths = grown(drawn.paper, 1) & drawn.floor
            assert count_of(grown(places == places[0, 0], 2, ~dark) & mouths, DIAGONALS, 1) >= kind.doors, (
                fault
            )
            continue
        # A flowing wall may lean toward a centre.
        reached = most_near(
            places, drawn.pixels(np.append(kind.centres, kind.doorways)), round(drawn.cell / 5)
        )
        assert reached.all(), fault
        assert (reached == (places[0, 0] if kind.doors else reached[0])).all(), fault
        for door in zip(*drawn.pixels(kind.doorways), strict=True):  # with one shut, the other must lead out
            rows, columns = np.ogrid[: dark.shape[0], : dark.shape[1]]
            shut = np.hypot(rows - door[0], columns - door[1]) < 0.65 * drawn.cell
            left, _ = ndimage.label((places > 0) & ~shut, DIAGONALS)
            assert kind.doors == 1 or (left[drawn.pixels(kind.centres)] == left[0, 0]).any(), fault


def _loops_of_lines(drawn, kind):
    sealed = (
        _sealed_in_room(drawn, kind)
        if kind.room
        else count_of(~drawn.walls) - 1 - kind.holes - (not kind.doors)
    )
    assert sealed <= 0, f"{sealed} parts are sealed off"
    assert sealed == 0, "the outer wall, or the wall round a hole, has a gap"
    pieces, count = ndimage.label(drawn.walls, DIAGONALS)
    outer = np.unique(pieces[outer_wall(drawn, kind, 3)])
    assert len(outer) == max(1, kind.doors), f"the outer wall is in {len(outer)} pieces"
    near, far = (
        most_near(drawn.walls, drawn.pixels(kind.corners), 2 * round(reach * drawn.cell) + 1)
        for reach in (0.25, 0.25 + STUB)
    )
    rooms = (~np.where(kind.stubs, far, near)).sum()
    assert not rooms, f"it has {rooms} loops that are open rooms"
    return count - len(outer)


def _sealed_in_room(drawn, kind):
    """How many parts are cut off, or -1 for a leak. The tip of an ear that ink pinches shut is no part."""
    room = np.zeros_like(drawn.walls)
    for ring in kind.room:
        image = Image.new("1", room.shape[::-1])
        ImageDraw.Draw(image).polygon(np.column_stack(drawn.pixels(ring)[::-1]).ravel().tolist(), 1)
        room ^= np.array(image)
    parts, _ = ndimage.label(~drawn.walls)
    roomy = drawn.clearance > drawn.cell / 8
    is_part = (np.bincount(parts.ravel()) > drawn.cell**2 / 6) & (not kind.sparse)
    is_part[parts[drawn.pixels(kind.centres)]] = True
    inside = np.unique(parts[roomy & room & is_part[parts]])
    shut = ndimage.binary_fill_holes(room) & ~room
    if np.isin(parts[roomy & shut], inside).any() or (not kind.doors and parts[0, 0] in inside):
        return -1
    return len(inside) - 1


def outer_wall(drawn, kind, reach):
    """Some pixels of each piece of it: those within `reach` of the open paper or of the grid's rim."""
    outside = np.logical_and(*drawn.views)
    outside[drawn.pixels(kind.rim)] = True
    return grown(outside, reach) & drawn.walls


def _loops_of_tubes(drawn, kind):
    floor = drawn.floor
    mouths = count_of(grown(drawn.paper, 1) & floor, DIAGONALS, least=1)
    assert mouths == kind.doors, f"the tubes have {mouths} openings"
    pieces, count = ndimage.label(floor)
    tunnels = tunnels_of(drawn, floor) if kind.bridges else np.empty((2, 2, 0), int)
    assert tunnels.shape[2] == kind.bridges, f"it has {tunnels.shape[2]} bridges, not {kind.bridges}"
    sealed = parts_left(pieces, count, tunnels) - 1
    assert not sealed, f"{sealed} parts are sealed off"
    return count_of(~floor, DIAGONALS) - 1 + kind.bridges - (count - 1)


def tunnels_of(drawn, floor):
    """For each bridge, a pixel on either side of it, as [side, row or column, bridge].

    A tube's wall has paper behind it. Only the two rails of a bridge have floor on both sides.
    """
    kinds = np.where(floor, ord("f"), np.where(drawn.walls, ord("w"), ord(" "))).astype(np.uint8)
    rail = b"w{1,%d}" % (drawn.cell // 4)
    bridge, found = re.compile(b"f(%sf{1,%d}%s)(?=f)" % (rail, drawn.cell, rail)), []
    for turned in (False, True):
        rows = kinds.T if turned else kinds
        before, after = np.zeros(rows.shape, bool), np.zeros(rows.shape, int)
        for match in bridge.finditer(rows.tobytes()):
            before.flat[match.start()], after.flat[match.start()] = True, len(match[1]) + 1
        rails, _ = ndimage.label(before, DIAGONALS)  # a road's may slant
        for number, (down, _) in enumerate(ndimage.find_objects(rails), 1):
            row = (down.start + down.stop) // 2
            column = (rails[row] == number).argmax()
            ends = np.array([(row, column), (row, column + after[row, column])])
            if down.stop - down.start > drawn.cell / 5:
                found.append(ends[:, ::-1] if turned else ends)
    return np.array(found, int).reshape(-1, 2, 2).transpose(1, 2, 0)


def goal_of(drawn, kind):
    """The marker, with its disc, that is nearest the finish: scenery may be nearer the middle."""
    marks = np.argwhere(drawn.marks & ~np.logical_or(*drawn.views))
    assert len(marks), "nothing marks the goal"
    nearest = np.zeros_like(drawn.marks)
    nearest[tuple(marks[np.hypot(*(marks - drawn.pixels(kind.goal)).T).argmin()])] = True
    return touching(drawn.marks | drawn.discs, grown(nearest, 3))  # the tip of a star may be a speck
