"""Whole tasks in a real browser."""

import re
import subprocess
import sys

import pypdfium2
import yaml
from playwright.sync_api import expect

expect.set_options(timeout=30_000)

PLAIN = {"title": "Plain", "seed": "5", "mazes": {"size": "8x8"}}


def edit(page, server, job):
    work = server.call("create", job=job)["work"]
    page.goto(f"{server.address}#{work}")
    drawn(page)
    return work


def drawn(page):
    """The page in the preview, once the last change shows."""
    image = page.locator(".sheet:not(.drawing) > img")
    expect(image).to_be_visible()
    return image.get_attribute("src")


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def downloaded(page, name, folder):
    with page.expect_download() as download:
        press(page, name)
    download.value.save_as(path := folder / download.value.suggested_filename)
    return path


def text_of(pdf):
    return [page.get_textpage().get_text_range() for page in pypdfium2.PdfDocument(pdf)]


def test_a_sheet_chosen_by_eye_is_saved_as_a_job_that_builds_the_same_bytes(page, app_server, tmp_path):
    requests = []
    page.on("request", lambda request: requests.append(request.url))
    page.goto(app_server.address)
    page.get_by_role("button", name="A quick sheet").click()
    drawn(page)
    page.get_by_role("slider", name="Age", exact=True).fill("8")
    page.get_by_role("radio", name="Heart").check()
    page.get_by_role("tab", name="Look").click()
    page.get_by_role("radio", name="Farm").check()
    page.get_by_label("Start", exact=True).click()
    page.get_by_label("Search pictures").fill("tractor")
    press(page, "Tractor")

    pdf = downloaded(page, "Download", tmp_path)
    press(page, "Done")
    saved = downloaded(page, "Save", tmp_path / "saved")
    job = yaml.load(saved.read_text(), yaml.BaseLoader)
    assert (job["theme"], job["style"]) == ("farm", {"start": "tractor"})
    assert job["mazes"] == {"age": "8", "shape": "heart"}
    subprocess.run(
        [sys.executable, "-m", "printmaze", "build", saved, "-o", tmp_path / "built.pdf"], check=True
    )
    assert (tmp_path / "built.pdf").read_bytes() == pdf.read_bytes()
    assert all(url.startswith((app_server.url, "data:")) for url in requests)


def test_a_mistake_shows_beside_its_control_over_the_last_good_page(page, app_server):
    edit(page, app_server, PLAIN)
    good = drawn(page)
    count = page.get_by_label("How many mazes")
    count.press_sequentially("lots")
    expect(count).to_have_accessible_description(re.compile("number"))
    expect(count).to_be_focused()
    page.get_by_role("tab", name="Page").click()
    expect(page.locator(".mistakes")).to_contain_text("number")
    assert drawn(page) == good

    press(page, "Print")
    expect(page.get_by_role("dialog")).to_contain_text("number")
    press(page, "Back to my mazes")
    press(page, "Undo that")
    expect(page.locator(".mistakes")).not_to_contain_text("number")
    expect(count).to_have_value("")


def test_work_is_undone_redone_and_found_again_with_its_text_as_typed(page, app_server):
    edit(page, app_server, PLAIN)
    page.get_by_role("tab", name="Page").click()
    title, typed = page.get_by_label("Title", exact=True), "<img src=x> & none"
    title.fill(typed)
    page.keyboard.press("Control+z")
    expect(title).to_have_value("Plain")
    page.keyboard.press("Control+Shift+z")
    before = drawn(page)

    page.reload()
    expect(title).to_have_value(typed)
    assert drawn(page) == before
    page.get_by_role("link", name="Start screen").click()
    page.get_by_role("link", name=typed).click()
    assert drawn(page) == before
    page.go_back()
    press(page, f"Delete {typed}")
    press(page, "Delete")
    expect(page.get_by_role("listitem")).to_have_count(0)
    assert app_server.call("works")["works"] == []


def test_one_maze_is_replaced_by_keyboard_while_the_rest_stay_locked(page, app_server):
    work = edit(page, app_server, PLAIN | {"mazes": {"size": "8x8", "count": "4", "per_page": "4"}})

    def codes():
        job = app_server.call("read", work=work)["job"]
        return [maze["code"] for maze in app_server.call("preview", work=work, job=job, width=50)["mazes"]]

    before = codes()
    press(page, "Lock mazes")
    expect(page.get_by_role("button", name="New mazes")).to_be_disabled()
    replace = page.get_by_role("button", name="Replace maze 2")
    with page.expect_response("**/api/store"):
        replace.press("Enter")
    drawn(page)
    expect(replace).to_be_focused()
    assert [old == new for old, new in zip(before, codes(), strict=True)] == [True, False, True, True]

    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    expect(page.get_by_label("Page number", exact=True)).to_have_value("2")
    expect(page.get_by_role("button", name="See puzzle 2")).to_be_focused()


