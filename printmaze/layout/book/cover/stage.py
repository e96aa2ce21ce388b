"""The front's picture: its maze, and what stands round it."""

from printmaze.graphics.marks import WHITE, Color, Mark
from printmaze.layout.book.cover.lettering import least_seal, seal
from printmaze.layout.book.cover.look import Audience, Look
from printmaze.layout.book.cover.palette import NIGHT, YELLOW
from printmaze.layout.book.cover.props import burst, pencil, star, sticker, tilted
from printmaze.layout.book.cover.showpiece import in_color, model_for, showpiece
from printmaze.layout.box import Box
from printmaze.layout.figure.inking import inked
from printmaze.layout.figure.placing import Placement, place
from printmaze.layout.symbols import panel
from printmaze.puzzles.making import MAY_REPEAT

# Places on the stage, from -1 to 1 each way as a line is read, and sizes as shares of its shorter side.
YOUNG_CAST = ((-1 + 1j, 0.54), (1 + 1j, 0.3), (0.3 + 1j, 0.21), (1 + 0.3j, 0.18))
OLDER_CAST = ((-1 + 1j, 0.48), (1 + 1j, 0.26))
STARS = ((-1 - 0.95j, 0.09), (-1 - 0.6j, 0.055), (1 + 0.1j, 0.07), (-1 + 0.2j, 0.06), (1 + 0.6j, 0.05))
SEAL_LETTERS = 20  # a longer badge is a ribbon
SEAL_SIZE = 0.27


def playful_stage(look: Look, stage: Box) -> list[Mark]:
    """A tilted card, with the book's cast and its badges bursting round it."""
    young, side = look.audience is Audience.YOUNG, min(stage.width, stage.height)
    area = stage.inset((0.1 if look.pictures else 0.05) * side, 0.05 * side)
    area = area.trimmed(bottom=0.06 * side if look.pictures else 0)
    placed = _placed(look, area, solved=not (young or look.pictures))
    card = _card(look, placed, look.colors.dark if young else YELLOW, 0.3 * look.sheet.unit)
    gates = [placed.at(gate.at) for gate in (placed.figure.start, placed.figure.finish) if gate]
    hero_way, seal_way = (_clear_way(look, stage, corner, gates) for corner in (-1 + 1j, 1 - 1j))
    marks: list[Mark] = [tilted(card + inked(placed), area.centre, hero_way * (-2.5 if young else 4))]
    for index, (spot, share) in enumerate(STARS if young else ()):
        centre = _at(stage, spot, share * side, seal_way)
        marks.insert(0, star(centre, share * side, 25 * index, (YELLOW, WHITE)[index % 2]))
    if young:
        marks.insert(0, burst(area.inset(-0.17 * side, -0.15 * side)))
    return marks + _cast(look, stage, hero_way, gates) + _seals(look, stage, seal_way)


def _clear_way(look: Look, stage: Box, corner: complex, gates: list[complex]) -> int:
    """1, or -1 to mirror the layout: as the language reads, unless a start or finish lies in that corner."""
    side, forward = min(stage.width, stage.height), -1 if look.job.right_to_left else 1

    def clearance(way: int) -> float:
        return min(0.35 * side, *(abs(gate - _at(stage, corner, 0.4 * side, way)) for gate in gates))

    return max((forward, -forward), key=clearance)


def _cast(look: Look, stage: Box, way: int, gates: list[complex]) -> list[Mark]:
    """The hero and its friends, who stand aside for the start and finish; with no pictures, a pencil."""
    side, marks = min(stage.width, stage.height), list[Mark]()
    if not look.pictures:
        end = _at(stage, -1 + 1j, 0.1 * side, way)
        return pencil(end + side * complex(0.25 * way, -0.3), end)
    # No words go with them, so they may lean into the margin.
    wings = stage.inset(-0.3 * look.sheet.margin, 0)
    spots = YOUNG_CAST if look.audience is Audience.YOUNG else OLDER_CAST
    hero, *friends = look.pictures
    friends.sort(key=lambda source: source == look.cast.style.finish)  # a scene shows its prize already
    for source, (spot, share) in zip([hero, *friends], spots, strict=False):
        centre = _at(wings, spot, share * side, way)
        if not marks or all(abs(gate - centre) > 0.6 * share * side for gate in gates):
            marks = sticker(source, centre, share * side, way if spot.real < 0 else -way) + marks
    return marks


