import io
from base64 import b64decode
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pypdfium2
import pytest
from PIL import Image

import printmaze
from printmaze.app import labels
from printmaze.app.form import form
from printmaze.app.plain_words import plain
from printmaze.job.model import Job
from printmaze.job.model.block import keys_under

CLASS = {"seed": "1", "roster": ["Ada", "Ben", "Cy"], "mazes": {"difficulty": "2"}}
TWICE = [{"question": question, "answer": answer} for question, answer in ("A1", "B2", "A3", "D4")]
BOOK = {
    "title": "Small",
    "seed": "1",
    "book": {"cover": "on"},
    "mazes": {"difficulty": "3"},
    "sections": [{"title": "One", "count": "2"}, {"title": "Two", "count": "3"}],
}


@pytest.fixture
def call(app_server):
    work = app_server.call("create", job={})["work"]

    def call(name, **body):
        return app_server.call(name, work=work, **body)

    call.work = work
    return call


def picture_in(shown):
    return Image.open(io.BytesIO(b64decode(shown["image"].partition(",")[2])))


def test_the_form_has_every_key_of_the_model_with_its_control(app_server):
    keys = app_server.call("form")["keys"]
    assert list(keys) == list(keys_under(Job))
    assert [choice["value"] for choice in keys["style.art"]["choices"]] == ["line", "grey", "color", "none"]
    controls = {
        "page.size": "paper",
        "sections.age": "age",
        "mazes.difficulty.from": "level",
        "style.start": "picture",
        "style.ground": "color",
        "mazes.corridor": "length",
        "book.cover": "block",
        "book.booklet": "switch",
        "page.fields": "list",
    }
    assert {key: keys[key]["control"] for key in controls} == controls


def test_every_label_is_of_a_real_key_or_choice_and_none_speaks_of_yaml():
    keys = form()["keys"]
    for ending in (*labels.LABELS, *labels.ABOUT, *labels.CHOICES):
        found = [control for key, control in keys.items() if f".{key}".endswith(f".{ending}")]
        assert found, ending
        values = {choice["value"] for choice in found[0].get("choices", ())}
        assert set(labels.CHOICES.get(ending, ())) <= values
    assert [key for key, control in keys.items() if set("`{") & set(control["about"])] == []


@pytest.mark.parametrize(
    ("locale", "language", "paper"),
    [
        ("en-US", "en", "letter"),
        ("it", "it", "a4"),
        ("es-MX", "es", "letter"),
        ("fr-FR", "fr", "a4"),
        ("de-CH", "de", "a4"),
        ("pt-BR", "pt", "a4"),
        ("he-IL", "he", "a4"),
        ("ar", "ar", "a4"),
        ("ca", "en", "a4"),
    ],
)
def test_starters_show_in_the_locales_language_and_paper(app_server, call, locale, language, paper):
    starters = app_server.call("starters", locale=locale)["starters"]
    assert [starter["name"] for starter in starters] == ["sheet", "class", "teaching", "book"]
    for job in (starter["job"] for starter in starters):
        assert (job["language"], job["page"]["size"]) == (language, paper)
        shown = call("preview", job=job, page=0, width=50)
        assert shown.get("mazes"), shown
        assert shown["notes"] == []


def test_the_preview_is_the_page_that_a_build_prints(call, tmp_path):
    result = printmaze.build(BOOK, output=tmp_path / "book.pdf")
    second = call("preview", job=BOOK)["sections"][1]
    shown = call("preview", job=BOOK, page=second + 1, width=400)
    with pypdfium2.PdfDocument(result.files[0]) as document:
        files = [(file["role"], file["pages"]) for file in shown["files"]]
        assert files == [("puzzles", len(document)), ("cover", 1)]
        page = document[shown["page"] - 1]
        printed = page.render(scale=400 / page.get_width()).to_pil()
    assert np.array_equal(picture_in(shown).convert("RGB"), printed.convert("RGB"))
    [maze] = shown["mazes"]
    assert (maze["number"], maze["code"]) == (3, result.mazes[2].code)


def test_a_mazes_box_bounds_its_walls(call):
    bare = {"seed": "1", "page": {"code": "off"}, "answers": "none", "mazes": {"size": "9x5"}}
    shown = call("preview", job=bare | {"style": {"start": "none", "finish": "none", "stars": "off"}})
    image = picture_in(shown).convert("L")
    inked = np.divide(image.point(lambda value: 255 * (value < 128)).getbbox(), image.size * 2)
    assert shown["mazes"][0]["box"] == pytest.approx(inked, abs=0.01)
    assert shown["mazes"][0]["other"] is None


@pytest.mark.parametrize(
    "job",
    [
        CLASS,
        CLASS | {"page": {"per_sheet": "2"}, "answers": "end"},
        BOOK | {"book": {"booklet": "on"}},
        BOOK | {"book": {"printer": "download"}},
    ],
)
def test_a_maze_leads_to_its_key_and_back(call, job):
    shown = call("preview", job=job, page=0, width=50)
    maze = next(maze for maze in shown["mazes"] if not maze["solved"])
    keys = call("preview", job=job, width=50, **maze["other"])["mazes"]
    [key] = [key for key in keys if key["solved"] and key["code"] == maze["code"]]
    assert key["other"] == {"file": 0, "page": shown["page"]}


def test_a_code_replaces_one_maze_alone(call):
    def codes(job):
        return [call("preview", job=job, page=page, width=50)["mazes"][0]["code"] for page in (1, 2, 3)]

    before = codes(CLASS)
    after = codes(CLASS | {"redo": [{"code": before[1]}]})
    assert [old == new for old, new in zip(before, after, strict=True)] == [True, False, True]


