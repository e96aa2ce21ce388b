import numpy as np
import pytest
from PIL import Image

from tests.layout.jobs import INCH, LONG_TITLE, SENTENCE, assert_apart, tiny
from tests.measure import Box, opened

BLEED = 9
WORDS = {"title": "Twisty Ways", "subtitle": "Ages 6 to 10", "author": "Émile Grey"}


@pytest.fixture
def cover(build):
    def cover(printer="kdp", pages=32, size="6x9in", stock="white", words=WORDS, **keys):
        book = {"printer": printer, "stock": stock, "front": [], "blank_backs": True, "cover": keys or True}
        job = {"book": book, "page": {"size": size}, "answers": "none", "mazes": tiny(pages // 2)}
        built = build(job | words)
        assert built.pages == pages
        [page] = opened(built, "cover").pages
        return page

    return cover


def panels(page, width):
    """The left and right panels and the spine, as trimmed."""
    left = Box(BLEED, BLEED, BLEED + width * INCH, page.height - BLEED)
    right = left._replace(left=page.width - left.right, right=page.width - BLEED)
    return left, right, left._replace(left=left.right, right=right.left)


def words_in(page, box):
    return " ".join(label.text for label in page.labels if box.holds(label.box))


@pytest.mark.parametrize(
    ("book", "keys", "inches"),
    [
        (("kdp", 120, "8.5x11in"), {}, (17.520, 11.250)),
        (("kdp", 200, "6x9in"), {}, (12.700, 9.250)),
        (("kdp", 40, "6x9in", "cream"), {}, (12.350, 9.250)),
        (("kdp", 40, "6x9in", "color"), {}, (12.344, 9.250)),
        (("kdp", 72, "6x9in", "standard-color"), {}, (12.412, 9.250)),
        (("lulu", 210, "6x9in"), {}, (12.783, 9.250)),  # 920 x 666pt
        (("ingramspark", 40, "6x9in"), {"spine": "0.27in"}, (12.520, 9.250)),
        (("home", 4, "6x9in"), {}, (12, 9)),
    ],
)
def test_the_size_follows_pages_and_stock(cover, book, keys, inches):
    page = cover(*book, **keys)
    assert (page.width / INCH, page.height / INCH) == pytest.approx(inches, abs=0.0006)


@pytest.mark.parametrize(
    ("printer", "size", "inset", "language", "title", "blurb"),
    [
        ("kdp", "8.5x11in", 0.25, "en", "Twisty Ways", SENTENCE * 3),
        ("kdp", "4x6in", 0.25, "de", LONG_TITLE, SENTENCE * 12),
        ("kdp", "8.25x6in", 0.25, "en", LONG_TITLE, SENTENCE * 20),
        ("lulu", "6x9in", 0.5, "en", LONG_TITLE, SENTENCE * 35),
        ("lulu", "9x7in", 0.5, "ar", "Twisty Ways", SENTENCE),
        ("kdp", "6x9in", 0.25, "he", "Twisty Ways", SENTENCE),
    ],
    ids=lambda value: str(value)[:8],
)
def test_words_keep_inside_the_trim_and_the_barcode_is_clear(
    cover, printer, size, inset, language, title, blurb
):
    page = cover(printer, size=size, words=WORDS | {"title": title, "language": language}, blurb=blurb)
    left, right, _ = panels(page, float(size.split("x")[0]))
    back, front = (right, left) if language in ("he", "ar") else (left, right)
    for text in (title, "Ages 6 to 10", "Émile Grey"):
        assert text in words_in(page, front)
    assert blurb.strip() in words_in(page, back)
    for character in page.characters:
        assert any(panel.grown(-inset * INCH).holds(character.box) for panel in (back, front))
    assert_apart(page)
    width, height = (3.622 * INCH, 1.26 * INCH) if printer == "lulu" else (2 * INCH, 1.2 * INCH)
    within = back.grown(-inset * INCH)
    x = within.right - width if back is left else within.left
    assert page.pixels(box=Box(x, within.bottom, x + width, within.bottom + height)).min() == 255
    assert page.smallest_type >= 7
    assert page.thinnest_stroke >= 0.75
    assert all(page.fonts.values())
    assert not page.transparent
    assert page.margins(0.5) == pytest.approx((0, 0, 0, 0), abs=0.01), "the colour runs off every edge"


@pytest.mark.parametrize(
    ("printer", "pages", "spine", "title", "clear", "text"),
    [
        ("kdp", 78, "0.5in", "Twisty", 0.0625, None),
        ("kdp", 80, "0.5in", "Twisty", 0.0625, "Twisty   ·   Émile Grey"),
        ("kdp", 80, "0.18in", "Twisty", 0.0625, None),  # 7pt does not fit
        ("kdp", 80, "0.3in", LONG_TITLE[:170], 0.0625, LONG_TITLE[:170]),
        ("ingramspark", 46, "0.3in", "Twisty", 0.0625, None),
        ("ingramspark", 48, "0.3in", "Ångström", 0.0625, "Ångström   ·   Émile Grey"),
        ("lulu", 80, "0.5in", "Twisty", 0.125, None),
        ("lulu", 82, "0.5in", "Twisty", 0.125, "Twisty   ·   Émile Grey"),
    ],
    ids=lambda value: str(value)[:8],
)
def test_spine_text_only_where_allowed(cover, printer, pages, spine, title, clear, text):
    page = cover(printer, pages, words=WORDS | {"title": title}, spine=spine)
    assert [label.text for label in page.labels if label.turned] == ([text] if text else [])
    assert page.smallest_type >= 7
    spine = panels(page, 6)[2]
    for character in page.characters:
        assert spine.grown(-clear * INCH).holds(character.box) or not spine.meets(character.box)


def luminance(color):
    channels = np.resize(color, 3)
    return np.where(channels < 0.04, channels / 12.92, ((channels + 0.055) / 1.055) ** 2.4) @ [
        0.2126,
        0.7152,
        0.0722,
    ]


@pytest.mark.parametrize(
    "color", ["white", "yellow", "orange", "red", "#30a060", "#999999", "deepskyblue", "black"]
)
def test_lettering_can_be_read_on_any_colour(cover, color):
    page = cover("home", 2, color=color, blurb=SENTENCE)
    for label in page.labels:
        dark, light = sorted((luminance(page.fills[0]), luminance(label.color)))
        assert (light + 0.05) / (dark + 0.05) >= 3, label


@pytest.mark.parametrize(("count", "badge"), [(1, []), (12, ["12", "Mazes"])])
def test_a_badge_counts_the_mazes_if_there_are_many(cover, count, badge):
    assert cover("home", 2 * count, words={"title": "T"}).lines == [*badge, "T", "T"]


@pytest.mark.parametrize(("count", "noun"), [(10, "plural"), (11, "singular"), (30, "singular")])
def test_an_arabic_badge_agrees_with_its_number(cover, count, noun):
    words = {"title": "T", "language": "ar", "words": {"maze": "singular", "mazes": "plural"}}
    assert cover("home", 2 * count, words=words).lines[:2] == [str(count), noun]


@pytest.mark.parametrize(("language", "words"), [("en", WORDS), ("he", WORDS), ("en", {})])
def test_an_image_fills_the_front_undistorted(cover, tmp_path, language, words):
    art = Image.new("RGB", (2600, 1900), "red")
    art.paste("lime", (1200, 850, 1400, 1050))
    art.save(tmp_path / "art.jpg")
    page = cover(size="4x6in", words=words | {"language": language}, image="art.jpg")
    front = panels(page, 4)[language == "en"]
    [image] = page.images
    across = (front.left, page.width) if language == "en" else (0, front.right)
    assert image.box == pytest.approx((across[0], 0, across[1], page.height), abs=0.01)
    pixels = page.pixels(box=image.box.grown(-1), color=True)
    rows, columns = np.nonzero((pixels[..., 1] > 200) & (pixels[..., 0] < 60))
    assert np.ptp(rows) == pytest.approx(np.ptp(columns), abs=2)
    assert words_in(page, front) == " ".join(words.values())
