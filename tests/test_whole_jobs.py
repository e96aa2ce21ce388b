"""Whole jobs, drawn at random from the schema. Each builds soundly, or is refused with advice.

For a long run:  JOBS=3000 pytest tests/test_whole_jobs.py
"""

import json
import os
import re
from collections import defaultdict
from contextlib import suppress
from itertools import combinations
from pathlib import Path

import numpy as np
import pypdfium2.raw as pdfium
import pytest

import printmaze
from printmaze.drawing import roads
from printmaze.graphics.paths import polygon
from printmaze.job.load import load
from printmaze.layout.figure import step_marks
from printmaze.layout.figure.markers import marks as markers
from printmaze.puzzles.specs import specs_of
from tests.measure import Box, Pdf, is_stroked
from tests.pdfs import MM
from tests.pixels.prints import is_background
from tests.printed import check_puzzle, has_walls
from tests.random_jobs import SCHEMA, TEXTS, keys_in, random_job, write_named_files

# Jobs in which a long run found a fault. They are written out, so that a new key cannot change them.
ONCE_FAULTY = Path(__file__).with_name("once_faulty.jsonl").read_text("utf-8").splitlines()
FRAMES = Box(0, 0, np.inf, np.inf)  # the manifest does not say where they are
LEAST_SHARE = 0.6  # of random jobs, which are often absurd, that must build


@pytest.fixture(autouse=True)
def _named_files(_in_empty_folder):
    write_named_files()


def test_random_jobs_give_every_key_a_valid_value():
    missing = {
        (block["title"], key) for block in (SCHEMA, *SCHEMA["$defs"].values()) for key in block["properties"]
    }
    for job in map(random_job, range(2000)):
        if used := missing & set(keys_in(job)):
            with suppress(printmaze.JobError):
                list(load(job))
                missing -= used
    assert not missing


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


@pytest.mark.parametrize(
    ("mazes", "message"),
    [
        ({"size": 4, "shape": "cat", "ends": "top-bottom"}, "too small to have a door on each side"),
        ({"size": 4, "shape": {"text": "No 1"}, "outline": "cells"}, "too few cells"),
        ({"difficulty": "hard", "loops": "100%", "shape": {"text": "Hi"}, "ends": "inside"}, "does not fit"),
    ],
)
def test_a_shape_that_cannot_be_made_is_refused_with_advice(build, mazes, message):
    with pytest.raises(printmaze.JobError, match=f"{message}.*; use "):
        build({"mazes": mazes})


def test_a_shape_that_its_caption_crowds_out_is_refused_with_advice(build):
    fields = ["name", "date", "class", "time", "Teacher's signature"]
    page = {"per_sheet": 4, "header": TEXTS[5], "footer": TEXTS[4], "fields": fields}
    mazes = {"per_page": 3, "age": 6.1, "branching": 1, "shape": "cat", "label": TEXTS[4]}
    with pytest.raises(printmaze.JobError, match="; "):
        build({"seed": 3642, "page": page, "mazes": mazes})


def test_a_key_whose_line_would_touch_the_outline_is_refused(build):
    mazes = {"shape": {"text": "No 1"}, "count": 6}
    with pytest.raises(printmaze.JobError, match="the key would be too small to read; use "):
        build({"seed": 3064, "mazes": mazes, "answers": {"per_page": 9}, "page": {"size": "a5"}})


def test_a_fork_of_roads_has_no_speck_however_thin_they_are(build, monkeypatch):
    monkeypatch.setattr(roads, "ROAD", 0.25)
    job = {"mazes": {"size": 6}, "style": {"walls": "roads"}, "answers": "none"}
    assert_sound(job, build(job))
    monkeypatch.setattr(roads.Roads, "_forks", lambda _: [])
    with pytest.raises(AssertionError, match="loops"):
        assert_sound(job, build(job))


def test_an_arrow_over_a_number_fails(build, monkeypatch):
    monkeypatch.setattr(step_marks, "ARROW", polygon(*3 * step_marks.ARROW.points[:-1]))
    job = {"mazes": {"size": 5, "algorithm": "kruskal", "grid": "brick", "steps": 4}, "answers": "none"}
    with pytest.raises(AssertionError, match="Box"):
        assert_sound(job, build(job))


