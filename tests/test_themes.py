"""Themes: what they give a job, and how they give way to it."""

import random
from contextlib import suppress
from itertools import pairwise
from pathlib import Path

import numpy as np
import pypdfium2
import pytest

import printmaze
from printmaze.art.hints import good_shapes
from printmaze.building.edition import edition_of
from printmaze.building.misfits import misfits_of
from printmaze.graphics.pictures import NAMES
from printmaze.grids.shapes import OUTLINES
from printmaze.job.data import Typed
from printmaze.job.load import load
from printmaze.job.themes import built_in_themes, theme_named
from printmaze.job.words import LANGUAGES, built_in
from printmaze.puzzles.specs import specs_of

PLAIN = ("elegant", "large-print")
PICTURED = [name for name in built_in_themes() if name not in PLAIN]
RAMP = {"count": 24, "age": {"from": 4, "to": 7}}


def specs(**job):
    return specs_of(load({"seed": 1, **job})[0])


def lay_out(job):
    edition = edition_of(load(job)[0], "pdf")
    return [page for path in edition.files for page in edition.pages(path)]


def test_the_command_lists_fourteen_and_their_folder(command):
    *themes, folder = command("list", "themes").stdout.splitlines()
    assert len(themes) == 14
    assert all(len(line.split()) > 3 for line in themes)
    assert (Path(folder.split(" from ")[1].strip()) / "ocean.yaml").is_file()


def test_a_sheet_takes_a_theme_and_a_range_of_ages(command):
    result = command("sheet", "--theme", "farm", "--age", "4-5", "--count", 2, "-o", "farm.pdf")
    assert result.exit_code == 0
    assert "3 pages, 2 mazes" in result.stdout  # and so no book


@pytest.mark.parametrize("name", PICTURED)
def test_a_theme_has_good_shapes_and_a_sentence_for_each_pair(name):
    theme = theme_named(Typed(name))
    assert set(theme.mazes.shape) <= {*OUTLINES, *(NAMES[shape] for shape in good_shapes())}
    assert len(theme.style.start) == len(theme.style.finish) == len(theme.mazes.instructions)
    assert set(theme.mazes.instructions) <= set(built_in("en"))


def test_pages_vary_and_nothing_comes_back_soon():
    book = specs(theme="dinosaurs", mazes=RAMP)
    recipes = [spec.design.recipe for spec in book]
    looks = [(s.style.walls, s.design.recipe.grid, s.design.recipe.shape, s.style.ground) for s in book]
    assert all(one != other for one, other in pairwise(looks))
    shapes = [recipe.shape.name for recipe in recipes if recipe.shape]
    assert len(set(shapes)) == len(shapes) >= 6
    pairs = [(spec.style.start, spec.style.finish) for spec in book]
    assert all(pair not in pairs[at + 1 : at + 8] for at, pair in enumerate(pairs))
    assert not any(set(pair) & set(recipe.scenery) for pair, recipe in zip(pairs, recipes, strict=True))


def test_each_maze_has_the_look_of_its_own_level():
    first, last = specs(theme="ocean", mazes={"count": 2, "difficulty": {"from": 1, "to": 9}})
    assert (first.style.walls, last.style.walls) == ("roads", "lines")


def test_later_keys_win():
    own, other, bare = specs(
        theme="space",
        mazes={"age": 5, "grid": "hex"},
        style={"finish": "apple"},
        sections=[{}, {"theme": "farm", "grid": "square"}, {"theme": "none"}],
    )
    assert [spec.design.recipe.grid for spec in (own, other, bare)] == ["hex", "square", "hex"]
    assert {spec.style.finish for spec in (own, other, bare)} == {NAMES["apple"]}
    assert (own.style.start, other.style.start, bare.style.start) == (
        NAMES["rocket"],
        NAMES["chick"],
        "arrow",
    )
    assert own.style.accent != other.style.accent
    assert (bare.style.accent, bare.style.art.mode) == (None, "line")


@pytest.mark.parametrize("language", LANGUAGES)
def test_sentences_are_built_in_words(language):
    [spec] = specs(theme="farm", language=language)
    assert spec.instructions == built_in(language)["help_find"]


@pytest.mark.parametrize(
    ("job", "sentence"),
    [
        ({"words": {"help_find": "Go!"}}, "Go!"),
        ({"style": {"start": "word"}}, "Find the way through."),
        ({"mazes": {"difficulty": "tracing"}}, "Follow the dots from {start} to {finish}"),
        ({"mazes": {"ends": "none"}}, ""),
    ],
)
def test_the_sentence_suits_the_job(job, sentence):
    assert specs(theme="farm", **job)[0].instructions == sentence


def test_art_text_and_margins_change_no_maze():
    def keys(**more):
        return [spec.seed_key for spec in specs(theme="garden", mazes=RAMP, **more)]

    assert keys() == keys(style={"art": "line", "start": "bee"}, page={"margins": "30mm"}, title="Other")


@pytest.mark.parametrize(("art", "colored"), [({}, True), ({"art": "grey"}, False), ({"art": "line"}, False)])
def test_only_colour_art_brings_colour(build, art, colored):
    built = build({"theme": "space", "seed": 1, "mazes": {"age": 4}, "style": art})
    pixels = np.asarray(pypdfium2.PdfDocument(built.path)[0].render(scale=0.5).to_pil().convert("RGB"), int)
    assert (np.ptp(pixels, axis=2).max() > 8) == colored


