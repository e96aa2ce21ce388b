"""A book that is sold as a file, and the pictures for its listing."""

from ctypes import byref, c_int
from pathlib import Path

import pytest
import yaml
from pypdfium2 import raw

from printmaze.layout.book.pages import Pages
from tests.layout.jobs import pages_of, refusal, sheet, tiny

PACK = {
    "title": "Pack",
    "author": "Me",
    "book": {"printer": "download"},
    "sections": [tiny(2, title="One"), tiny(3, title="Two", per_page=2)],
}


def links_on(built, number):
    """The words under each link, with the page that it leads to."""
    document = built.document()
    page, position, link, box, found = document[number - 1], c_int(), raw.FPDF_LINK(), raw.FS_RECTF(), []
    while raw.FPDFLink_Enumerate(page, byref(position), byref(link)):
        raw.FPDFLink_GetAnnotRect(link, box)
        words = page.get_textpage().get_text_bounded(box.left, box.bottom, box.right, box.top)
        found.append(
            (words, raw.FPDFDest_GetDestPageIndex(document, raw.FPDFLink_GetDest(document, link)) + 1)
        )
    return found


@pytest.mark.parametrize("cover", [True, False])
def test_a_download_is_one_file_that_opens_with_its_cover(build, cover):
    built = build(PACK | {"book": {"printer": "download", "cover": cover}})
    assert built.manifest["files"] == [built.path.name]
    assert built.pixels(1, scale=0.2).mean() < 0.95 * built.pixels(2, scale=0.2).mean()
    assert all(built.text(page) for page in range(1, built.pages + 1))
    assert built.document().get_metadata_dict(skip_empty=True) == {"Title": "Pack", "Author": "Me"}
    assert {"One", "Two", "Answers"} <= {entry.get_title() for entry in built.document().get_toc()}
    assert not {*map(sheet, pages_of(built, "puzzle"))} & {*map(sheet, pages_of(built, "answer"))}


@pytest.mark.parametrize(
    "keys", [{}, {"language": "he"}, {"answers": "next"}, {"theme": "farm", "mazes": {"age": 5}}], ids=str
)
def test_links_lead_from_each_puzzle_to_its_key_and_back(build, keys):
    built = build(PACK | keys)
    for puzzle, key in zip(pages_of(built, "puzzle"), pages_of(built, "answer"), strict=True):
        for here, there in ((puzzle, key), (key, puzzle)):
            assert any(page == there and str(page) in words for words, page in links_on(built, here))


def test_links_lead_from_the_contents(build):
    built = build(PACK)
    links = links_on(built, 4)
    assert [words.split()[0] for words, _ in links] == ["One", "Two", "Answers"]
    assert all(words.split()[0] in built.text(page).splitlines() for words, page in links)


def test_a_download_is_on_a4_in_colour_with_the_same_margins_on_every_page(build):
    job = {"book": {"printer": "download"}, "page": {"margins": {"inner": "40mm"}}, "mazes": tiny(2)}
    built = build(job | {"style": {"start": "fox", "art": "color"}})
    first, second = (maze["puzzle"] for maze in built.mazes)
    page = built.document()[first["page"] - 1]
    assert page.get_size() == pytest.approx((595.3, 841.9), abs=0.1)
    assert first["box"][0] == pytest.approx(second["box"][0], abs=1)
    red, _, blue, *_ = page.render().to_pil().split()
    assert red.tobytes() != blue.tobytes()


@pytest.mark.parametrize("keys", [{}, {"theme": "farm", "mazes": {"age": 5}}], ids=str)
def test_the_usual_notice_of_a_download_stands_on_its_title_page(build, keys):
    built = build(PACK | keys)
    assert [page for page in range(1, built.pages + 1) if "© Me" in built.text(page)] == [2]


def test_a_download_keeps_a_page_for_your_own_terms(build):
    built = build(PACK | {"book": {"printer": "download", "copyright": "For one classroom"}})
    assert "For one classroom" in built.text(3)
    assert "©" not in built.text(2)


def test_a_download_refuses_what_needs_blank_pages(build):
    assert "remove book.booklet" in refusal(build, {"book": {"printer": "download", "booklet": True}})


@pytest.mark.parametrize("keys", [PACK, {"mazes": tiny(2), "answers": "next"}], ids=["book", "sheets"])
def test_a_preview_draws_no_key(command, monkeypatch, keys):
    drawn, lay_out = [], Pages.lay_out

    def watched(*arguments):
        laid_out = lay_out(*arguments)
        drawn.extend(laid_out.mazes)
        return laid_out

    monkeypatch.setattr(Pages, "lay_out", watched)
    Path("job.yaml").write_text(yaml.safe_dump(keys))
    assert command("preview", "job.yaml").exit_code == 0
    assert {"job-cover.png", "job-all.png"} < {path.name for path in Path("job-preview").glob("*.png")}
    assert drawn
    assert not any(maze.solved for maze in drawn)


def test_a_preview_covers_a_matrix_and_keeps_what_is_not_its_own(command):
    Path("job.yaml").write_text(yaml.safe_dump({"mazes": tiny(), "matrix": {"page.size": ["a4", "a5"]}}))
    Path("job-preview").mkdir()
    Path("job-preview/job-a4-cover.png").write_text("mine")
    assert command("preview", "job.yaml").exit_code == 0
    assert Path("job-preview/job-a4-cover-kept.png").read_text() == "mine"
    assert len(list(Path("job-preview").glob("job-a[45]-all.png"))) == 2
