"""A maze that does not fit is refused early, with advice that works; one that fits has its markers by it."""

import random
import re
from copy import deepcopy

import pytest
import yaml

import printmaze
from printmaze.puzzles.kinds import kind
from tests.measure import Box, opened

GRIDS = ["square", "hex", "triangle", "circular", "octagon", "brick", "cairo"]
SHEET = {"title": "Mazes", "page": {"size": "letter", "fields": ["name", "date"]}}


@pytest.mark.parametrize(
    "job",
    [
        SHEET | {"mazes": {"age": 7, "per_page": 4, "count": 40}},
        {"mazes": {"age": 10, "per_page": 6}},
        {"page": {"size": "6x9in"}, "mazes": {"difficulty": 9, "grid": "circular"}},
        SHEET | {"mazes": {"age": 12, "per_page": 4, "grid": "circular", "trail": {"spell": "elephant"}}},
        SHEET | {"mazes": {"age": 4, "per_page": 4, "trail": {"spell": "caterpillar"}}},
        {"page": {"size": "a5"}, "mazes": {"age": 4, "grid": "circular"}},
    ],
)
def test_defaults_bend_so_that_a_job_builds_on_any_seed(build, job):
    for seed in range(4):
        assert build(job, seed=seed).mazes


def test_a_build_says_what_gave_way(build):
    cramped = build({"mazes": {"age": 13, "per_page": 20, "count": 1}})
    assert 5.4 <= cramped.mazes[0]["level"] < 6.9
    assert any("easier than their age" in note for note in cramped.result.notes)
    assert any("corridors are narrower" in note for note in cramped.result.notes)
    assert not build({"mazes": {"age": 7}}).result.notes


def test_an_ages_corridor_keeps_two_thirds_unless_the_job_asks_for_more_cells(build):
    job = {"page": {"margins": "82mm"}, "mazes": {"age": 4}}
    with pytest.raises(printmaze.JobError, match=r"under the least of 13\.33mm for that age"):
        build(job)
    assert build(job | {"mazes": {"age": 4, "size": 6}}).mazes[0]["corridor"] < 13


def test_a_typed_corridor_holds_on_every_maze_even_where_steering_would_grow_the_grid(build):
    built = build(SHEET | {"mazes": {"difficulty": 4, "corridor": "10mm", "per_page": 4, "count": 80}})
    assert min(maze["corridor"] for maze in built.mazes) >= 10


def ordinary_job(rng):
    mazes = {"per_page": rng.choice([1, 2, 4]), "grid": rng.choice(GRIDS)}
    mazes |= rng.choice([{"age": rng.randint(4, 13)}, {"difficulty": rng.choice([2, 4, 6])}])
    trails = [{"spell": "rabbit"}, "counting", {"counting": {"from": 5, "by": 5}}, "sums"]
    mazes |= rng.choice(
        [{}, {"trail": rng.choice(trails)}, {"shape": rng.choice(["heart", "cat", "rocket", "t-rex"])}]
    )
    return SHEET | {"page": SHEET["page"] | {"size": rng.choice(["a4", "letter"])}, "mazes": mazes}


def builds(build, job, seed):
    try:
        return bool(build(job, seed=seed))
    except printmaze.JobError:
        return False


def test_at_most_two_in_a_hundred_ordinary_jobs_are_refused_and_no_seed_decides_it(build):
    rng = random.Random(1)
    outcomes = [{builds(build, job, seed) for seed in (1, 2)} for job in map(ordinary_job, [rng] * 100)]
    assert {True, False} not in outcomes
    assert outcomes.count({False}) <= 2


def remedied(job, error):
    """The job with each remedy that the message names."""
    for remedy in re.split(", | or ", str(error).partition("; use ")[2]):
        changed = deepcopy(job)
        for change in remedy.split(" and "):
            key, _, value = change.partition(": ")
            if change.endswith(" paper"):
                block, keys = "page", {"size": change.removesuffix(" paper")}
            elif key == "answers":
                block, keys = "answers", yaml.safe_load(value)
            else:
                block = (
                    "page" if key == "margins" else "style" if key.endswith(("_width", "_size")) else "mazes"
                )
                keys = {key: value}
            in_section = block == "mazes" and "sections" in job
            (changed["sections"][-1] if in_section else changed.setdefault(block, {})).update(keys)
        yield changed


