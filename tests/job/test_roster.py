import openpyxl
import pytest

from printmaze import JobError
from tests.job.reading import files, job_of, refusal, write

TABLE = "name,age,difficulty\nAda Rossi,7,easy\nChloé,,4.5\nBen,6,\n"
PUPILS = [("Ada Rossi", 7, 4), ("Chloé", None, 4.5), ("Ben", 6, None)]
ROWS = [["Name", "Age", "Difficulty"], ["Ada Rossi", 7, "easy"], ["Chloé", None, 4.5], ["Ben", 6.0]]


def pupils_in(name):
    roster = job_of(f"roster: {name}").roster
    return [(one.name, one.age and one.age.first, one.difficulty and one.difficulty.first) for one in roster]


@pytest.mark.parametrize(
    "content",
    [
        TABLE,
        TABLE.replace(",", ";").replace("4.5", "4,5"),
        TABLE.replace(",", "\t").encode("utf-16"),
        TABLE.replace(",", ", "),
        TABLE.replace("\n", "\r\n").encode("utf-8-sig"),
        TABLE.replace("\n", "\r"),
        TABLE.replace("name", " NAME ").replace("age", "Age (years)"),
        TABLE.replace("name,age", "Nome,Età").replace("difficulty", "Level"),
        TABLE.replace("\n", ",extra\n"),
        TABLE.replace("\n", "\n\n,,\n"),
        f"Class 2B; autumn, 2027\n\n{TABLE}",
        f"Students,,\n{TABLE}",
        f"sep=,\n{TABLE}",
        f"{TABLE}Total,13,\n",
        TABLE.replace("Ben", "name,age,difficulty\nBen"),
        "Student,Name,Age,Difficulty,Level\n1,Ada Rossi,7,easy,2\n2,Chloé,,4.5,2\n3,Ben,6,,3\n,,,,3\n",
    ],
)
def test_ways_to_save_one_table(content):
    assert pupils_in(write("class.csv", content)) == PUPILS


def test_a_spreadsheet():
    book = openpyxl.Workbook()
    book.active.append(["Notes for the term"])
    hidden, shown = book.create_sheet("Last year"), book.create_sheet("2B")
    hidden.sheet_state = "hidden"
    for row in (["Name"], ["Zoe"]):
        hidden.append(row)
    for row in (["Class 2B"], [], *ROWS):
        shown.append([None, *row])
    shown["XFD1048576"].font = openpyxl.styles.Font(bold=True)  # formatted, but empty
    book.save("class.xlsx")
    assert pupils_in("class.xlsx") == PUPILS


@pytest.mark.parametrize(
    ("content", "names"),
    [
        ("Ada\nBen\n", ["Ada", "Ben"]),
        ("sep=,\nAda\nBen\n", ["Ada", "Ben"]),
        ("Ada,,\nBen,,\n", ["Ada", "Ben"]),
        ("Rossi, Ada\nKing, Ben\n", ["Ada Rossi", "Ben King"]),
        ("name\nRossi, Ada\n", ["Ada Rossi"]),
        ("Pupils\nName\nAda\n", ["Ada"]),
        ('name,class\n"Rossi, Ada",2B\n', ["Ada Rossi"]),
        ("Last name,First name\nRossi,Ada\nAli,Ali\n,Ben\n", ["Ada Rossi", "Ali Ali", "Ben"]),
        ("Nom;Prénom\nAdams;Ada\n", ["Ada Adams"]),
        ("Name,Surname\nAda,Rossi\nBen King,King\n", ["Ada Rossi", "Ben King"]),
        ("First name,Full name\nAda,Ada Rossi\n", ["Ada Rossi"]),
        ('name\nNo\nNull\nAda "Addie" Rossi\n', ["No", "Null", 'Ada "Addie" Rossi']),
    ],
)
def test_names(content, names):
    assert [name for name, *_ in pupils_in(write("class.csv", content))] == names


@pytest.mark.parametrize(
    ("name", "content", "start", "advice"),
    [
        ("a.csv", "name\nChloé".encode("cp1252"), "a.csv, line 2", "save it as CSV UTF-8, or as .xlsx"),
        ("a.csv", "name,age\n\nAda,seven", "a.csv, line 3", "use one from 2 to 120"),
        ("a.csv", "name,difficulty\nAda,esy", "a.csv, line 2", "did you mean easy?"),
        ("a.csv", "name,age\nAda,7\n,8", "a.csv, line 3", "this pupil has no name"),
        ("a.csv", "name,age\nRossi,Ada,7", "a.csv, line 2", "put a name with a comma in quotes"),
        ("a.csv", 'name\n"Ada\nBen\n', "a.csv, line 2", "a quotation mark is never closed"),
        ("a.csv", "Ada,7\nBen,8", "a.csv, line 1", "add a first row"),
        ("a.csv", "name,age\n", "a.csv", "has no pupils"),
        ("a.xlsx", "name\nAda", "a.xlsx", "save it again as .xlsx"),
    ],
)
def test_mistake(command, name, content, start, advice):
    message = refusal(command, "build", write("job.yaml", f"roster: {write(name, content)}"))
    assert message.startswith(f"{start}: ")
    assert advice in message


def sheets(build, *names):
    built = build({"roster": names, "mazes": {"size": "8x8"}, "page": {"numbers": False}})
    return built, [built.result.mazes[index].passages for index in range(len(names))]


def test_namesakes_get_different_sheets_and_the_key_tells_them_apart(build):
    built, (first, second) = sheets(build, "Ada", "Ada")
    assert first != second
    key = built.text(1, built.mazes[0]["answer"]["file"])
    assert "Ada (1)" in key
    assert "Ada (2)" in key


def test_others_keep_their_mazes_when_a_pupil_is_added_or_moved(build):
    _, (ada, ben) = sheets(build, "Ada", "Ben")
    _, (moved_ben, cy, moved_ada) = sheets(build, "Ben", "Cy", "Ada")
    assert (moved_ada, moved_ben) == (ada, ben)
    assert cy not in (ada, ben)


def test_a_name_is_never_a_path_or_a_placeholder(build, command):
    write("class.csv", "../x\n{page}\n")
    text = 'roster: class.csv\npage: {footer: "For {name}."}\nmazes: {size: 4x4}\nanswers: none'
    assert command("build", write("job.yaml", text), "--format", "svg", "-o", "out").exit_code == 0
    assert files().keys() == {"class.csv", "job.yaml", "out/job-01-x-001.svg", "out/job-02-page-001.svg"}
    built = build(text)
    assert "For ../x." in built.text(1)
    assert "For {page}." in built.text(2)


@pytest.mark.parametrize(
    ("content", "pupils"),
    [
        ("Ada\nChild\nLast\n", [("Ada", None, None), ("Child", None, None), ("Last", None, None)]),
        ("Student Names\nAda\n", [("Ada", None, None)]),
        ("Class 2B\nName of pupil\nAda\n", [("Ada", None, None)]),
        ("name,group\nAda,Hard\nBen,\n", [("Ada", None, 8), ("Ben", None, None)]),
        ("name,notes\nAda,easy\nBen,left-handed\n", [("Ada", None, None), ("Ben", None, None)]),
    ],
)
def test_headings_and_names_are_told_apart(content, pupils):
    assert pupils_in(write("class.csv", content)) == pupils


def test_numbers_under_level_are_ambiguous():
    write("class.csv", "name,Level\nAda,2\n")
    with pytest.raises(JobError, match=r"class.csv, line 1: .* head them `difficulty`"):
        job_of("roster: class.csv")
