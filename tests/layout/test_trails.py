"""Trails, read from the finished page and followed along the route."""

import re
import unicodedata

import numpy as np
import pytest
from scipy import ndimage

from tests.layout.jobs import assert_apart, box_of, refusal, shapes_of
from tests.measure import opened

GRIDS = ["square", "hex", "triangle", "circular", "octagon", "brick", "cairo"]


def bare(text):
    """A letter's marks come out of a PDF in either order."""
    return "".join(sorted(unicodedata.normalize("NFD", text)))


class Sheet:
    def __init__(self, built, index=0, role="puzzle"):
        spot, self.maze = built.mazes[index][role], built.result.mazes[index]
        self.page, self.box = opened(built).page(spot["page"]), box_of(spot)
        self.items = [label for label in self.page.labels if self.box.holds(label.box)]
        self.below = [label for label in self.page.labels if label.box.top < self.box.bottom]
        cells = self._cells()
        self.met = [cells[cell].text for cell in self.maze.solution if cell in cells]
        self.decoys = [label.text for cell, label in cells.items() if cell not in self.maze.solution]

    def _cells(self):
        """The box bounds walls, not centres, so this finds the one scale and shift that fit every item."""
        centres = np.array([complex(x, -y) for x, y in self.maze.cells])
        centres -= (
            complex(centres.real.min() + centres.real.max(), centres.imag.min() + centres.imag.max()) / 2
        )
        spots = np.array([complex(item.box.x - self.box.x, item.box.y - self.box.y) for item in self.items])
        for border in np.arange(0.4, 2.6, 0.1):
            scale, shift = self.box.height / (np.ptp(centres.imag) + border), 0
            for _ in range(4):
                cells = abs(spots[:, None] - shift - scale * centres).argmin(1)
                scale, shift = np.polyfit(centres[cells], spots, 1)
            if abs(spots - shift - scale * centres[cells]).max() < 0.05 and abs(shift) < abs(scale) / 2:
                return dict(zip(cells.tolist(), self.items, strict=True))
        raise AssertionError("the items do not stand at the centres of cells")

    def assert_legible(self):
        """Walls are drawn in red, so that it shows if the black of an item comes near them."""
        assert min(item.size for item in self.items) >= 9
        red, green, _ = np.moveaxis(self.page.pixels(2, self.box, color=True).astype(int), 2, 0)
        assert (red < 128).any()
        assert not (ndimage.binary_dilation(red < 128) & (red - green > 100)).any()


def job(trail, walls="lines", **keys):
    style = {"walls": walls, "wall_color": "red"}
    return {"mazes": {"difficulty": 4, "trail": trail} | keys, "style": style, "page": {"numbers": False}}


@pytest.mark.parametrize("walls", ["lines", "rounded", "tubes"])
@pytest.mark.parametrize("grid", GRIDS)
def test_every_source_on_every_grid_and_wall(build, grid, walls):
    trails = [{"spell": "Wigwam"}, {"counting": {"from": 5, "by": 5, "to": 30}}]
    built = build(job(trails, walls, grid=grid, count=2) | {"answers": "none"})
    spelling, counting = sheets = [Sheet(built, index) for index in range(2)]
    assert spelling.met == list("Wigwam")
    assert counting.met == ["5", "10", "15", "20", "25", "30"]
    for sheet in sheets:
        assert len(sheet.decoys) >= len(sheet.met)
        assert not {text.casefold() for text in sheet.decoys} & {text.casefold() for text in sheet.met}
        sheet.assert_legible()


@pytest.mark.parametrize(
    "keys", [{"weave": "20%"}, {"shape": "heart"}, {"ends": "center"}, {"ends": "left-right"}]
)
def test_trails_in_other_kinds_of_maze(build, keys):
    sheet = Sheet(build(job({"spell": "elephant"}, **keys)))
    assert sheet.met == list("elephant")
    sheet.assert_legible()


