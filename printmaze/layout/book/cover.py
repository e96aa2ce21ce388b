"""A book's cover: back, spine and front on one page."""

from collections import Counter
from copy import copy
from math import ceil
from pathlib import Path
from typing import NamedTuple

from printmaze.graphics.images import Bitmap, bitmap
from printmaze.graphics.marks import WHITE, Ink, Mark, Page, Pen, Photo, Text
from printmaze.job.model import Cover, Job
from printmaze.job.words import noun_for
from printmaze.layout.book.palette import BLUE, CORAL, Palette
from printmaze.layout.book.plan import Plan
from printmaze.layout.box import Box
from printmaze.layout.column import Column
from printmaze.layout.figure.inking import inked
from printmaze.layout.figure.ornaments import PLAIN, house_style, ornament
from printmaze.layout.figure.placing import place
from printmaze.layout.isbn import ean_of
from printmaze.layout.symbols import disc, panel
from printmaze.layout.typesetting import CENTRE, Typesetter, centred
from printmaze.mazes.recipe import Recipe
from printmaze.printers import PRINTERS, SMALLEST_TYPE
from printmaze.puzzles.puzzle import PuzzleSource
from printmaze.puzzles.specs import Spec
from printmaze.units import INCH

LEAST_BLURB = 10.5  # points; the sample mazes give way before the blurb gets smaller


class Sheet(NamedTuple):
    """Where the parts of a cover lie."""

    whole: Box  # with its bleed
    back: Box
    spine: Box
    front: Box


def sheet_for(job: Job, cover: Cover, pages: int) -> Sheet:
    printer, spine = PRINTERS[job.printer], cover.spine
    if spine is None:
        stock = job.book.stock if job.book else "white"
        spine = (pages * printer.page_thickness.get(stock, 0) + printer.spine_extra) * INCH
    (width, height), bleed = job.paper, printer.bleed * INCH
    left = Box(bleed, bleed, bleed + width, bleed + height)
    right = left.moved(width + spine)
    back, front = (right, left) if job.right_to_left else (left, right)
    whole = Box(0, 0, 2 * (width + bleed) + spine, height + 2 * bleed)
    return Sheet(whole, back, Box(left.right, left.top, right.left, left.bottom), front)


