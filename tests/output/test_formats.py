from xml.etree import ElementTree

import numpy as np
import pytest
import yaml
from PIL import Image
from scipy import ndimage

from printmaze import JobError
from tests.layout.jobs import INCH, box_of, shapes_of, tiny
from tests.measure import opened
from tests.output.svgs import SVG, painted

RICH = {
    "seed": 1,
    "title": "Città מבוך متاهة 🐭",
    "book": {"cover": True},
    "style": {"start": "mouse", "walls": ["rounded", "tubes"]},
    "sections": [tiny(2, title="One", grid=["circular", "hex"]), tiny(title="Two", trail="sums")],
}


def contents(built):
    return [path.read_bytes() for path in built.result.files]


def test_the_same_bytes_in_a_fresh_process_and_after_other_documents(build, process, tmp_path):
    first = build(yaml.safe_dump(RICH))
    build(RICH | {"title": "Other glyphs: xyz אבג", "seed": 2})
    assert contents(build(yaml.safe_dump(RICH))) == contents(first)
    assert process("build", "job.yaml", "-o", "fresh").returncode == 0
    for name in ("job.pdf", "job-cover.pdf"):
        assert (tmp_path / "fresh" / name).read_bytes() == first.path.with_name(name).read_bytes()


@pytest.mark.parametrize("part", ["", "cover"])
def test_a_pdf_is_sound_and_all_vector(build, part):
    pdf = opened(build(RICH), part)
    assert pdf.problems == []
    assert pdf.metadata == {"Title": RICH["title"]}
    assert all(all(page.fonts.values()) and not page.images for page in pdf.pages)


def test_each_maze_and_key_has_its_own_file(build):
    files = build("first_number: 17\nmazes: {count: 2, size: 5}", format="svg").result.files
    assert [file.name for file in files[:4]] == [
        "job-017.svg",
        "job-017-answer.svg",
        "job-018.svg",
        "job-018-answer.svg",
    ]
    assert len(build({"mazes": tiny(2), "answers": "none"}, format="png").manifest["files"]) == 2


@pytest.mark.parametrize("text", ["Q&A", "0 <b> 9", '"/><script>', "(a\\b)", "{0.__class__}", "מבוך"])
def test_svg_text_is_escaped_and_needs_no_font(build, text):
    built = build({"mazes": tiny(), "style": {"start": "word"}, "words": {"start": text}}, format="svg")
    root = ElementTree.parse(built.path).getroot()
    assert {element.tag for element in root.iter()} == {SVG + "svg", SVG + "rect", SVG + "path"}
    [word] = [element for element in root if element.get("aria-label")]
    assert word.get("aria-label") == text
    assert word.get("d")


def test_an_svg_holds_its_images(build, tmp_path):
    Image.new("RGB", (9, 9), "blue").save(tmp_path / "me.jpg")
    built = build({"mazes": tiny(), "style": {"start": "me.jpg"}}, format="svg")
    image = ElementTree.parse(built.path).find(SVG + "image")
    assert image.get("{http://www.w3.org/1999/xlink}href").startswith("data:image/png;base64,")


@pytest.mark.parametrize(
    ("mazes", "style"),
    [
        (tiny(trail={"spell": "abc"}), {"start": "word", "finish": "cheese", "solution": "dashed"}),
        (tiny(grid="circular", size=3), {"walls": "rounded", "wall_color": "navy"}),
        (tiny(weave="20%", ends="left-right"), {}),
    ],
)
def test_svg_and_png_are_the_puzzle_at_its_printed_size(build, mazes, style):
    job = {"mazes": mazes, "style": style, "page": {"size": "4x6in"}}
    pdf, svg, png = (build(job, format=format) for format in ("pdf", "svg", "png"))
    assert shapes_of(pdf) == shapes_of(svg) == shapes_of(png)
    assert box_of(png.mazes[0]["puzzle"]).width == pytest.approx(
        box_of(pdf.mazes[0]["puzzle"]).width, rel=0.1
    )
    for vector, raster in zip(svg.result.files[:2], png.result.files[:2], strict=True):
        image = Image.open(raster)
        assert image.info["dpi"] == pytest.approx((300, 300), abs=0.01)
        width = float(ElementTree.parse(vector).getroot().get("width").removesuffix("pt"))
        assert image.width == pytest.approx(width / INCH * 300, abs=1.1)
        greys = np.array(image.convert("L")).astype(int)
        assert greys[[0, -1]].min() == greys[:, [0, -1]].min() == 255, "nothing is cut off"
        assert not ndimage.binary_erosion(
            abs(greys - np.array(painted(vector.read_bytes(), 300 / 72).convert("L").resize(image.size))) > 60
        ).any()


def test_a_png_of_too_many_pixels_is_refused(build):
    with pytest.raises(JobError, match="at most 250 megapixels; use SVG"):
        build({"page": {"size": "200x200in"}, "mazes": {"size": "5x5"}}, format="png")
