import re
import unicodedata
from pathlib import Path

import pikepdf
import pytest
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTCollection, TTFont
from fontTools.ttLib.tables.DefaultTable import DefaultTable
from fontTools.ttLib.tables.TupleVariation import TupleVariation
from scipy import ndimage

from printmaze.command.catalog import entries
from printmaze.graphics import installed_fonts
from printmaze.graphics.fonts import BUNDLED, FALLBACK
from printmaze.graphics.text import _typeface, letters, typeface
from tests.layout.jobs import LONG_TITLE, assert_apart, assert_inside, refusal, tiny
from tests.measure import opened
from tests.pdfs import MM

# Made for these tests, with CFF outlines: A, B and 迷 are blocks 0.8em wide and 0.7, 0.35 and 0.5em high.
BLOCKS = Path(__file__).with_name("blocks.otf")


@pytest.fixture
def titled(build):
    return lambda title, **style: opened(build({"title": title, "mazes": tiny(), "style": style})).page(1)


@pytest.fixture
def install(monkeypatch, tmp_path):
    """Makes the given fonts the only ones on this computer."""

    def forget():
        installed_fonts.installed.cache_clear()
        _typeface.cache_clear()

    def install(*fonts):
        paths = [tmp_path / f"installed-{number}.ttf" for number in range(len(fonts))]
        for font, path in zip(fonts, paths, strict=True):
            font.save(path)
        monkeypatch.setattr(
            "find_system_fonts_filename.get_system_fonts_filename", lambda: set(map(str, paths))
        )
        forget()

    yield install
    forget()


def bars(family, text="迷", style="Regular", weight=400, rights=0, variable=False, bitmaps=False):
    """A font whose characters are one bar: as many thousandths of an em wide as its weight, if variable."""
    pen = TTGlyphPen(None)
    pen.moveTo((0, 0))
    for corner in ((0, 700), (100, 700), (100, 0)):
        pen.lineTo(corner)
    pen.closePath()
    builder = FontBuilder(1000)
    builder.setupGlyphOrder([".notdef", "bar"])
    builder.setupCharacterMap(dict.fromkeys(map(ord, text), "bar"))
    builder.setupGlyf({".notdef": TTGlyphPen(None).glyph(), "bar": pen.glyph()})
    builder.setupHorizontalMetrics({".notdef": (1000, 0), "bar": (1000, 0)})
    builder.setupHorizontalHeader(ascent=800, descent=-200)
    builder.setupNameTable({"familyName": family, "styleName": style, "psName": f"{family}-{style}"})
    builder.setupOS2(usWeightClass=weight, fsType=rights)
    builder.setupPost()
    if variable:
        builder.setupFvar([("wght", 100, 100, 900, "Weight")], [])
        moves = [(0, 0), (0, 0), (800, 0), (800, 0), *[(0, 0)] * 4]
        builder.setupGvar({"bar": [TupleVariation({"wght": (0, 1, 1)}, moves)]})
    if bitmaps:
        builder.font["CBDT"] = DefaultTable("CBDT")
        builder.font["CBDT"].data = bytes(4)
    return builder.font


def copied(page):
    return page.pdf.rendered[0].get_textpage().get_text_range()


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
def test_a_character_that_no_font_has_is_named(build, job, install):
    install()
    assert re.search(r"'迷' \(U\+8FF7.*, in '.*迷.*style.font", refusal(build, job | {"mazes": tiny()}))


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
    assert "B 迷 A" in page.lines
    blocks = ndimage.find_objects(ndimage.label(page.pixels(4, page.labels[0].box.grown(2)) < 128)[0])
    heights = [
        (rows.stop - rows.start) / 4 / 20 for rows, _ in sorted(blocks, key=lambda block: block[1].start)
    ]
    assert heights == pytest.approx([0.35, 0.5, 0.7], abs=0.02)


def test_a_file_that_is_no_font_is_refused(build, tmp_path):
    (tmp_path / "font.ttf").write_text("hello")
    assert "use a .ttf or .otf file" in refusal(build, {"style": {"font": "font.ttf"}})


@pytest.mark.parametrize(
    "text",
    [
        "Nguyễn Văn Lê",
        "Ọláyẹ́mí Adé",
        "प्रिया शर्मा",
        "क्षितिज कीर्ति",
        "สมชาย น้ำใจ ดื่ม",
        "Անի Հակոբյան",
        "سلام علاء لأن",
        "علی\u200cرضا",
    ],
)
def test_names_need_no_installed_font_and_copy_as_typed(titled, install, text):
    install()
    assert copied(titled(text)).startswith(text + "\r\n")


