"""Which picture stands on which island."""

from collections.abc import Sequence
from math import inf

from printmaze.graphics.pictures import Picture
from printmaze.grids.grid import Island
from printmaze.mazes.rng import Rng


def scenery_for(islands: Sequence[Island], stock: Sequence[Picture], rng: Rng) -> list[Picture]:
    """No picture comes twice until all have come once, and then it is far from its twin."""
    places: dict[Picture, list[complex]] = {picture: [] for picture in rng.shuffled(list(stock))}
    chosen = []
    for island in islands:
        nearest = {
            picture: round(min((abs(island.centre - place) for place in taken), default=inf), 6)
            for picture, taken in places.items()
        }
        chosen.append(max(nearest, key=nearest.__getitem__))
        places[chosen[-1]].append(island.centre)
    return chosen