class CoverPage:
    def __init__(self, plan: Plan, cover: Cover, puzzle_of: PuzzleSource) -> None:
        job = self.job = plan.task.job
        self.wording, self.seed, self.cover, self.puzzle_of = plan.wording, plan.task.seed, cover, puzzle_of
        self.note = plan.task.note
        self.pages, self.printer = plan.copies.page_count, PRINTERS[job.printer]
        self.specs = [spec for spec in plan.specs if spec.pupil.position == 0]
        self.setter = Typesetter(job.style.font[0], SMALLEST_TYPE, job.right_to_left)
        self.sheet, self.back, self.spine, self.front = sheet_for(job, cover, self.pages)
        self.colors = Palette.on(cover.color or BLUE)

    @property
    def margin(self) -> float:
        return max(self.printer.cover_margin * INCH + 4, min(self.job.paper) / 14)

    def page(self) -> Page:
        front = self._photo_front(self.cover.image) if self.cover.image else self._maze_front()
        marks = [*self._background(), *front, *self._back(), *self._spine()]
        bleed = self.front.top
        return Page(self.sheet.width, self.sheet.height, marks, bleed=(bleed, bleed, bleed, bleed))

    def front_page(self) -> Page:
        """The front alone, at the trim size."""
        alone = copy(self)
        alone.sheet = alone.front = Box(0, 0, *self.job.paper)
        front = alone._photo_front(self.cover.image) if self.cover.image else alone._maze_front()
        return Page(*self.job.paper, [*alone._background(), *front])

    def _background(self) -> list[Mark]:
        """The colour, with a tone-on-tone maze that runs off every edge."""
        cell = max(min(self.front.width, self.front.height) / 15, self.sheet.width / 100)
        size = ceil(self.sheet.width / cell) + 2, ceil(self.sheet.height / cell) + 2
        figure = ornament(f"{self.seed} pattern", Recipe(size=size, algorithm="backtracker", ends="none"))
        origin = self.sheet.centre - complex(*size) * cell / 2
        pattern = Ink(figure.walls[0].path, origin, cell, self.colors.pattern, Pen(cell / 3.2))
        return [panel(self.sheet, self.colors.ground), pattern]

    @property
    def _unit(self) -> float:
        """The measure of type and gaps, so that every trim has the same look."""
        return (min(self.front.width, self.front.height) - 2 * self.margin) / 30

    def _titles(self, box: Box, title: str) -> Column:
        column, subtitle = Column(box, self.setter), self.job.subtitle
        share = 0.75 if subtitle else 1
        column.text(title, 3.9 * self._unit, share, bold=True, color=self.colors.lettering, leading=1.12)
        column.text(subtitle, 1.35 * self._unit, bold=True, color=self.colors.accent)
        return column

    def _author(self, box: Box) -> tuple[list[Mark], Box]:
        """The name at the foot of `box`, and the room that it takes."""
        name = self.setter.within(self.job.author, 1.35 * self._unit, box.band(0.85, 1), bold=True)
        foot = box.trimmed(box.height - name.height)
        return name.marks(foot, CENTRE, self.colors.lettering), Box.around(
            foot.centre, name.width, name.height
        )

    def _maze_front(self) -> list[Mark]:
        safe, title = self.front.inset(self.margin, self.margin), self.job.title or self.wording.word("mazes")
        if safe.width > 1.25 * safe.height:  # the words go beside the maze, not above it
            words, art = safe.cells((2, 1), self._unit, self.job.right_to_left)
            author, foot = self._author(words)
            titles = self._titles(words._replace(bottom=foot.top), title)
            return self._medallion(art) + titles.lowered(0.5) + author
        titles, (author, foot) = self._titles(safe.band(0, 0.36), title), self._author(safe)
        art = Box(safe.left, titles.box.top, safe.right, foot.top).inset(0, self._unit / 2)
        return self._medallion(art) + titles.marks + author

    def _photo_front(self, image: Path) -> list[Mark]:
        """The user's image, cropped to fill the front and its bleed, with any words on plates."""
        left, right = (0, self.front.right) if self.job.right_to_left else (self.front.left, self.sheet.right)
        box, whole = Box(left, 0, right, self.sheet.bottom), bitmap(image, 6000)
        (across, down), aspect = whole.image.size, box.width / box.height
        width, height = min(across, ceil(down * aspect)), min(down, ceil(across / aspect))
        x, y = (across - width) // 2, (down - height) // 2
        cropped = Bitmap(whole.image.crop((x, y, x + width, y + height)), image)
        marks: list[Mark] = [Photo(cropped, box.corner, box.width, box.height)]

        unit, safe = self._unit, self.front.inset(self.margin, self.margin)
        top = safe.band(0, 0.3).inset(unit, unit / 3)
        titles, (author, foot) = self._titles(top, self.job.title), self._author(safe.inset(unit, unit / 3))
        for words, plate in ((titles.marks, top._replace(bottom=titles.box.top)), (author, foot)):
            if words:
                marks += [panel(plate.inset(-unit, -unit / 3), self.colors.ground, 0.7 * unit), *words]
        return marks

    def _medallion(self, art: Box) -> list[Mark]:
        """A round maze, solved in colour, on a white plate."""
        size, centre = min(art.width, art.height), art.centre
        figure = ornament(f"{self.seed} cover", Recipe(level=5, size=(7, 7), grid="circular", ends="center"))
        style = house_style(self.job.style)._replace(
            wall_color=self.colors.walls,
            wall_width=size / 95,
            solution="solid",
            solution_color=CORAL,
            solution_width=size / 52,
            start=None,
        )
        area = Box.around(centre, 0.9 * size, 0.92 * size)
        maze = place(figure, style, area, self.setter, solved=True, illustrated=True)
        plate = [disc(centre, size, self.colors.ring), disc(centre, 0.955 * size, WHITE)]
        corner = complex(-1 if self.job.right_to_left else 1, 1)
        return [*plate, *inked(maze), *self._badge(centre + 0.385 * size * corner, 0.23 * size)]

    def _badge(self, centre: complex, size: float) -> list[Mark]:
        """How many mazes the book has, where that is a boast and the words can be read."""
        words = Box.around(centre, 0.74 * size, 0.7 * size)
        count = len(self.specs)
        texts = (
            (str(count), 0.37 * size),
            (self.wording.word(noun_for(count, self.job.language)), 0.16 * size),
        )
        lines = [(self.setter.bold.line(" ".join(text.split())), most) for text, most in texts]
        sizes = [min(most, words.width / max(line.width, 1)) for line, most in lines]
        if count < 10 or min(sizes) < SMALLEST_TYPE:
            return []
        marks: list[Mark] = [disc(centre, size, WHITE), disc(centre, 0.92 * size, CORAL)]
        for (line, _), type_size, drop in zip(lines, sizes, (-0.1, 0.18), strict=True):
            marks.append(centred(line, centre + 1j * drop * size, type_size, WHITE))
        return marks

    def _back(self) -> list[Mark]:
        safe, unit = self.back.inset(self.margin, self.margin), self._unit
        marks: list[Mark] = []
        if area := self._barcode_area():
            marks += [panel(area, WHITE), *self._barcode(area)]
            safe = safe._replace(bottom=area.top - unit)
        column = Column(safe, self.setter)
        column.text(self.job.title, 2.1 * unit, 0.22, bold=True, color=self.colors.accent, leading=1.15)
        blurb, size = self.cover.blurb or self.job.subtitle, max(LEAST_BLURB, 1.1 * unit)
        least = self.setter.paragraph(blurb, LEAST_BLURB, safe.width).height
        column.prose(blurb, size, min(1, max(0.5, 1.15 * least / column.box.height)), self.colors.lettering)
        samples = self._samples(column.box.trimmed(unit / 2))
        return marks + (column.marks + samples if samples else column.lowered(0.4))

    def _barcode(self, area: Box) -> list[Mark]:
        assert self.job.book
        ean = ean_of(self.job.book.isbn)
        if not (ean and self.printer.needs_barcode):
            return []
        from printmaze.layout.book.barcode import barcode

        return barcode(ean, area.centre)

    def _barcode_area(self) -> Box | None:
        """At the foot of the back, by the spine, with a little to spare."""
        if not self.printer.barcode:
            return None
        width, height, inset = (side * INCH for side in (*self.printer.barcode, self.printer.barcode_inset))
        width = min(width, self.back.width - inset)
        within = self.back.inset(inset, inset)
        left = within.left if self.job.right_to_left else within.right - width
        return Box(left, within.bottom - height, left + width, within.bottom).inset(-3, -3)

    def _samples(self, room: Box) -> list[Mark]:
        """A few of the book's own mazes, unsolved, as a buyer would leaf through it."""
        gap, tall = self._unit, min(1.15, max(0.8, self.back.height / self.back.width))
        columns = min(3, len(self.specs))
        rows = 2 if room.height > 0.55 * tall * room.width and len(self.specs) >= 6 else 1
        step = min((room.width + gap) / max(2, columns), ((room.height + gap) / rows - gap) / tall + gap)
        if step - gap < 0.8 * INCH:
            return []
        table = Box.around(room.centre, columns * step - gap, rows * (tall * (step - gap) + gap) - gap)
        cards = table.cells((columns, rows), gap, self.job.right_to_left)
        style, marks = PLAIN._replace(wall_color=self.colors.walls), list[Mark]()
        for index, (card, spec) in enumerate(zip(cards, self._most_varied(), strict=False)):
            area = card.inset(step / 18, step / 18)
            sample = place(
                self.puzzle_of(spec).figure._replace(items=[], start=None), style, area, self.setter
            )
            if sample.widths.opening < 1:  # too fine to print at this size, so a coarser one stands in
                figure = ornament(f"{self.seed} sample {index}", Recipe(size=(14, round(14 * tall))), "lines")
                sample = place(figure, style, area, self.setter)
            if self.colors.ground.lightness > 0.85:  # a white card would not show
                marks.append(panel(card.inset(-1.5, -1.5), self.colors.walls, gap / 2 + 1.5))
            marks += [panel(card, WHITE, gap / 2), *inked(sample)]
        return marks

    def _most_varied(self) -> list[Spec]:
        """One maze of each kind before a second of any; the smallest, which are the clearest when shrunk."""
        seen, ranks = Counter[object](), {}
        for spec in sorted(self.specs, key=lambda spec: spec.cells):
            recipe = spec.design.recipe
            kind = recipe.grid, bool(recipe.shape), bool(recipe.weave) or spec.style.walls == "tubes"
            ranks[spec] = seen[kind] + spec.cells / 400
            seen[kind] += 1
        return sorted(ranks, key=ranks.__getitem__)

    def _spine(self) -> list[Mark]:
        """Title and author, or the title alone where both would be too small."""
        job, spine = self.job, self.spine
        if not (spine.width and (job.title or job.author)):
            return []
        if self.pages < (least := self.printer.spine_text_from):
            self.note(
                f"the spine has no text: {self.printer.name} allows it from {least} pages, "
                f"and this book has {self.pages}"
            )
            return []
        for words in ((job.title, job.author), (job.title,)):
            line = self.setter.bold.line("   ·   ".join(" ".join(text.split()) for text in words if text))
            heights = line.outline()[0].imag  # of the ink itself, as accents and scripts differ
            if not len(heights):
                continue
            across = (spine.width - 2 * self.printer.spine_margin * INCH) / float(
                heights.max() - heights.min()
            )
            size = min(0.95 * across, (spine.height - 2 * self.margin) / line.width, 22)
            if size >= SMALLEST_TYPE:
                if job.author and len(words) == 1:
                    self.note("the spine has the title alone: there is no room for the author")
                middle = complex(line.width, heights.max() + heights.min()) / 2
                return [Text(line, spine.centre - 1j * middle * size, size, self.colors.lettering, turn=1j)]
        self.note(
            f"the spine has no text: at {spine.width / INCH:.2f}in it is too narrow, or the title "
            f"too long, for {SMALLEST_TYPE}pt type"
        )
        return []