def test_characters_that_share_a_glyph_copy_as_typed(titled, install):
    install(bars("Bars", "迷路王明"))
    assert titled("迷路王明迷").lines[0] == "迷路王明迷"


@pytest.mark.parametrize("bold", [False, True])
def test_a_name_is_in_one_typeface_even_when_wrapped(bold):
    for width in (99, 3):
        lines = typeface(bold=bold).wrap("Phạm Đức Hiếu", width)
        assert len({run.font for line in lines for run in line.runs}) == 1


def test_a_joiner_or_skin_tone_stays_with_its_letter_from_right_to_left():
    assert [glyph.number for glyph in glyphs("שלום 👍🏽")][:-5] == [glyph.number for glyph in glyphs("👍🏽")]
    apart = [glyph.number for glyph in glyphs("رضا") + glyphs("علی")]
    assert [glyph.number for glyph in glyphs("علی\u200cرضا")] == apart


def test_installed_fonts_are_not_looked_for_until_needed(titled, install, monkeypatch):
    install()
    monkeypatch.setattr(installed_fonts, "font_files", lambda: pytest.fail("looked for fonts"))
    assert titled("Zoë Ελένη 🐭 प्रिया", font="andika").fonts["Andika-Bold"]


def test_the_best_installed_font_that_may_be_printed_fills_a_gap(titled, install):
    collection = TTCollection()
    collection.fonts = [bars("Zed"), bars("Meiryo"), bars("Meiryo", style="Bold", weight=700)]
    unusable = bars("Noto Sans SC", rights=2), bars("PingFang SC", bitmaps=True)
    install(bars("Abc"), *unusable, collection)
    assert {name for name in titled("迷").fonts if "Rubik" not in name} == {"Meiryo-Bold"}
    assert [name for name, about in entries("fonts") if about == "installed"] == ["Abc", "Meiryo", "Zed"]


def test_kana_choose_a_japanese_font(titled, install):
    install(bars("Meiryo", "山さ"), bars("Microsoft YaHei", "山さ"))
    assert "Meiryo-Regular" in titled("山さ").fonts
    assert "MicrosoftYaHei-Regular" in titled("山").fonts


@pytest.mark.parametrize("name", [name for name in BUNDLED if name != "DejaVu Sans"])
def test_a_bundled_font_by_name_has_its_bold(titled, name):
    fonts = titled("Hello", font=name.lower()).fonts
    assert len(fonts) == 2
    assert all(font.startswith(name.replace(" ", "")) for font in fonts)


def test_an_installed_font_by_name(build, titled, install):
    install(bars("My Bars", "I"), bars("My Bars", "I", "Bold", 700))
    assert "MyBars-Bold" in titled("I", font="my bars").fonts
    assert "did you mean My Bars?" in refusal(build, {"style": {"font": "My Barz"}})
    assert "printmaze list fonts" in refusal(build, {"style": {"font": "Qwxz"}})


def test_a_variable_font_is_regular_or_bold_whatever_its_default(titled, tmp_path):
    path = tmp_path / "thin.ttf"
    bars("Thin", "I", variable=True).save(path)
    for bold, width in ((False, 0.4), (True, 0.7)):
        assert typeface(path, bold).line("I").outline()[0].real.max() == pytest.approx(width, abs=0.01)
    page = titled("I", font=str(path))
    inked = (page.pixels(4, page.labels[0].box.grown(2)) < 128).any(0).sum()
    assert inked / 4 / 20 == pytest.approx(0.7, abs=0.03)


@pytest.mark.parametrize(
    ("fault", "cause"),
    [
        ({"rights": 2}, "forbids embedding"),
        ({"rights": 0x200}, "forbids embedding"),
        ({"bitmaps": True}, "bitmap"),
    ],
)
def test_a_font_that_cannot_be_printed_is_refused_with_the_cause(build, tmp_path, fault, cause):
    bars("Bars", **fault).save(tmp_path / "font.ttf")
    assert cause in refusal(build, {"style": {"font": "font.ttf"}})


def test_the_font_box_is_the_fonts_own(build):
    head = TTFont(BUNDLED["Rubik"][0].bold.path)["head"]
    with pikepdf.open(build({"title": "Hello", "mazes": tiny()}).path) as pdf:
        described = [
            part for part in pdf.objects if isinstance(part, pikepdf.Dictionary) and "/FontBBox" in part
        ]
        boxes = [list(part.FontBBox) for part in described if "Bold" in str(part.FontName)]
    assert boxes == [[head.xMin, head.yMin, head.xMax, head.yMax]]
