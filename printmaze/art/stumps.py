"""The small ends of a picture that its maze cuts off, such as the tip of an ear."""

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from printmaze.arrays import Points
from printmaze.art.artwork import Artwork

LARGEST = 0.018  # of the picture's area; a larger part, such as a head, looks right in full colour
SEAM = 0.004  # of its length: what the maze's outline hides


def stumps_of(artwork: Artwork, room: list[Points]) -> list[Points]:
    """The rings round them, given those round the maze. In full colour they would look like blots."""
    rings = shapely.MultiLineString([np.column_stack([ring.real, ring.imag]) for ring in room])
    maze = shapely.build_area(rings).simplify(SEAM / 4).buffer(SEAM, quad_segs=1)
    features = shapely.union_all(artwork.features)
    parts = shapely.get_parts(artwork.silhouette - maze - features.buffer(SEAM, quad_segs=1))
    small = parts[shapely.area(parts) < LARGEST * artwork.silhouette.area]
    stumps = [part.buffer(2 * SEAM, quad_segs=1) for part in small if _runs_on(artwork, part, maze)]
    rims = shapely.get_rings(shapely.get_parts(shapely.union_all(stumps) - features))
    return [shapely.get_coordinates(rim).view(complex).ravel() for rim in rims if not rim.is_empty]


def _runs_on(artwork: Artwork, part: BaseGeometry, maze: BaseGeometry) -> bool:
    """Whether its colour carries on into the maze, unlike that of a stalk or a hoof."""
    spot = part.point_on_surface()
    under = (blob for patch in reversed(artwork.patches) for blob in shapely.get_parts(patch.region))
    uppermost = next((blob for blob in under if blob.intersects(spot)), None)
    return uppermost is not None and (uppermost & maze).area > uppermost.area / 2
