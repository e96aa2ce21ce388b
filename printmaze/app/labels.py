"""The job's keys and choices in a teacher's words. Any that is not here shows under its own name."""

from collections.abc import Container

from printmaze.grids.tilings import TILINGS
from printmaze.job.data import Typed
from printmaze.job.themes import theme_named
from printmaze.mazes.algorithms import GRAPH_ALGORITHMS
from printmaze.mazes.difficulty import LEVELS
from printmaze.mazes.row_algorithms import ROW_ALGORITHMS

# By the end of a key, so that sections and groups share the words of `mazes` and `style`.
LABELS = {
    "seed": "Maze set",
    "words": "Built-in words",
    "first_number": "First maze number",
    "redo": "Replaced mazes",
    "roster": "Pupils",
    "page.size": "Paper",
    "sides": "Printed sides",
    "per_sheet": "Pages on a sheet",
    "numbers": "Page numbers",
    "code": "Matching code",
    "fields": "Lines to write on",
    "count": "Number of mazes",
    "per_page": "Mazes on a page",
    "difficulty": "Level",
    "size": "Size in cells",
    "corridor": "Narrowest path",
    "algorithm": "Way of carving",
    "grid": "Cells",
    "outline": "Edge of the shape",
    "ends": "Start and finish",
    "loops": "Extra ways through",
    "weave": "Bridges",
    "reveal": "Hidden picture",
    "trail": "Things to collect",
    "spell": "Words to spell",
    "counting.by": "In steps of",
    "use": "Kinds of sum",
    "table": "Times tables",
    "up_to": "Largest number",
    "sums.count": "Number of sums",
    "follow": "Stepping stones",
    "right": "Right items",
    "wrong": "Wrong items",
    "steps": "Stages of carving",
    "label": "Heading of each maze",
    "intro": "Introduction",
    "image": "Picture",
    "wall_width": "Wall thickness",
    "wall_color": "Wall colour",
    "ground": "Ground colour",
    "art": "Pictures",
    "guide": "Dotted guide",
    "solution": "Answer line",
    "solution_width": "Answer line thickness",
    "solution_color": "Answer line colour",
    "stars": "Level stars",
    "text_size": "Smallest text",
    "accent": "Heading colour",
    "answers.place": "Answer key",
    "answers.per_page": "Answers on a page",
    "answers.show": "Answers show",
    "stock": "Paper and ink",
    "front": "Front pages",
    "back": "Back pages",
    "full": "Fill the page",
    "isbn": "ISBN",
    "blank_backs": "Blank page behind each maze",
    "booklet": "Fold into a booklet",
    "blurb": "Text on the back",
    "cover.color": "Cover colour",
    "cover.image": "Front picture",
    "spine": "Spine width",
    "wrap": "Wrap-around art",
    "cover.text": "Print the title on it",
    "samples": "Mazes on the back",
}
# Only where the model's own line speaks of the job file or the command.
ABOUT = {
    "theme": "Pictures, colours and lettering that go together",
    "seed": "Any word or number. The same one always gives the same mazes",
    "font": "The lettering",
    "per_page": "A number, or columns by rows, such as 2x3",
    "answers.per_page": "A number, columns by rows such as 2x3, or auto",
    "difficulty": "From 1, the easiest, to 12",
    "age": "Sets the level, and paths wide enough for the age",
    "size": "Columns by rows, such as 20x25",
    "page.size": "A paper's name, or a size such as 6x9in",
    "shape": "An outline, a picture, a word, or a picture of your own",
    "branching": "How often the paths fork, from 0 to 1",
    "loops": "A number of them, or a share of the dead ends, such as 25%",
    "weave": "How much of the maze passes over and under, such as 15%",
    "spell": "One for each maze in turn",
    "groups": "Pupils who share a level or a task",
    "redo": "Mazes that were swapped for others",
    "code": "A short code on a maze and on its answer, to tell that they belong together",
}
CHOICES = {
    "language": {
        "en": "English",
        "it": "Italiano",
        "he": "עברית",
        "es": "Español",
        "fr": "Français",
        "de": "Deutsch",
        "pt": "Português",
        "ar": "العربية",
    },
    "page.size": {"letter": "US Letter", "legal": "US Legal"},
    "grid": {"hex": "Honeycomb", "circular": "Rings", "cairo": "Pentagons", "organic": "Pebbles"},
    "outline": {"cells": "Stepped"},
    "ends": {
        "top-bottom": "Top to bottom",
        "left-right": "Left to right",
        "corners": "Corner to corner",
        "farthest": "As far apart as can be",
        "center": "To the middle",
        "inside": "Both inside",
        "across": "Across the shape",
    },
    "art": {"line": "Outlines to colour in", "color": "Colour"},
    "answers.place": {
        "end": "At the end",
        "section": "After each section",
        "next": "After each page",
        "separate": "In a file of its own",
    },
    "answers.show": {"path": "The way through", "arrows": "An arrow in every cell"},
    "printer": {
        "home": "My own printer",
        "kdp": "Amazon KDP",
        "ingramspark": "IngramSpark",
        "download": "A file to sell",
    },
    "stock": {
        "white": "Black on white",
        "cream": "Black on cream",
        "standard-color": "Standard colour",
        "color": "Premium colour",
    },
}


def label_of(key: str) -> str:
    return LABELS.get(_ending(key, LABELS)) or _worded(key.rpartition(".")[2])


def about_of(key: str, models_own: str | None) -> str | None:
    return ABOUT.get(_ending(key, ABOUT), models_own)


def choice_of(key: str, value: str) -> dict[str, object]:
    label = CHOICES.get(_ending(key, CHOICES), {}).get(value) or _worded(value)
    choice: dict[str, object] = {"value": value, "label": label}
    match key.rpartition(".")[2]:
        case "theme":
            choice["about"] = theme_named(Typed(value)).about
        case "grid":
            choice["about"] = TILINGS[value].about
        case "algorithm":
            choice["about"] = (GRAPH_ALGORITHMS.get(value) or ROW_ALGORITHMS[value]).__doc__
        case "difficulty" if value in LEVELS:
            choice["level"] = LEVELS[value]
    return choice


def _ending(key: str, table: Container[str]) -> str:
    """The longest end of a key that the table has."""
    steps = key.split(".")
    endings = (".".join(steps[start:]) for start in range(len(steps)))
    return next((ending for ending in endings if ending in table), "")


def _worded(name: str) -> str:
    return name[0].upper() + name[1:].replace("_", " ").replace("-", " ")
