"""Whole jobs, drawn at random from the schema. Each builds soundly, or is refused with advice.

For a long run:  JOBS=3000 pytest tests/test_whole_jobs.py
"""

import ctypes
import json
import os
import random
import re
from itertools import combinations
from pathlib import Path

import numpy as np
import pypdfium2.raw as pdfium
import pytest
from PIL import Image, ImageDraw

import printmaze
from printmaze.job.load import load
from printmaze.job.model import Job
from printmaze.puzzles.specs import specs_of
from tests.measure import Box, Pdf, is_picture
from tests.pdfs import MM
from tests.pixels import check_printed, is_background

SCHEMA = Job.model_json_schema()
TEXTS = [
    "Mazes",
    "Q&A <b> (a\\b) {0.x}",
    "Perché Příliš Λαβύρινθος Лабиринт 🐭",
    "מבוך 12 (קל) Maze",
    "متاهة سهلة",
    "{title} {section} {number} {difficulty} {level} {algorithm} {name} {page}",
    "A long text that goes on and on, " * 6,
    "Unbreakable" * 7,
    "Two\nlines",
]
PICTURES = ["mouse", "🚀", "blob.png"]
SHAPES = [
    "circle",
    "ring",
    "triangle",
    "heart",
    "star",
    "rectangle",
    "cat",
    "blob.png",
    {"text": "Hi"},
    {"text": "No {number}"},
]
COLORS = ["navy", "#884400", "black"]
# Values for the keys whose schema allows more than can be drawn sensibly. Other strings are drawn from TEXTS.
VALUES = {
    "seed": [7, "word"],
    "page.size": ["a4", "a5", "a3", "letter", "half-letter", "6x9in", "8.25x6in", "100x150mm"],
    **{key: ["0mm", "8mm", "0.75in", "30mm"] for key in ("margins", "top", "bottom", "inner", "outer")},
    "count": [1, 2, 3, 5],
    "per_page": [1, 2, 3, 4, 6, "3x1"],
    "size": [4, 9, "6x14", "20x12"],
    "corridor": ["1.5mm", "4mm"],
    "shape": SHAPES,
    "reveal": SHAPES,
    "loops": [1, 4, "30%", "100%"],
    "weave": ["5%", "25%"],
    "trail": [
        {"spell": ["cat", "שָׁלוֹם", "Wednesday"]},
        {"counting": {"from": 100, "by": -10}},
        {"counting": {"to": 12}},
        {"sums": {"use": ["subtract", "multiply", "divide"], "up_to": 100}},
    ],
    "wall_width": ["0.75pt", "2pt"],
    "solution_width": ["1pt"],
    **dict.fromkeys(("wall_color", "solution_color", "color", "accent"), COLORS),
    "ground": ["lightgreen", "#ffe0b0"],
    "scenery": [["tree"], ["rock", "🌵"]],
    **dict.fromkeys(("start", "finish"), ("arrow", "dot", "word", "none", *PICTURES)),
    **dict.fromkeys(("logo", "image"), PICTURES),
    **dict.fromkeys(("cover.image", "wrap"), ("blob.png",)),
    "theme": ["dinosaurs", "elegant"],
    "background": ["#fff4d6", "blob.png"],
    "spine": ["0.3in"],
    "text_size": ["5pt", "9pt", "14pt"],
    "fields": [["name"], ["name", "date", "class", "time", "Teacher's signature"]],
    "words": [{"start": "Go this way", "answers": "Solutions"}],
    "roster": [
        ["Ada", "Ada", {"name": "נועה", "age": 5}],
        [{"name": "Maximilian de la Fontaine", "difficulty": "hard"}],
    ],
    "groups": [{"Red": {"age": 6, "count": 2}, "Blue": {"per_page": 2}}],
    "first_number": [0, 999],
    "redo": [[1]],
}
# Jobs in which a long run found a fault. They are written out, so that a new key cannot change them.
ONCE_FAULTY = Path(__file__).with_name("once_faulty.jsonl").read_text("utf-8").splitlines()
LEAST_SHARE = 0.6  # of random jobs, which are often absurd, that must build
NOT_DRAWN = {"output", "extends", "matrix", "font", "heading_font"}
CHANCE = {
    "page": 0.8,
    "mazes": 0.95,
    "style": 0.7,
    "answers": 0.5,
    "book": 0.3,
    "printer": 0.1,
    "theme": 0.05,
    "groups": 0.1,
    "per_sheet": 0.1,
    "reveal": 0.04,
    "weave": 0.08,
}
CHANCE |= {
    "grid": 0.4,
    "difficulty": 0.5,
    "shape": 0.25,
    "cover": 0.5,
    "loops": 0.1,
    "age": 0.1,
    "size": 0.15,
    "redo": 0.03,
}


