"""The page that says how to play, with a small maze solved as an example."""

from collections.abc import Sequence

from printmaze.graphics.marks import Color, Mark
from printmaze.layout.book.matter.page import MatterPage
from printmaze.layout.box import Box
from printmaze.layout.column import Column
from printmaze.layout.figure.inking import inked
from printmaze.layout.figure.ornaments import house_style, ornament, small_puzzle
from printmaze.layout.figure.placing import place
from printmaze.mazes.recipe import Recipe
from printmaze.puzzles.specs import Spec

EXAMPLE_LEVEL = 2.6  # at most, so that the line can be followed at a glance
EXAMPLE_ASPECT = 1.2
WIDE = 1.4  # the aspect of a page's room from which the example stands beside the words
PENCIL = Color(0.87, 0.2, 0.16)


def instructions_page(matter: MatterPage) -> list[Mark]:
    word, setter = matter.wording.word, matter.setter
    column = matter.column(0.04, indent=0.04 if matter.decor else 0.1)
    matter.head(column, word("instructions"))
    if matter.decor and column.box.width > WIDE * column.box.height:
        return column.marks + _side_by_side(matter, column.box)
    column.text(word(_typical(matter.page.specs).design.kind.how_to_play), matter.reading, 0.3)
    # The notes are set first, so that the example can have all the room that they leave.
    below = Column(column.box, setter)
    below.text("\n".join(map(word, _notes(matter))), 0.9 * matter.reading, 0.45, leading=1.5)
    height = min(below.box.height, (1 if matter.decor else 0.85) * column.box.width)
    area = column.take(height).inset(0, min(setter.body, height / 12))
    return column.marks + _example(matter, area) + below.lowered(height / max(below.box.height, 1))


def _side_by_side(matter: MatterPage, box: Box) -> list[Mark]:
    word, backward = matter.wording.word, matter.setter.right_to_left
    words = Column(box.along(0, 0.38 * box.width, backward), matter.setter)
    words.text(
        word(_typical(matter.page.specs).design.kind.how_to_play),
        matter.reading,
        0.5,
        align=matter.setter.start,
    )
    words.text("\n".join(map(word, _notes(matter))), 0.9 * matter.reading, align=matter.setter.start)
    return words.lowered(0.5) + _example(matter, box.along(0.42 * box.width, box.width, backward))


def _notes(matter: MatterPage) -> list[str]:
    specs = matter.page.specs
    recipes = [spec.design.recipe for spec in specs]
    first = _typical(specs).design.kind.how_to_play
    notes = {
        **{spec.design.kind.how_to_play: spec.design.kind.how_to_play != first for spec in specs},
        "how_weave": any(recipe.weave for recipe in recipes),
        "how_reveal": any(recipe.reveal for recipe in recipes),
        "how_closed": any(recipe.ends == "none" for recipe in recipes),
        "how_stars": any(spec.style.stars is not False for spec in specs),
        "how_answers": any(page.holds == "keys" for page in matter.copy.pages),
    }
    return [name for name, applies in notes.items() if applies]


def _example(matter: MatterPage, area: Box) -> list[Mark]:
    wording, model = matter.wording, _typical(matter.page.specs)
    if not model.design.kind.has_walls:
        style = model.style._replace(wall_width=None, solution_width=None)
        if not (figure := small_puzzle(matter.seed, model.design.kind, area, matter.setter, solved=True)):
            return []
    elif not matter.decor:
        style = house_style(wording.job.style)
        figure = ornament(matter.seed, Recipe(level=EXAMPLE_LEVEL, aspect=EXAMPLE_ASPECT), "lines")
    else:
        style = model.style._replace(wall_width=None, solution_width=None)
        if style.art.mode == "color" and not style.solution_color:
            style = style._replace(solution_color=PENCIL)
        figure = ornament(matter.seed, _small(model.design.recipe, area), style.walls or "lines")
    return inked(place(figure, style, area, matter.setter, wording.ends, solved=True, illustrated=True))


def _typical(specs: Sequence[Spec]) -> Spec:
    """The first maze that has walls and dead ends to show, and a plain outline, which is quick to make."""

    def remoteness(spec: Spec) -> tuple[bool, ...]:
        return not spec.design.kind.has_walls, spec.design.recipe.tracing, bool(spec.design.recipe.shape)

    return min(specs, key=remoteness)


def _small(model: Recipe, area: Box) -> Recipe:
    return Recipe(
        level=min(model.level or EXAMPLE_LEVEL, EXAMPLE_LEVEL),
        grid=model.grid,
        ends="inside" if model.ends == "inside" else "top-bottom",
        scenery=model.scenery,
        tracing=model.tracing,
        aspect=round(min(max(area.width / max(area.height, 1), 1), 2), 1),
    )
