"""How many keys can share a page and still be easy to read."""

from collections.abc import Callable, Hashable, Sequence
from functools import cache
from math import inf

from printmaze.errors import JobError
from printmaze.graphics.marks import WHITE
from printmaze.graphics.pictures import is_picture
from printmaze.grids.tilings import Size
from printmaze.job.model import Job
from printmaze.layout.figure.placing import Placement
from printmaze.layout.page.planned import Arrangement
from printmaze.puzzles.puzzle import Sketch, sketch_of
from printmaze.puzzles.specs import Spec
from printmaze.units import MM

LEGIBLE_OPENING, LEGIBLE_CORRIDOR = 1.5 * MM, 3 * MM  # tubes and arrows need the second
SQUEEZE = 0.9  # of those, for a key that would otherwise take a whole page
LEAST_CLEAR = 1  # points between walls, however thick they are
TABLES = {  # the ways to put so many keys on a page
    42: [(6, 7), (7, 6)],
    35: [(5, 7), (7, 5)],
    30: [(5, 6), (6, 5)],
    24: [(4, 6), (6, 4)],
    20: [(4, 5), (5, 4)],
    16: [(4, 4)],
    12: [(3, 4), (4, 3)],
    9: [(3, 3)],
    8: [(2, 4), (4, 2)],
    6: [(2, 3), (3, 2)],
    4: [(2, 2), (1, 4), (4, 1)],
    3: [(2, 2), (1, 3), (3, 1)],
    2: [(1, 2), (2, 1)],
    1: [(1, 1)],
}
MOST_IN_A_BOOK, MOST_ON_A_SHEET = 9, 16
LONG_KEY = 48  # mazes; a class's key to more is set compactly, to save the teacher paper
LEAST_HEIGHT = 6  # of a compact key, in type sizes, so that another pupil's name may take a line more


def _table_for(count: int) -> int:
    return min(most for most in TABLES if most >= count)


class KeySizes:
    """`place` puts a key on a page of so many columns and rows. It is asked once for keys that are alike."""

    def __init__(self, place: Callable[[Sketch, Size], Placement], job: Job, mazes: int) -> None:
        self._in_book = bool(job.book)
        self._compact = bool(job.roster) and job.answers_place in ("separate", "end") and mazes > LONG_KEY
        self.most = max(TABLES) if self._compact else MOST_IN_A_BOOK if job.book else MOST_ON_A_SHEET
        self._place, self._sketch_of = place, cache(sketch_of)
        self._looks: dict[Hashable, int] = {}
        self._stand_ins: dict[tuple[int, int], Spec] = {}  # by look and cells
        self._look_of, self._trial = cache(self._look), cache(self._try)

    def fullest(self, specs: Sequence[Spec], squeeze: bool, limit: int) -> Arrangement:
        """One arrangement for all of them. A few keys are not shrunk for nothing."""
        hardest, enough = self._hardest_to_fit(specs), _table_for(min(len(specs), limit))
        for most in TABLES:
            if 1 < most <= enough:
                corridor, size = max((self._narrowest(hardest, size, squeeze), size) for size in TABLES[most])
                if corridor:
                    return Arrangement(size, most)
        return Arrangement((1, 1), 1)

    def first_page(self, specs: Sequence[Spec]) -> Arrangement:
        """The arrangement that takes the most of the first keys. A slot may be left empty."""

        def fit(count: int) -> bool:
            return any(self.suits(specs[:count], size) for size in TABLES[_table_for(count)])

        count = min(3, len(specs))  # up to here, a fuller table may have the better shape
        while count < len(specs) and fit(count + 1):
            count += 1
        while count > 1 and not fit(count):
            count -= 1
        return self.fullest(specs[:count], True, count)._replace(most=count)

    def suits(self, specs: Sequence[Spec], size: Size) -> bool:
        return self._narrowest(self._hardest_to_fit(specs), size, squeeze=True) > 0

    def _narrowest(self, hardest: list[Spec], size: Size, squeeze: bool) -> float:
        """The narrowest corridor of any key; 0 if one would be hard to read."""
        narrowest = inf
        for spec in hardest:
            corridor, legibility = self._trial(spec, size)
            if legibility < 1 and not (squeeze and legibility >= SQUEEZE and self._needs_a_page(spec)):
                return 0
            narrowest = min(narrowest, corridor)
        return narrowest

    def _needs_a_page(self, spec: Spec) -> bool:
        return all(legibility < 1 for _, legibility in (self._trial(spec, size) for size in TABLES[2]))

    def _hardest_to_fit(self, specs: Sequence[Spec]) -> list[Spec]:
        """Of the mazes that are drawn alike, the largest. The largest of all come first, to fail soonest."""
        largest: dict[int, Spec] = {}
        for spec in sorted(specs, key=lambda spec: (-spec.cells, -len(spec.pupil.shown))):
            largest.setdefault(self._look_of(spec), spec)
        return [self._stand_ins.setdefault((look, spec.cells), spec) for look, spec in largest.items()]

    def _look(self, spec: Spec) -> int:
        """Equal for mazes that are drawn alike, under the same heading."""
        design, recipe = spec.design, spec.design.recipe
        maze = recipe.grid, recipe.size, recipe.shape, recipe.ends, recipe.weave, design.kind, design.corridor
        # A ground takes room round tubes, but no colour does.
        style = spec.style._replace(ground=spec.style.ground and WHITE, accent=None, background=None)
        if spec.section.theme:  # and keys show none of its many heroes
            start, finish = ("arrow" if is_picture(end) else end for end in (style.start, style.finish))
            style = style._replace(start=start, finish=finish)
        return self._looks.setdefault((maze, style, spec.shows, spec.section.position), len(self._looks))

    def _try(self, spec: Spec, size: Size) -> tuple[float, float]:
        """The key's corridor, and its legibility, of which 1 is just easy to read."""
        sketch = self._sketch_of(spec)
        try:
            key = self._place(sketch, size)
        except JobError:
            return 0, 0
        if not self._is_clear(sketch, key):
            return 0, 0
        if sketch.figure.tube or sketch.figure.shows == "arrows":
            return key.corridor, key.corridor / LEGIBLE_CORRIDOR
        return key.corridor, sketch.figure.opening * key.scale / LEGIBLE_OPENING

    def _is_clear(self, sketch: Sketch, key: Placement) -> bool:
        design, theme, least_type = sketch.spec.design, sketch.spec.section.theme, key.setter.least
        if self._compact and key.area.height < LEAST_HEIGHT * least_type:
            return False
        # Under a compact key the filled blanks give the answer, so its letters or numbers may be left out.
        may_go_without = self._compact and sketch.exercise and design.kind.has_walls
        if key.shows_items and key.item_size < least_type and not may_go_without:
            return False
        # A child may read a book's keys. Loose ones are for a grown-up, whatever the solver's age.
        is_aim = self._compact or (not self._in_book and design.least_corridor < design.corridor)
        least = max(design.corridor / (4 if is_aim else 2), theme.key_corridor if theme else 0)
        return key.corridor >= least and key.widths.opening >= max(LEAST_CLEAR, key.widths.solution)
