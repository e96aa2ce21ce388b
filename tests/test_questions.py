"""Sums for each age, quizzes as people save them, and sheets of small trails."""

import datetime
import re
from collections import Counter
from itertools import groupby
from operator import add, floordiv, itemgetter, mul, sub

import openpyxl
import pytest

from printmaze.errors import JobError
from printmaze.job.data import Place, from_python
from printmaze.job.load import load
from printmaze.job.model import MazeKeys
from printmaze.job.validation import validate
from printmaze.mazes.recipe import Recipe
from printmaze.mazes.rng import Rng
from printmaze.puzzles.asked import Asked
from printmaze.puzzles.kinds.table import kind_of
from tests.job.reading import write, write_ods
from tests.measure import opened

SIGNS = {"+": add, "−": sub, "×": mul, "·": mul, "÷": floordiv, ":": floordiv}
QUIZ = [
    ("One?", "a", ("b", "c")),
    ("Two?", "d", ("e", "f")),
    ("Three?", "g", ("h", "i")),
    ("Four?", "j", ("k", "l")),
]


def asked_for(trail, age=None, language="en"):
    keys = validate(MazeKeys, from_python({"trail": trail, "age": age}, Place()), Place())
    return Asked.of(keys)._replace(language=language)


def keys_of(trail):
    return asked_for(trail).trail


def drawn(trail, count, age=None, language="en"):
    source, rng, questions = kind_of(asked_for(trail, age, language)).source, Rng("test"), []
    while len(questions) < count:
        questions += source.draw(count - len(questions), rng)
    return questions


def read(tmp_path, text):
    (tmp_path / "quiz.csv").write_text(text, "utf-8")
    return list(keys_of({"quiz": tmp_path / "quiz.csv"}).quiz)


@pytest.mark.parametrize("age", [None, *range(5, 13)])
def test_sums_are_right_and_the_answer_is_not_known_by_its_size(age):
    ranks = Counter()
    for text, answer, wrong in drawn({"sums": {}}, 600, age):
        left, sign, right = text.split()
        assert SIGNS[sign](int(left), int(right)) == int(answer)
        assert len({answer, *wrong}) == 4
        ranks[sum(int(other) < int(answer) for other in wrong)] += 1
    assert max(ranks.values()) < 0.4 * 600


def test_a_table_comes_whole_in_the_languages_signs():
    sums = drawn({"sums": {"table": 7, "use": "divide"}}, 12, language="de")
    assert {one.text for one in sums} == {f"{7 * times} : 7" for times in range(1, 13)}


def test_up_to_holds_for_every_number():
    assert max(map(int, re.findall(r"\d+", str(drawn({"sums": {"up_to": 30}}, 200, 11))))) == 30


@pytest.mark.parametrize(
    "text",
    [
        'question,answer,wrong\nOne?,a,b;c\nTwo?,d,e|f\nThree?,g,"h\ni"\nFour?,j,k;l',
        "Q1;;;\nFalsch 1;Falsch 2;Frage;Richtige Antwort\nb;c;One?;a\ne;f;Two?;d\nh;i;Three?;g\nk;l;Four?;j",
        "1,One?,a,b,c\n2,Two?,d,e,f\n3,Three?,g,h,i\n4,Four?,j,k,l",
        "Question,A,B,C,Correct\nOne?,a,b,c,A\nTwo?,e,d,f,B\nThree?,h,i,g,C\nFour?,j,k,l,A",
        'Q,A,Wrong\nOne?,a,"b, c"\nTwo?,d,"e,f"\nThree?,g,h;i\nFour?,j,k;l',
        "Riddle,Answer,Wrong\nOne?,a,b;c\nTwo?,d,e;f\nThree?,g,h;i\nFour?,j,k;l",
    ],
)
def test_a_quiz_reads_the_same_however_it_is_laid_out(tmp_path, text):
    assert read(tmp_path, text) == QUIZ


