"""The part of a picture that a maze can use: its silhouette, less its features and what is too thin.

Lengths are in corridors.
"""

from collections.abc import Iterator
from functools import lru_cache
from math import hypot, pi

import shapely
from shapely.geometry.base import BaseGeometry

from printmaze.grids.polygons import largest, parts_of, scaled, simplified
from printmaze.grids.shapes import Shape

PENCIL = 0.37  # the radius of a disc that must be able to reach every part of the room
ROUGH = 0.03  # how far an outline may be simplified where it is only measured
TIP = 0.3  # the largest area of a thin end, such as an ear's, that stays in the room
WORTH_JOINING = 0.1  # a part with this share of the room is joined to the rest, however thin its neck
FEATURES_COST = 0.36  # the share of the room that going round features may take, beyond their own area
HALOS = ((0.3, 0.15), (1, 0.35))  # how wide a gap is filled, each side, and the margin that is added
ZOOMS = (5, 6, 7, 8, 9.5, 11, 13, 15, 18, 22, 26, 32, 40)


def rooms_of(shape: Shape, zoom: float) -> Iterator[BaseGeometry]:
    """From the truest to the plumpest. `zoom` is the corridors along the shape's longer side."""
    if shape.letters:
        yield largest(scaled(shape.letters.room, zoom))  # fat letters have no thin parts
        return
    body, features = scaled(shape.body, zoom), [scaled(feature, zoom) for feature in shape.features]
    yield _room(_joined(body, WORTH_JOINING), features)
    yield _room(_joined(body, WORTH_JOINING / 4), features[:2])
    for gap, margin in HALOS:  # a spindly figure stands on a ground of its own outline, like a sticker
        plump = simplified(body, ROUGH).buffer(gap + margin).buffer(-gap)
        yield _room(_joined(plump, 0.01), features[:2])
    yield body.convex_hull.buffer(HALOS[-1][1])


def _room(body: BaseGeometry, features: list[BaseGeometry]) -> BaseGeometry:
    free = _without_islands(body, features) if features else body
    opened = largest(_opened(free))
    if opened.is_empty:
        return opened
    # Cutting the thin parts from the true outline keeps its curves, which opening would flatten.
    reached = opened.buffer(2 * ROUGH, join_style="mitre")
    thin = shapely.get_parts(free.difference(reached))
    tips = shapely.buffer(thin[(shapely.area(thin) < TIP) & (shapely.length(thin) < 3)], 0.01, quad_segs=1)
    tips = tips[shapely.get_num_geometries(shapely.intersection(tips, reached)) == 1]
    return largest(free if len(tips) == len(thin) else free.intersection(shapely.union_all([reached, *tips])))


@lru_cache(256)
def least_zoom(shape: Shape) -> float:
    """The fewest corridors across with which the room still fills the picture and reaches its ends."""
    for zoom in ZOOMS:
        opened = _opened(scaled(shape.body, zoom))
        reach = _span(opened) / hypot(shape.width, shape.height)
        if round(opened.area / zoom**2 / shape.area, 3) > 0.76 and round(reach / zoom, 3) > 0.8:
            return zoom
    return ZOOMS[-1]


@lru_cache(4)  # each step asks again, and most leave the region as it was
def _cores(region: BaseGeometry) -> BaseGeometry:
    """Where the middle of a pencil can be."""
    return simplified(region, ROUGH).buffer(-PENCIL, quad_segs=3)


@lru_cache(4)
def _opened(region: BaseGeometry) -> BaseGeometry:
    return _cores(region).buffer(PENCIL, quad_segs=4)


def _joined(body: BaseGeometry, share: float) -> BaseGeometry:
    """The body, with a corridor laid over each gap or thin neck between its larger parts."""
    cores = parts_of(_cores(body))
    areas = [core.area + PENCIL * core.length + pi * PENCIL**2 for core in cores]
    waiting = [
        core for core, area in zip(cores[1:], areas[1:], strict=True) if area > max(1, share * sum(areas))
    ]
    joined, bridges = cores[:1], []
    while waiting:
        lines = shapely.shortest_line(shapely.multipolygons(joined), waiting)
        nearest = int(shapely.length(lines).round(4).argmin())
        bridges.append(lines[nearest].buffer(PENCIL + 4 * ROUGH, quad_segs=6))
        joined.append(waiting.pop(nearest))
    return shapely.union_all([body, *bridges]) if bridges else body


def _without_islands(body: BaseGeometry, features: list[BaseGeometry]) -> BaseGeometry:
    """The body, less as many features as leave the room in one piece, and most of it there."""
    whole = largest(_opened(body))

    def affordable(free: BaseGeometry, islands: BaseGeometry) -> bool:
        left = largest(_opened(free))
        lost = whole.area - left.area - whole.intersection(islands).area
        return round(lost / max(whole.area, 1), 3) < FEATURES_COST and _span(left) > 0.82 * _span(whole)

    # No crannies.
    features = list(shapely.buffer(shapely.buffer(features, 0.2, quad_segs=4), -0.2, quad_segs=4))
    every = shapely.union_all(features)
    if affordable(free := body.difference(every), every):
        return free
    free = body
    kept: BaseGeometry = shapely.Polygon()
    for feature in features[:8]:
        more = kept.union(feature)
        if affordable(less := body.difference(more), more):
            free, kept = less, more
    return free


def _span(region: BaseGeometry) -> float:
    left, top, right, bottom = (0, 0, 0, 0) if region.is_empty else region.bounds
    return round(hypot(right - left, bottom - top), 3)