def fine_stage(look: Look, stage: Box) -> list[Mark]:
    """The maze straight on the ground, like an engraving, with its way in gold."""
    colors = look.colors
    placed = _placed(look, stage, solved=True)
    figure = placed.figure
    if figure.backdrop or figure.tube or figure.items or colors.lettering != WHITE:  # these need their paper
        return plain_stage(look, stage)
    walls = colors.ground.mixed(WHITE, 0.8)
    placed.style = placed.style._replace(wall_color=walls, solution_color=colors.accent)
    placed.markers = [marker for marker in placed.markers if marker.gate.side]
    return inked(placed)


def plain_stage(look: Look, stage: Box) -> list[Mark]:
    """Bold walls on a white card."""
    unit = look.sheet.unit
    placed = _placed(look, stage.inset(0.9 * unit, 0.9 * unit), solved=True)
    return _card(look, placed, look.colors.accent, 0.25 * unit) + inked(placed)


def _seals(look: Look, stage: Box, way: int) -> list[Mark]:
    badges = [badge for badge in look.badges if len(badge) <= SEAL_LETTERS]
    size = SEAL_SIZE * min(stage.width, stage.height)
    marks, top = list[Mark](), stage
    for badge, (color, ink) in zip(badges, ((look.colors.loud, WHITE), (YELLOW, NIGHT)), strict=False):
        size = max(size, least_seal(badge, look.headings.bold))
        marks += seal(badge, look.headings.bold, _at(top, 1 - 1j, size, way), size, color, ink)
        top, size = top.trimmed(0.95 * size), 0.8 * size
    return marks


def _at(stage: Box, spot: complex, size: float, way: int) -> complex:
    """The centre of a thing that keeps within the stage."""
    return (
        stage.centre + complex(way * spot.real * (stage.width - size), spot.imag * (stage.height - size)) / 2
    )


def _placed(look: Look, area: Box, solved: bool) -> Placement:
    model = model_for(look)
    figure = showpiece(look, model, area)
    # A tiny maze may well be one of the book's, and a picture is spoilt by a line.
    solved = solved and model.cells > MAY_REPEAT and not (figure.backdrop or figure.items)
    pair = look.cast.style  # the same hero in the maze as beside it
    style = (
        model.style._replace(start=pair.start, finish=pair.finish)
        if look.cast.heroes[:1] == [pair.start]
        else model.style
    )
    style = in_color(look, style, figure)
    words = (look.job.word("start"), look.job.word("finish")) if figure.board else ("", "")
    placed = place(figure, style, area, look.body, words, solved=solved, illustrated=True)
    # Bolder than on a page, to show in a thumbnail.
    gap = figure.opening * placed.scale
    if figure.tube:
        placed.widths = placed.widths._replace(
            wall=max(placed.widths.wall, min(gap / 9, 0.16 * look.sheet.unit))
        )
        return placed
    share = 0.16 if look.audience is Audience.ADULT else 0.2
    wall = max(placed.widths.wall, min(share * gap, 0.35 * look.sheet.unit))
    route = max(placed.widths.solution, min(0.42 * gap, 0.55 * look.sheet.unit))
    placed.widths = placed.widths._replace(
        wall=wall, outline=max(wall, placed.widths.outline), solution=route
    )
    return placed


def _card(look: Look, placed: Placement, edge: Color, rim: float) -> list[Mark]:
    figure, unit = placed.figure, look.sheet.unit
    box = placed.area.inset(-0.4 * unit, -0.4 * unit)
    if figure.roads and not figure.backdrop:
        box = placed.box.inset(-0.3 * unit, -0.3 * unit)
    elif not figure.outlined:
        width, height = (
            min(box.width, placed.box.width + 4 * unit),
            min(box.height, placed.box.height + 4 * unit),
        )
        box = Box.around(box.centre, width, height)
    radius = unit
    if model_for(look).design.recipe.grid == "circular" and not (figure.outlined or figure.items):
        radius = max(box.width, box.height) / 2
        box = Box.around(box.centre, 2 * radius, 2 * radius)
    return [panel(box.inset(-rim, -rim), edge, radius + rim), panel(box, WHITE, radius)]
