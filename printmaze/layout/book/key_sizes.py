"""How many keys can share a page and still be easy to read."""

from collections.abc import Callable, Sequence

from printmaze.errors import JobError
from printmaze.grids.tilings import Size
from printmaze.layout.figure.placing import Placement
from printmaze.layout.page.planned import Arrangement
from printmaze.puzzles.puzzle import Sketch, sketch_of
from printmaze.puzzles.specs import Spec
from printmaze.units import MM

LEGIBLE_OPENING, LEGIBLE_CORRIDOR = 1.5 * MM, 3 * MM  # tubes and arrows need the second
TABLES = {  # the ways to put so many keys on a page
    9: [(3, 3)],
    8: [(2, 4), (4, 2)],
    6: [(2, 3), (3, 2)],
    4: [(2, 2), (1, 4), (4, 1)],
    3: [(2, 2), (1, 3), (3, 1)],
    2: [(1, 2), (2, 1)],
    1: [(1, 1)],
}


def fullest_arrangement(specs: Sequence[Spec], trial: Callable[[Sketch, Size], Placement]) -> Arrangement:
    """`trial` places a key on a page of so many columns and rows. A few keys are not shrunk for nothing."""
    if len(specs) == 1:
        return Arrangement((1, 1), 1)
    sketches = list(map(sketch_of, _hardest_to_fit(specs)))

    def narrowest(size: Size) -> float:
        """The narrowest corridor of any key; 0 if one would be hard to read."""
        corridors = []
        for sketch in sketches:
            try:
                placement = trial(sketch, size)
            except JobError:
                return 0
            if not _is_legible(sketch, placement):
                return 0
            corridors.append(placement.corridor)
        return min(corridors)

    enough = min((most for most in TABLES if most >= len(specs)), default=max(TABLES))
    for most in (most for most in TABLES if most <= enough):
        corridor, size = max((narrowest(size), size) for size in TABLES[most])
        if corridor:
            return Arrangement(size, most)
    return Arrangement((1, 1), 1)


def _hardest_to_fit(specs: Sequence[Spec]) -> list[Spec]:
    """Of the mazes that are drawn alike, the largest. The largest of all come first, to fail soonest."""
    largest: dict[object, Spec] = {}
    for spec in sorted(specs, key=lambda spec: -spec.cells):
        recipe, kind, corridor = spec.design.recipe, spec.design.kind, spec.design.corridor
        alike = recipe.grid, recipe.size, recipe.shape, recipe.ends, recipe.weave, kind, corridor, spec.style
        largest.setdefault(alike, spec)
    return list(largest.values())


def _is_legible(sketch: Sketch, key: Placement) -> bool:
    figure = sketch.figure
    if figure.tube or figure.shows == "arrows":
        wide = key.corridor >= LEGIBLE_CORRIDOR
    else:
        wide = figure.opening * key.scale >= LEGIBLE_OPENING
    readable = not key.shows_items or key.item_size >= key.setter.least
    return wide and readable and key.corridor >= sketch.spec.design.corridor / 2
