"""Class lists in the forms that schools' systems export. The pupils are made up."""

import openpyxl
import pytest

from printmaze.errors import JobError
from printmaze.job.load import load
from printmaze.puzzles.pupils import pupils_of
from printmaze.puzzles.specs import specs_of
from tests.job.reading import job_of, refusal, write, write_ods

BOTH = ["Mia Holt", "Leo Park"]


def task_of(content, keys=""):
    write("class.csv", content)
    [task] = load(write("job.yaml", f"roster: {{file: class.csv, {keys}}}"))
    return task


def names_in(content, keys=""):
    return [pupil.name for pupil in pupils_of(task_of(content, keys).job)]


@pytest.mark.parametrize(
    "content",
    [
        'Student,ID,Section,Test\n,,,Manual Posting\n  Points Possible,,,20\n"Holt, Mia",4,2B,9\n'
        '"Park, Leo",5,2B,\n"Student, Test",6,2B,',
        "Last Name,First Name,Email Address,Test\nDate,,,3 May\nPoints,,,20\nHolt,Mia,m@example.org,9\n"
        "Park,Leo,l@example.org,8\nClass average,,,8.5",
        "Last Name,First Name,Email,Test\nWeighting,,,3\nHolt,Mia,m@example.org,9\nPark,Leo,l@example.org,8",
        "Name,ID,Test\nMia Holt,1,9\nLeo Park,2,8\nSpread,,1\n\nConfidential",
        "Name,Age\n,(years)\nMia Holt,7\nLeo Park,8",
        'Student,ID,Test\nMuted,,x\nDue,,1\nCurve,,2\n"Holt, Mia",1,9\n"Park, Leo",2,8',
        "Name,Test\nOut of,10\nMia Holt,9\nLeo Park,7\nHighest,9\nOakwood School",
        "2B\nMia Holt\nYear 4\nLeo Park",
        "Legal First Name,Preferred First Name,Last Name\nAmelia,Mia,Holt\nLeo,,Park",
        "Name,Preferred Forename\nAmelia Holt,Mia\nLeo Park,",
        "Preferred Name\nMia Holt\nLeo Park",
        "Surname,Known as\nHolt,Mia\nPark,Leo",
        "Nom d'usage;Prénom\nHolt;Mia\nPark;Leo",
        "Name,ID\nMia Holt,1\nLeo Park",
        "Name,Reg\nMia Holt,2B\nLeo Park,2B\nBoys: 1 Girls: 1\nPrinted on 3 May 2026\nPage 1 of 1",
        "Class 2B\nMia Holt\nLeo Park\n2 pupils",
        "Name\nMia Holt\nLeo Park\nRoom: 12",
        "Ms Reed's class\nSpring term 2027\nGroup 1\nMia Holt\nTable 2\nLeo Park",
        "姓名\nMia Holt\nLeo Park",
        "Name,Age\nMia Holt,7½\n#N/A,#N/A\nLeo Park,8",
        "Mia Holt <m@example.org>\nLeo Park <l@example.org>",
        "Last Name,First Name\nHolt,Mia\nReed_PreviewUser,Jo\nPark,Leo",
        "role,givenName,familyName\nstudent,Mia,Holt\nguardian,Al,Holt\nTA,Jo,Reed\nstudent,Leo,Park",
        "1. Mia Holt\n2) Leo Park",
        "Classe 2B\nÉlèves\nMia Holt\nLeo Park\nMoyenne de la classe",
        "Name,Age\nMia Holt,7\nLeo Park,8\nAverage age,7.5",
        "No.,Name,Age\n1,Mia Holt,7\n2,Leo Park,8\nMean,,7.5",
        "name\tlongName\tforeName\tklasse.name\nHolMia\tHolt\tMia\t2b\nParLeo\tPark\tLeo\t2b",
        "Full Name,Role\nSam Reed,Teacher\nMia Holt,Student\nLeo Park,Student",
        "1. Summary\nMeeting title\tMaths\n\n2. Participants\nName\tFirst Join\tEmail\tRole\n"
        "Sam Reed\t9:00\ts@example.org\tOrganizer\nMia Holt\t9:01\tm@example.org\tAttendee\n"
        "Leo Park\t9:02\tl@example.org\tAttendee\n\n3. In-Meeting Activities\nName\tJoin Time\tRole\n"
        "Mia Holt\t9:01\tAttendee",
        "Name\tJoin\tEmail\tID\tRole\nSam Reed\t9\ts@example.org\t1\tOrganizer\n"
        "Mia Holt\t9\tm@example.org\t2\tPresenter\nLeo Park\t9\tl@example.org\t3\tAttendee\n\n"
        "Name\tJoin\tEmail\tRole\nSam Reed\t9\ts@example.org\tOrganizer",
        "Name,User type\nSam Reed,Owner\nMia Holt,Member\nLeo Park,Member",
        "Name,Type\nMia Holt,StudentEnrollment\nSam Reed,TeacherEnrollment\nLeo Park,StudentEnrollment",
        "Teachers\nSam Reed\nClassmates\nMia Holt\nLeo Park",
        "Students\nMia Holt\nLeo Park\nTeachers\nSam Reed",
        "Owners (1)\nSam Reed\nMembers and guests (2)\nMia Holt\nLeo Park",
        "Name,Status\nMia Holt,Active\nSam Reed,Withdrawn\nAl Ng,INACTIVE\nJo Fox,Left 3/10/2026\nLeo Park,",
        "Name,Enrolment Status\nMia Holt,Transferred in\nSam Reed,Transferred out\nLeo Park,Absent",
        "Name,Status\nMia Holt,Left school\nMia Holt,Enrolled\nLeo Park,Not withdrawn",
        "Nome;Stato\nMia Holt;Attivo\nSam Reed;Ritirato\nLeo Park;Attivo",
        "Name,Role\nMia Holt,Teacher's helper\nSam Reed,Teacher\nLeo Park,Materials manager",
        "Name,Status\nMia Holt,2 left\nSam Reed,Left on 3 May\nLeo Park,Left 2:15",
        "Nombre,Estado\nMia Holt,Aprobado\nLeo Park,Suspenso",
        "Name,Nickname\nMia Holt,None\nLeo Park,leo_2017",
        "Name,Preferred\nMia Holt,Email\nLeo Park,Phone",
        "Name,Active\nMia Holt,Yes\nSam Reed,No\nLeo Park,TRUE",
        "Name,Hand,IEP status,Type\nMia Holt,Left,Inactive,Parent\nLeo Park,Right,Exited,Guardian",
        "Parent name,Student ID,Student name\nJo Holt,1,Mia Holt\nAl Park,2,Leo Park",
        "Student,First name,Surname\n11,Mia,Holt\n12,Leo,Park",
        "Legal Forename,Preferred Forename,Legal Surname\nAmelia,Mia,Holt\nLeonard,Leo,Park",
        'LastFirst,Student_Number\n"Holt, Mia",1\n"Park, Leo",2',
    ],
)
def test_only_the_pupils_are_read(content):
    assert names_in(content) == BOTH


