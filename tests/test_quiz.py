"""Quiz mazes, solved from the printed page alone."""

import re
from itertools import combinations, pairwise
from operator import add, floordiv, mul, sub
from pathlib import Path

import pypdfium2
import pytest

import printmaze
from tests.layout.jobs import assert_apart, box_of, refusal
from tests.measure import opened
from tests.pdfs import ROOT

OPERATIONS = {"+": add, "−": sub, "×": mul, "·": mul, "÷": floordiv, ":": floordiv}
SUM = re.compile(r"(\d+) (.) (\d+)")
ALL = {"use": ["add", "subtract", "multiply", "divide"], "up_to": 50}
CAPITALS = {
    f"What is the capital of {land}?": city
    for land, city in zip(
        ["France", "Italy", "Peru", "Japan", "Egypt", "Kenya", "Cuba", "Norway", "Argentina"],
        ["Paris", "Rome", "Lima", "Tokyo", "Cairo", "Nairobi", "Havana", "Oslo", "Buenos Aires"],
        strict=True,
    )
}


def listed(answers):
    return {"quiz": [{"question": question, "answer": answer} for question, answer in answers.items()]}


def worked_out(text):
    one, sign, other = SUM.fullmatch(text).groups()
    return str(OPERATIONS[sign](int(one), int(other)))


def spot(label):
    return complex(label.box.x, label.box.y)


def solved_on_paper(page, box):
    """The questions met by following right answers. Each answer lies midway between two boxes."""
    labels = [label for label in page.labels if box.holds(label.box)]
    [start], [finish] = ([label for label in labels if label.text == word] for word in ("Start", "Finish"))
    boxes = [label for label in labels if SUM.fullmatch(label.text)] + [finish]
    ways = {index: [] for index in range(len(boxes))}
    spots = list(map(spot, boxes))
    for answer in (label for label in labels if label.text.isdigit()):
        at, near = spot(answer), 0.6 * answer.size
        between = [
            (abs(spots[one] - spots[other]), one, other)
            for one, other in combinations(ways, 2)
            if abs((spots[one] + spots[other]) / 2 - at) < near
        ]
        shortest = min(between)[0]
        for length, one, other in between:  # either diagonal of a square, as text cannot tell them apart
            if length < shortest + answer.size:
                ways[one].append((answer.text, other))
                ways[other].append((answer.text, one))

    def routes(route):
        if boxes[route[-1]] is finish:
            return [[boxes[index].text for index in route[:-1]]]
        right = worked_out(boxes[route[-1]].text)
        onward = (other for text, other in ways[route[-1]] if text == right and other not in route)
        return [found for other in onward for found in routes([*route, other])]

    top = max(label.box.y for label in boxes)
    row = (index for index in ways if boxes[index].box.y > top - 3)
    return routes([min(row, key=lambda index: abs(spot(boxes[index]) - spot(start)))])


def count_routes(maze, route, enough=10):
    if route[-1] == maze.finish:
        return 1
    count = 0
    for way in maze.passages:
        if route[-1] in way and (other := sum(way) - route[-1]) not in route and count < enough:
            count += count_routes(maze, [*route, other])
    return count


def assert_sound(maze, answer_to):
    assert set(maze.choices) == set(maze.passages)
    assert set(maze.items) == set(range(len(maze.cells))) - {maze.finish}
    ahead = {}
    for box, question in maze.items.items():
        [way] = [way for way, text in maze.choices.items() if box in way and text == answer_to(question)]
        ahead[box] = sum(way) - box
    assert all(ahead[box] == onward for box, onward in pairwise(maze.solution))
    assert [box for box in ahead if ahead[box] == maze.finish] == [maze.solution[-2]]
    assert (maze.solution[0], maze.solution[-1]) == (maze.start, maze.finish)


