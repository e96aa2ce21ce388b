"""Fonts embedded by glyph number, so that shaped text in any script stays real, searchable text."""

import re
from collections.abc import Iterable
from functools import lru_cache
from hashlib import sha256
from itertools import groupby
from operator import attrgetter

import uharfbuzz as hb

from printmaze.graphics.fonts import Font
from printmaze.graphics.scripts import reads_from_right
from printmaze.graphics.shaping import NO_MEANING, Glyph, Run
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
            parts.append(self._fonts[font].show([glyph for run in its_runs for glyph in run.glyphs], size))
        return "".join(parts)

    def embed(self, canvas: PrintCanvas) -> None:
        for font in self._fonts.values():
            font.embed(canvas)


class EmbeddedFont:
    """A PDF font gives each glyph one meaning, so a glyph with several is shown through several aliases."""

    def __init__(self, font: Font, name: str) -> None:
        self.font, self.name = font, name
        self._widths: dict[int, int] = {}
        self._aliases: list[dict[int, str]] = []  # what glyphs mean under each
        self._usual: dict[Glyph, str] = {}  # the operators of those that the first alias has shown in place

    def show(self, glyphs: list[Glyph], size: float) -> str:
        """Operators that draw the glyphs, and leave the pen at their end."""
        if self._usual.keys() >= set(glyphs):
            return self._draw(0, map(self._usual.__getitem__, glyphs), size)
        shown = ""
        for stretch in _stretches(glyphs):
            alias = self._alias_for(stretch)
            operators = [self._operators(glyph, size) for glyph in stretch]
            shown += self._draw(alias, operators, size)
            if alias == 0:
                self._usual.update(
                    pair for pair in zip(stretch, operators, strict=True) if _is_usual(pair[0])
                )
        if all(map(_is_usual, glyphs)):
            return shown
        # Spell it out, or viewers copy a space beside a moved glyph. They disagree on how to read
        # this for right-to-left text, and beyond the first 65,536 characters.
        text = "".join(glyph.text for glyph in glyphs if glyph.text != NO_MEANING)
        if any(reads_from_right(character) or character > "\uffff" for character in text):
            return shown
        return f"/Span<</ActualText<feff{_hex(text)}>>>BDC{shown} EMC"

    def _alias_for(self, glyphs: list[Glyph]) -> int:
        meanings = {glyph.number: glyph.text for glyph in glyphs}
        for index, known in enumerate(self._aliases):
            if all(known.get(number, text) == text for number, text in meanings.items()):
                known.update(meanings)
                return index
        self._aliases.append(meanings)
        return len(self._aliases) - 1

    def _draw(self, alias: int, operators: Iterable[str], size: float) -> str:
        shown = f"[<{''.join(operators)}>]TJ".replace("<>", "").replace("[]TJ", " ")
        return f"/{self.name}.{alias} {size:.4g} Tf{shown}"

    def _operators(self, glyph: Glyph, size: float) -> str:
        """They begin and end inside the hex string of a TJ."""
        number, advance, right, up, text = glyph
        self._widths[number] = self.font.shaper.get_glyph_h_advance(number)
        kern = self._widths[number] + right - advance
        # PDFium rounds to pixels within each piece, and a long one drifts.
        cut = ">]TJ[<" if text == " " else ""
        if up:
            return f"{cut}>]TJ {up * size / 1000:.5f} Ts[{-right}<{number:04x}>{kern}]TJ 0 Ts[<"
        if right:
            return f"{cut}>{-right}<{number:04x}>{kern} <"
        return f"{cut}{number:04x}>{kern} <" if kern else f"{cut}{number:04x}"

    def _subset(self) -> hb.Face:
        wanted = hb.SubsetInput()
        wanted.glyph_set.update(self._widths)
        wanted.drop_table_tag_set.update(int.from_bytes(tag) for tag in (b"GSUB", b"GPOS", b"GDEF"))
        flags = hb.SubsetFlags
        wanted.flags = (
            flags.RETAIN_GIDS | flags.NO_HINTING | flags.CFF_IDENTITY_CHARSET | flags.DOWNGRADE_CFF2
        )
        wanted.pin_all_axes_to_default(self.font.face)
        for axis, value in self.font.axes.items():
            wanted.pin_axis_location(self.font.face, axis, value)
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
            b"<</Type/FontDescriptor/FontName%s/Flags 4/FontBBox[%s]"
            b"/ItalicAngle 0/Ascent %d/Descent %d/CapHeight 700/StemV 80%s>>"
            % (name, b"%d %d %d %d" % self.font.box, extents.ascender, extents.descender, file)
        )
        widths = b"".join(b"%d[%d]" % pair for pair in sorted(self._widths.items()))
        glyphs = canvas.add_object(
            b"<</Type/Font/Subtype%s/BaseFont%s"
            b"/CIDSystemInfo<</Registry(Adobe)/Ordering(Identity)/Supplement 0>>/FontDescriptor %s/W[%s]>>"
            % (kind, name, descriptor, widths)
        )
        for index, alias in enumerate(self._aliases):
            meanings = "".join(
                f"1 beginbfchar<{number:04x}><{_hex(text)}>endbfchar\n"
                for number, text in sorted(alias.items())
            )
            canvas.add_font(
                f"{self.name}.{index}",
                b"<</Type/Font/Subtype/Type0/BaseFont%s/Encoding/Identity-H"
                b"/DescendantFonts[%s]/ToUnicode %s>>"
                % (name, glyphs, canvas.add_stream(_TO_UNICODE % meanings.encode())),
            )


def _is_usual(glyph: Glyph) -> bool:
    """Whether it has a meaning, and stands where the pen is."""
    return glyph.text != NO_MEANING and not (glyph.right or glyph.up)


def _stretches(glyphs: list[Glyph]) -> list[list[Glyph]]:
    """The glyphs, cut wherever one comes again with another meaning."""
    stretches: list[list[Glyph]] = [[]]
    meanings: dict[int, str] = {}
    for glyph in glyphs:
        if meanings.setdefault(glyph.number, glyph.text) != glyph.text:
            stretches.append([])
            meanings = {glyph.number: glyph.text}
        stretches[-1].append(glyph)
    return stretches


def _hex(text: str) -> str:
    return text.encode("utf-16-be").hex()
