"""Fonts embedded by glyph number, so that shaped text in any script stays real, searchable text."""

import re
from functools import cache, lru_cache
from hashlib import sha256
from itertools import groupby
from operator import attrgetter

import uharfbuzz as hb

from printmaze.graphics.fonts import Font
from printmaze.graphics.text import Run
from printmaze.output.pdf_canvas import PrintCanvas

_TO_UNICODE = (
    b"/CIDInit/ProcSet findresource begin 12 dict begin begincmap\n"
    b"/CIDSystemInfo<</Registry(Adobe)/Ordering(UCS)/Supplement 0>>def\n"
    b"/CMapName/Adobe-Identity-UCS def/CMapType 2 def\n"
    b"1 begincodespacerange<0000><FFFF>endcodespacerange\n%s"
    b"endcmap CMapName currentdict/CMap defineresource pop end end"
)


class Fonts:
    """The fonts of one document."""

    def __init__(self) -> None:
        self._fonts: dict[Font, EmbeddedFont] = {}
        self.show = lru_cache(256)(self._show)  # most lines come again on every page

    def _show(self, runs: tuple[Run, ...], size: float) -> str:
        """Operators that draw a line."""
        parts = []
        for font, its_runs in groupby(runs, attrgetter("font")):
            if font not in self._fonts:
                self._fonts[font] = EmbeddedFont(font, f"F{len(self._fonts)}")
            embedded = self._fonts[font]
            parts.append(f"/{embedded.name} {size:.4g} Tf")
            parts += [embedded.show(run, size) for run in its_runs]
        return "".join(parts)

    def embed(self, canvas: PrintCanvas) -> None:
        for font in self._fonts.values():
            font.embed(canvas)


class EmbeddedFont:
    def __init__(self, font: Font, name: str) -> None:
        self.font, self.name = font, name
        self._widths: dict[int, int] = {}
        self._meanings: dict[int, str] = {}
        self.show = cache(self._show)  # most words come again on every page

    def _show(self, run: Run, size: float) -> str:
        """Operators that draw the run, and leave the pen at its end."""
        parts = ["[<"]
        for number, advance, right, up, text in run.glyphs:
            if number not in self._widths:
                self._widths[number] = self.font.shaper.get_glyph_h_advance(number)
            if text:
                self._meanings.setdefault(number, text)
            kern = self._widths[number] + right - advance
            if right or up:
                parts.append(f">]TJ {up * size / 1000:.5f} Ts[{-right}<{number:04x}>{kern}]TJ 0 Ts[<")
            else:
                parts.append(f"{number:04x}>{kern}<" if kern else f"{number:04x}")
        return "".join([*parts, ">]TJ"]).replace("<>", "")

    def _subset(self) -> hb.Face:
        wanted = hb.SubsetInput()
        wanted.glyph_set.update(self._widths)
        wanted.drop_table_tag_set.update(int.from_bytes(tag) for tag in (b"GSUB", b"GPOS", b"GDEF"))
        flags = hb.SubsetFlags
        wanted.flags = (
            flags.RETAIN_GIDS | flags.NO_HINTING | flags.CFF_IDENTITY_CHARSET | flags.DOWNGRADE_CFF2
        )
        wanted.pin_all_axes_to_default(self.font.face)
        return hb.subset(self.font.face, wanted)

    def embed(self, canvas: PrintCanvas) -> None:
        subset = self._subset()
        if "glyf" in subset.table_tags:
            program = subset.blob.data
            kind = b"/CIDFontType2/CIDToGIDMap/Identity"
            file = b"/FontFile2 " + canvas.add_stream(program, b"/Length1 %d" % len(program))
        else:
            program = subset.reference_table("CFF ").data
            kind = b"/CIDFontType0"
            file = b"/FontFile3 " + canvas.add_stream(program, b"/Subtype/CIDFontType0C")

        tag = bytes(65 + byte % 26 for byte in sha256(program).digest()[:6])
        family = re.sub(
            "[^A-Za-z0-9-]", "", self.font.face.get_name(hb.OTNameIdPredefined.POSTSCRIPT_NAME) or "Font"
        )
        name = b"/%s+%s" % (tag, family.encode())
        extents = self.font.shaper.get_font_extents("ltr")
        descriptor = canvas.add_object(
            b"<</Type/FontDescriptor/FontName%s/Flags 4/FontBBox[-1000 %d 2000 %d]"
            b"/ItalicAngle 0/Ascent %d/Descent %d/CapHeight 700/StemV 80%s>>"
            % (name, extents.descender, extents.ascender, extents.ascender, extents.descender, file)
        )
        widths = b"".join(b"%d[%d]" % pair for pair in sorted(self._widths.items()))
        glyphs = canvas.add_object(
            b"<</Type/Font/Subtype%s/BaseFont%s"
            b"/CIDSystemInfo<</Registry(Adobe)/Ordering(Identity)/Supplement 0>>/FontDescriptor %s/W[%s]>>"
            % (kind, name, descriptor, widths)
        )
        meanings = b"".join(
            b"1 beginbfchar<%04x><%s>endbfchar\n" % (number, text.encode("utf-16-be").hex().encode())
            for number, text in sorted(self._meanings.items())
        )
        to_unicode = canvas.add_stream(_TO_UNICODE % meanings)
        canvas.add_font(
            self.name,
            b"<</Type/Font/Subtype/Type0/BaseFont%s/Encoding/Identity-H/DescendantFonts[%s]/ToUnicode %s>>"
            % (name, glyphs, to_unicode),
        )
