"""One maze several times over in its place: frames, each above a sentence, and a legend."""

from collections.abc import Callable
from dataclasses import replace
from math import ceil

from printmaze.drawing.figure import Figure
from printmaze.drawing.frames import Frame
from printmaze.errors import JobError
from printmaze.graphics.marks import Mark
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

    count, gap = spec.frame_count, setter.body
    legend = legend_for(spec.design.recipe.algorithm) if spec.design.steps else []
    rows = _legend_rows(wording, setter, legend, area.width)
    body = area.trimmed(bottom=len(rows) * 2.4 * setter.small)
    places = _places(wording, puzzle, body, count, gap, placer)
    frames = puzzle.frames if isinstance(puzzle, Puzzle) else []
    own = next((index for index, frame in enumerate(frames) if not frame.figure), 0)
    finished = placer(puzzle.figure, places[own][0])

    marks: list[Mark] = []
    for number, (frame, (picture, words)) in enumerate(zip(frames, places, strict=False), 1):
        if frame.figure and frame.overlay:
            figure = frame.figure._replace(low=puzzle.figure.low, high=puzzle.figure.high)
            marks += overlaid(replace(finished, figure=figure, area=picture, markers=[]), frame.overlay)
        elif frame.figure:
            marks += inked(placer(frame.figure, picture))
        heading = setter.paragraph(_heading(wording, frame, number), setter.small, words.width, bold=True)
        marks += heading.marks(words, CENTRE, setter.accent)
        sentence = _sentence(wording, setter, frame.event, words.width)
        marks += sentence.marks(words.trimmed(heading.height), CENTRE)
    top = max(words.bottom for _, words in places) + setter.small
    for index, row in enumerate(rows):
        marks += _legend_row(row, area, top + 2 * setter.small * index, finished)
    return replace(finished, spare=0j), marks


def _places(
    wording: Wording,
    puzzle: Sketch,
    body: Box,
    count: int,
    gap: float,
    placer: Callable[[Figure, Box], Placement],
) -> list[tuple[Box, Box]]:
    """For each frame's picture and words, in as many columns as make the pictures largest."""
    spec, setter = puzzle.spec, wording.setter(puzzle.spec.style)
    events, span = possible_events(spec.design, spec.style.walls), puzzle.figure.high - puzzle.figure.low
    options = []
    for columns in range(1, count + 1):
        size = columns, ceil(count / columns)
        cell = body.cells(size, gap)[0]
        if cell.width < 8 * setter.small:
            break
        words = max(_sentence(wording, setter, event, cell.width).height for event in events)
        words += LEADING * setter.small
        if cell.height - words > 4 * setter.least:
            options.append((min(cell.width / span.real, (cell.height - words) / span.imag), size, words))
    if not options:
        raise JobError(f"the page leaves no room for {count} frames", "steps", "per_page", "style.text_size")
    _, size, words = max(options, key=lambda option: round(option[0], 3))
    spare = max(0, placer(puzzle.figure, body.cells(size, gap)[0].trimmed(bottom=words)).spare.imag - gap)
    cells = body.trimmed(bottom=spare * size[1]).cells(size, gap, setter.right_to_left)
    return [(cell.trimmed(bottom=words), cell.trimmed(cell.height - words)) for cell in cells[:count]]


def _heading(wording: Wording, frame: Frame, number: int) -> str:
    if frame.taken is None:
        return ""
    return f"{number} · {wording.word('passages')}: {frame.taken}"


def _sentence(wording: Wording, setter: Typesetter, event: str, width: float) -> Paragraph:
    size = 1.2 * setter.small if width > 18 * setter.small else setter.small
    return setter.paragraph(wording.word(event), size, min(width, 30 * size), balanced=True)


def _legend_rows(
    wording: Wording, setter: Typesetter, legend: list[str], width: float
) -> list[dict[str, Paragraph]]:
    """All on one row, or else a row each."""
    entries = {word: setter.paragraph(wording.word(word), setter.small, width) for word in legend}
    if entries and _row_width(entries, setter) < width:
        return [entries]
    return [{word: text} for word, text in entries.items()]


def _row_width(row: dict[str, Paragraph], setter: Typesetter) -> float:
    return sum(text.width + 4 * setter.small for text in row.values()) - 2 * setter.small


def _legend_row(row: dict[str, Paragraph], area: Box, top: float, placed: Placement) -> list[Mark]:
    setter, marks = placed.setter, list[Mark]()
    line = Box(area.left, top, area.right, top + LEADING * setter.small)
    near = (area.width - _row_width(row, setter)) / 2
    for word, text in row.items():
        marks += sign_for(word, line.along(near, near + line.height, setter.right_to_left), placed)
        near += 2 * setter.small
        marks += text.marks(line.along(near, near + text.width, setter.right_to_left), CENTRE)
        near += text.width + 2 * setter.small
    return marks
