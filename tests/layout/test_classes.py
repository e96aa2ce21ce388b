import re

import pytest

import printmaze
from printmaze.job.words import LANGUAGES, built_in
from tests.layout.jobs import assert_inside, box_of, shapes_of, sheet, tiny
from tests.measure import opened
from tests.pdfs import MM

CLASS = ["Ada", "Bo", "Cy"]


def test_each_pupil_has_named_pages_and_equally_hard_mazes_of_their_own(build):
    built = build({"roster": CLASS, "mazes": {"count": 2, "difficulty": "easy"}})
    pages = opened(built).pages
    assert [page.lines[:3] for page in pages] == [["Name", name, number] for name in CLASS for number in "12"]
    assert len({str(shape) for shape in shapes_of(built)}) == 6
    assert [maze["level"] for maze in built.mazes] == pytest.approx([4] * 6, abs=0.25)


def test_the_teachers_key_is_compact_and_matches_each_sheet(build):
    built = build({"roster": ["Ada", "Bo", "Ada", "{page}", "../x"], "mazes": tiny()})
    [key] = opened(built, "answers").pages
    for page, name in zip(opened(built).pages, ["Ada (1)", "Bo", "Ada (2)", "{page}", "../x"], strict=True):
        assert name.split(" (")[0] in page.lines
        assert "(" not in page.text
        assert key.lines[key.lines.index(name) + 1] == page.lines[-1]
    assert shapes_of(built)[0] != shapes_of(built)[2]


def test_a_new_pupil_changes_nobody_elses_mazes(build):
    before, after = (
        shapes_of(build({"roster": names, "mazes": tiny()})) for names in (CLASS, ["Cy", "Di", "Ada"])
    )
    assert (after[0], after[2]) == (before[2], before[0])


def test_pupils_may_have_their_own_level_or_age(build):
    roster = ["Ada", {"name": "Bo", "difficulty": 2}, {"name": "Cy", "age": 7}]
    built = build({"roster": roster, "mazes": {"difficulty": 5}})
    assert [maze["level"] for maze in built.mazes] == pytest.approx([5, 2, 4], abs=0.25)


@pytest.mark.parametrize(
    ("level", "style", "shown"), [(2, {}, True), (3, {}, False), (3, {"stars": True}, True)]
)
def test_stars_are_hidden_where_levels_differ(build, level, style, shown):
    roster = ["Ada", {"name": "Bo", "difficulty": level}]
    pdf = opened(build({"roster": roster, "mazes": {"difficulty": 2}, "style": style}))
    assert [(0.78,) in page.fills for page in pdf.pages] == [shown] * 2


@pytest.mark.parametrize("place", ["separate", "end", "next", "section"])
@pytest.mark.parametrize("count", [1, 2, 3])
def test_no_sheet_is_shared_by_two_pupils_or_by_a_puzzle_and_a_key(build, place, count):
    built = build({"roster": CLASS, "mazes": tiny(count), "page": {"sides": 2}, "answers": place})
    uses = {
        (maze[role]["file"], sheet(maze[role]["page"]), role == "puzzle" and maze["name"])
        for maze in built.mazes
        for role in ("puzzle", "answer")
    }
    assert len({use[:2] for use in uses}) == len(uses)


@pytest.mark.parametrize(
    ("name", "first"),
    [
        *((name, name) for name in ("Al", "Zoë", "נועה", "ليلى")),
        ("Maximilian Alexander", "Maximilian"),
        ("Rossi, Ada", "Ada"),
    ],
)
def test_a_maze_in_the_shape_of_the_pupils_first_name(build, name, first):
    built = build({"roster": [name], "mazes": {"shape": {"text": "{name}"}, "age": 7}, "answers": "none"})
    plain = build({"roster": [name], "mazes": {"shape": {"text": first}, "age": 7}, "answers": "none"})
    [maze] = built.result.mazes
    assert maze.cells == plain.result.mazes[0].cells
    assert len(maze.passages) == len(maze.cells) - 1
    assert_inside(opened(built).page(1), 15 * MM)


def corridor(built):
    columns = {x for x, _ in built.result.mazes[0].cells}
    return box_of(built.mazes[0]["puzzle"]).width / len(columns) / MM


@pytest.mark.parametrize(
    ("age", "level", "least"), [(4, 1, 20), (5, 2.5, 13), (8, 4, 10), (9, 5.5, 7), (13, 7, 5), (40, 8, 3.5)]
)
def test_age_sets_level_and_corridor(build, age, level, least):
    built = build({"mazes": {"age": age}, "answers": "none"})
    assert built.mazes[0]["level"] == pytest.approx(level, abs=0.25)
    assert corridor(built) >= least


