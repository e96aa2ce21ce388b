"""A font: a file, or the name of a bundled or installed family."""

import os

from printmaze.graphics.fonts import BUNDLED, Family
from printmaze.job.data import Typed, keyword
from printmaze.job.values.base import ValueType, offering
from printmaze.job.values.files import existing_file, path_of

_SUFFIXES = (".ttf", ".otf", ".ttc", ".otc", ".woff", ".woff2")


def _font(text: Typed) -> Family:
    path, wanted = path_of(text), keyword(text, "")
    if path.suffix.lower() in _SUFFIXES or "/" in text or "\\" in text or os.path.isfile(path):  # noqa: PTH113
        return Family.of(existing_file(text))
    for name, (family, _) in BUNDLED.items():
        if keyword(name, "") == wanted:
            return family
    from difflib import get_close_matches

    from printmaze.graphics.installed_fonts import installed

    for name, font in installed().items():
        if keyword(name, "") == wanted:
            return font.family
    names = {keyword(name, ""): name for name in (*BUNDLED, *installed())}
    near = [name for name in names if wanted and name.startswith(wanted)]
    near = near or get_close_matches(wanted[:50], names, 1, 0.75)
    advice = "use a name from `printmaze list fonts`, or a .ttf or .otf file"
    raise ValueError(
        f"no font named {text[:50]!r} is bundled or installed; "
        + (f"did you mean {names[near[0]]}?" if near else advice)
    )


FONT = ValueType(_font, offering(BUNDLED, "string"))
