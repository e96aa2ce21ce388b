"""A proofread book survives small edits: what keeps a maze the same, and what changes it."""

import pytest

FIRST = {"title": "First", "count": 3, "difficulty": 4}
SECOND = {"title": "Second", "count": 2, "difficulty": 4.5, "grid": "hex"}
JOB = {"page": {"size": "8.5x11in"}, "sections": [FIRST, SECOND]}


@pytest.fixture
def mazes(build):
    def of(changes=(), **options):
        built = build(JOB | dict(changes), **options)
        return [(maze.passages, maze.start, maze.finish) for maze in built.result.mazes]

    return of


def changed(before, after):
    return [index for index, (one, other) in enumerate(zip(before, after, strict=True)) if one != other]


@pytest.mark.parametrize(
    "changes",
    [
        {"title": "A title", "subtitle": "And more", "author": "Pat", "language": "he"},
        {"mazes": {"label": "Puzzle {number}", "instructions": "Find the way. " * 12}},
        {"sections": [FIRST | {"title": "Renamed", "intro": "Hello"}, SECOND]},
        {"style": {"walls": "tubes", "wall_width": "2pt", "start": "mouse", "text_size": "14pt"}},
        {"page": JOB["page"] | {"margins": "30mm", "fields": ["name"], "footer": "Foot", "sides": 2}},
        {"title": "A book", "book": {"front": ["title", "belongs-to", "contents"], "blank_backs": True}},
        {"answers": "none"},
        {"answers": {"place": "next", "per_page": 2, "show": "arrows"}},
        {"first_number": 101},
        {"output": "elsewhere.pdf"},
    ],
    ids=lambda changes: "+".join(changes),
)
def test_an_edit_outside_the_recipe_changes_no_maze(mazes, changes):
    assert mazes(changes) == mazes()


def test_the_printer_changes_no_maze(mazes):
    book = {"title": "A book", "author": "Pat", "sections": [FIRST | {"count": 30}]}
    assert mazes(book | {"book": {"printer": "kdp"}}) == mazes(book | {"book": {"printer": "lulu"}})


@pytest.mark.parametrize(
    "changes", [{"seed": 2}, {"page": {"size": "a4"}}, {"mazes": {"algorithm": "kruskal"}}], ids=str
)
def test_the_seed_the_paper_and_the_recipe_change_every_maze(mazes, changes):
    assert changed(mazes(), mazes(changes)) == [0, 1, 2, 3, 4]


def test_a_section_does_not_depend_on_the_others(mazes):
    before = mazes()
    assert mazes({"sections": [FIRST | {"count": 1, "algorithm": "prim"}, SECOND]})[1:] == before[3:]
    assert mazes({"sections": [SECOND, FIRST]}) == before[3:] + before[:3]


def test_more_mazes_of_a_recipe_follow_on_from_the_earlier_ones(mazes):
    five = mazes({"sections": [FIRST | {"count": 5}]})
    assert five[:3] == mazes()[:3]
    assert five == mazes({"sections": [FIRST, FIRST | {"count": 2}]})


def test_a_pupil_does_not_depend_on_the_others(mazes):
    two, three = mazes({"roster": ["Ada", "Ben"]}), mazes({"roster": ["Ben", "Cy", "Ada"]})
    assert two == three[10:] + three[:5]
    assert changed(two[:5], two[5:]) == [0, 1, 2, 3, 4]


def test_redo_replaces_only_the_mazes_it_lists_and_again_for_each_mention(mazes):
    before, once, twice = mazes(), mazes({"redo": [2, 5]}), mazes({"redo": [2, 5, 2]})
    assert changed(before, once) == changed(before, twice) == [1, 4]
    assert changed(once, twice) == [1]


def test_numbers_run_on_from_first_number_and_redo_goes_by_them(build, mazes):
    assert [entry["number"] for entry in build(JOB | {"first_number": 11}).mazes] == [11, 12, 13, 14, 15]
    assert mazes({"first_number": 11, "redo": [12]}) == mazes({"redo": [2]})


def test_lists_rotate_in_step_from_the_start_of_each_section(build):
    lists = {"size": 5, "grid": ["square", "hex"], "algorithm": ["prim", "wilson", "kruskal"]}
    built = build({"mazes": lists, "sections": [{"count": 4}, {"count": 1}]})
    assert [f"{entry['grid']} {entry['algorithm']}" for entry in built.mazes] == [
        "square prim",
        "hex wilson",
        "square kruskal",
        "hex prim",
        "square prim",
    ]


def test_a_spelled_word_changes_only_its_own_mazes(build):
    def mazes(words):
        job = {"mazes": {"difficulty": "easy"}, "sections": [{"trail": {"spell": word}} for word in words]}
        return [maze.passages for maze in build(job).result.mazes]

    before, after = mazes(["cat", "dog"]), mazes(["cart", "dog"])
    assert before[1] == after[1]


def test_per_page_does_not_change_a_maze_of_a_given_size(build):
    one, four = (build({"mazes": {"size": 10, "count": 4, "per_page": most}}).result.mazes for most in (1, 4))
    assert [maze.passages for maze in one] == [maze.passages for maze in four]
