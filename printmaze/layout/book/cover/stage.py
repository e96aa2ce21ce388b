"""The front's picture: its maze, and what stands round it."""

from math import radians, sin

from printmaze.graphics.marks import WHITE, Color, Mark
from printmaze.layout.book.cover.lettering import seal
from printmaze.layout.book.cover.look import Audience, Look
from printmaze.layout.book.cover.palette import NIGHT, YELLOW
from printmaze.layout.book.cover.places import Places, places_on
from printmaze.layout.book.cover.props import burst, pencil, star, sticker, tilted
from printmaze.layout.book.cover.showpiece import in_color, model_for, showpiece
from printmaze.layout.box import Box
from printmaze.layout.figure.inking import inked
from printmaze.layout.figure.placing import Placement, place
from printmaze.layout.symbols import panel
from printmaze.puzzles.making import MAY_REPEAT

# Places on the stage, from -1 to 1 each way as a line is read, and sizes as shares of its shorter side.
STARS = ((-1 - 0.95j, 0.09), (-1 - 0.6j, 0.055), (1 + 0.75j, 0.07), (-1 + 0.05j, 0.06), (1 + 1j, 0.05))


def playful_stage(look: Look, stage: Box) -> list[Mark]:
    """A tilted card, with the book's cast and its badges round it."""
    young, places = look.audience is Audience.YOUNG, places_on(stage, look)
    degrees, room = look.forward * (-2.5 if young else 3), places.maze
    swing, clear = abs(sin(radians(degrees))) / 2, 0.3 * look.sheet.unit
    area = room.inset(clear + swing * room.height, clear + swing * room.width)
    placed = _placed(look, area, solved=not (young or look.pictures))
    card = _card(look, placed, look.colors.dark if young else YELLOW, 0.3 * look.sheet.unit)
    behind = _sunburst(look, stage, area) if young else []
    maze = tilted(card + inked(placed), area.centre, degrees)
    return [*behind, maze, *_cast(look, places), *_seals(look, places)]


def _sunburst(look: Look, stage: Box, card: Box) -> list[Mark]:
    side = min(stage.width, stage.height)
    marks: list[Mark] = [burst(card.inset(-0.17 * side, -0.15 * side))]
    for index, (spot, share) in enumerate(STARS):
        size = share * side
        reach = stage.inset(size / 2, size / 2).size / 2
        centre = stage.centre + complex(look.forward * spot.real * reach.real, spot.imag * reach.imag)
        marks.append(star(centre, size, 25 * index, (YELLOW, WHITE)[index % 2]))
    return marks


def _cast(look: Look, places: Places) -> list[Mark]:
    """The hero and its friends, who face each other; with no pictures, a pencil."""
    forward, box = look.forward, places.hero
    if not look.pictures:
        half = complex(0.4 * forward * box.width, -0.4 * box.height)
        return pencil(box.centre + half, box.centre - half)
    hero, *friends = look.pictures
    friends.sort(key=lambda source: source == look.cast.style.finish)  # a scene shows its prize already
    marks = sticker(hero, box, forward)
    for friend, own in zip(friends, places.friends, strict=False):
        marks += sticker(friend, own, -forward)
    return marks


def _seals(look: Look, places: Places) -> list[Mark]:
    inks = ((look.colors.loud, WHITE), (YELLOW, NIGHT))
    return [
        mark
        for text, box, (color, ink) in zip(look.seals, places.seals, inks, strict=False)
        for mark in seal(text, look.headings.bold, box.centre, box.width, color, ink)
    ]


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
    # What is not spare holds the walls and the markers.
    used = placed.area.inset(placed.spare.real / 2, placed.spare.imag / 2)
    margin = 0.3 * unit if figure.roads and not figure.backdrop else 1.2 * unit
    most = placed.area.inset(-0.5 * unit, -0.5 * unit)
    width, height = min(most.width, used.width + 2 * margin), min(most.height, used.height + 2 * margin)
    box = Box.around(most.centre, width, height)
    radius = unit
    if model_for(look).design.recipe.grid == "circular" and not (figure.outlined or figure.items):
        radius = max(box.width, box.height) / 2
        box = Box.around(box.centre, 2 * radius, 2 * radius)
    return [panel(box.inset(-rim, -rim), edge, radius + rim), panel(box, WHITE, radius)]