CROWDED = [
    {"mazes": {"difficulty": 9, "per_page": 16, "count": 2}},
    {"mazes": {"difficulty": {"from": 7, "to": 10}, "per_page": 9, "count": 3}},
    {"mazes": {"difficulty": "hard", "corridor": "15mm"}, "style": {"start": "dog", "finish": "bone"}},
    {"mazes": {"size": "150x150"}, "style": {"text_size": "9pt"}},
    {"mazes": {"size": "9x9", "difficulty": 7}},
    {"mazes": {"size": "4x4", "loops": 12}},
    {"mazes": {"size": "3x3", "trail": {"spell": "caterpillars"}}},
    {"mazes": {"size": 15, "per_page": 6, "count": 1, "trail": {"counting": {"from": 1000}}}},
    {"roster": ["Al", "Maximiliana", "Bo"], "mazes": {"size": 3, "count": 70, "trail": {"spell": "{name}"}}},
    {"sections": [{"size": 5}, {"size": [8, 40], "count": 2, "per_page": 4}]},
    {
        "roster": [{"name": "Al", "age": 5}, {"name": "Bo", "difficulty": 8}],
        "mazes": {"per_page": 12, "count": 1},
    },
]


@pytest.mark.parametrize("job", CROWDED)
def test_every_remedy_that_a_message_names_builds(build, job):
    job = job | {"page": {"size": "a5"}}
    with pytest.raises(printmaze.JobError, match="; use ") as refusal:
        build(job)
    for changed in remedied(job, refusal.value):
        assert build(changed).mazes, changed


def test_a_printers_book_is_offered_a_larger_trim(build):
    job = {"book": {"printer": "kdp"}, "page": {"size": "5x8in"}, "mazes": {"count": 24, "size": "44x10"}}
    with pytest.raises(printmaze.JobError, match=r"; use size: .* or Letter paper$"):
        build(job)


def test_a_combination_is_named_when_no_single_change_is_enough(build):
    job = {"mazes": {"size": 40, "corridor": "9mm", "per_page": 20, "count": 1, "trail": "counting"}}
    with pytest.raises(printmaze.JobError, match="; use per_page: 1 and ") as refusal:
        build(job)
    [changed] = remedied(job, refusal.value)
    assert build(changed).mazes


def test_every_section_that_does_not_fit_is_listed_at_once(build):
    sections = [{"size": 120}, {"size": 9}, {"difficulty": 10, "per_page": 9}]
    with pytest.raises(printmaze.JobError) as refusal:
        build({"sections": sections})
    assert [problem.key for problem in refusal.value.problems] == ["sections.0.size", "sections.2.difficulty"]


def test_a_corridor_just_under_its_limit_is_not_shown_as_the_limit(build):
    exact = build({"mazes": {"size": 60}}).mazes[0]["corridor"]
    with pytest.raises(printmaze.JobError) as refusal:
        build({"mazes": {"size": 60, "corridor": f"{exact + 0.01:.2f}mm"}})
    has, needs = re.search(r"would be ([\d.]+)mm, under the least of ([\d.]+)mm", str(refusal.value)).groups()
    assert float(has) < float(needs)


@pytest.mark.parametrize(
    ("job", "message"),
    [
        ({"mazes": {"difficulty": "expert", "per_page": 9, "count": 9000}}, "does not fit"),
        ({"title": "\ue000", "mazes": {"count": 9000}}, "style.font"),
    ],
)
def test_a_long_job_fails_before_its_mazes_are_carved(build, monkeypatch, job, message):
    carved, maze_for = [], kind.maze_for
    monkeypatch.setattr(kind, "maze_for", lambda *given: carved.append(given) or maze_for(*given))
    with pytest.raises(printmaze.JobError, match=message):
        build(job)
    assert len(carved) < 100  # a few, to try the changes that it names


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