@pytest.mark.parametrize("grid", ["square", "hex", "brick"])
def test_the_printed_page_has_the_keys_route_and_no_other(build, grid):
    built = build(
        {"mazes": {"count": 12, "age": {"from": 6, "to": 11}, "grid": grid, "trail": {"sums": ALL}}}
    )
    for entry, maze in zip(built.mazes, built.result.mazes, strict=True):
        route = [maze.items[box] for box in maze.solution[:-1]]
        assert len(route) >= 6
        for role in ("puzzle", "answer"):
            assert solved_on_paper(opened(built).page(entry[role]["page"]), box_of(entry[role])) == [route]
    assert_apart(opened(built).page(12))
    assert built.pages <= 12 + 4


@pytest.mark.parametrize("grid", ["square", "hex", "brick", "circular", "triangle"])
def test_every_box_has_one_right_way_and_many_routes_reach_the_finish(grid):
    for seed in range(30):
        maze = printmaze.generate(seed=seed, grid=grid, difficulty=1 + seed % 3 * 1.5, trail={"sums": ALL})
        assert_sound(maze, worked_out)
        assert count_routes(maze, [maze.start]) >= 10


@pytest.mark.parametrize("count", [1, 2, 7, 20])
def test_count_is_the_questions_on_the_route(count):
    for seed in range(10):
        maze = printmaze.generate(seed=seed, trail={"sums": {"count": count}})
        assert len(maze.solution) == count + 1
        assert_sound(maze, worked_out)


@pytest.mark.parametrize("length", [4, 6, 9])
def test_a_list_gives_the_route_different_questions(length):
    answers = dict(list(CAPITALS.items())[:length])
    for seed in range(15):
        maze = printmaze.generate(seed=seed, trail=listed(answers))
        assert_sound(maze, answers.get)
        assert (
            len({maze.items[box] for box in maze.solution[:-1]}) == len(maze.solution) - 1 == min(length, 6)
        )
    assert maze.svg() != maze.svg(solution=True)


def test_small_boards_still_have_ten_routes(build):
    for language in ("en", "he"):
        built = build({"language": language, "mazes": {"count": 12, "per_page": 12, "trail": "sums"}})
        assert all(count_routes(maze, [maze.start]) >= 10 for maze in built.result.mazes)


@pytest.mark.parametrize("grid", ["square", "hex", "brick"])
def test_sums_on_a_quarter_sheet_have_few_boxes_and_large_type(build, grid):
    mazes = {"count": 8, "age": {"from": 5, "to": 12}, "grid": grid, "trail": "sums"}
    built = build({"title": "Sums", "page": {"per_sheet": 4}, "mazes": mazes})
    for maze in built.result.mazes:
        assert len(maze.cells) <= 9
        assert count_routes(maze, [maze.start]) >= 10
        assert_sound(maze, worked_out)
    labels = [label for number in (1, 2) for label in opened(built).page(number).labels]
    assert min(label.size for label in labels if SUM.fullmatch(label.text)) >= 9


def test_text_wraps_in_type_that_suits_the_age_and_no_font_changes_the_maze(build):
    plain, other = (
        build({"mazes": {"age": 9, "trail": listed(CAPITALS)}, "style": style})
        for style in ({}, {"font": "Andika"})
    )
    assert plain.result.mazes[0].choices == other.result.mazes[0].choices
    page, box = opened(plain).page(1), box_of(plain.mazes[0]["puzzle"])
    assert min(label.size for label in page.labels if box.holds(label.box)) >= 11
    assert_apart(page)


def test_questions_keep_clear_of_their_boxes_edges(build):
    built = build({"extends": str(ROOT / "configs" / "quiz.yaml"), "seed": 1})
    pixels, page = built.pixels(1), opened(built).page(1)
    zoom = pixels.shape[1] / built.document()[0].get_size()[0]
    words = {word for text in built.result.mazes[0].items.values() for word in text.split()}
    lines = [label for label in page.labels if " " in label.text and set(label.text.split()) <= words]
    assert len(lines) > 15
    for line in lines:
        row = pixels[round(len(pixels) - line.box.y * zoom)]
        for edge, way in ((line.box.left, -1), (line.box.right, 1)):
            assert (
                min(row[round((edge + way * em * line.size) * zoom)] for em in (0.15, 0.2, 0.25, 0.3)) > 200
            )


