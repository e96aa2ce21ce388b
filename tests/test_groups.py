from pathlib import Path

import pytest

import printmaze
from printmaze.job.load import load
from printmaze.puzzles.specs import specs_of
from tests.layout.jobs import shapes_of, tiny
from tests.measure import opened

LEVELS = {"Red Team": {"difficulty": 2}, "Gr. 2": {"difficulty": 4}}
CLASS = [{"name": "Ada", "group": "gr. 2"}, "Bo", {"name": "Cy", "group": "RED  team"}]


def listed(text, **keys):
    Path("class.csv").write_text(text, "utf-8")
    return {"file": "class.csv", **keys}


def levels(built):
    return pytest.approx([maze["level"] for maze in built.mazes], abs=0.25)


def test_only_the_key_shows_a_group_and_as_it_was_typed(build):
    built = build({"roster": CLASS, "groups": LEVELS, "mazes": {"difficulty": 3}})
    assert levels(built) == [4, 3, 2]
    assert {"Ada · Gr. 2", "Bo", "Cy · Red Team"} <= set(opened(built, "answers").page(1).lines)
    for page, name in zip(opened(built).pages, ["Ada", "Bo", "Cy"], strict=True):
        assert page.lines[:-1] == ["Name", name]
        assert (0.78,) not in page.fills  # of stars
    assert [mark.get_title() for mark in built.document().get_toc()] == ["Ada", "Bo", "Cy"]


def test_a_key_among_the_pupils_pages_shows_no_group(build):
    built = build({"roster": CLASS, "groups": LEVELS, "answers": "next"})
    assert not any("Team" in page.text for page in opened(built).pages)


@pytest.mark.parametrize("more", [{}, {"theme": "ocean"}])
def test_groups_of_any_age_share_their_fonts(build, more):
    built = build({"roster": CLASS[::2], "groups": {"Red Team": {"age": 5}, "Gr. 2": {"age": 10}}} | more)
    one, other = (page.label("Name").box for page in opened(built).pages)
    assert (one.width, one.height) == pytest.approx((other.width, other.height))


def test_groups_share_their_fonts_on_every_page_when_only_one_has_a_ramp():
    groups = {"Red Team": {"age": 5}, "Gr. 2": {"age": {"from": 9, "to": 12}}}
    [task] = load({"roster": CLASS[::2], "groups": groups, "mazes": {"count": 3}})
    assert len({spec.style.font for spec in specs_of(task)}) == 1


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("Name,Class,Table\nAda,3B,blue\nBo,3B,\nCy,3B, RED\n", ("Red", "Blue")),
        ("No.,Name,Level\n1,Ada,2\n2,Bo,-\n3,Cy,1\n", ("1", "2")),
        ("Name,Set\nAda,hard\nBo,\nCy,easy\n", ("easy", "hard")),
    ],
)
def test_the_column_that_holds_the_names_is_found(build, text, names):
    groups = dict(zip(names, LEVELS.values(), strict=True))
    roster = listed(text.replace("3,Cy", "7,Cy").replace("2,Bo", "6,Bo"))
    built = build({"roster": roster, "groups": groups, "mazes": {"difficulty": 3}})
    assert levels(built) == [4, 3, 2]
    assert "group under" in built.result.notes[0]
    assert f"1 in {names[0]}, 1 in {names[1]}, 1 in no group" in built.result.notes[-1]


def test_roster_group_chooses_and_order_changes_no_maze(build):
    text, job = "Name,Maths,Reading\nAda,B,A\nBo,,B\nAda,A,B\n", {"groups": {"A": None, "B": {}}}
    job["mazes"] = {"size": 9}
    with pytest.raises(printmaze.JobError, match="under Maths or Reading"):
        build(job | {"roster": listed(text)})
    plain, ordered = (
        build(job | {"roster": listed(text, group="maths", order=o)}) for o in ("list", "group")
    )
    assert shapes_of(ordered) == [shapes_of(plain)[at] for at in (2, 0, 1)]
    assert [maze["puzzle"]["page"] for maze in ordered.mazes] == [1, 2, 3]


@pytest.mark.parametrize(
    ("text", "groups", "message"),
    [
        ("Name,Group\nAda,Red\nBo,Rde\n", {"Red": {}}, "line 3.*Bo's group 'Rde' is not known; use Red"),
        ("Name,Class\nAda,3B\n", {"Red": {}}, "no column holds Red"),
        ("Ada\nBo\n", {"Red": {}}, "no column holds Red"),
        ("", {"Red": {}}, "groups need a roster"),
        ("Name,Group\nAda,Red\n", ["Red"], "expected names, each with keys"),
        ("Name,Group\nAda,Red\n", {"Red": {"dificulty": 2}}, "did you mean difficulty"),
    ],
)
def test_mistakes_are_named(build, text, groups, message):
    with pytest.raises(printmaze.JobError, match=message):
        build({"groups": groups} | ({"roster": listed(text)} if text else {}))


def test_later_wins(build):
    roster = ["Al", {"name": "Bo", "group": "A"}, {"name": "Cy", "group": "A", "difficulty": 2}]
    job = {"mazes": {"difficulty": 6}, "sections": [{"difficulty": 3}], "groups": {"A": {"age": 7}}}
    assert levels(build(job | {"roster": roster})) == [3, 4, 2]


def test_a_group_has_its_own_count_and_changes_no_other_maze(build):
    job = {
        "roster": CLASS,
        "mazes": {"size": 9},
        "groups": {"Gr. 2": {"count": 3, "per_page": 2}, "Red Team": {}},
    }
    built = build(job)
    assert [maze["puzzle"]["page"] for maze in built.mazes] == [1, 1, 2, 3, 4]
    assert shapes_of(built)[3:] == shapes_of(build({"roster": ["Bo", "Cy"], "mazes": {"size": 9}}))
    names = [file.name for file in build(job, format="svg").result.files]
    assert len(names) == 11
    assert not any("Gr" in name or "Red" in name for name in names)


def test_a_refusal_names_a_change_to_the_group_that_works(build):
    job = {"roster": CLASS[:2], "mazes": tiny()}
    with pytest.raises(printmaze.JobError, match=r"for Ada.*per_page: 2 in group Gr\. 2"):
        build(job | {"groups": {"Gr. 2": {"size": 40, "per_page": 9}}})
    assert len(build(job | {"groups": {"Gr. 2": {"size": 40, "per_page": 2}}}).mazes) == 2


def test_the_lock_keeps_all_but_the_group_that_changed(command):
    Path("job.yaml").write_text("roster: [{name: A, group: 1}, B]\ngroups: {1: {count: 2}}\nmazes: {size: 9}")
    assert command("lock", "job.yaml").exit_code == 0
    assert "kept 3 of 3" in command("check", "job.yaml", "--set", "page.per_sheet=2").output
    assert "kept 1 of 3" in command("check", "job.yaml", "--set", "groups.1.size=8").output
