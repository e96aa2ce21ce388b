import numpy as np
import pytest
import shapely
from PIL import Image

from printmaze.building.edition import edition_of
from printmaze.errors import JobError
from printmaze.graphics.marks import Group, Ink, Role, Text, flattened
from printmaze.job.load import load
from printmaze.job.model import Cover
from printmaze.layout.book.cover import CoverPage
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


@pytest.mark.parametrize(("count", "badge"), [(1, []), (12, ["12 Mazes"])])
def test_a_badge_counts_the_mazes_if_there_are_many(cover, count, badge):
    assert cover("home", 2 * count, words={"title": "T"}).lines == ["T", *badge, "T"]


@pytest.mark.parametrize(("count", "noun"), [(10, "plural"), (11, "singular"), (30, "singular")])
def test_an_arabic_badge_agrees_with_its_number(cover, count, noun):
    words = {"title": "T", "language": "ar", "words": {"maze": "singular", "mazes": "plural"}}
    assert cover("home", 2 * count, words=words).lines[1] == f"{count} {noun}"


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


def young(**keys):
    mazes = {"count": 12, "age": {"from": 4, "to": 6}}
    return {"theme": "dinosaurs", "mazes": mazes, "book": {"printer": "kdp", "cover": keys or True}} | WORDS


def cover_of(job, tmp_path):
    [task] = load(job | {"seed": 1}, tmp_path / "book.pdf")
    edition = edition_of(task)
    return CoverPage(edition.plan, task.job.book.cover or Cover(), edition.puzzles.__getitem__)


def texts(page):
    return " ".join(mark.line.text for mark in flattened(page.marks) if isinstance(mark, Text))


@pytest.mark.parametrize(
    ("keys", "audience"),
    [
        ({"mazes": {"age": 4}}, "YOUNG"),
        ({"mazes": {"age": 10}}, "OLDER"),
        ({"mazes": {"difficulty": "hard"}}, "ADULT"),
        ({"mazes": {"difficulty": "beginner", "age": 70}}, "ADULT"),
        ({"theme": "large-print"}, "LARGE_PRINT"),
    ],
)
def test_the_front_suits_its_reader_and_stands_alone(tmp_path, keys, audience):
    cover = cover_of({"book": {"printer": "kdp"}, "page": {"size": "6x9in"}} | WORDS | keys, tmp_path)
    page = cover.front_page()
    assert cover.look.audience.name == audience
    assert (page.width, page.height, page.bleed) == (6 * INCH, 9 * INCH, (0, 0, 0, 0))
    words = [mark for mark in flattened(page.marks) if isinstance(mark, Text)]
    assert all(0 < mark.at.real < page.width for mark in words)
    title = min(mark.size for mark in words if mark.line.text in "Twisty Ways")
    assert title * 120 / page.width > 14, "pixels, in a shop's thumbnail"


@pytest.mark.parametrize(
    ("keys", "shown", "hidden"),
    [
        ({}, ["Ages 4-6", "12 Mazes"], []),
        ({"badge": "By {author}"}, ["By Émile Grey", "12 Mazes"], ["Ages 4-6"]),
        ({"badge": "none"}, [], ["Ages 4-6", "12 Mazes"]),
        ({"blurb": "{title}: {subtitle}"}, ["Twisty Ways: Ages 6 to 10"], []),
    ],
)
def test_badges_and_placeholders(tmp_path, keys, shown, hidden):
    words = texts(cover_of(young(**keys), tmp_path).page())
    assert [text for text in shown + hidden if text in words] == shown


def test_the_cast_is_in_colour_though_the_ink_is_black(tmp_path):
    marks = flattened(cover_of(young(), tmp_path).front_page().marks)
    assert len({mark.color for mark in marks if not mark.color.is_grey}) > 20


def hull(marks):
    inks = [mark for mark in flattened(marks) if isinstance(mark, Ink)]
    points = np.concatenate([ink.at + ink.scale * ink.path.points for ink in inks])
    return shapely.multipoints(np.column_stack([points.real, points.imag])).convex_hull


def assert_maze_is_in_view(front):
    """Of a children's cover, whose maze is on a tilted card."""
    [place] = [n for n, mark in enumerate(front.marks) if isinstance(mark, Group) and mark.scale.imag]
    _, card, *maze = flattened([front.marks[place]])
    maze = hull(mark for mark in maze if mark.role is not Role.GROUND)
    assert hull([card]).contains(maze), "it runs off its card"
    for mark in flattened(front.marks[place + 1 :]):
        assert isinstance(mark, Text) or not hull([mark]).intersects(maze), "something lies over it"


