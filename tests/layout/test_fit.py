"""A maze that does not fit is refused early, with advice that works; one that fits has its markers by it."""

import re

import pytest

import printmaze
from printmaze.puzzles.kinds import kind
from tests.measure import Box, opened

CROWDED = [
    {"mazes": {"per_page": 9, "age": 8, "trail": {"sums": {"use": "multiply", "up_to": 100}}}},
    {
        "page": {"size": "letter", "orientation": "landscape", "fields": ["name", "date"]},
        "mazes": {
            "count": 4,
            "per_page": 2,
            "age": 7,
            "ends": "left-right",
            "grid": ["square", "circular", "hex"],
        },
        "style": {"start": "dog", "finish": "bone"},
    },
    {
        "page": {"size": "6x9in"},
        "mazes": {"count": 6, "difficulty": {"from": "hard", "to": "expert"}, "grid": ["square", "circular"]},
    },
    {"mazes": {"size": "200x200"}},
]


@pytest.mark.parametrize("job", CROWDED)
def test_each_value_that_is_advised_works_for_the_whole_section(build, job):
    with pytest.raises(printmaze.JobError, match="does not fit") as refusal:
        build(job)
    advice = re.findall(r"(difficulty|corridor|size): ([\w.]+)", str(refusal.value))
    assert advice
    for key, value in advice:
        assert build(job | {"mazes": job["mazes"] | {key: value}}).mazes


@pytest.mark.parametrize(
    ("job", "message"),
    [
        ({"mazes": {"difficulty": "expert", "per_page": 9, "count": 9000}}, "does not fit"),
        ({"title": "迷路", "mazes": {"count": 9000}}, "style.font"),
    ],
)
def test_a_long_job_fails_before_any_maze_is_carved(build, monkeypatch, job, message):
    carved, make_maze = [], kind.make_maze
    monkeypatch.setattr(kind, "make_maze", lambda *given: carved.append(given) or make_maze(*given))
    with pytest.raises(printmaze.JobError, match=message):
        build(job)
    assert not carved


def test_an_isbn_with_no_page_to_go_on_is_refused(build):
    with pytest.raises(printmaze.JobError, match="add copyright to"):
        build({"book": {"isbn": "978-0", "front": ["title"]}})


@pytest.mark.parametrize("shape", ["cat", "dinosaur", "star", "fish"])
def test_a_picture_stays_by_its_door_in_the_hollows_of_a_shape(build, shape):
    job = {"mazes": {"count": 3, "age": 4, "shape": shape, "label": "none"}, "answers": "none"}
    built = build(
        job | {"style": {"start": "dog", "finish": "bone", "stars": "off"}, "page": {"numbers": "off"}}
    )
    for page in opened(built).rendered:
        *_, start, finish, dog, bone = (Box(*thing.get_bounds()) for thing in page.get_objects(max_depth=1))
        assert start.grown(25).meets(dog)
        assert finish.grown(25).meets(bone)
