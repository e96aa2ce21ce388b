"""Letters of one font and direction become glyphs, each with what it stands for."""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

import uharfbuzz as hb

from printmaze.graphics.fonts import EM, Font

NO_MEANING = "\u200b"  # of a glyph that is only part of a character; given none, viewers make one up


class Glyph(NamedTuple):
    """Its lengths are in thousandths of an em."""

    number: int
    advance: int
    right: int
    up: int
    text: str  # what it stands for, when the PDF is searched or copied


class Run:
    """Glyphs of one font, from left to right."""

    def __init__(self, font: Font, glyphs: list[Glyph]) -> None:
        self.font, self.glyphs = font, glyphs
        self.width = sum([glyph.advance for glyph in glyphs]) / EM


def shape(font: Font, text: str, right_to_left: bool) -> Run:
    buffer = hb.Buffer()
    buffer.add_str(text)
    buffer.direction = "rtl" if right_to_left else "ltr"
    buffer.language = "und"  # or else the machine's locale would choose among a font's variants
    buffer.guess_segment_properties()
    buffer.cluster_level = hb.BufferClusterLevel.MONOTONE_CHARACTERS
    buffer.flags = hb.BufferFlags.REMOVE_DEFAULT_IGNORABLES
    # Latin ligatures would come out of a search or a copy as one odd character.
    hb.shape(font.shaper, buffer, {"liga": False} if not right_to_left else None)
    infos, positions = buffer.glyph_infos, buffer.glyph_positions or []
    meanings = _meanings(text, [info.cluster for info in infos], right_to_left)
    glyphs = [
        Glyph(info.codepoint, place.x_advance, place.x_offset, place.y_offset, meaning)
        for info, place, meaning in zip(infos, positions, meanings, strict=True)
    ]
    return Run(font, glyphs)


def _meanings(text: str, clusters: list[int], right_to_left: bool) -> Sequence[str]:
    """What each glyph stands for, given where in the text its cluster starts."""
    if clusters == list(range(len(text))):
        return text
    starts = sorted(set(clusters))
    texts = {start: text[start:end] for start, end in zip(starts, [*starts[1:], None], strict=False)}
    return [
        meaning
        for cluster, its_glyphs in groupby(clusters)
        # Viewers turn right-to-left text round character by character, inside a ligature too.
        for meaning in _shared(texts[cluster][:: -1 if right_to_left else 1], len(list(its_glyphs)))
    ]


def _shared(text: str, glyphs: int) -> list[str]:
    """A cluster's text, dealt out in order among its glyphs."""
    parts = [*text[: glyphs - 1], text[glyphs - 1 :]]
    return [part or NO_MEANING for part in parts] + [NO_MEANING] * (glyphs - len(parts))
