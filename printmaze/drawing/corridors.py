"""How a corridor meets its door, which tubes, answers and markers must agree on."""

from printmaze.grids.doors import End
from printmaze.grids.grid import Grid

TAIL = 0.2  # how far the solution runs on beyond a door
FITTED_ELBOW = 0.3  # within a true outline, a deeper one could reach into the next cell


def mouth_of(grid: Grid, end: End) -> tuple[complex, complex]:
    """The middle of an end's door and the way out through it; for an end with no door, its centre and 0."""
    return (complex(grid.centres[end.cell]), 0j) if end.door is None else grid.doorways[end.door]


def elbow_of(grid: Grid, end: End) -> complex:
    """Where a tube turns to leave square to its door, which may be off the centre of its cell."""
    mouth, outward = mouth_of(grid, end)
    depth = ((mouth - grid.centres[end.cell]) * outward.conjugate()).real
    return complex(mouth - outward * (min(depth, FITTED_ELBOW) if grid.backdrop else depth))
