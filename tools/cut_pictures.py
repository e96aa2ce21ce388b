"""Cut Noto Color Emoji down to the named pictures.

    python tools/cut_pictures.py NotoColorEmoji.ttf

It takes the COLRv1 build of the font, from https://github.com/googlefonts/noto-emoji, and needs fonttools.
"""

import sys

import uharfbuzz as hb
from fontTools import subset
from fontTools.ttLib import TTFont

from printmaze.art.color_font import COLOR_FONT, glyphs_of
from printmaze.graphics.pictures import NAMES


def cut(source: str) -> None:
    font = TTFont(source, recalcTimestamp=False)
    del font["SVG "]  # the same pictures again
    whole = hb.Font(hb.Face(hb.Blob.from_file_path(source)))
    glyphs = [glyph for emoji in NAMES.values() for glyph in glyphs_of(emoji, whole)]
    subsetter = subset.Subsetter(subset.Options(layout_closure=False, name_IDs=["*"]))
    subsetter.populate(text="".join(NAMES.values()), gids=glyphs)
    subsetter.subset(font)
    font.save(COLOR_FONT)


if __name__ == "__main__":
    cut(sys.argv[1])
