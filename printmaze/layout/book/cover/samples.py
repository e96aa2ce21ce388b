"""A few of the book's mazes, unsolved, on cards for the back."""

from collections import Counter
from math import ceil

from printmaze.errors import JobError
from printmaze.graphics.marks import WHITE, Mark
from printmaze.layout.book.cover.look import Look
from printmaze.layout.book.cover.props import tilted
from printmaze.layout.book.cover.showpiece import in_color
from printmaze.layout.box import Box
from printmaze.layout.figure.inking import inked
from printmaze.layout.figure.ornaments import ornament, small_puzzle
from printmaze.layout.figure.placing import Placement, place
from printmaze.layout.symbols import panel
from printmaze.mazes.recipe import Recipe
from printmaze.puzzles.puzzle import PuzzleSource
from printmaze.puzzles.specs import Spec
from printmaze.units import INCH

MOST_SAMPLES = 6
LEAST_CARD = 0.8 * INCH
TILTS = (-2, 1.5, 2)  # degrees


def sample_marks(look: Look, room: Box, puzzle_of: PuzzleSource) -> list[Mark]:
    gap, marks = look.sheet.unit, list[Mark]()
    for index, (card, spec) in enumerate(_cards(look, room)):
        sample = _sample(look, spec, card.inset(card.width / 20, card.width / 20), puzzle_of)
        if not sample:
            look.task.note("the back cover has no samples: their words would be too small to read")
            return []
        edge = panel(card.inset(-1.5, -1.5), look.colors.dark, gap / 2 + 1.5)
        own = [edge, panel(card, WHITE, gap / 2), *inked(sample)]
        marks += [tilted(own, card.centre, TILTS[index % len(TILTS)])] if look.playful else own
    return marks


def _cards(look: Look, room: Box) -> list[tuple[Box, Spec]]:
    """In one row or two, whichever makes them larger."""
    gap, back = look.sheet.unit, look.sheet.back
    tall, specs = min(1.2, max(0.8, back.height / back.width)), _asked(look)
    if not (specs or look.cover.wrap):
        specs = _most_varied(look.specs, 4 if look.playful else MOST_SAMPLES)

    def card_width(count: int, rows: int) -> float:
        columns = max(2, ceil(count / rows))
        return min((room.width + gap) / columns - gap, ((room.height + gap) / rows - gap) / tall)

    if not look.cover.samples and card_width(len(specs), 2) < 0.8 * card_width(3, 1):
        specs = specs[:3]
    rows = max((1, 2), key=lambda rows: card_width(len(specs), rows))
    width, columns = card_width(len(specs), rows), ceil(len(specs) / rows)
    if not specs or width < LEAST_CARD:
        if look.cover.samples:
            look.task.note("the back cover has no samples: the blurb leaves no room for them")
        return []
    table = Box.around(room.centre, columns * (width + gap) - gap, rows * (tall * width + gap) - gap)
    return list(zip(table.cells((columns, rows), gap, look.job.right_to_left), specs, strict=False))


def _sample(look: Look, spec: Spec, area: Box, puzzle_of: PuzzleSource) -> Placement | None:
    """A puzzle that is too fine for its card gives way to a coarser one. None if that, too, is."""
    figure = puzzle_of(spec).figure._replace(items=[], guide=None)
    if not figure.has_clearings:
        figure = figure._replace(start=None)
    style = in_color(look, spec.style, figure)
    if look.job.black_ink:  # a buyer must not be led to expect colour inside
        style = style._replace(art=spec.style.art, ground=None, wall_color=None)
    sample = place(figure, style, area, look.body)
    kind, key = spec.design.kind, f"{look.task.seed} sample {spec.number}"
    has_words = not kind.has_walls and not (figure.stones and figure.stones.pictures)
    if has_words and sample.item_size < look.body.least:
        coarser = small_puzzle(key, kind, area, look.body, solved=False)
    elif sample.widths.opening < 1:
        if look.cover.samples:
            look.task.note(
                f"maze {spec.number} is too fine to print on the back cover, so a coarser one stands in"
            )
        coarser = ornament(key, Recipe(size=(14, round(14 * area.height / area.width))), "lines")
    else:
        return sample
    return coarser and place(coarser._replace(start=None), style, area, look.body)


def _asked(look: Look) -> list[Spec]:
    numbers, specs = look.cover.samples, {spec.number: spec for spec in look.specs}
    if len(numbers) > MOST_SAMPLES:
        raise JobError(f"the back has room for at most {MOST_SAMPLES} samples", "book.cover.samples")
    if strays := [number for number in numbers if number not in specs]:
        raise JobError(
            f"there is no maze {strays[0]} for the back; use numbers from {min(specs)} to {max(specs)}",
            "book.cover.samples",
        )
    return [specs[number] for number in numbers]


def _most_varied(specs: list[Spec], count: int) -> list[Spec]:
    """Each as unlike the others as may be; the smallest, which are the clearest when shrunk."""
    shown, left, chosen = Counter[object](), list(specs), list[Spec]()
    while left and len(chosen) < count:
        best = min(left, key=lambda spec: sum(shown[trait] for trait in _traits(spec)) + spec.cells / 200)
        shown.update(_traits(best))
        left.remove(best)
        chosen.append(best)
    return chosen


def _traits(spec: Spec) -> list[object]:
    """What strikes the eye first, and that with the grid: roads look alike on any grid."""
    recipe = spec.design.recipe
    manner = bool(recipe.shape), bool(recipe.weave), spec.style.walls
    return [manner, (manner, recipe.grid)]