@pytest.mark.parametrize(
    ("letters", "script", "backward"),
    [
        (["c", "i", "t", "t", "a\u0300"], "LATIN", False),
        (list("ΓΆΤΑ"), "GREEK", False),
        (list("кошка"), "CYRILLIC", False),
        (["שָׁ", "ל", "וֹ", "ם"], "HEBREW", True),
        (list("قمر"), "ARABIC", True),
        (list("մայր"), "ARMENIAN", False),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_word_in_any_script_is_met_in_order_and_filled_in_on_the_key(build, letters, script, backward):
    built = build(job({"spell": "".join(letters)}))
    puzzle, key, wanted = Sheet(built), Sheet(built, role="answer"), list(map(bare, letters))
    assert list(map(bare, puzzle.met)) == list(map(bare, key.met)) == wanted
    assert all(unicodedata.name(max(decoy)).startswith(script) for decoy in puzzle.decoys)
    assert not set(map(bare, puzzle.decoys)) & set(wanted)
    puzzle.assert_legible()
    assert [label.text for label in puzzle.below] == ["Collect the letters on your way. What do they spell?"]
    assert sum(stroke.color == (0.25,) for stroke in puzzle.page.strokes) == len(letters)
    filled = sorted(key.below, key=lambda label: label.box.x, reverse=backward)
    assert [bare(label.text) for label in filled] == wanted


def test_hebrew_decoys_are_not_other_forms_of_the_words_letters(build):
    built = build(job({"spell": "שָׁלוֹם"}, count=4))
    decoys = "".join(decoy for index in range(4) for decoy in Sheet(built, index).decoys)
    assert not set(decoys) & {"מ", "\u05c1"}


def test_words_take_turns_and_may_be_the_pupils_name(build):
    built = build(job({"spell": ["ice cream", "{name}"]}, count=3) | {"roster": ["Zoe"]})
    assert ["".join(Sheet(built, index).met) for index in range(3)] == ["icecream", "Zoe", "icecream"]


@pytest.mark.parametrize(
    ("counting", "met"),
    [
        ({"from": 10, "to": 2, "by": 2}, "10 8 6 4 2"),
        ({"from": 3, "by": -1}, "3 2 1 0"),
        ({"from": -2, "to": 2}, "−2 −1 0 1 2"),
        ({"from": 100, "by": 100, "to": 450}, "100 200 300 400"),
        ({}, "1 2 3 4 5 6 7 8 9 10"),
    ],
)
def test_counting(build, counting, met):
    sheet = Sheet(build(job({"counting": counting}, difficulty=5)))
    assert sheet.met == met.split()
    first, second = (int(number.replace("−", "-")) for number in sheet.met[:2])
    # By ones, decoys are the trail's own numbers out of turn.
    assert bool(set(sheet.decoys) & set(sheet.met)) == (abs(second - first) == 1)


@pytest.mark.parametrize(
    ("trail", "keys", "message"),
    [
        ("counting", {"loops": 2}, "loops"),
        ("counting", {"ends": "none"}, "ends"),
        ("counting", {"difficulty": 12}, "need 9pt; use difficulty: "),
        ({"sums": {"up_to": 4, "count": 20}}, {}, "raise up_to"),
        ({"counting": {"by": 0}}, {}, "use by: 1"),
        ({"counting": {"to": 5000}}, {}, r"from 1 to \d+ items"),
        ({"spell": "hippopotamus"}, {"size": "3x3", "difficulty": None}, "size: 4x4"),
    ],
)
def test_a_trail_that_cannot_work_says_what_to_change(build, trail, keys, message):
    assert re.search(message, refusal(build, job(trail, **keys)))


WORDS = ["rabbit", "giraffe", "dolphin", "whale", "monkey", "zebra"]


def test_a_short_spelling_list_is_spread_over_its_sheet(build):
    mazes = {"age": 7, "per_page": 12, "trail": {"spell": WORDS}}
    spread, counted = build({"mazes": mazes}), build({"mazes": mazes | {"count": 6}})
    assert shapes_of(spread) == shapes_of(counted)
    assert min(box_of(maze["puzzle"]).bottom for maze in spread.mazes) < 130
    assert min(box_of(maze["puzzle"]).bottom for maze in counted.mazes) > 400


def test_a_long_class_key_is_compact_and_has_every_word_whole(build):
    roster = [f"Pupil {letter}" for letter in "ABCDEFGHIJKL"]
    built = build({"roster": roster, "mazes": {"age": 7, "per_page": 12, "trail": {"spell": WORDS}}})
    pages = opened(built, "answers").pages
    assert len(pages) == 2
    assert [line for page in pages for line in page.lines if line in WORDS] == WORDS * 12
    for page in pages:
        assert_apart(page)
