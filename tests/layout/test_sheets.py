import pytest

import printmaze
from tests.layout.jobs import box_of, tiny
from tests.measure import opened
from tests.pdfs import MM
from tests.pixels import check_printed


def pupils(count):
    return [f"Ada {chr(0x61 + at // 26)}{chr(0x61 + at % 26)}" for at in range(count)]


@pytest.mark.parametrize(("most", "sheets", "size"), [(2, 3, (297, 210)), (4, 2, (210, 297))])
def test_pupils_share_sheets_and_keys_start_a_new_one(build, most, sheets, size):
    built = build({"roster": pupils(5), "page": {"per_sheet": most}, "mazes": {"age": 7}, "answers": "end"})
    assert [maze["puzzle"]["page"] for maze in built.mazes] == [1 + at // most for at in range(5)]
    assert min(maze["answer"]["page"] for maze in built.mazes) == sheets + 1 == built.pages
    assert [side / MM for side in built.document()[0].get_size()] == pytest.approx(size, abs=0.1)
    pixels = built.pixels(1)
    middle = pixels.shape[1] // 2
    assert 0.4 < (pixels[:, middle - 1 : middle + 2].min(axis=1) < 250).mean() < 0.8  # a dashed line
    for entry in built.mazes[:2]:
        check_printed(built, entry)


@pytest.mark.parametrize("language", ["en", "he"])
@pytest.mark.parametrize("orientation", ["portrait", "landscape"])
@pytest.mark.parametrize("most", [2, 4])
def test_the_back_of_a_piece_is_its_pupils(build, most, orientation, language):
    page = {"per_sheet": most, "sides": 2, "orientation": orientation}
    built = build({"roster": pupils(3), "page": page, "mazes": tiny(2), "language": language})
    width, height = built.document()[0].get_size()
    flip = opened(built).objects.Root.ViewerPreferences.Duplex
    assert flip == ("/DuplexFlipShortEdge" if width > height else "/DuplexFlipLongEdge")
    for front, back in zip(built.mazes[::2], built.mazes[1::2], strict=True):
        assert (front["puzzle"]["page"] % 2, back["puzzle"]["page"] - front["puzzle"]["page"]) == (1, 1)
        one, other = box_of(front["puzzle"]), box_of(back["puzzle"])
        assert (one.x, one.y) == pytest.approx((width - other.x, other.y), abs=15 * MM)


@pytest.mark.parametrize("most", [2, 4])
def test_the_teachers_key_has_whole_sheets(build, most):
    built = build({"roster": pupils(6), "page": {"per_sheet": most}, "mazes": {"age": 7}})
    keys = [box_of(maze["answer"]) for maze in built.mazes]
    assert {maze["answer"]["page"] for maze in built.mazes} == {1}
    assert min(key.left for key in keys) < 30 * MM < 170 * MM < max(key.right for key in keys) < 210 * MM


def test_no_key_shares_a_sheet_with_a_puzzle(build):
    built = build({"page": {"per_sheet": 2}, "mazes": tiny(4), "answers": "next"})
    assert [(maze["puzzle"]["page"], maze["answer"]["page"]) for maze in built.mazes[::2]] == [(1, 2), (3, 4)]


@pytest.mark.parametrize(
    ("job", "message"), [({"book": True}, "not for books"), ({"page": {"per_sheet": 3}}, "1, 2 or 4")]
)
def test_per_sheet_has_its_limits(build, job, message):
    with pytest.raises(printmaze.JobError, match=message):
        build({"page": {"per_sheet": 2}} | job)


def test_the_key_of_a_class_fills_its_pages(build):
    built = build({"roster": pupils(28), "mazes": {"age": 7}})
    assert [maze["answer"]["page"] for maze in built.mazes] == [1] * 16 + [2] * 12


def test_sections_share_a_page_of_keys(build):
    assert build({"mazes": tiny(), "sections": [{"title": title} for title in "ABC"]}).pages == 4


@pytest.mark.parametrize(
    ("more", "numbered"), [({}, False), ({"roster": ["Al", "Bo"]}, False), ({"first_number": 1}, True)]
)
def test_a_lone_maze_has_no_number(build, more, numbered):
    built = build({"mazes": tiny(), "answers": "end"} | more)
    assert {"Maze 1" in page.text for page in opened(built).pages} == {numbered}