@pytest.mark.parametrize(
    ("row", "message"),
    [
        ("Three?,,x", "no answer"),
        ("Three?,1/2,50%", "same as the right one"),
        ("one?,z,y", "on line 2"),
        ("Three?,2-Jan,x", "made a date"),
        ("Two?,d,e", "at least 4"),
        (",g,h", "no question here"),
        ("Three?,#REF!,x", "a formula has left #REF!"),
        ('Three?,"1,000",1000', "same as the right one"),
        pytest.param("Three?,g," + "h" * 301, "at most 300 characters", id="long"),
    ],
)
def test_an_unclear_quiz_is_told_its_row(tmp_path, row, message):
    with pytest.raises(JobError, match=f"line 4: .*{message}"):
        read(tmp_path, f"question,answer,wrong\nOne?,a,b\nTwo?,d,e\n{row}")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("\n", "this quiz is empty"),
        ("question,answer\nOne?,a,b", "line 2: this row has more columns"),
        pytest.param("".join(f"{number}?,a\n" for number in range(1001)), "line 1001: .* 1,000", id="long"),
    ],
)
def test_a_file_that_is_no_quiz(tmp_path, text, message):
    with pytest.raises(JobError, match=message):
        read(tmp_path, text)


def test_a_comma_in_the_answer_keeps_a_wrong_one_whole():
    write("quiz.csv", 'One?,"Rome, Italy","Paris, France"\nTwo?,d\nThree?,g\nFour?,j')
    assert keys_of({"quiz": {"file": "quiz.csv"}}).quiz[0].wrong == ("Paris, France",)


@pytest.mark.parametrize("more", ["", "Legs on a spider?,8"])
def test_true_or_false_is_told_what_to_do(tmp_path, more):
    rows = "".join(f"Fact {at},{['TRUE', 'FALSE'][at % 2]}\n" for at in range(8))
    with pytest.raises(
        JobError, match=r"line 2: 8 of these . answers are True or False.*into questions.*follow"
    ):
        read(tmp_path, f"Statement,Answer\n{rows}{more}")


@pytest.mark.parametrize("heading", ["Country,Capital", "PAÍS,Capital", "Land,Hauptstadt", "Animal,Young"])
def test_a_heading_that_names_the_subjects_is_no_question(tmp_path, heading):
    rows = "France,Paris\nPeru,Lima\nJapan,Tokyo\nKenya,Nairobi\n"
    assert read(tmp_path, f"{heading}\n{rows}") == read(tmp_path, rows)


@pytest.mark.parametrize(
    ("text", "first", "note"),
    [
        ("Creature,Legs\nSpider,8\nAnt,6\nDog,4\nHen,2", "Spider", "(Creature, Legs) for a heading"),
        (
            "Adult,Offspring\ncow,calf\ndog,pup\ncat,kitten\nhen,chick",
            "cow",
            "(Adult, Offspring) for a heading",
        ),
        ("Cow,Calf\nDog,Pup\nCat,Kitten\nHen,Chick", "Cow", "(Cow, Calf) for a question; if it is a heading"),
        ("up,down\nin,out\nfront,back\nhot,cold", "up", "(up, down) for a question"),
        ("big,large\nreply,answer\nsad,blue\nill,sick", "big", "(big, large) for a question"),
        ("Topic,Sums\nQuestion,Answer\n1+1,2\n2+2,4\n3+3,6\n4+4,8", "1+1", "skipped the rows above"),
        ("Half of 8,4\nDog,Pup\nCat,Kitten\nHen,Chick", "Half of 8", None),
    ],
)
def test_a_first_row_that_may_be_a_heading_is_told(tmp_path, text, first, note):
    (tmp_path / "quiz.csv").write_text(text)
    [task] = load({"mazes": {"trail": {"quiz": "quiz.csv"}}})
    assert task.job.mazes.trail[0].quiz[0].text == first
    assert [note in told for told in task.notes] == ([True] if note else [])


