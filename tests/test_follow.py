"""Fields of items to follow, solved from the printed page."""

import re
from collections import Counter
from itertools import pairwise
from pathlib import Path

import numpy as np
import pytest
from PIL import Image
from pypdfium2 import raw

import printmaze
from printmaze.grids.tilings import TILINGS
from printmaze.job.words import LANGUAGES, built_in
from tests.pdfs import ROOT

THREES = {"follow": {"multiples_of": 3}}
B_NOT_D = {"follow": {"right": ["b"], "wrong": ["d"]}}


def job(trail=THREES, **mazes):
    return {"mazes": {"age": 7, "trail": trail} | mazes}


def strokes(page):
    """The straight lines of each stroked path that holds nothing else, in the page's points."""
    for path in page.get_objects([raw.FPDF_PAGEOBJ_PATH]):
        points, kinds, matrix = [], [], path.get_matrix()
        if path.container:
            matrix = matrix.multiply(path.container.get_matrix())
        for number in range(raw.FPDFPath_CountSegments(path)):
            segment, x, y = raw.FPDFPath_GetPathSegment(path, number), raw.c_float(), raw.c_float()
            raw.FPDFPathSegment_GetPoint(segment, x, y)
            points.append(complex(*matrix.on_point(x.value, y.value)))
            kinds.append(raw.FPDFPathSegment_GetType(segment))
        if kinds == [raw.FPDF_SEGMENT_MOVETO, raw.FPDF_SEGMENT_LINETO] * (len(kinds) // 2):
            yield np.array(points).reshape(-1, 2)


class Sheet:
    """What a pupil sees: words in their places, the bridges between them, and a way in and a way out."""

    def __init__(self, page):
        text, drawn = page.get_textpage(), list(strokes(page))
        bridges, doorsteps = max(drawn, key=len), next(lines for lines in drawn if len(lines) == 2)
        self.stones = np.unique(bridges.round(1))
        self.bridges = {frozenset(map(self.stone_at, ends)) for ends in bridges}
        self.start, self.finish = self.stone_at(doorsteps[0, 1]), self.stone_at(doorsteps[1, 0])
        self.items, self.text = [""] * len(self.stones), ""
        reach = abs(bridges[:, 0] - bridges[:, 1]).min() / 2
        for number, character in enumerate(text.get_text_range()):
            left, bottom, right, top = text.get_charbox(number)
            middle = complex(left + right, bottom + top) / 2
            if character.strip() and abs(self.stones - middle).min() < reach:
                self.items[self.stone_at(middle)] += character
            else:
                self.text += character

    def stone_at(self, point):
        return int(abs(self.stones - point).argmin())

    def right(self):
        if found := re.search(r"Follow the multiples of (\d+)", self.text):
            return {stone for stone, item in enumerate(self.items) if int(item) % int(found[1]) == 0}
        listed = re.search(r"Follow (?:these: )?(\w+(?:, \w+)*)", self.text)[1].split(", ")
        return {stone for stone, item in enumerate(self.items) if item in listed}

    def walks(self):
        right = self.right()
        walks = [[self.start]] if self.start in right else []
        for walk in walks:
            walks += [[*walk, step] for step in right - {*walk} if {walk[-1], step} in self.bridges]
        return walks


@pytest.mark.parametrize("grid", TILINGS)
def test_the_printed_rule_leads_along_the_keys_route_and_no_other(build, grid):
    words = {"follow": {"right": ["cat", "hat"], "wrong": ["cot", "hit", "map"]}}
    built = build(job([THREES, B_NOT_D, words], grid=grid, count=12, age=[5, 7, 7, 10]))
    document, leads = built.document(), []
    for number, maze in enumerate(built.result.mazes):
        sheet = Sheet(document[number])
        walks = sheet.walks()
        [route] = [walk for walk in walks if walk[-1] == sheet.finish]
        assert [sheet.items[stone] for stone in route] == [maze.items[cell] for cell in maze.solution]
        printed = np.diff(sheet.stones[route]).conj()  # a PDF's y runs up
        keyed = np.diff([complex(*maze.cells[cell]) for cell in maze.solution])
        assert np.allclose(printed / abs(printed), keyed / abs(keyed), atol=0.02)
        assert len(sheet.bridges) == len(maze.passages)
        assert len(sheet.items) >= 30 or number % 4 == 0
        assert 0.3 <= len(sheet.right()) / len(sheet.items) <= 0.65
        leads.append(len(walks) - len(route))
    assert min(leads) >= 1
    assert np.mean(leads) >= 3


def test_each_written_sheet_of_the_example_has_one_way(build):
    built = build(ROOT / "configs" / "follow.yaml")
    document = built.document()
    for number, maze in enumerate(built.result.mazes[:3]):
        sheet = Sheet(document[number])
        assert [len(walk) for walk in sheet.walks() if walk[-1] == sheet.finish] == [len(maze.solution)]


def test_a_book_of_hard_fields_has_a_cover(build):
    book = {"title": "Stones", "book": {"printer": "kdp", "cover": True}, "page": {"size": "8.5x11in"}}
    files = build(job(difficulty="expert", grid="hex", count=24) | book).result.files
    assert any(file.stem.endswith("cover") for file in files)


def test_a_diagonal_step_only_cuts_a_corner_of_the_right_stones():
    for seed in range(30):
        maze = printmaze.generate(seed=seed, age=7, trail=B_NOT_D)
        right = {complex(*maze.cells[cell]) for cell, item in maze.items.items() if item == "b"}
        for stone in right:
            for aside in (1, -1):
                assert stone + aside + 1j not in right or right & {stone + aside, stone + 1j}
        assert all((min(pair), max(pair)) in maze.passages for pair in pairwise(maze.solution))


@pytest.mark.parametrize("number", [2, 4, 7, 10, 25])
def test_wrong_numbers_are_as_large_and_as_frequent_as_right_ones(number):
    maze = printmaze.generate(seed=1, age=9, trail={"follow": {"multiples_of": number}})
    numbers = list(map(int, maze.items.values()))
    right, wrong = ([one for one in numbers if bool(one % number) is off] for off in (False, True))
    assert max(numbers) == 12 * number
    assert abs(np.mean(right) - np.mean(wrong)) < 1.5 * number
    assert abs(max(Counter(right).values()) - max(Counter(wrong).values())) <= 3
    if number == 4:
        assert all(one % 2 == 0 for one in wrong)


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_sheet_states_the_rule(build, language):
    text = build(job({"follow": {"multiples_of": 1000}}) | {"language": language}).text(1)
    assert all(word in text for word in built_in(language)["follow_multiples"].split()[1:-1])


def test_a_long_list_gives_examples_and_instructions_replace_the_rule(build):
    trail = {"follow": {"right": list("abcdefghijklm"), "wrong": list("0123456789")}}
    assert "Follow the ones like these: a, b, c, d" in build(job(trail)).text(1)
    text = build(job(trail, instructions="Step on letters")).text(1)
    assert "Step on letters" in text
    assert "Follow" not in text


def test_pictures_are_drawn_and_words_stay_words(build):
    Image.new("RGB", (300, 300), "red").save("mine.png")
    built = build("mazes: {trail: {follow: {right: [🐱, mine.png], wrong: [cat]}}}")
    items = Counter(built.result.mazes[0].items.values())
    assert set(items) == {"🐱", "mine.png", "cat"}
    assert built.text(1).count("cat") == items["cat"]
    assert not re.search("🐱|mine", built.text(1))
    assert len(list(built.document()[0].get_objects([raw.FPDF_PAGEOBJ_IMAGE]))) == items["mine.png"] + 1


@pytest.mark.parametrize(
    ("follow", "message"),
    [("{right: [b, d], wrong: [d]}", "d is both right and wrong"), ("{multiples_of: 1}", "from 2")],
)
def test_a_rule_that_cannot_be_followed_is_a_message_with_its_line(build, follow, message):
    with pytest.raises(printmaze.JobError, match=f"(?s)line 3.*{message}"):
        build(f"mazes:\n  trail:\n    follow: {follow}")


def test_a_shape_is_used_only_if_it_is_coarse_and_idle_keys_are_noted(build):
    diamond, dog = (build(job(shape=shape, age=10, weave="10%")).result for shape in ("diamond", "dog"))
    rows = Counter(y for _, y in diamond.mazes[0].cells)
    assert max(rows.values()) >= 4 * min(rows.values())
    assert "left out weave" in diamond.notes[0]
    assert "beside" not in diamond.notes[0]
    assert "stands beside" in dog.notes[0]


def test_no_font_changes_a_field(build):
    one, other = (build(job(B_NOT_D) | {"style": {"font": font}}).result for font in ("Rubik", "Andika"))
    assert one.mazes[0].items == other.mazes[0].items


def test_a_class_gets_different_fields_and_keys_share_pages(build):
    built = build(job() | {"roster": [f"Pupil {letter}" for letter in "ABCDEFGHIJKL"], "theme": "ocean"})
    assert len({tuple(maze.solution) for maze in built.result.mazes}) >= 11
    assert len({maze["answer"]["page"] for maze in built.mazes}) <= 3


def test_keys_of_long_words_share_a_page_too(build):
    built = build(job({"follow": {"right": ["elephant"], "wrong": ["umbrella"]}}, count=4))
    assert len(built.result.mazes[0].items) >= 30
    assert built.pages == 5


def test_a_lock_keeps_fields_on_other_paper(command):
    text = "mazes: {count: 2, age: 7, trail: {follow: {right: [🐟, b], wrong: [d]}}}\n"
    Path("job.yaml").write_text(text, "utf-8")
    before = printmaze.build("job.yaml").mazes
    assert command("lock", "job.yaml").exit_code == 0
    Path("job.yaml").write_text(text + "page: {size: a5}", "utf-8")
    after = printmaze.build("job.yaml").mazes
    assert [(maze.items, maze.solution) for maze in after] == [(maze.items, maze.solution) for maze in before]


def test_a_lone_field_is_drawn_as_stones_and_its_route_only_on_request():
    maze = printmaze.generate(seed=1, age=7, trail=THREES)
    assert maze.svg(solution=True).count("<path") >= maze.svg().count("<path") + 3


def test_a_cropped_field_states_its_rule(tmp_path):
    def drawn(**more):
        files = printmaze.build(job(**more) | {"seed": 1}, tmp_path / str(len(more)), format="png").files
        return np.array(Image.open(min(files, key=lambda file: len(file.name))).convert("L"))

    stated, silent = drawn(), drawn(instructions="none")
    assert (stated[:60, :300] < 100).any()
    assert not (silent[:60, :100] < 100).any()


@pytest.mark.parametrize("keys", [{"ends": "farthest"}, {"ends": "left-right", "shape": "cat", "age": 5}])
def test_ends_that_a_field_cannot_have_are_left_out_with_a_note(build, keys):
    assert f"left out ends: {keys['ends']}" in " ".join(build(job(**keys)).result.notes)


def test_a_field_may_run_from_corner_to_corner():
    maze = printmaze.generate(seed=1, age=7, trail=THREES, ends="corners")
    assert (maze.solution[0], maze.solution[-1]) == (0, len(maze.cells) - 1)
