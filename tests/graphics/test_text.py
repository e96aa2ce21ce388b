import re
import unicodedata
from pathlib import Path

import pytest
from scipy import ndimage

from printmaze.graphics.fonts import FALLBACK
from printmaze.graphics.text import letters, typeface
from tests.layout.jobs import LONG_TITLE, assert_apart, assert_inside, refusal, tiny
from tests.measure import opened
from tests.pdfs import MM

# Made for these tests, with CFF outlines: A, B and 迷 are blocks 0.8em wide and 0.7, 0.35 and 0.5em high.
BLOCKS = Path(__file__).with_name("blocks.otf")


@pytest.fixture
def titled(build):
    return lambda title, **style: opened(build({"title": title, "mazes": tiny(), "style": style})).page(1)


def glyphs(text):
    return [glyph for run in typeface().line(text).runs for glyph in run.glyphs]


@pytest.mark.parametrize(
    "text",
    [
        "Q&A",
        "0 <b> 9",
        "(a\\b)",
        "{0.__class__}",
        "100%s",
        "Perché città",
        "Příliš",
        "Λαβύρινθος",
        "Лабиринт",
        "Go 🐭",
        "fifl",
    ],
)
def test_text_prints_as_typed(titled, text):
    page = titled(text)
    assert page.lines[0] == page.pdf.metadata["Title"] == text
    assert page.pdf.rendered[0].get_textpage().get_text_range().startswith(text)
    assert all(glyph.number for glyph in glyphs(text))
    assert all(page.fonts.values())


def test_decomposed_accents_look_the_same_as_composed(titled):
    one, other = (titled(unicodedata.normalize(form, "Perché città Příliš")) for form in ("NFC", "NFD"))
    assert (one.pixels() == other.pixels()).all()


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("מבוך 12 (קל) Maze", "Maze (לק) 12 ךובמ"),
        ("Maze (קל) 12", "Maze (לק) 12"),
        ("متاهة سهلة", "ةلهس ةهاتم"),
        ("מבוך!", "!ךובמ"),
    ],
)
def test_mixed_directions_from_left_to_right(titled, text, shown):
    assert titled(text).lines[0] == shown


def test_a_wrapped_hebrew_title_starts_on_its_first_line(titled):
    lines = titled("ראשון " + "מילה " * 12 + "אחרון").lines
    assert lines[0].endswith("ןושאר")
    assert lines[1].startswith("ןורחא")


def test_vowel_points_sit_under_their_own_letter(titled):
    page = titled("בָאב")
    title = page.labels[0].box
    below = page.pixels(4, title._replace(bottom=title.bottom - 8, top=title.bottom - 1)) < 128
    columns = below.any(0).nonzero()[0] / below.shape[1]
    assert 0.66 < columns.min() < columns.max() < 1
    assert title.width == pytest.approx(titled("באב").labels[0].box.width, abs=0.3)


def test_pointed_hebrew_can_be_copied(titled):
    assert sorted(titled("בָ שָׁ דָ").lines[0]) == sorted("בָ שָׁ דָ")


def test_arabic_letters_join(titled):
    page = titled("سهل")
    assert ndimage.label(page.pixels(4, page.labels[0].box.grown(6)) < 128)[1] == 1


@pytest.mark.parametrize(
    "parts",
    [
        [],
        ["é", "a"],
        ["e\u0301", "a"],
        ["שָׁ", "ל"],
        ["👩\u200d🚀", "👍🏽", "🇮🇹", "🇫🇷", "❤\ufe0f"],
        ["น้ำ", "ดื่", "ม"],
        ["न", "म", "स्ते"],
        ["क्ष", "त्रि", "य"],
    ],
)
def test_letters_keep_their_marks(parts):
    assert letters("".join(parts)) == parts


@pytest.mark.parametrize("job", [{"title": "a迷"}, {"roster": ["迷"]}, {"book": {"cover": {"blurb": "迷"}}}])
def test_a_character_that_no_font_has_is_named(build, job):
    assert re.search(r"'迷' \(U\+8FF7.*style.font", refusal(build, job | {"mazes": tiny()}))


@pytest.mark.parametrize("title", [LONG_TITLE, "W" * 200], ids=["words", "one word"])
def test_a_long_title_is_whole_and_inside_the_margins(titled, title):
    page = titled(title)
    assert title.replace(" ", "") in page.text.replace(" ", "")
    assert page.smallest_type >= 7
    assert_inside(page, 15 * MM)
    assert_apart(page)


def test_a_truetype_font_of_ones_own(titled):
    assert titled("Hello", font=str(FALLBACK)).fonts == {"DejaVuSans": True}


def test_a_cff_font_is_drawn_and_the_bundled_ones_fill_its_gaps(titled):
    page = titled("B 迷 A", font=str(BLOCKS))
    assert page.fonts["Blocks"]
    assert {"B 迷 A", "Maze 1"} <= set(page.lines)
    blocks = ndimage.find_objects(ndimage.label(page.pixels(4, page.labels[0].box.grown(2)) < 128)[0])
    heights = [
        (rows.stop - rows.start) / 4 / 20 for rows, _ in sorted(blocks, key=lambda block: block[1].start)
    ]
    assert heights == pytest.approx([0.35, 0.5, 0.7], abs=0.02)


def test_a_file_that_is_no_font_is_refused(build, tmp_path):
    (tmp_path / "font.ttf").write_text("hello")
    assert "use a .ttf or .otf file" in refusal(build, {"style": {"font": "font.ttf"}})
