"""The page that says how to play, with a small maze solved as an example."""

from printmaze.graphics.marks import Color, Mark, moved
from printmaze.layout.book.matter.page import MatterPage
from printmaze.layout.box import Box
from printmaze.layout.column import Column
from printmaze.layout.figure.inking import inked
from printmaze.layout.figure.ornaments import ornament, small_puzzle
from printmaze.layout.figure.placing import place
from printmaze.mazes.recipe import Recipe
from printmaze.puzzles.specs import Spec
from printmaze.puzzles.style import MazeStyle

EXAMPLE_LEVEL = 2.6  # at most, so that the line can be followed at a glance
EXAMPLE_ASPECT = 1.2
WIDE = 1.4  # the aspect of a page's room from which the example stands beside the words
PENCIL = Color(0.87, 0.2, 0.16)


def instructions_page(matter: MatterPage) -> list[Mark]:
    word, setter, model = matter.wording.word, matter.setter, min(matter.page.specs, key=_remoteness)
    how, notes = word(model.design.kind.how_to_play), "\n".join(map(word, _notes(matter, model)))
    column = matter.column(0.04, indent=0.04 if matter.decor else 0.1)
    matter.head(column, word("instructions"))
    box = column.box
    if matter.decor and box.width > WIDE * box.height:
        words = Column(box.along(0, 0.38 * box.width, setter.right_to_left), setter)
        words.text(how, matter.reading, 0.5, align=setter.start)
        words.text(notes, 0.9 * matter.reading, align=setter.start)
        area = box.along(0.42 * box.width, box.width, setter.right_to_left)
        return column.marks + words.lowered(0.5) + _example(matter, model, area)
    column.text(how, matter.reading, 0.3)
    # The notes are set first, so that the example can have all the room that they leave.
    below = Column(column.box, setter)
    below.text(notes, 0.9 * matter.reading, 0.45, leading=1.5)
    height = min(below.box.height, (1 if matter.decor else 0.85) * box.width)
    area = column.take(height).inset(0, min(setter.body, height / 12))
    return column.marks + _example(matter, model, area) + moved(below.marks, 1j * height)


def _remoteness(spec: Spec) -> tuple[bool, ...]:
    """The best model has walls and dead ends to show, and a plain outline, which is quick to make."""
    return not spec.design.kind.has_walls, spec.design.recipe.tracing, bool(spec.design.recipe.shape)


def _notes(matter: MatterPage, model: Spec) -> list[str]:
    specs = matter.page.specs
    recipes = [spec.design.recipe for spec in specs]
    hows = [spec.design.kind.how_to_play for spec in specs]
    notes = {
        **{how: how != model.design.kind.how_to_play for how in hows},
        "how_weave": any(recipe.weave for recipe in recipes),
        "how_reveal": any(recipe.reveal for recipe in recipes),
        "how_closed": any(recipe.ends == "none" for recipe in recipes),
        "how_stars": any(spec.style.stars is not False for spec in specs),
        "how_answers": any(page.holds == "keys" for page in matter.copy.pages),
    }
    return [name for name, applies in notes.items() if applies]


def _example(matter: MatterPage, model: Spec, area: Box) -> list[Mark]:
    style, setter = model.style, matter.setter
    if not model.design.kind.has_walls:
        figure = small_puzzle(matter.seed, model.design.kind, area, setter, solved=True)
    elif not matter.decor:
        style = MazeStyle.of(matter.wording.job.style)
        figure = ornament(matter.seed, Recipe(level=EXAMPLE_LEVEL, aspect=EXAMPLE_ASPECT), "lines")
    else:
        if style.art.mode == "color" and not style.solution_color:
            style = style._replace(solution_color=PENCIL)
        figure = ornament(matter.seed, _small(model.design.recipe, area), style.walls or "lines")
    if not figure:
        return []
    style = style._replace(wall_width=None, solution_width=None)  # so that its pens suit its size
    return inked(place(figure, style, area, setter, matter.wording.ends, solved=True, illustrated=True))


def _small(model: Recipe, area: Box) -> Recipe:
    return Recipe(
        level=min(model.level or EXAMPLE_LEVEL, EXAMPLE_LEVEL),
        grid=model.grid,
        ends="inside" if model.ends == "inside" else "top-bottom",
        scenery=model.scenery,
        tracing=model.tracing,
        aspect=round(min(max(area.width / max(area.height, 1), 1), 2), 1),
    )
