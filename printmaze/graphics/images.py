"""Users' PNG and JPEG files."""

import warnings
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from printmaze.errors import JobError
from printmaze.graphics.assets import cached_until_changed

if TYPE_CHECKING:
    from PIL import Image

MOST_PIXELS = 50_000_000


@dataclass(frozen=True, eq=False)
class Bitmap:
    """An opaque image, in RGB."""

    image: "Image.Image"
    path: Path

    @property
    def photographic(self) -> bool:
        return self.path.suffix.lower() != ".png"


def open_image(path: Path) -> "Image.Image":
    """The image upright, in RGBA."""
    from PIL import Image, ImageOps

    too_large = JobError(
        f"{path} has more than {MOST_PIXELS // 10**6} megapixels; make it smaller", f"={path.name}"
    )
    try:
        with warnings.catch_warnings(action="ignore"), Image.open(path, formats=["PNG", "JPEG"]) as file:
            if file.width * file.height > MOST_PIXELS:
                raise too_large
            image = ImageOps.exif_transpose(file)
            # Pillow would clip 16-bit greys to white.
            return (image.point(lambda value: value / 257) if image.mode == "I;16" else image).convert("RGBA")
    except Image.DecompressionBombError:
        raise too_large from None
    except (OSError, SyntaxError, ValueError):
        raise JobError(
            f"{path} cannot be read as an image; save it again as PNG or JPEG", f"={path.name}"
        ) from None


@cached_until_changed
def bitmap(path: Path, longest: int) -> Bitmap:
    """The image on white, as printers refuse transparency, with at most `longest` pixels a side."""
    from PIL import Image

    image = open_image(path)
    image.thumbnail((longest, longest))
    return Bitmap(Image.alpha_composite(Image.new("RGBA", image.size, "white"), image).convert("RGB"), path)