def test_a_photo_over_a_wall_fails(build, monkeypatch):
    monkeypatch.setattr(markers, "IN_CIRCLE", 2)
    mazes = {"size": 9, "shape": "triangle", "ends": "inside"}
    job = {"mazes": mazes, "style": {"start": "blob.png"}, "answers": "none"}
    with pytest.raises(AssertionError, match="a mark meets a line"):
        assert_sound(job, build(job))


def assert_sound(job, built):
    [task] = load(job)
    specs = specs_of(task)
    for spec, entry, maze in zip(specs, built.mazes, built.result.mazes, strict=True):
        check_puzzle(built, spec, entry, maze)
        if (target := spec.design.recipe.target) and spec.design.kind.has_walls:
            may_settle = spec.design.recipe.slack or spec.design.recipe.is_lettered
            miss = abs(entry["level"] - target)
            told = any("have the nearest that they can" in note for note in built.result.notes)
            assert miss <= (0.265 if may_settle else 0.25 if target < 3 else 0.1) or (may_settle and told)

    given, book = task.job.page.margins, task.job.book
    usual = 15 * MM if task.job.page.per_sheet == 1 else 9 * MM
    least = min(min(usual, min(task.job.paper) / 6) if side is None else side for _, side in given)
    crowded = defaultdict(list)  # on each page, where marks are meant to lie on lines
    for spec, entry in zip(specs, built.mazes, strict=True):
        for role in ("puzzle", "answer"):
            if (spot := entry[role]) and (role == "answer" or has_marks_on_lines(spec)):
                crowded[spot["file"], spot["page"]].append(
                    Box(*spot["box"]).grown(entry["corridor"] * MM / 2)
                )
            if spot and (spec.design.steps or spec.style.walls == "lines-and-graph"):
                crowded[spot["file"], spot["page"]].append(FRAMES)
    for file in built.manifest["files"]:
        if file.endswith("-cover.pdf"):
            assert_words_apart(Pdf(built.path.with_name(file)).page(1))
            continue
        spots = [
            entry[role]
            for entry in built.mazes
            for role in ("puzzle", "answer")
            if entry[role] and entry[role]["file"] == file
        ]
        for page in Pdf(built.path.with_name(file)).pages:
            if book and book.is_download and page.number == 1 and not file.endswith("-answers.pdf"):
                assert_words_apart(page)
                continue
            assert min(margins_of(page)) > least - 1.01, page
            boxes = [Box(*spot["box"]) for spot in spots if spot["page"] == page.number]
            assert not any(one.meets(other) for one, other in combinations(boxes, 2)), page
            if book and book.booklet:  # the other page may show how to play
                halves = (Box(left, 0, left + page.width / 2, page.height) for left in (0, page.width / 2))
                crowded[file, page.number] += [half for half in halves if not any(map(half.meets, boxes))]
            assert_nothing_overlaps(page, boxes, crowded[file, page.number])


def assert_words_apart(cover):
    for label in cover.labels:
        assert Box(0, 0, cover.width, cover.height).grown(-3 * MM).holds(label.box), (cover, label)
    for one, other in combinations(cover.labels, 2):
        assert one.text == other.text or not one.box.grown(-0.2).meets(other.box), (cover, one, other)


def has_marks_on_lines(spec):
    """A goal in tubes stands in a round room, which is a filled shape that meets the walls."""
    recipe = spec.design.recipe
    in_tubes = spec.style.walls in ("tubes", "roads") or recipe.weave
    return not has_walls(spec) or spec.style.guide or (in_tubes and recipe.ends in ("center", "inside"))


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


