"""Whole tasks in a real browser, from the start screen to the downloaded PDFs."""

import re

import pypdfium2
import pytest
from PIL import Image

expect = pytest.importorskip("playwright.sync_api").expect
expect.set_options(timeout=30_000)

PASTE = """(box, text) => {
  const clipboardData = new DataTransfer();
  clipboardData.setData("text/plain", text);
  box.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
}"""
DROP = """(place, [name, bytes]) => {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
  place.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
}"""
MAGENTA = (200, 0, 160)


def start(page, app_server, starter):
    page.goto(app_server.address)
    page.get_by_role("button", name=starter).click()


def open_job(page, app_server, job):
    work = app_server.call("create", job=job)["work"]
    page.goto(f"{app_server.address}#{work}")


def job_of(page):
    return page.evaluate("async () => (await import('/static/store.js')).store.job")


def box(page, label):
    return page.get_by_role("tabpanel").get_by_label(label, exact=True)


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def download(page, button):
    with page.expect_download() as started:
        press(page, button)
    return pypdfium2.PdfDocument(started.value.path().read_bytes())


def texts(pdf):
    return [" ".join(sheet.get_textpage().get_text_range().split()) for sheet in pdf]


def test_a_class_set_from_pasted_names_to_two_downloads(page, app_server):
    start(page, app_server, "A class set")
    pasted = (
        "Surname\tFirst name\tGroup\nQuill\tAda\tOwls\nMarsh\tBne\tWrens\nRoux\tChloé\tOwls\nRao\tDev\t\n"
    )
    box(page, "Paste your class list").evaluate(PASTE, pasted)
    expect(box(page, "Name, pupil 2")).to_have_value("Bne Marsh")
    box(page, "Name, pupil 2").fill("Ben Marsh")
    box(page, "Name, pupil 5").press_sequentially("Eve <b>Li</b>")
    expect(box(page, "Name, pupil 5")).to_be_focused()
    box(page, "Group, pupil 5").select_option("Wrens")
    press(page, "Remove pupil 1")
    press(page, "Undo")
    expect(box(page, "Name, pupil 1")).to_have_value("Ada Quill")
    press(page, "Remove pupil 4")
    box(page, "Name of group 2").fill("Robins")
    page.get_by_role("group", name="Group 2").get_by_label("Age or level").focus()
    page.get_by_role("group", name="Group 2").get_by_label("Age or level").select_option("Age 5")
    box(page, "Pages on each sheet").select_option("2")
    assert job_of(page)["groups"] == {"Owls": {}, "Robins": {"age": "5"}}

    sheets = texts(download(page, "Download"))
    key = " ".join(texts(download(page, "Download Answer key")))
    names = ["Ada Quill", "Ben Marsh", "Chloé Roux", "Eve <b>Li</b>"]
    assert [[name for name in names if name in sheet] for sheet in sheets] == [names[:2], names[2:]]
    assert not re.search("Owls|Robins|Dev", " ".join(sheets))
    assert all(name in key for name in names)
    assert (key.count("Owls"), key.count("Robins")) == (2, 2)


def test_a_quiz_from_a_dropped_file_and_typed_questions(page, app_server):
    start(page, app_server, "A teaching maze")
    box(page, "Words to spell").fill("1. none\n2. frog")
    page.get_by_role("radio", name="Quiz").check()
    rows = b"question,answer,wrong\nPeru?,Lima,Quito; Cusco\nItaly?,Rome,\nJapan?,Tokyo,\n"
    box(page, "Paste your questions").evaluate(DROP, ["capitals.csv", list(rows)])
    expect(box(page, "Wrong answers, question 1")).to_have_value("Quito; Cusco")
    box(page, "Paste your questions").evaluate(PASTE, "Chad?\tN'Djamena\n")
    press(page, "Keep the earlier questions too")
    expect(box(page, "Right answer, question 4")).to_have_value("N'Djamena")
    press(page, "Remove question 4")
    box(page, "Question, question 4").press_sequentially("Norway?")
    mistake = page.get_by_role("tabpanel").get_by_text("has no answer")
    expect(mistake).to_be_visible()
    expect(box(page, "Right answer, question 4")).to_have_accessible_description(re.compile("has no answer"))
    box(page, "Right answer, question 4").press_sequentially("Oslo")
    expect(mistake).to_have_count(0)

    page.get_by_role("radio", name="Spelling").check()
    assert job_of(page)["mazes"]["trail"] == {"spell": [{"$text": "none"}, "frog"]}
    page.get_by_role("radio", name="Quiz").check()
    puzzle, _key = texts(download(page, "Download"))
    for words in ("Peru?", "Lima", "Italy?", "Rome", "Japan?", "Tokyo", "Norway?", "Oslo"):
        assert words in puzzle