def drawn(schema, dice, parent="", key=""):
    if values := VALUES.get(f"{parent}.{key}") or VALUES.get(key):
        return dice.choice(values)
    if "$ref" in schema:
        return drawn(SCHEMA["$defs"][schema["$ref"].split("/")[-1]], dice, parent, key)
    if "anyOf" in schema:
        return drawn(
            dice.choice([one for one in schema["anyOf"] if one.get("type") != "null"]), dice, parent, key
        )
    if "properties" in schema:
        return {
            name: drawn(own, dice, key, name)
            for name, own in schema["properties"].items()
            if name in schema.get("required", ())
            or (name not in NOT_DRAWN and dice.random() < CHANCE.get(name, 0.2))
        }
    if "items" in schema:
        return [drawn(schema["items"], dice, parent, key) for _ in range(dice.randint(1, 3))]
    if "maximum" in schema:
        value = dice.uniform(schema["minimum"], min(schema["maximum"], 9))
        return round(value) if schema["type"] == "integer" else round(value, 1)
    return dice.choice(schema.get("enum") or ([True, False] if schema["type"] == "boolean" else TEXTS))


@pytest.fixture(autouse=True)
def _blob(_in_empty_folder):
    image = Image.new("RGB", (300, 200), "white")
    ImageDraw.Draw(image).ellipse((20, 20, 280, 180), "teal")
    image.save("blob.png")


def random_job(number):
    job = {"seed": number} | drawn(SCHEMA, random.Random(number))
    if "book" in job:  # which is never cut apart
        job.get("page", {}).pop("per_sheet", None)
    if "groups" in job:
        job["roster"] = [
            *job.get("roster", ()),
            {"name": "Bo", "group": "Red"},
            {"name": "Cy", "group": "Blue"},
        ]
    return job


@pytest.mark.parametrize("number", range(int(os.environ.get("JOBS", "50"))))
def test_a_job_builds_soundly_or_is_refused_with_advice(number, build):
    job = random_job(number)
    print(job)
    try:
        built = build(job)
    except printmaze.JobError as error:
        for line in str(error).splitlines():
            assert re.match(r"job: .{15,}; \w.{5,}", line), "it gives the place, the cause and the remedy"
    else:
        assert_sound(job, built)


def test_most_random_jobs_build(build):
    def builds(job):
        try:
            return bool(build(job))
        except printmaze.JobError:
            return False

    assert np.mean([builds(random_job(number)) for number in range(1000, 1040)]) >= LEAST_SHARE


@pytest.mark.parametrize("line", range(1, len(ONCE_FAULTY) + 1))
def test_a_job_that_was_once_faulty_builds_soundly(line, build):
    job = json.loads(ONCE_FAULTY[line - 1])
    assert_sound(job, build(job))