def assert_nothing_overlaps(page, mazes, crowded):
    rendered = page.pdf.rendered[page.number - 1]
    lines, marks, placings = [], [], set()
    for thing in list(rendered.get_objects(max_depth=1)):
        placing = thing.get_matrix().get()  # the forks of roads are filled, and placed as the roads are
        if is_background(thing, rendered) or is_cut(thing, rendered):
            pdfium.FPDFPageObj_SetIsActive(thing, False)
        elif is_stroked(thing) or placing in placings:
            lines.append(thing)
            placings.add(placing)
        elif is_backdrop(thing, mazes, FRAMES in crowded):
            pdfium.FPDFPageObj_SetIsActive(thing, False)
        else:
            marks.append(thing)

    def is_crowded(box):
        return any(place.meets(box) for place in crowded)

    def inked(shown, darker_than=100):
        for thing in lines + marks:
            pdfium.FPDFPageObj_SetIsActive(thing, thing in shown)
        return rendered.render(scale=2, grayscale=True).to_numpy() < darker_than

    def is_clear_of(box, symbol):
        """The box of a slanting arrow has empty corners."""
        ink = inked([mark for mark in marks if Box(*mark.get_bounds()) == symbol], darker_than=255)
        left, top, right, bottom = (
            round(2 * side) for side in (box.left, page.height - box.top, box.right, page.height - box.bottom)
        )
        return not ink[top:bottom, left:right].any()

    symbols = [Box(*mark.get_bounds()) for mark in marks if mark.type != pdfium.FPDF_PAGEOBJ_TEXT]
    boxes = [label.box for label in page.labels] + symbols
    for one, other in meeting(boxes):
        # A key's items stand on discs, whose boxes meet at the corners where the discs do not.
        on_a_disc = other in symbols and (
            other.holds(one)
            or one.holds(other)
            or (one in symbols and (not mazes or is_crowded(one)))
            or any(
                disc.holds(other) and disc.holds(one) and is_crowded(disc)
                for disc in symbols[symbols.index(other) :]
            )
        )
        if on_a_disc:
            continue
        assert other in symbols, (page, one, other)
        is_apart = is_clear_of(other, one) if one in symbols else stands_in_line(page, one, other)
        assert is_apart or is_clear_of(one, other), (page, one, other)

    if mazes:
        apart = [mark for mark in marks if not is_crowded(Box(*mark.get_bounds()))]
        touching = np.argwhere(inked(apart) & inked(lines))
        for down, across in touching / 2:
            point = Box(*(across, page.height - down) * 2)
            assert hangs_below_a_blank(page, point, mazes), (page, "a mark meets a line", point)


def meeting(boxes):
    """Each two that overlap by more than a hair."""
    left, bottom, right, top = np.reshape(boxes, (-1, 4)).T
    across = (left[:, None] + 0.2 < right) & (left < right[:, None] - 0.2)
    down = (bottom[:, None] + 0.2 < top) & (bottom < top[:, None] - 0.2)
    return [(boxes[one], boxes[other]) for one, other in np.argwhere(np.triu(across & down, 1))]


def hangs_below_a_blank(page, point, mazes):
    """As in handwriting, the tail of a letter may cross the line that it is written on."""
    tails = (
        label.box._replace(bottom=label.box.bottom - 0.3 * label.size, top=label.box.bottom)
        for label in page.labels
    )
    return any(tail.grown(0.5).holds(point) for tail in tails) and not any(
        maze.grown(3).holds(point) for maze in mazes
    )


def stands_in_line(page, line, picture):
    """Between its words, or at one end, clear of every letter."""
    level = picture.bottom < line.y < picture.top
    return level and not any(letter.box.grown(-0.2).meets(picture) for letter in page.characters)


def is_cut(thing, page):
    box = Box(*thing.get_bounds())
    return min(box.width, box.height) < 3 and (
        box.width >= page.get_width() or box.height >= page.get_height()
    )


def is_backdrop(thing, mazes, has_frames):
    """A maze's own picture or ground, on which its walls and markers are meant to lie."""
    if thing.type != pdfium.FPDF_PAGEOBJ_FORM:
        return False
    box = Box(*thing.get_bounds())
    return any(
        (has_frames or maze.meets(box)) and max(box.width / maze.width, box.height / maze.height) > 0.6
        for maze in mazes
    )
