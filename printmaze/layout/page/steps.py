"""One maze several times over in its place: frames, each above a sentence, and a legend."""

from dataclasses import replace
from math import ceil

from printmaze.drawing.figure import Figure
from printmaze.errors import JobError
from printmaze.graphics.marks import Mark
from printmaze.grids.tilings import Size
from printmaze.layout.box import Box
from printmaze.layout.figure.inking import inked
from printmaze.layout.figure.placing import Placement, place
from printmaze.layout.figure.step_marks import legend_for, overlaid, sign_for
from printmaze.layout.typesetting import CENTRE, LEADING, Paragraph, Typesetter
from printmaze.layout.wording import Wording
from printmaze.puzzles.puzzle import Puzzle, Sketch
from printmaze.puzzles.steps import possible_events


def set_frames(wording: Wording, puzzle: Sketch, area: Box) -> tuple[Placement, list[Mark]]:
    """The finished maze, which stands for them all as they have one scale, and the marks of the rest."""
    spec, setter = puzzle.spec, wording.setter(puzzle.spec.style)

    def placer(figure: Figure, box: Box) -> Placement:
        return place(figure, spec.style, box, setter, wording.ends, small_markers=True, shaded=True)

    legend = legend_for(spec.design.recipe.algorithm) if spec.design.steps else []
    entries = {word: setter.paragraph(wording.word(word), setter.small, area.width) for word in legend}
    fits = entries and _row_width(entries, setter) < area.width
    rows = [entries] if fits else [{word: text} for word, text in entries.items()]
    body, gap = area.trimmed(bottom=len(rows) * 2.4 * setter.small), setter.body
    size, below = _arrangement(wording, puzzle, body, gap)
    spare = max(0, placer(puzzle.figure, body.cells(size, gap)[0].trimmed(bottom=below)).spare.imag - gap)
    cells = body.trimmed(bottom=spare * size[1]).cells(size, gap, setter.right_to_left)
    frames = puzzle.frames if isinstance(puzzle, Puzzle) else []
    own = next((index for index, frame in enumerate(frames) if not frame.figure), 0)
    finished = placer(puzzle.figure, cells[own].trimmed(bottom=below))

    marks: list[Mark] = []
    for number, (frame, cell) in enumerate(zip(frames, cells, strict=False), 1):
        picture, words = cell.trimmed(bottom=below), cell.foot(below)
        if frame.figure and frame.overlay:
            figure = frame.figure._replace(low=puzzle.figure.low, high=puzzle.figure.high)
            marks += overlaid(replace(finished, figure=figure, area=picture, markers=[]), frame.overlay)
        elif frame.figure:
            marks += inked(placer(frame.figure, picture))
        count = "" if frame.taken is None else f"{number} · {wording.word('passages')}: {frame.taken}"
        heading = setter.paragraph(count, setter.small, words.width, bold=True)
        sentence = _sentence(wording, setter, frame.event, words.width)
        marks += heading.marks(words, CENTRE, setter.accent)
        marks += sentence.marks(words.trimmed(heading.height), CENTRE)
    for index, row in enumerate(rows):
        top = cells[-1].bottom + (1 + 2 * index) * setter.small
        marks += _legend_row(row, area._replace(top=top).head(LEADING * setter.small), finished)
    return replace(finished, spare=0j), marks


def _arrangement(wording: Wording, puzzle: Sketch, body: Box, gap: float) -> tuple[Size, float]:
    """The columns and rows that make the pictures largest, and the height of the words under each."""
    spec, setter, count = puzzle.spec, wording.setter(puzzle.spec.style), puzzle.spec.frame_count
    events, span = possible_events(spec.design, spec.style.walls), puzzle.figure.high - puzzle.figure.low
    scales = {}
    for columns in range(1, count + 1):
        size = columns, ceil(count / columns)
        cell = body.cells(size, gap)[0]
        if cell.width < 8 * setter.small:
            break
        words = max(_sentence(wording, setter, event, cell.width).height for event in events)
        words += LEADING * setter.small
        if cell.height - words > 4 * setter.least:
            scales[size, words] = round(min(cell.width / span.real, (cell.height - words) / span.imag), 3)
    if not scales:
        raise JobError(f"the page leaves no room for {count} frames", "steps", "per_page", "style.text_size")
    return max(scales, key=scales.__getitem__)


def _sentence(wording: Wording, setter: Typesetter, event: str, width: float) -> Paragraph:
    size = 1.2 * setter.small if width > 18 * setter.small else setter.small
    return setter.paragraph(wording.word(event), size, min(width, 30 * size), balanced=True)


def _row_width(row: dict[str, Paragraph], setter: Typesetter) -> float:
    return sum(text.width + 4 * setter.small for text in row.values()) - 2 * setter.small


def _legend_row(row: dict[str, Paragraph], line: Box, placed: Placement) -> list[Mark]:
    setter, marks = placed.setter, list[Mark]()
    near = (line.width - _row_width(row, setter)) / 2
    for word, text in row.items():
        marks += sign_for(word, line.along(near, near + line.height, setter.right_to_left), placed)
        near += 2 * setter.small
        marks += text.marks(line.along(near, near + text.width, setter.right_to_left), CENTRE)
        near += text.width + 2 * setter.small
    return marks
