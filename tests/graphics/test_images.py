"""Images as cameras and design programs save them, read back from the page."""

import struct
import zlib
from itertools import product
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

from printmaze import JobError
from tests.measure import opened

D50 = (0.9642, 1, 0.8249)


def xyz(*values):
    return b"XYZ \0\0\0\0" + struct.pack(">3i", *(round(value * 65536) for value in values))


def gamma(power):
    return b"curv" + struct.pack(">IIHH", 0, 1, round(power * 256), 0)


def profile(kind, tags):
    """The least ICC profile. `kind` is its class, its colour space and the space that it leads to."""
    tags = tags | {b"wtpt": xyz(*D50)}
    table, body, start = struct.pack(">I", len(tags)), b"", 132 + 12 * len(tags)
    for name, content in tags.items():
        table += name + struct.pack(">II", start + len(body), len(content))
        body += content
    header = struct.pack(">III", start + len(body), 0, 0x02100000) + kind + bytes(12) + b"acsp"
    return (header.ljust(68, b"\0") + xyz(*D50)[8:]).ljust(128, b"\0") + table + body


ADOBE_RGB = profile(
    b"mntrRGB XYZ ",
    {b"rXYZ": xyz(0.6097, 0.3111, 0.0195), b"gXYZ": xyz(0.2053, 0.6257, 0.0609)}
    | {b"bXYZ": xyz(0.1492, 0.0632, 0.7446)}
    | dict.fromkeys((b"rTRC", b"gTRC", b"bTRC"), gamma(2.2)),
)
LINEAR_GREY = profile(b"mntrGRAYXYZ ", {b"kTRC": gamma(1)})


def press():
    """Its cyan is Lab 55, -20, -30, and any other ink is black."""
    colors = {(0, 0, 0, 0): (255, 128, 128), (1, 0, 0, 0): (140, 108, 98)}
    corners = b"".join(bytes(colors.get(inks, (0, 128, 128))) for inks in product((0, 1), repeat=4))
    matrix, ramp = struct.pack(">9i", *(65536 * np.eye(3, dtype=int)).ravel()), bytes(range(256))
    table = b"mft1\0\0\0\0\4\3\2\0" + matrix + 4 * ramp + corners + 3 * ramp
    return profile(b"prtrCMYKLab ", {b"A2B0": table})


def write_png(name, side, depth, rows, **more):
    """In RGB, and of kinds that Pillow cannot write, or not quickly."""
    header = struct.pack(">2I5B", side, side, depth, 2, 0, 0, 0)
    content = b"\x89PNG\r\n\x1a\n"
    for kind, data in {"IHDR": header, **more, "IDAT": zlib.compress(rows), "IEND": b""}.items():
        chunk = kind.encode() + data
        content += len(data).to_bytes(4) + chunk + zlib.crc32(chunk).to_bytes(4)
    Path(name).write_bytes(content)


def printed(build, path):
    page = opened(build({"mazes": {"size": "3x3"}, "page": {"logo": str(path)}})).page(1)
    pixels = page.pixels(2, page.images[0].box, color=True)
    return pixels[len(pixels) // 2, pixels.shape[1] // 2].tolist()


@pytest.mark.parametrize(
    ("name", "mode", "color", "embedded", "wanted"),
    [
        ("a.jpg", "RGB", (200, 100, 50), ADOBE_RGB, (227, 100, 42)),
        ("a.png", "RGB", (200, 100, 50), ADOBE_RGB, (227, 100, 42)),
        ("a.png", "RGBA", (200, 100, 50, 0), ADOBE_RGB, (255, 255, 255)),
        ("a.jpg", "CMYK", (255, 0, 0, 0), press(), (36, 143, 183)),
        ("a.png", "L", 128, LINEAR_GREY, (188, 188, 188)),
        ("a.png", "RGB", (200, 100, 50), b"damaged", (200, 100, 50)),
        ("a.png", "RGB", (200, 100, 50), press(), (200, 100, 50)),
    ],
    ids=["adobe-jpeg", "adobe-png", "clear", "cmyk", "grey", "damaged", "other-channels"],
)
def test_colours_are_converted_by_the_profile(build, tmp_path, name, mode, color, embedded, wanted):
    Image.new(mode, (64, 64), color).save(name, icc_profile=embedded)
    assert printed(build, tmp_path / name) == pytest.approx(wanted, abs=5)


@pytest.mark.parametrize(("level", "clear", "wanted"), [(0, 0, 255), (9000, 9000, 255), (9001, 9000, 35)])
def test_a_transparent_grey_of_16_bits(build, tmp_path, level, clear, wanted):
    Image.fromarray(np.full((64, 64), level, np.uint16)).save("a.png", transparency=clear)
    assert printed(build, tmp_path / "a.png") == [wanted] * 3


@pytest.mark.parametrize("size", [(20000, 12), (12, 20000), (60000, 1)])
def test_a_very_thin_image_is_a_picture_but_no_shape(build, size):
    Image.new("RGB", size).save("a.png")
    for key in ("shape", "reveal"):
        with pytest.raises(JobError, match=r"a\.png is too thin to hold a maze"):
            build({"mazes": {key: "a.png"}})
    book = {"front": [{"image": "a.png"}], "cover": {"image": "a.png"}}
    pictures = {"style": {"start": "a.png"}, "page": {"logo": "a.png"}, "book": book}
    assert opened(build({"mazes": {"size": "3x3"}} | pictures)).page(1).images


@pytest.mark.parametrize("side", [7100, 14000])  # Pillow itself refuses the second
def test_an_image_of_too_many_pixels_is_refused(build, tmp_path, side):
    write_png("a.png", side, 8, b"")
    with pytest.raises(JobError, match=r"a\.png has more than 50 megapixels"):
        printed(build, tmp_path / "a.png")


def test_a_transparent_colour_of_16_bits(build, tmp_path):
    red = struct.pack(">3H", 60000, 300, 300)
    write_png("a.png", 64, 16, (b"\0" + red * 64) * 64, tRNS=red)
    assert printed(build, tmp_path / "a.png") == [255] * 3