@pytest.mark.parametrize(
    "headings",
    [
        "Legal Surname;Preferred Forename",
        "Student Last;Student First Middle",
        "Last_Name;First_Name",
        "Second name;First name",
        "Cognome alunno;Nome alunno",
        "Apellido(s);Nombre",
        "Primer apellido;Nombre del alumno",
        "Nom de famille;Prénom",
        "NOM;PRENOM",
        "Name;Vorname",
        "Familienname;Rufname",
        "Apelido;Nome próprio",
        "Último nome;Primeiro nome",
        "שם משפחה;שם פרטי",
        "משפחה;פרטי",
        "اسم العائلة;الاسم الأول",
        "اللقب;الإسم",
    ],
)
def test_the_halves_of_a_name_are_joined(headings):
    assert names_in(f"{headings}\nHolt;Mia\nPark;Leo") == BOTH


@pytest.mark.parametrize(
    "heading",
    [
        *(
            "Learner",
            "Alunni",
            "Nominativo",
            "Alumno/a",
            "Élève",
            "Nom de l'élève",
            "Schüler*innen",
            "Aluno(a)",
        ),
        *("Nome do aluno", "שם התלמיד/ה", "תלמידים", "اسم الطالب", "الاسم الكامل", "Child's name"),
    ],
)
def test_a_lone_heading_is_no_pupil(heading):
    assert names_in(f"{heading}\nMia Holt\nLeo Park") == BOTH