def test_a_page_past_the_end_is_the_last(call):
    shown = call("preview", job=CLASS, file=9, page=99, width=10**6)
    assert (shown["file"], shown["page"], picture_in(shown).width) == (1, 1, pytest.approx(2400, abs=1))


def test_previews_asked_for_at_once_are_each_right(call):
    def image(page):
        return call("preview", job=CLASS, page=page, width=200)["image"]

    with ThreadPoolExecutor(6) as pool:
        assert list(pool.map(image, [1, 2, 3] * 3)) == list(map(image, [1, 2, 3])) * 3


@pytest.mark.parametrize(
    ("job", "key", "words"),
    [
        ({"sections": [{"count": "1"}, {"size": "300"}]}, "sections.1.size", "for “Size in cells”"),
        ({"page": {"logo": "gone.png"}}, "page.logo", "there is no file gone.png; add it again"),
        ({"style": {"font": "Qqq"}}, "style.font", "one of the fonts on offer"),
        ({"mazes": {"trail": {"quiz": [{"question": "Why?"}]}}}, "mazes.trail.quiz.0", "has no answer"),
        ({"mazes": {"trail": ["sums", {"quiz": TWICE}]}}, "mazes.trail.1.quiz.2", "here and 1 in row 1;"),
        ({"roster": ["Ada", {"age": "5", "name": ""}, "Cy"]}, "roster.1", "needs a name"),
    ],
)
def test_a_problem_has_its_key_and_plain_words(call, job, key, words):
    [problem] = call("preview", job=job)["problems"]
    assert problem["key"] == key
    assert words in problem["message"]
    assert not any(mark in problem["message"] for mark in ("`", "/", ".yaml", "line "))


def test_plain_words_leave_what_the_user_typed():
    message = "'use size: 3, `per_page`' has no answer"
    assert plain(message) == message


def test_rules_tell_what_the_printer_would_refuse(call):
    found = call("rules", job=BOOK | {"book": {"printer": "kdp"}, "page": {"margins": "2mm"}})
    failed = [rule for rule in found["rules"] if not rule["ok"]]
    assert 0 < len(failed) < len(found["rules"])
    assert all(rule["needs"] in rule["message"] for rule in failed)
    assert call("rules", job=BOOK)["rules"] == []


def test_every_theme_grid_wall_and_starter_has_a_thumbnail_of_its_own(app_server):
    keys = form()["keys"]
    kinds = {"theme": "theme", "grid": "mazes.grid", "walls": "style.walls"}
    names = [(kind, choice["value"]) for kind, key in kinds.items() for choice in keys[key]["choices"]]
    names += [("shape", "heart"), ("shape", "cat"), ("picture", "cat")]
    paths = [f"/api/thumbnail?kind={kind}&name={name}" for kind, name in names]
    paths += [starter["image"] for starter in app_server.call("starters", locale="en")["starters"]]
    images = {app_server.request("GET", path).body for path in paths}
    assert len(images) == len(paths)
    assert all(Image.open(io.BytesIO(image)).convert("L").getextrema()[0] < 128 for image in images)


@pytest.mark.parametrize(
    "query", ["kind=picture&name=a.png", "kind=theme&name=a.yaml", "kind=starter&name=a"]
)
def test_a_thumbnail_is_never_of_a_file(app_server, query):
    assert app_server.request("GET", f"/api/thumbnail?{query}").status == 404


@pytest.mark.parametrize(("query", "first"), [("Cats", "cat"), ("palm tree", "palm-tree"), ("🚀", "rocket")])
def test_a_search_gives_the_closest_picture_first(app_server, query, first):
    assert app_server.call("pictures", query=query)["pictures"][0] == first


def test_a_pasted_class_reads_as_its_file_does_and_is_not_kept(app_server, call):
    text = "Surname\tFirst name\tAge\tGroup\r\nRossi\tAda\t7\tOwls\r\nLee\tBen\t\tWrens\r\n"
    pupils = [{"name": "Ada Rossi", "age": "7", "group": "Owls"}, {"name": "Ben Lee", "group": "Wrens"}]
    assert call("read_class", text=text)["pupils"] == pupils
    assert not [
        path for path in app_server.home.rglob("*") if path.is_file() and b"Rossi" in path.read_bytes()
    ]
    name = app_server.send("upload", text.encode("utf-16"), work=call.work, name="class.csv")["name"]
    assert call("read_class", file=name)["pupils"] == pupils


@pytest.mark.parametrize(
    ("heading", "group"), [("Maths Set ", "Red"), ("Reading group", "Red"), ("Ethnic Group", None)]
)
def test_a_class_list_gives_its_ability_groups_and_no_others(call, heading, group):
    pupils = call("read_class", text=f"Name,{heading}\nAda,Red\nBen,Blue")["pupils"]
    assert pupils[0].get("group") == group


def test_an_unclear_class_offers_its_headings(call):
    text = "Who,Desk\nAda,4\nBen,5"
    unclear = call("read_class", text=text)
    assert (unclear["headings"], unclear["problems"][0]["key"]) == (["Who", "Desk"], "roster")
    assert "`" not in unclear["problems"][0]["message"]
    assert call("read_class", text=text, columns={"name": "Who"})["pupils"] == [
        {"name": "Ada"},
        {"name": "Ben"},
    ]


def test_a_pasted_quiz_gives_its_questions_or_the_line_to_mend(call):
    found = call("read_quiz", text="Question\tAnswer\tWrong\nHalf of 8?\t4\t2; 6")
    assert found == {"questions": [{"question": "Half of 8?", "answer": "4", "wrong": ["2", "6"]}]}
    [problem] = call("read_quiz", text="Question\tAnswer\nHalf of 1?\t2-Jan")["problems"]
    assert problem["message"].startswith("the pasted text, line 2: the spreadsheet has made a date")
