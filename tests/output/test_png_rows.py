import io
import zlib

import numpy as np
import pytest
from PIL import Image

from printmaze.output.png_rows import png_file


@pytest.mark.parametrize("channels", [(), (3,)])
@pytest.mark.parametrize("seed", range(20))
def test_a_png_holds_its_pixels_however_rows_repeat(seed, channels):
    rng = np.random.default_rng(seed)
    rows = rng.integers(0, 256, (rng.choice([1, 9, 300]), rng.choice([1, 7, 400]), *channels), np.uint8)
    pixels = rows.repeat(rng.choice([1, 1, 2, 8, 9, 129, 140], len(rows)) if seed % 4 else 1, axis=0)
    png = png_file(pixels, 300)
    Image.open(io.BytesIO(png)).verify()
    zlib.decompress(png[png.index(b"IDAT") + 4 : -16])  # which checks the stream's end and its checksum
    image = Image.open(io.BytesIO(png))
    assert np.array_equal(image, pixels)
    assert image.info["dpi"] == pytest.approx((300, 300), abs=0.01)