@pytest.mark.parametrize(
    "names",
    [
        ["Max", "Page", "Christian", "Noma", "Mia Page"],
        ["1", "2"],
        ["Class 1", "Class 2"],
        ["Pupil 1", "Pupil A"],
    ],
)
def test_names_that_look_like_labels_stay(names):
    assert names_in("\n".join(names)) == names


@pytest.mark.parametrize(
    ("content", "name", "given"),
    [
        ("Surname Forename\nHolt Mia", "Holt Mia", "Mia"),
        ("Cognome e nome\nDe Luca Mia", "De Luca Mia", "Mia"),
        ("Nome e cognome\nMia De Luca", "Mia De Luca", "Mia"),
        ("Apellidos y nombre\nRuiz Vega Ana", "Ruiz Vega Ana", "Ana"),
        ("Apellido 1;Apellido 2;Nombre\nRuiz;Vega;Ana", "Ana Ruiz Vega", "Ana"),
        ("Nom Prénom\nHolt Mia", "Holt Mia", "Mia"),
        ("Élève\nLE GALL Mia", "LE GALL Mia", "Mia"),
        ("Name (last first)\nHolt Mia", "Holt Mia", "Mia"),
        ("שם משפחה ושם פרטי\nבן דוד נועה", "בן דוד נועה", "נועה"),
        ("اللقب والاسم\nحداد عبد الله", "حداد عبد الله", "عبد الله"),
        ("Nom;Prénom\nAli;Ali\nHolt;Mia", "Ali Ali", "Ali"),
        ("Name\nAJ Holt", "AJ Holt", "AJ"),
        ("Name\nHolt, Leo, Jr.", "Leo Holt Jr.", "Leo"),
        ("Name\nLeo Holt, Jr.", "Leo Holt, Jr.", "Leo"),
        ("Name;Surname\nHolt Mia;Holt", "Holt Mia", "Mia"),
        ("Forename;Surname\nLi Wei;Chen", "Li Wei Chen", "Li Wei"),
        ("Forename;Surname\nOliver James;Holt", "Oliver James Holt", "Oliver"),
        ("Legal Surname;Legal Forename;Preferred Name\nLê;Thị Mai;Mai", "Thị Mai Lê", "Mai"),
        ("Forename;Surname;Known as\nAmelia;Holt;n/a", "Amelia Holt", "Amelia"),
        ("First name;Preferred name\nAmelia;Mia", "Mia", "Mia"),
        ("Cognome e nome;Nickname\nMartinelli Martin;Tino", "Martinelli Tino", "Tino"),
        ("Name;Nickname\nJo Ann Fox;Jo Ann", "Jo Ann Fox", "Jo"),
        ("Name;Nickname\nAmelia Holt;(Mia)", "Mia Holt", "Mia"),
        ("Preferred name\nMia Holt", "Mia Holt", "Mia"),
        ("Name;Preferred name\nAmelia De Luca;Mia De Luca", "Mia De Luca", "Mia"),
        ("Nom;Nom d'usage;Prénom\nHolt;Park;Mia", "Mia Holt", "Mia"),
    ],
)
def test_the_given_name(content, name, given):
    pupil = pupils_of(task_of(content).job)[0]
    assert (pupil.name, pupil.given) == (name, given)


