"""A book's cover: back, spine and front on one page."""

from collections import Counter
from collections.abc import Sequence
from math import ceil

from printmaze.drawing.images import Bitmap, bitmap
from printmaze.drawing.marks import WHITE, Color, Ink, Mark, Page, Pen, Photo, Text
from printmaze.drawing.text import CAP_HEIGHT
from printmaze.job.model import Cover
from printmaze.job.values import INCH
from printmaze.layout.box import Box
from printmaze.layout.matter import Column
from printmaze.layout.ornaments import PLAIN, house_look, ornament
from printmaze.layout.panels import Voice
from printmaze.layout.placing import Placement
from printmaze.layout.printers import BARCODE_INSET, PRINTERS, SMALLEST_TYPE
from printmaze.layout.symbols import disc, panel
from printmaze.layout.typesetting import CENTRE, Typesetter
from printmaze.mazes.recipe import Recipe
from printmaze.puzzles.making import Puzzle

BLUE, YELLOW, CORAL, NIGHT = (
    Color(0.05, 0.39, 0.65),
    Color(1, 0.82, 0.2),
    Color(0.96, 0.36, 0.26),
    Color(0.08, 0.1, 0.22),
)


class Jacket:
    def __init__(self, voice: Voice, seed: str, cover: Cover, pages: int, puzzles: Sequence[Puzzle]) -> None:
        job = self.job = voice.job
        assert job.book
        self.voice, self.seed, self.cover, self.pages, self.puzzles = voice, seed, cover, pages, puzzles
        self.printer = printer = PRINTERS[job.printer]
        self.setter = Typesetter(job.style.font[0], SMALLEST_TYPE, job.right_to_left)
        spine = cover.spine
        if spine is None:
            spine = (pages * printer.page_thickness[job.book.stock] + printer.spine_extra) * INCH
        (width, height), bleed = job.paper, printer.bleed * INCH
        self.sheet = Box(0, 0, 2 * (width + bleed) + spine, height + 2 * bleed)
        left = Box(bleed, bleed, bleed + width, bleed + height)
        right = left.moved(width + spine)
        self.spine = Box(left.right, left.top, right.left, left.bottom)
        self.back, self.front = (right, left) if job.right_to_left else (left, right)
        self.margin = max(printer.cover_margin * INCH + 4, min(width, height) / 14)

        self.color = cover.color or BLUE
        light = self.color.lightness > 0.55
        self.lettering, self.accent = (NIGHT, NIGHT) if light else (WHITE, YELLOW)
        self.dark = self.color.mixed(NIGHT, 0.8 if light else 0.55)

    def page(self) -> Page:
        marks = [*self._background(), *self._front(), *self._back(), *self._spine()]
        return Page(self.sheet.width, self.sheet.height, marks)

    def _background(self) -> list[Mark]:
        """The colour, with a tone-on-tone maze that runs off every edge."""
        cell = min(self.front.width, self.front.height) / 15
        size = ceil(self.sheet.width / cell) + 2, ceil(self.sheet.height / cell) + 2
        figure = ornament(f"{self.seed} pattern", Recipe(size=size, algorithm="backtracker", ends="none"))
        origin = self.sheet.centre - complex(*size) * cell / 2
        tone = (
            self.color.mixed(NIGHT, 0.13)
            if 0.15 < self.color.lightness < 0.55
            else self.color.mixed(WHITE if self.color.lightness < 0.9 else NIGHT, 0.12)
        )
        return [panel(self.sheet, self.color), Ink(figure.walls[0].path, origin, cell, tone, Pen(cell / 3.2))]

    def _front(self) -> list[Mark]:
        job, safe = self.job, self.front.inset(self.margin, self.margin)
        unit = min(safe.width, 0.8 * safe.height) / 30
        top = Column(safe.band(0, 0.36), self.setter)
        top.text(
            job.title or self.voice.word("mazes"),
            3.9 * unit,
            0.8 if job.subtitle else 1,
            bold=True,
            color=self.lettering,
            leading=1.12,
        )
        top.text(job.subtitle, 1.35 * unit, bold=True, color=self.accent)
        author = self.setter.within(job.author, 1.35 * unit, safe.band(0.9, 1), bold=True)
        foot = safe.trimmed(safe.height - author.height)
        art = Box(safe.left, top.box.top, safe.right, foot.top - unit * bool(job.author))
        return [
            *(self._photo(art) if self.cover.image else self._maze(art)),
            *top.marks,
            *author.marks(foot, CENTRE, self.lettering),
        ]

    def _photo(self, art: Box) -> list[Mark]:
        """The user's image, cropped to run from the spine off the fore edge."""
        assert self.cover.image
        left, right = (0, self.front.right) if self.job.right_to_left else (self.front.left, self.sheet.right)
        box = Box(left, art.top, right, art.bottom if self.job.author else self.sheet.bottom)
        whole = bitmap(self.cover.image, 6000)
        zoom = min(whole.image.width / box.width, whole.image.height / box.height)
        crop = Box.around(complex(*whole.image.size) / 2, max(1, box.width * zoom), max(1, box.height * zoom))
        return [Photo(Bitmap(whole.image.crop(crop), whole.path), box.corner, box.width, box.height)]

    def _maze(self, art: Box) -> list[Mark]:
        """A round maze, solved in colour, on a white plate with a badge that counts the book's mazes."""
        size, centre = min(art.width, art.height), art.centre
        figure = ornament(f"{self.seed} cover", Recipe(level=5, size=(7, 7), grid="circular", ends="center"))
        look = house_look(self.job.style)._replace(
            wall_color=self.dark,
            wall_width=size / 95,
            solution="solid",
            solution_color=CORAL,
            solution_width=size / 52,
            start=None,
        )
        maze = Placement(
            figure,
            look,
            Box.around(centre, 0.9 * size, 0.92 * size),
            self.setter,
            solved=True,
            illustrated=True,
        )
        marks: list[Mark] = [disc(centre, size, YELLOW), disc(centre, 0.955 * size, WHITE), *maze.marks()]

        badge = centre + 0.385 * size * complex(-1 if self.job.right_to_left else 1, 1)
        words = Box.around(badge, 0.17 * size, 0.16 * size)
        if size > 160:  # or its words could not be read
            count = self.setter.block(
                str(len(self.puzzles)), 0.085 * size, words.width, 0.1 * size, bold=True
            )
            noun = self.setter.block(
                self.voice.word("mazes"), 0.036 * size, words.width, 0.05 * size, bold=True
            )
            marks += [disc(badge, 0.23 * size, WHITE), disc(badge, 0.212 * size, CORAL)]
            marks += count.marks(words, CENTRE, WHITE) + noun.marks(words.trimmed(0.09 * size), CENTRE, WHITE)
        return marks

    def _back(self) -> list[Mark]:
        safe = self.back.inset(self.margin, self.margin)
        marks: list[Mark] = []
        if barcode := self.printer.barcode:
            width, height, inset = barcode[0] * INCH, barcode[1] * INCH, BARCODE_INSET * INCH
            left = self.back.left + inset if self.job.right_to_left else self.back.right - inset - width
            area = Box(left, self.back.bottom - inset - height, left + width, self.back.bottom - inset).inset(
                -3, -3
            )
            marks.append(panel(area, WHITE))
            safe = safe._replace(bottom=area.top - self.margin / 2)
        unit = min(safe.width, 0.9 * safe.height) / 30
        column = Column(safe.trimmed(unit), self.setter)
        column.text(self.job.title, 2.1 * unit, 0.22, bold=True, color=self.accent, leading=1.15)
        column.text(self.cover.blurb or self.job.subtitle, 1.1 * unit, 0.5, color=self.lettering)
        room = column.box.trimmed(unit)

        # A few of the book's own mazes, unsolved, as a buyer would leaf through it.
        rows = 2 if room.height > 0.62 * room.width and len(self.puzzles) >= 6 else 1
        count = min(3 * rows, len(self.puzzles))
        side = min((room.width - 2 * unit) / 3, (room.height - unit * (rows - 1)) / rows / 1.15)
        if side < INCH:
            return marks + column.marks
        table = Box.around(
            room.centre, count // rows * (side + unit) - unit, rows * (1.15 * side + unit) - unit
        )
        shown = self._most_varied(count)
        for index, card in enumerate(table.cells((count // rows, rows), unit, self.job.right_to_left)):
            figure = shown[index].figure._replace(items=[], start=None)
            sample = Placement(
                figure, PLAIN._replace(wall_color=self.dark), card.inset(side / 16, side / 16), self.setter
            )
            if sample.opening < 1:  # too fine to print at this size, so a coarser one stands in
                figure = ornament(f"{self.seed} sample {index}", Recipe(size=(14, 16)), "lines")
                sample = Placement(figure, sample.look, sample.area, self.setter)
            marks += [panel(card, WHITE, unit / 2), *sample.marks()]
        return marks + column.marks

    def _most_varied(self, count: int) -> list[Puzzle]:
        """One maze of each kind before a second of any; the smallest, which are the clearest when shrunk."""
        seen, ranks = Counter[object](), {}
        for puzzle in sorted(self.puzzles, key=lambda puzzle: puzzle.maze.cell_count):
            kind = puzzle.maze.blueprint.tiling, bool(puzzle.maze.blueprint.shape), bool(puzzle.figure.tube)
            ranks[puzzle] = seen[kind] + puzzle.maze.cell_count / 400
            seen[kind] += 1
        return sorted(ranks, key=ranks.__getitem__)[:count]

    def _spine(self) -> list[Mark]:
        job, spine = self.job, self.spine
        text = "   ·   ".join(filter(None, (job.title, job.author)))
        if not text or self.pages < self.printer.spine_text_from:
            return []
        line = self.setter.bold.line(" ".join(text.splitlines()))
        # Accents and descenders reach about 0.6 of the size either side of the capitals' middle.
        across = (spine.width - 2 * self.printer.spine_margin * INCH) / 1.2
        size = min(across, (spine.height - 2 * self.margin) / line.width, 22)
        if size < SMALLEST_TYPE:
            return []
        return [
            Text(
                line,
                spine.centre + 1j * complex(-line.width, CAP_HEIGHT) * size / 2,
                size,
                self.lettering,
                turn=1j,
            )
        ]