def test_a_book_in_black_ink_meets_the_rules_with_no_note_on_colour():
    job = {"theme": "winter", "title": "Snow", "seed": 1, "book": {"printer": "lulu"}}
    result = printmaze.build(job | {"mazes": {"count": 24, "age": 4}}, "snow.pdf")
    assert not [note for note in result.notes if "colour" in note]


def test_large_print_keeps_its_keys_large():
    job = {"seed": 1, "mazes": {"count": 4, "difficulty": "medium"}}
    assert (len(lay_out(job)), len(lay_out(job | {"theme": "large-print"}))) == (5, 8)


def test_a_users_theme_names_files_beside_itself():
    Path("art").mkdir()
    Path("art/hero.svg").write_text(
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><circle cx="4" cy="4" r="4"/></svg>'
    )
    Path("art/mine.yaml").write_text("format: 1\nextends: ocean\nstyle: {start: hero.svg}\n")
    [task] = load({"theme": "art/mine.yaml", "seed": 1})
    [spec] = specs_of(task)
    assert (spec.style.start, spec.style.finish) == (Path("art/hero.svg"), NAMES["fish"])
    assert {Path("art/hero.svg"), Path("art/mine.yaml")} <= task.inputs


@pytest.mark.parametrize(
    ("text", "line", "message"),
    [
        ("about: Mine\nformat: 2", 2, "newer printmaze"),
        ("about: Mine", 1, "format: 1"),
        ("format: 1\nstyle:\n  start: dinosuar", 3, "did you mean dinosaur"),
        ("format: 1\nstyle: [", 2, "YAML cannot read"),
        ("format: 1\nmazes: {age: 5}", 2, "move age to the job"),
        ("format: 1\nbook: {printer: kdp}", 2, "move printer to the job"),
        ("format: 1\nextends: mine.yaml", 2, "circle"),
    ],
)
def test_a_broken_theme_is_refused_with_its_line(text, line, message):
    Path("mine.yaml").write_text(text)
    with pytest.raises(printmaze.JobError, match=message) as refusal:
        load({"theme": "mine.yaml"})
    assert [(problem.file, problem.line) for problem in refusal.value.problems] == [("mine.yaml", line)]


LEVELS = [
    {},
    *({"age": age} for age in (3, 5, 9)),
    *({"difficulty": level} for level in ("tracing", 1, 3, 8)),
]
TYPED = {
    "mazes.shape": ["heart", "cat"],
    "mazes.grid": ["hex", "circular", "triangle"],
    "mazes.ends": ["none", "inside", "corners", "center"],
    "mazes.algorithm": ["sidewinder", "prim"],
    "mazes.size": ["8x8", "30x75"],
    "mazes.weave": ["10%"],
    "mazes.loops": [3],
    "mazes.reveal": ["heart"],
    "mazes.trail": [{"spell": "cat"}, {"counting": {}}],
    "mazes.per_page": [2, 4, 9],
    "mazes.corridor": ["8mm"],
    "page.size": ["a5", "a6"],
    "page.margins": ["30mm"],
    "style.start": ["cat", "word"],
    "style.walls": ["roads", "tubes"],
    "answers.per_page": [9],
}


def test_a_trail_that_only_just_fits_its_picture_takes_a_theme():
    mazes = {"trail": {"counting": {}}, "shape": "cat"}
    assert len(lay_out({"seed": 113, "theme": "christmas", "mazes": mazes})) == 2


def test_wide_margins_do_not_refuse_a_grid_that_the_theme_chose():
    job = {"seed": 1, "theme": "garden", "mazes": {"count": 4, "difficulty": 7}, "page": {"margins": "45mm"}}
    assert not misfits_of(load(job)[0])


@pytest.mark.parametrize("seed", range(24))
def test_a_job_that_builds_builds_with_any_theme(seed):
    rng = random.Random(seed)
    while True:
        job = {"seed": seed, "mazes": {"count": 3, **rng.choice(LEVELS)}}
        for key in rng.sample(list(TYPED), rng.randint(1, 3)):
            block, name = key.split(".")
            job.setdefault(block, {})[name] = rng.choice(TYPED[key])
        with suppress(printmaze.JobError):
            if not misfits_of(load(job)[0]) and lay_out(job):  # the first spares a search for advice
                break
    assert lay_out(job | {"theme": rng.choice([*PICTURED, *PLAIN * 3])})


def test_a_spelling_maze_keeps_its_themes_ground():
    [spelling] = specs(theme="farm", mazes={"age": 5, "trail": {"spell": "hen"}})
    [plain] = specs(theme="farm", mazes={"age": 5})
    assert spelling.style.ground
    assert spelling.style.ground == plain.style.ground


@pytest.mark.parametrize("age", [5, 10])
def test_only_round_mazes_of_a_picture_book_have_no_picture_or_scenery(age):
    recipes = [spec.design.recipe for spec in specs(theme="ocean", mazes={"count": 6, "age": age})]
    assert {recipe.grid for recipe in recipes if not (recipe.shape or recipe.scenery)} == {"circular"}


def test_a_themes_label_may_be_a_built_in_word_which_follows_the_language(build):
    Path("plain.yaml").write_text("format: 1\nmazes: {label: maze}\n")
    assert "Labyrinth" in build({"theme": "plain.yaml", "language": "de"}).text(1)
