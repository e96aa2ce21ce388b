"""Users' PNG and JPEG files."""

import warnings
from io import BytesIO
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np

from printmaze.errors import JobError
from printmaze.graphics.assets import cached_until_changed

if TYPE_CHECKING:
    from PIL import Image

MOST_PIXELS = 50_000_000


class Bitmap:
    """An opaque image, in RGB."""

    def __init__(self, image: "Image.Image", path: Path) -> None:
        self.image, self.path = image, path


def is_svg(path: Path) -> bool:
    return path.suffix.lower() == ".svg"


def on_white(image: "Image.Image") -> "Image.Image":
    from PIL import Image

    return Image.alpha_composite(Image.new("RGBA", image.size, "white"), image).convert("RGB")


def open_image(path: Path) -> "Image.Image":
    """The image upright, in sRGB with an alpha channel."""
    from PIL import Image, ImageOps

    too_large = JobError(
        f"{path} has more than {MOST_PIXELS // 10**6} megapixels; make it smaller", f"={path.name}"
    )
    try:
        with warnings.catch_warnings(action="ignore"), Image.open(path, formats=["PNG", "JPEG"]) as file:
            if file.width * file.height > MOST_PIXELS:
                raise too_large
            return _in_srgb(_in_8_bits(ImageOps.exif_transpose(file)), file.info.get("icc_profile"))
    except Image.DecompressionBombError:
        raise too_large from None
    except (OSError, SyntaxError, ValueError):
        raise JobError(
            f"{path} cannot be read as an image; save it again as PNG or JPEG", f"={path.name}"
        ) from None


def _in_8_bits(image: "Image.Image") -> "Image.Image":
    """Pillow would clip 16-bit greys to white, and miss a 16-bit transparent colour."""
    from PIL import Image

    clear = image.info.get("transparency")
    if image.mode == "RGB" and clear and max(clear) > 255:
        image.info["transparency"] = tuple(channel >> 8 for channel in clear)
    if image.mode != "I;16":
        return image
    levels = np.asarray(image)
    greys = Image.fromarray((levels // 257).astype(np.uint8))
    if clear is not None:
        greys.putalpha(Image.fromarray(levels != clear))
    return greys


def _in_srgb(image: "Image.Image", embedded: bytes | None) -> "Image.Image":
    """As in a viewer, a profile that is damaged or meant for other channels counts as none."""
    plain = image.convert("RGBA")
    if not embedded:
        return plain
    from PIL import ImageCms

    try:
        converted = ImageCms.profileToProfile(
            image.convert({"CMYK": "CMYK", "L": "L", "LA": "L"}.get(image.mode, "RGB")),
            BytesIO(embedded),
            ImageCms.createProfile("sRGB"),
            ImageCms.Intent.RELATIVE_COLORIMETRIC,  # so that the paper stays white
            outputMode="RGB",
            flags=ImageCms.Flags.BLACKPOINTCOMPENSATION,
        )
    except ImageCms.PyCMSError:
        return plain
    assert converted
    converted.putalpha(plain.getchannel("A"))
    return converted


@cached_until_changed
def bitmap(path: Path, longest: int) -> Bitmap:
    """The image on white, as printers refuse transparency, with at most `longest` pixels a side."""
    image = open_image(path)
    if max(image.size) > longest * min(image.size):  # a thumbnail would have no pixels across
        image = image.resize((longest, 1) if image.width > image.height else (1, longest))
    image.thumbnail((longest, longest))
    return Bitmap(on_white(image), path)