def test_a_book_with_sections_and_own_art(page, app_server, tmp_path):
    start(page, app_server, "A book")
    box(page, "Title").fill("Winding Ways")
    box(page, "Author").fill("Quill Press")
    press(page, "Remove section 3")
    press(page, "Remove section 2")
    box(page, "Title of section 1").fill("Meadow")
    box(page, "Mazes").fill("1")
    press(page, "+ Add a section")
    page.keyboard.type("Forest")
    page.get_by_role("group", name="Section 2").get_by_label("Starts at").select_option("Age 7")
    page.get_by_role("button", name="Move section 2 up").press("Enter")
    expect(page.get_by_role("button", name="Move section 1 up")).to_be_focused()
    expect(box(page, "Title of section 1")).to_have_value("Forest")

    box(page, "Printer").select_option("kdp")
    expect(page.get_by_text("rules: pages")).to_be_visible()
    box(page, "Printer").select_option("home")
    box(page, "Trim size").select_option("8x10in")
    Image.new("RGB", (400, 500), MAGENTA).save(tmp_path / "art.png")
    page.get_by_text("An SVG, PNG or JPEG").evaluate(
        DROP, ["art.png", list((tmp_path / "art.png").read_bytes())]
    )
    press(page, "Fill the front")
    expect(page.get_by_text("No printer")).to_be_visible()
    expect(page.get_by_role("img", name="The cover", exact=True)).to_be_visible()
    counted = page.get_by_role("tabpanel").get_by_text(re.compile(r"^\d+ pages$")).inner_text()

    book, cover = download(page, "Download"), download(page, "Download Cover")
    words = " ".join(texts(book))
    assert counted == f"{len(book)} pages"
    assert book[0].get_size() == (8 * 72, 10 * 72)
    assert "Quill Press" in words
    assert words.rindex("Forest") < words.rindex("Meadow")
    assert "Winding" in texts(cover)[0]
    shown = cover[0].render(scale=0.5).to_pil().convert("RGB")
    assert shown.getpixel((shown.width * 3 // 4, shown.height // 2)) == MAGENTA


def test_panels_keep_keys_that_they_have_no_control_for(page, app_server):
    turns = [{"spell": "cat"}, "sums"]
    job = {
        "seed": "1",
        "book": "on",
        "roster": ["Ada", {"name": "Ben", "difficulty": {"from": "2", "to": "3"}, "group": "red"}],
        "groups": {"Red": {"loops": "2"}},
        "mazes": {"age": "7", "trail": turns},
        "sections": [{"title": "A", "algorithm": "prim"}, {"title": "B", "style": {"walls": "rounded"}}],
    }
    open_job(page, app_server, job)
    box(page, "Name, pupil 1").fill("Ava")
    box(page, "Name, pupil 2").fill("Bo")
    box(page, "Name of group 1").fill("Blue")
    page.get_by_role("tab", name="Teaching").click()
    page.get_by_role("checkbox", name="Multiply").check()
    page.get_by_role("tab", name="Book").click()
    press(page, "Move section 1 down")
    box(page, "Make a cover").check()
    assert job_of(page) | {"seed": "1"} == job | {
        "book": {"cover": {}},
        "roster": [{"name": "Ava"}, job["roster"][1] | {"name": "Bo", "group": "Blue"}],
        "groups": {"Blue": {"loops": "2"}},
        "mazes": {"age": "7", "trail": [turns[0], {"sums": {"use": ["multiply"]}}]},
        "sections": job["sections"][::-1],
    }


def test_a_class_list_copied_from_its_file_keeps_its_groups_and_order(page, app_server):
    job = {"roster": {"file": "3b.csv", "order": "group"}, "groups": {"Wrens": {}, "Owls": {}}}
    work = app_server.call("create", job=job)["work"]
    app_server.send("upload", b"Name,Reading\nAda,Owls\nCy,\nBen,Wrens\n", work=work, name="3b.csv")
    page.goto(f"{app_server.address}#{work}")
    press(page, "Copy the list here to edit it")
    expect(box(page, "Group, pupil 1")).to_have_value("Wrens")
    pupils = [(pupil["name"], pupil.get("group")) for pupil in job_of(page)["roster"]]
    assert pupils == [("Ben", "Wrens"), ("Ada", "Owls"), ("Cy", None)]