@pytest.mark.parametrize("heading", ["Preferred Name", "Known As", "Nickname", "Preferred first name"])
def test_a_preferred_name_is_used_and_changes_no_seed(heading):
    pupils = pupils_of(task_of(f"First name,Surname,{heading}\nAmelia,Holt,Mia\nLeo,Park,").job)
    assert [pupil.name for pupil in pupils] == BOTH
    assert [(pupil.given, pupil.listed) for pupil in pupils] == [("Mia", "Amelia Holt"), ("Leo", "Leo Park")]


@pytest.mark.parametrize("headings", ["Surname,Called", "Fam. name,First name", "Nom,Prén.", "Who,What"])
def test_unclear_headings_are_listed_and_the_remedy_works(command, headings):
    content, (last, first) = f"{headings}\nHolt,Mia\nPark,Leo", headings.split(",")
    write("class.csv", content)
    message = refusal(command, "build", write("job.yaml", "roster: class.csv"))
    assert message.startswith("class.csv, line 1: ")
    assert f"the headings found are {last}, {first}. Set roster.name" in message
    assert names_in(content, f"name: [{first}, {last}]") == BOTH


@pytest.mark.parametrize(
    ("keys", "advice"),
    [
        ("name: Nmae", "no row has Nmae; the headings found are Name, Age"),
        ("group: Team", "no column is headed Team; the headings found are Name, Age"),
        ("sheet: 2B", "a CSV file has none"),
        ("show: frist", "did you mean first?"),
        ("shet: 2B", "did you mean sheet?"),
    ],
)
def test_mistakes_in_the_block(command, keys, advice):
    write("class.csv", "Name,Age\nMia,7")
    assert advice in refusal(command, "build", write("job.yaml", f"roster: {{file: class.csv, {keys}}}"))


@pytest.mark.parametrize(
    ("typed", "age"),
    [("7y 11m", 7), ("7/04", 7), ("7:04", 7), ("7 ans", 7), ("n/a", None), ("#DIV/0!", None)],
)
def test_ages(typed, age):
    [pupil] = task_of(f"Name,Age\nMia,{typed}").job.roster
    assert (pupil.age and pupil.age.first) == age


def test_a_spreadsheet_is_read_as_it_is_on_screen(command):
    book = openpyxl.Workbook()
    for tab, names in {"2A": ["Zoe"], "2B": ["Mia Holt", "Sam Reed", "Leo Park"]}.items():
        sheet = book.create_sheet(tab)
        for name in ("Name", *names):
            sheet.append([name])
    sheet.row_dimensions[3].hidden = True
    book.active = sheet
    book.save("class.xlsx")
    [task] = load(write("job.yaml", "roster: class.xlsx"))
    assert [pupil.name for pupil in task.job.roster] == BOTH
    assert "tab 2B" in task.notes[0]
    assert task.notes[1] == "skipped 1 row hidden or filtered out in class.xlsx"
    assert [pupil.name for pupil in job_of("roster: {file: class.xlsx, sheet: 2a}").roster] == ["Zoe"]
    assert "2A or 2B" in refusal(command, "build", write("job.yaml", "roster: {file: class.xlsx, sheet: 9}"))


def test_so_is_an_open_document():
    def table(tab, *rows):
        cells = (
            f'<table:table-row table:visibility="{shown}"><table:table-cell office:value-type="string">'
            f"<text:p>{text}</text:p></table:table-cell></table:table-row>"
            for text, shown in (("Name", "visible"), *rows)
        )
        return f'<table:table table:name="{tab}">{"".join(cells)}</table:table>'

    tabs = table("2A", ("Zoe", "visible")) + table("2B", ("Sam", "filter"), ("Mia", "visible"))
    write_ods("class.ods", tabs, "2B")
    assert [pupil.name for pupil in job_of("roster: class.ods").roster] == ["Mia"]