def test_age_sets_bold_walls_and_explicit_keys_win(build):
    def wall(mazes, **style):
        return opened(build({"mazes": mazes, "style": style})).page(1).thinnest_stroke

    assert wall(tiny(age=4, size="9x9"), walls="lines") > 1.3 * wall(tiny(size="9x9"))
    assert wall({"age": 4}, wall_width="1pt") == pytest.approx(1, abs=0.01)
    assert build({"mazes": {"age": 4, "difficulty": 6}}).mazes[0]["level"] == pytest.approx(6, abs=0.25)


@pytest.mark.parametrize("language", [language for language in LANGUAGES if language != "en"])
def test_a_language_has_every_word_and_prints_no_english(build, language):
    words, english = built_in(language), built_in("en")
    assert words.keys() == english.keys()
    assert all(words.values())
    job = {
        "language": language,
        "book": {"front": ["title", "copyright", "belongs-to", "instructions", "contents"]},
        "page": {"fields": ["name", "date", "class", "time"], "footer": " ".join(words.values())},
        "style": {"start": "word", "finish": "word"},
        "mazes": tiny(3, trail=[{"spell": "ab"}, "counting", "sums"], label="{difficulty}"),
    }
    pdf = opened(build(job))
    assert str(pdf.objects.Root.Lang) == language
    text = " ".join(page.text for page in pdf.pages)
    for phrase in english.values():
        assert phrase in words.values() or not re.search(rf"\b{re.escape(phrase[:20])}\b", text)


def test_words_can_be_replaced(build):
    job = {"words": {"start": "Go", "answers": "Solutions", "maze": "Puzzle"}, "style": {"start": "word"}}
    puzzle, key = opened(build(job | {"mazes": tiny(2, per_page=2)})).pages
    assert {"Go", "Puzzle 1"} <= set(puzzle.lines)
    assert {"Solutions", "Puzzle 1"} <= set(key.lines)


@pytest.mark.parametrize("language", ["he", "ar"])
def test_right_to_left_pages_mirror(build, language):
    page = {"fields": ["One", "Two"], "footer": "Foot"}
    job = {"title": "Title", "page": page, "mazes": tiny(4, per_page="2x2", label="M{number}")}
    usual, mirrored = (build(job | {"language": own}) for own in ("en", language))
    one, other = opened(usual).page(1), opened(mirrored).page(1)
    for label in one.labels:
        assert other.label(label.text).box.x == pytest.approx(one.width - label.box.x, abs=0.1), label
    for role in ("puzzle", "answer"):
        first, second = (box_of(maze[role]) for maze in mirrored.mazes[:2])
        assert first.left > second.right


def test_a_pupils_own_age_wins_over_the_jobs_size_and_difficulty(build):
    built = build({"mazes": {"size": 15, "difficulty": "easy"}, "roster": ["Al", {"name": "Bo", "age": 5}]})
    assert [maze["level"] for maze in built.mazes] == pytest.approx([4, 2.5], abs=0.25)


@pytest.mark.parametrize(
    ("label", "shown"), [("Help Sam home", "Sam · Help Sam home"), ("For {name}", "For Sam")]
)
def test_a_key_names_its_pupil_once(build, label, shown):
    built = build({"roster": ["Sam"], "mazes": tiny(label=label)})
    assert shown in opened(built, "answers").page(1).lines


def test_an_error_names_the_pupil_whose_maze_it_is(build):
    with pytest.raises(printmaze.JobError, match="maze 1 for Bo: this maze does not fit"):
        build(
            {
                "roster": ["Al", {"name": "Bo", "difficulty": "expert"}],
                "mazes": {"per_page": 9, "difficulty": 3},
            }
        )


def test_placeholders_in_a_trail_follow_the_age(build):
    built = build({"mazes": {"age": 7, "trail": {"spell": "{difficulty}"}}})
    assert opened(built).page(2).lines[-4:] == list("Easy")


def test_sums_use_every_operation_even_with_few_questions(build):
    sums = {"use": ["add", "subtract", "multiply", "divide"], "count": 1}
    built = build(
        {"mazes": {"count": 16, "per_page": 4, "difficulty": 3, "trail": {"sums": sums}}, "answers": "none"}
    )
    assert set("+−×÷") <= set("".join(page.text for page in opened(built).pages))
