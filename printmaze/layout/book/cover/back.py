"""The back: the title, the blurb, and a few of the book's mazes, unsolved."""

from collections import Counter
from collections.abc import Callable
from math import ceil

from printmaze.errors import JobError
from printmaze.graphics.marks import WHITE, Mark, moved
from printmaze.layout.book.cover.front import Stack
from printmaze.layout.book.cover.look import Audience, Look
from printmaze.layout.book.cover.palette import YELLOW
from printmaze.layout.book.cover.props import sticker, tilted
from printmaze.layout.book.cover.showpiece import in_color
from printmaze.layout.box import Box
from printmaze.layout.column import Column
from printmaze.layout.figure.inking import inked
from printmaze.layout.figure.ornaments import ornament, small_puzzle
from printmaze.layout.figure.placing import Placement, place
from printmaze.layout.symbols import panel
from printmaze.mazes.recipe import Recipe
from printmaze.puzzles.puzzle import PuzzleSource
from printmaze.puzzles.specs import Spec
from printmaze.units import INCH

LEAST_BLURB = 10.5  # points; the sample mazes give way before the blurb gets smaller
MOST_SAMPLES = 6
LEAST_CARD = 0.8 * INCH


class Back:
    """On a wrap, which is the user's art, it adds only the blurb and the samples that are asked for."""

    def __init__(self, look: Look, puzzle_of: PuzzleSource, note: Callable[[str], None]) -> None:
        self.look, self.puzzle_of, self.note = look, puzzle_of, note

    def marks(self) -> list[Mark]:
        look, sheet = self.look, self.look.sheet
        safe = sheet.safe(sheet.back).inset(sheet.unit / 2, 0)
        room = safe._replace(bottom=sheet.barcode.top - sheet.unit) if sheet.barcode else safe
        stack = Stack(look, room)
        if not look.cover.wrap:
            title = stack.fit(look.job.title, 2.8, 0.18 * room.height / sheet.unit, inset=0.3)
            if look.playful:
                stack.add(title, YELLOW, outline=look.colors.dark)
            else:
                stack.add(title, look.colors.accent)
        self._blurb(stack)
        samples = self._samples(stack.box.inset(0, sheet.unit / 2))
        if not samples:
            stack.marks = moved(stack.marks, 0.4j * stack.box.height)
        return stack.marks + samples + self._parade(safe)

    def _blurb(self, stack: Stack) -> None:
        look, unit = self.look, stack.unit
        blurb = look.wording.fill_book(look.cover.blurb) or ("" if look.cover.wrap else look.job.subtitle)
        if not blurb:
            return
        on_plate = look.playful or look.cover.wrap
        pad = 0.7 * unit if on_plate else 0
        box = stack.box.trimmed(unit / 3).inset(pad, pad)
        column, least = Column(box, look.body), look.body.paragraph(blurb, LEAST_BLURB, box.width).height
        size = max(LEAST_BLURB, (1.4 if look.audience is Audience.LARGE_PRINT else 1.1) * unit)
        share = min(1, max(0.5, 1.15 * least / box.height))
        column.prose(blurb, size, share, look.colors.dark if on_plate else look.colors.lettering)
        plate = box._replace(bottom=column.box.top).inset(-pad, -pad).trimmed(bottom=pad / 2)
        stack.marks += [panel(plate, WHITE, pad), *column.marks] if on_plate else column.marks
        stack.take(plate.bottom - stack.box.top + unit / 2)

    def _parade(self, safe: Box) -> list[Mark]:
        """The cast, in the room beside the barcode."""
        look, area = self.look, self.look.sheet.barcode
        if not (area and look.playful) or look.cover.wrap:
            return []
        size, right_to_left = 0.9 * area.height, look.job.right_to_left
        count = int((safe.width - area.width - look.sheet.unit) / (1.1 * size))
        row, marks = safe._replace(top=safe.bottom - size), list[Mark]()
        for index, source in enumerate(look.pictures[: max(0, count)]):
            box = row.along(1.1 * size * index, 1.1 * size * index + size, right_to_left)
            marks += sticker(source, box.inset(size / 40, size / 40), -1 if right_to_left else 1)
        return marks

    def _samples(self, room: Box) -> list[Mark]:
        look, gap, back = self.look, self.look.sheet.unit, self.look.sheet.back
        tall, specs = min(1.2, max(0.8, back.height / back.width)), self._asked()
        if not (specs or look.cover.wrap):
            specs = self._most_varied(4 if look.playful else MOST_SAMPLES)

        def card_width(count: int, rows: int) -> float:
            columns = max(2, ceil(count / rows))
            return min((room.width + gap) / columns - gap, ((room.height + gap) / rows - gap) / tall)

        if not look.cover.samples and card_width(len(specs), 2) < 0.8 * card_width(3, 1):
            specs = specs[:3]
        rows = max((1, 2), key=lambda rows: card_width(len(specs), rows))
        width, columns = card_width(len(specs), rows), ceil(len(specs) / rows)
        if not specs or width < LEAST_CARD:
            if look.cover.samples:
                self.note("the back cover has no samples: the blurb leaves no room for them")
            return []
        table = Box.around(room.centre, columns * (width + gap) - gap, rows * (tall * width + gap) - gap)
        cards, marks = table.cells((columns, rows), gap, look.job.right_to_left), list[Mark]()
        for index, (card, spec) in enumerate(zip(cards, specs, strict=False)):
            if not (sample := self._sample(spec, card.inset(width / 20, width / 20))):
                self.note("the back cover has no samples: their words would be too small to read")
                return []
            own = [
                panel(card.inset(-1.5, -1.5), look.colors.dark, gap / 2 + 1.5),
                panel(card, WHITE, gap / 2),
                *inked(sample),
            ]
            marks += [tilted(own, card.centre, (-2, 1.5, 2)[index % 3])] if look.playful else own
        return marks

    def _sample(self, spec: Spec, area: Box) -> Placement | None:
        look, figure = self.look, self.puzzle_of(spec).figure._replace(items=[], guide=None)
        if not figure.has_clearings:
            figure = figure._replace(start=None)
        style = in_color(look, spec.style, figure)
        sample = place(figure, style, area, look.body)
        kind = spec.design.kind
        has_words = not kind.has_walls and not (figure.stones and figure.stones.pictures)
        if has_words and sample.item_size < look.body.least:
            small = small_puzzle(f"{look.seed} sample {spec.number}", kind, area, look.body, solved=False)
            return small and place(small._replace(start=None), style, area, look.body)
        if sample.widths.opening >= 1:
            return sample
        if look.cover.samples:
            self.note(
                f"maze {spec.number} is too fine to print on the back cover, so a coarser one stands in"
            )
        size = 14, round(14 * area.height / area.width)
        figure = ornament(f"{look.seed} sample {spec.number}", Recipe(size=size), "lines")
        return place(figure._replace(start=None), style, area, look.body)

    def _asked(self) -> list[Spec]:
        numbers, specs = self.look.cover.samples, {spec.number: spec for spec in self.look.specs}
        if len(numbers) > MOST_SAMPLES:
            raise JobError(f"the back has room for at most {MOST_SAMPLES} samples", "book.cover.samples")
        if strays := [number for number in numbers if number not in specs]:
            raise JobError(
                f"there is no maze {strays[0]} for the back; use numbers from {min(specs)} to {max(specs)}",
                "book.cover.samples",
            )
        return [specs[number] for number in numbers]

    def _most_varied(self, count: int) -> list[Spec]:
        """Each as unlike the others as may be; the smallest, which are the clearest when shrunk."""
        shown, left, chosen = Counter[object](), list(self.look.specs), list[Spec]()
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