def assert_sound(job, built):
    [task] = load(job)
    specs = specs_of(task)
    for spec, entry in zip(specs, built.mazes, strict=True):
        recipe, style = spec.design.recipe, spec.style
        if recipe.target:
            assert abs(entry["level"] - recipe.target) <= (0.25 if recipe.target < 3 else 0.1)
        if not (
            style.wall_color or style.solution_color or style.wall_width or style.guide
        ):  # it knows only the default ink
            check_printed(built, entry, loops=bool(recipe.loops), arrows=spec.shows == "arrows")

    given = task.job.page.margins
    usual = 15 * MM if task.job.page.per_sheet == 1 else 9 * MM
    least = min(min(usual, min(task.job.paper) / 6) if side is None else side for _, side in given)
    # A goal in tubes stands in a round room, which is a filled shape that is meant to meet the walls.
    chambers = any(
        spec.design.recipe.ends in ("center", "inside")
        and (spec.style.walls in ("tubes", "roads") or spec.design.recipe.weave)
        for spec in specs
    )
    for file in built.manifest["files"]:
        if file.endswith("-cover.pdf"):
            continue
        spots = [
            entry[role]
            for entry in built.mazes
            for role in ("puzzle", "answer")
            if entry[role] and entry[role]["file"] == file
        ]
        keys = {entry["answer"]["page"] for entry in built.mazes if entry["answer"] in spots}
        for page in Pdf(built.path.with_name(file)).pages:
            assert min(margins_of(page)) > least - 1.01, page
            boxes = [Box(*spot["box"]) for spot in spots if spot["page"] == page.number]
            assert not any(one.meets(other) for one, other in combinations(boxes, 2)), page
            assert_nothing_overlaps(page, boxes, walls_too=page.number not in keys and not chambers)


def margins_of(page):
    """The paper round all but the background and lines to cut along, which are meant to reach the edges."""
    rendered = page.pdf.rendered[page.number - 1]
    for thing in list(rendered.get_objects(max_depth=1)):
        pdfium.FPDFPageObj_SetIsActive(thing, not (is_background(thing, rendered) or is_cut(thing, rendered)))
    ink = rendered.render(grayscale=True).to_numpy() < 250
    return [
        np.argmax(side) if side.any() else np.inf
        for axis in (0, 1)
        for side in (ink.any(axis), ink.any(axis)[::-1])
    ]


def assert_nothing_overlaps(page, mazes, walls_too):
    walls_too = walls_too and bool(mazes)
    rendered = page.pdf.rendered[page.number - 1]
    things = []
    for thing in list(rendered.get_objects(max_depth=1)):
        if is_backdrop(thing, mazes) or is_background(thing, rendered) or is_cut(thing, rendered):
            pdfium.FPDFPageObj_SetIsActive(thing, False)
        else:
            things.append(thing)
    marks = [thing for thing in things if not is_stroked(thing)]
    symbols = [Box(*mark.get_bounds()) for mark in marks if mark.type != pdfium.FPDF_PAGEOBJ_TEXT]
    for one, other in combinations([label.box for label in page.labels] + symbols, 2):
        # A key's items stand on discs, whose boxes meet at the corners where the discs do not.
        on_a_disc = other in symbols and (
            other.holds(one) or one.holds(other) or (one in symbols and not walls_too)
        )
        assert on_a_disc or not one.grown(-0.2).meets(other), (page, one, other)

    def inked(shown):
        for thing in things:
            pdfium.FPDFPageObj_SetIsActive(thing, (thing in marks) == shown)
        return rendered.render(scale=2, grayscale=True).to_numpy() < 100

    if walls_too:
        assert not np.any(inked(True) & inked(False)), page


def is_cut(thing, page):
    box = Box(*thing.get_bounds())
    return min(box.width, box.height) < 3 and (
        box.width >= page.get_width() or box.height >= page.get_height()
    )


def is_backdrop(thing, mazes):
    """A maze's own picture or ground, on which its walls and markers are meant to lie."""
    if thing.type != pdfium.FPDF_PAGEOBJ_FORM or is_stroked(thing):
        return False
    box = Box(*thing.get_bounds())
    return any(
        maze.meets(box) and max(box.width / maze.width, box.height / maze.height) > 0.6 for maze in mazes
    )


def is_stroked(thing):
    if thing.type != pdfium.FPDF_PAGEOBJ_FORM or is_picture(thing):
        return False
    filled, stroked = ctypes.c_int(), ctypes.c_int()
    pdfium.FPDFPath_GetDrawMode(pdfium.FPDFFormObj_GetObject(thing, 0), filled, stroked)
    return bool(stroked.value)