def test_puzzles_and_key_download_apart(page, app_server, tmp_path):
    edit(page, app_server, PLAIN | {"roster": ["Ada", "Ben"]})
    first, second = text_of(downloaded(page, "Download", tmp_path))
    assert "Ada" in first
    assert "Ben" in second
    [key] = text_of(downloaded(page, "Download Answer key", tmp_path))
    assert "Ada" in key
    assert "Ben" in key


def test_print_sends_the_puzzles_and_not_the_key(page, app_server, tmp_path):
    def instead_of_the_viewer(route):  # Chromium cannot print a PDF without a window
        (tmp_path / "printed.pdf").write_bytes(route.fetch().body())
        route.fulfill(content_type="text/html", body="<script>print = () => (top.printed = true)</script>")

    edit(page, app_server, PLAIN | {"roster": ["Ada", "Ben"]})
    page.route(re.compile("inline=1"), instead_of_the_viewer)
    page.keyboard.press("Control+p")
    page.wait_for_function("() => window.printed")
    assert ["Ada" in text for text in text_of(tmp_path / "printed.pdf")] == [True, False]


def test_an_opened_job_keeps_the_keys_that_were_not_touched(page, app_server, tmp_path):
    source = tmp_path / "mine.yaml"
    source.write_text(
        "seed: 3\nwords: {start: Go}\nanswers: separate\nmazes: {Per Page: 2, grid: [hex, square]}\n"
    )
    page.goto(app_server.address)
    page.locator("input[type=file]").set_input_files(source)
    drawn(page)
    page.get_by_label("On each page").fill("4")
    page.get_by_role("tab", name="Page").click()
    page.get_by_text("Printing", exact=True).click()
    page.get_by_label("Answers on a page").fill("1")
    job = yaml.safe_load(downloaded(page, "Save", tmp_path / "saved").read_text())
    mazes = {key.lower().replace(" ", "_"): value for key, value in job["mazes"].items()}
    assert mazes == {"per_page": 4, "grid": ["hex", "square"]}
    assert (job["words"], job["answers"]) == ({"start": "Go"}, {"place": "separate", "per_page": 1})


def test_an_answer_that_comes_late_is_dropped(page, app_server):
    edit(page, app_server, PLAIN)
    held = []
    page.route("**/api/preview", lambda route: held.append(route))
    for count, supersedes in (("lots", False), ("3", True)):
        with page.expect_request("**/api/preview"):
            page.get_by_label("How many mazes").fill(count)
            if supersedes:
                held.pop().continue_()
        while not held:
            page.evaluate("0")  # lets the route's handler run
    assert page.locator(".mistakes.some").count() == 0
    held.pop().continue_()
    expect(page.get_by_role("navigation", name="Pages")).to_contain_text("of 4")


def test_a_long_build_or_lock_is_cancelled(page, app_server):
    work = edit(page, app_server, PLAIN | {"mazes": {"size": "40x40", "count": "1000"}})
    for name in ("Download", "Lock mazes"):
        press(page, name)
        expect(page.get_by_role("progressbar")).to_be_visible()
        with page.expect_response("**/api/cancel"):
            press(page, "Cancel")
        assert not list((app_server.home / "works" / work / "builds").iterdir())
        expect(page.get_by_role("button", name=name)).to_be_focused()
    assert not app_server.call("read", work=work)["locked"]


def test_every_control_has_a_name_and_fits_a_tablet(page, app_server):
    page.set_viewport_size({"width": 768, "height": 1024})
    edit(page, app_server, PLAIN)
    page.get_by_role("tab", name="Mazes").press("ArrowRight")
    expect(page.get_by_role("tab", selected=True)).to_be_focused()
    for name in ("Mazes", "Look", "Page"):
        page.get_by_role("tab", name=name).click()
        panel = page.get_by_role("tabpanel")
        while panel.locator("details:not([open])").count():
            panel.evaluate("""async (panel) => {
                for (const fold of panel.querySelectorAll("details")) fold.open = true;
                await new Promise(requestAnimationFrame);
                await new Promise(setTimeout);
            }""")
        tree = page.locator("body").aria_snapshot()
        assert not re.findall(r"- (?:button|textbox|combobox|slider|radio|checkbox)(?::| \[|$).*", tree, re.M)
        assert panel.evaluate("(panel) => panel.scrollWidth <= panel.clientWidth")
    assert "Text on the back" in tree
    assert page.evaluate("document.documentElement.scrollWidth") == 768
    for name in ("Print", "Download"):
        expect(page.get_by_role("button", name=name, exact=True)).to_be_in_viewport(ratio=1)