def test_a_spreadsheet_is_read_as_it_shows(tmp_path):
    book, path = openpyxl.Workbook(), tmp_path / "quiz.xlsx"
    for line, (value, code) in enumerate(
        [(0.25, "0%"), (4 / 3, "# ?/?"), (2.5, '"£"0.00'), (True, "General")], 1
    ):
        book.active.append([f"Q{line}?", value])
        book.active.cell(line, 2).number_format = code
    book.save(path)
    questions = sorted(drawn({"quiz": path}, 4, language="it"))
    assert [one.answer for one in questions] == ["25%", "1 1/3", "£2.50", "Vero"]
    assert questions[3].wrong == ("Falso",)
    assert set(questions[0].wrong[:2]) == {"1 1/3", "£2.50"}
    book.active.append(["Half?", datetime.date(2020, 1, 2)])
    book.save(path)
    with pytest.raises(JobError, match=r"line 5: .*made a date"):
        keys_of({"quiz": path})


def test_a_time_of_day_has_no_seconds(tmp_path):
    book = openpyxl.Workbook()
    for hour in range(1, 5):
        book.active.append([f"Half past {hour}?", datetime.time(hour, 30)])
    book.save(tmp_path / "quiz.xlsx")
    assert keys_of({"quiz": "quiz.xlsx"}).quiz[0].answer == "1:30"


def test_an_open_document_is_read_as_it_shows():
    rows = (
        f'<table:table-row><table:table-cell office:value-type="string"><text:p>{share} in 100?</text:p>'
        f'</table:table-cell><table:table-cell office:value-type="percentage" office:value="{share / 100}">'
        f"<text:p>{share}%</text:p></table:table-cell></table:table-row>"
        for share in range(1, 5)
    )
    write_ods("quiz.ods", f'<table:table table:name="Quiz">{"".join(rows)}</table:table>', "Quiz")
    assert [one.answer for one in keys_of({"quiz": "quiz.ods"}).quiz] == ["1%", "2%", "3%", "4%"]


def test_decoys_are_slips_and_the_languages_own_letters():
    kind = kind_of(asked_for({"spell": "bueno"}, 7, "es"))
    decoys = kind.lesson(9, Rng("test")).decoys
    assert (decoys[0][:2], decoys[3][0]) == (["v", "d"], "ñ")
    assert not set("bueno") & set().union(*decoys)


@pytest.mark.parametrize("age", [6, 9])
def test_a_spelling_list_fits_one_sheet_and_is_told_once(build, age):
    words = [
        "cat",
        "because",
        "friend",
        "beautiful",
        "said",
        "people",
        "Wednesday",
        "door",
        "who",
        "everybody",
    ]
    mazes = {"age": age, "per_page": 12, "trail": {"spell": words}}
    built = build({"title": "List", "page": {"size": "A4", "fields": ["name"]}, "mazes": mazes})
    assert [maze["puzzle"]["page"] for maze in built.mazes] == [1] * 10
    assert sum("Collect the letters" in label.text for label in opened(built).page(1).labels) == 1


def test_counting_says_its_step(build):
    built = build({"mazes": {"trail": {"counting": {"from": 5, "by": 5}}}})
    assert any(label.text.startswith("Count in 5s from 5.") for label in opened(built).page(1).labels)


@pytest.mark.parametrize(("flag", "value"), [("--spell", "cat, dog"), ("--table", "2,5")])
def test_a_sheet_for_a_class_from_flags(command, tmp_path, flag, value):
    (tmp_path / "class.csv").write_text("name\nAda\nBen\n")
    result = command("sheet", flag, value, "--roster", tmp_path / "class.csv", "-o", tmp_path / "a.pdf")
    assert result.exit_code == 0
    assert f"{4 if flag == '--spell' else 2} mazes" in result.stdout + result.stderr


def test_decoys_spell_nothing_rude():
    kind = kind_of(asked_for({"spell": "six"}, 7))
    for seed in range(300):
        maze, stops, *_ = kind.make(Recipe(size=(4, 4), stops=3), Rng(str(seed)))
        rows = groupby(((maze.grid.centres[stop.cell].imag, stop.text) for stop in stops), itemgetter(0))
        assert not any("sex" in "".join(text for _, text in row) for _, row in rows)