@pytest.mark.parametrize(
    ("trail", "sentence", "item"),
    [("sums", "Only right answers", r"\d \+ \d"), ({"follow": {"multiples_of": 3}}, "stones", r"^\d\d$")],
)
def test_a_books_own_pages_show_its_kind_of_puzzle(build, trail, sentence, item):
    book = {"front": ["instructions"], "cover": True}
    built = build({"title": "Fun", "book": book, "mazes": {"count": 24, "age": 5, "trail": trail}})
    [cover] = (file for file in built.result.files if file.stem.endswith("cover"))
    front = pypdfium2.PdfDocument(cover)[0]
    shown = front.get_textpage().get_text_bounded(left=front.get_width() / 2)
    assert len(re.findall(item.strip("^$"), shown)) > 5
    labels = [label.text for label in opened(built).page(1).labels]
    assert sentence in " ".join(labels)
    assert "wall" not in " ".join(labels)
    assert sum(bool(re.search(item, text)) for text in labels) > 5


def test_a_back_cover_shows_no_quiz_that_could_not_be_read(build):
    mazes = {"count": 2, "trail": listed(CAPITALS)}
    result = build(
        {"title": "Fun", "page": {"size": "5x8in"}, "book": {"cover": True}, "mazes": mazes}
    ).result
    assert "no samples" in " ".join(result.notes)


def test_keys_for_walls_are_left_out_with_a_note(build):
    result = build({"mazes": {"trail": "sums", "weave": "10%", "size": 30, "shape": "cat"}}).result
    assert all(word in " ".join(result.notes) for word in ("weave", "size", "beside"))


@pytest.mark.parametrize(
    ("answers", "message"),
    [
        ({"a": "1", "b": "2", "c": "3"}, "questions"),
        ({letter: ["odd", "even"][index % 2] for index, letter in enumerate("abcdef")}, "are odd or even"),
        (CAPITALS | {"Donaudampfschifffahrtsgesellschaft" * 3: "Wien"}, "too long"),
    ],
)
def test_a_quiz_that_cannot_work_says_why(build, answers, message):
    assert message in refusal(build, {"mazes": {"trail": listed(answers)}})


def test_a_lock_keeps_a_quiz_on_other_paper(command):
    job = Path("quiz.yaml")
    job.write_text("seed: 1\nmazes: {count: 2, age: 9, trail: sums}\n")
    before = printmaze.build(job).mazes
    command("lock", job)
    job.write_text(f"{job.read_text()}page: {{size: a5}}\n")
    for old, new in zip(before, printmaze.build(job).mazes, strict=True):
        assert (old.items, old.choices, old.solution) == (new.items, new.choices, new.solution)


def test_questions_on_the_route_offer_their_own_wrong_answers():
    quiz = [{"question": f"Q{n}", "answer": f"A{n}", "wrong": [f"B{n}", f"C{n}"]} for n in range(16)]
    offered = []
    for seed in range(20):
        maze = printmaze.build({"seed": seed, "mazes": {"trail": {"quiz": quiz}}}).mazes[0]
        for box in maze.solution[:-1]:
            own = {letter + maze.items[box][1:] for letter in "BC"}
            offered.append(any(box in way and text in own for way, text in maze.choices.items()))
    assert sum(offered) > 0.9 * len(offered)


def test_sums_with_too_few_answers_are_refused(build):
    sums = {"table": 10, "up_to": 20, "count": 3}
    assert "fewer than 3 different answers" in refusal(build, {"mazes": {"trail": {"sums": sums}}})


def test_long_sums_leave_rings_for_rows_where_they_would_not_fit(build):
    mazes = {"trail": {"sums": {"up_to": 1000}}, "grid": "circular", "per_page": 6}
    assert "on a square grid, not circular" in " ".join(build({"mazes": mazes}).result.notes)