@pytest.mark.parametrize("verb", ["build", "check"])
def test_the_command_says_what_it_read(command, verb):
    write("class.csv", "Surname,Forename,Age\nHolt,Mia,4\nPark,Leo,4\nBoys: 1,Girls: 1")
    said = command(verb, write("job.yaml", "roster: class.csv")).stdout
    assert "read 2 pupils from class.csv: names under Forename + Surname, age under Age" in said
    assert "skipped 1 row of class.csv: line 4 (Boys: 1)" in said


def test_those_who_are_not_in_the_class_are_named():
    task = task_of("ID,Name,Role,Status\n1,Mia,Student,\n2,Sam,Student,Withdrawn\n3,Jo,Teacher,Active")
    assert task.notes[1:] == [
        "skipped 2 rows of class.csv as not in the class: "
        "line 3 (Sam, Status: Withdrawn), line 4 (Jo, Role: Teacher)"
    ]


@pytest.mark.parametrize("listed", ["Holt, Mia", "1. Mia Holt"])
@pytest.mark.parametrize("show", ["full", "first"])
def test_the_seed_is_the_name_as_listed(listed, show):
    specs = specs_of(task_of(f"{listed}\n{listed}", f"show: {show}"))
    for namesake, spec in enumerate(specs):
        assert spec.seed_key.startswith(f"('job', '{listed}', {namesake}, 0, 0)")
    assert [spec.pupil.shown for spec in specs] == ["Mia Holt (1)", "Mia Holt (2)"]


def test_first_names_on_the_sheets_and_whole_names_on_the_key(build):
    write("class.csv", "First name,Last name\nMia,Holt\nMia,Park\nMary Jane,Reed")
    job = "roster: {file: class.csv, show: %s}\nmazes: {size: 6x6}"
    full = [maze.passages for maze in build(job % "full").result.mazes]
    built = build(job % "first")
    assert [maze.passages for maze in built.result.mazes] == full
    assert "Mia" in built.text(1)
    assert "Holt" not in built.text(1)
    assert "Mary Jane" in built.text(3)
    assert "Mia Park" in built.text(1, built.mazes[0]["answer"]["file"])


def test_an_error_about_a_name_gives_its_row(command):
    write("class.csv", "Name\nMia\nLeo \U0005fffd")
    message = refusal(command, "build", write("job.yaml", "roster: class.csv\nmazes: {size: 4x4}"))
    assert message.startswith("class.csv, line 3: ")


def test_a_key_of_the_block_can_be_set_over_a_plain_file():
    write("class.csv", "Mia Holt")
    write("base.yaml", "roster: class.csv")
    assert [pupil.name for pupil in job_of("extends: base.yaml\nroster: {show: first}").roster] == ["Mia"]


def test_one_chosen_column_holds_the_whole_name():
    write("class.csv", 'Who,Age\n"Holt, Mia",7')
    [pupil] = job_of("roster: {file: class.csv, name: Who}").roster
    assert (pupil.name, pupil.name.given) == ("Mia Holt", "Mia")


def test_a_parents_matrix_is_not_dropped_in_silence():
    write("base.yaml", "matrix: {page.size: [a4, letter]}")
    [task] = load(write("job.yaml", "extends: base.yaml"))
    assert task.notes == ["the matrix of base.yaml is not inherited; copy it into this job to use it"]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("Name,Age,Name,Age\nMia,7,Leo,8", "two columns are headed Name"),
        ("Name,Status\nMia,Left", r"no pupils; it has only line 2 \(Mia, Status: Left\)"),
        ("Mia, Leo, Ana, Sam", "several names"),
        ("Age\n7\n8", "no column is headed `name`"),
    ],
)
def test_a_list_that_would_lose_or_invent_pupils_is_refused(content, cause):
    with pytest.raises(JobError, match=cause):
        task_of(content)