@pytest.mark.parametrize(
    "keys",
    [
        {},
        {"page": {"size": "8.25x6in"}, "language": "he"},
        {"theme": None, "mazes": {"age": 3}, "subtitle": "", "page": {"size": "a5"}},
        {"theme": None, "mazes": {"age": 8, "trail": "sums"}},
    ],
    ids=["cast", "wide", "pencil", "quiz"],
)
def test_the_maze_on_the_front_can_be_solved(tmp_path, keys):
    job = {key: value for key, value in (young() | keys).items() if value}
    assert_maze_is_in_view(cover_of(job, tmp_path).front_page())


@pytest.mark.parametrize(("volume", "shown"), [(2, "Book 2"), ("Winter", "Winter")])
def test_the_volume_is_on_front_and_spine(cover, volume, shown):
    page = cover(pages=80, words=WORDS | {"volume": volume}, spine="0.4in")
    assert shown in words_in(page, panels(page, 6)[1])
    assert [shown in label.text for label in page.labels if label.turned] == [True]


def test_the_back_of_a_themed_book_shows_each_manner_of_maze(tmp_path):
    mazes = {"count": 18, "age": {"from": 4, "to": 7}}
    cover = cover_of({"seed": 1, "theme": "ocean", "book": {"cover": True}, "mazes": mazes}, tmp_path)
    paths = {mark.path for mark in flattened(cover.page().marks) if isinstance(mark, Ink)}
    shown = [spec for spec in cover.plan.specs if cover.puzzle_of(spec).figure.walls[0].path in paths]
    assert any(spec.design.recipe.shape for spec in shown)
    assert any(spec.style.walls == "rounded" and not spec.design.recipe.shape for spec in shown)


def test_the_back_shows_the_samples_asked_for_and_no_answer_of_the_book(tmp_path):
    cover = cover_of(young(samples=[3, 7]), tmp_path)
    paths = {mark.path for mark in flattened(cover.page().marks) if isinstance(mark, Ink)}
    figures = {spec.number: cover.puzzle_of(spec).figure for spec in cover.plan.specs}
    assert [number for number, figure in figures.items() if figure.walls[0].path in paths] == [3, 7]
    assert not any(figure.answer in paths for figure in figures.values())


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({"samples": [13]}, "no maze 13 .* from 1 to 12"),
        ({"samples": [1, 2, 3, 4, 5, 6, 7]}, "at most 6"),
        ({"text": False}, "add image or wrap"),
        ({"wrap": "art.png", "spine": "0.25in"}, "make it 5250x3375 pixels"),
        ({"wrap": "art.png", "image": "art.png"}, "remove one"),
    ],
)
def test_what_cannot_be_done_gets_a_message(tmp_path, monkeypatch, keys, message):
    monkeypatch.chdir(tmp_path)
    Image.new("RGB", (100, 100)).save("art.png")
    with pytest.raises(JobError, match=message):
        cover_of(young(**keys), tmp_path).page()


def test_finished_art_is_left_alone(cover, tmp_path):
    Image.new("RGB", (2550, 1875), "red").save(tmp_path / "art.jpg")
    page = cover(size="4x6in", image="art.jpg", text=False)
    assert not words_in(page, panels(page, 4)[1])
    assert page.pixels(box=panels(page, 4)[1].grown(-1), color=True)[..., 1].max() < 10

    page = cover(size="4x6in", wrap="art.jpg", text=False, spine="0.25in", blurb=SENTENCE)
    [image] = page.images
    assert image.box == pytest.approx((0, 0, page.width, page.height), abs=0.01)
    assert not page.labels
    barcode = (2 * INCH + 6) * (1.2 * INCH + 6) / (page.width * page.height)
    assert (page.pixels(color=True)[..., 1] > 128).mean() == pytest.approx(barcode, abs=0.003)


def test_a_wrap_needs_300_dpi(cover, tmp_path):
    Image.new("RGB", (1275, 938), "red").save(tmp_path / "art.jpg")
    with pytest.raises(JobError, match="2550x1875 pixels"):
        cover(size="4x6in", wrap="art.jpg", spine="0.25in")


def test_a_long_subtitle_fits_a_small_cover(tmp_path):
    job = young() | {"page": {"size": "4x6in"}, "subtitle": "word " * 40}
    assert texts(cover_of(job, tmp_path).front_page()).count("word") == 40


@pytest.mark.parametrize(("stock", "in_color"), [("white", False), ("color", True)])
def test_the_samples_are_in_colour_only_if_the_pages_are(tmp_path, stock, in_color):
    job = {"seed": 1, "title": "Sea", "theme": "ocean", "mazes": {"count": 24, "age": 4}}
    cover = cover_of(job | {"book": {"printer": "kdp", "stock": stock, "cover": {"samples": [2]}}}, tmp_path)
    walls = cover.puzzle_of(cover.plan.specs[1]).figure.walls[0].path
    parts = ([ink for ink in flattened([mark]) if isinstance(ink, Ink)] for mark in cover.page().marks)
    [card] = [inks for inks in parts if any(ink.path is walls for ink in inks)]
    assert any(not ink.color.is_grey for ink in card[2:]) == in_color, "after the card's edge and paper"
