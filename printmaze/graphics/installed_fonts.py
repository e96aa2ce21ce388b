"""The fonts of this computer. They are looked for only when the bundled ones will not do."""

from functools import cache
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

import uharfbuzz as hb

from printmaze.graphics.fonts import BOLD_WEIGHT, REGULAR_WEIGHT, Family, FontFile, fault_of

# The plain sans-serif families of Linux, macOS and Windows, by how their names start.
_JAPANESE = ("Noto Sans CJK JP", "Noto Sans JP", "Hiragino Sans", "Yu Gothic", "Meiryo")
_KOREAN = ("Noto Sans CJK KR", "Noto Sans KR", "Apple SD Gothic Neo", "Malgun Gothic")
_CHINESE = ("Noto Sans CJK SC", "Noto Sans SC", "PingFang SC", "Hiragino Sans GB", "Microsoft YaHei")
_OTHERS = ("Noto Sans", "Nirmala UI", "Leelawadee UI", "Ebrima", "Segoe UI", "Kohinoor", "Arial")
_PLACEHOLDERS = (".", "LastResort", "Last Resort", "Adobe Blank")  # hidden, or a box for every character


class _Face(NamedTuple):
    family: str
    unusual: tuple[bool, float]  # slanted, and how far from normal width
    weight: float
    file: FontFile
    usable: bool
    shaper: hb.Font


class Installed(NamedTuple):
    family: Family
    usable: bool
    shaper: hb.Font  # on the mapped file, to ask what it has without reading it all


def font_files() -> list[Path]:
    import find_system_fonts_filename as finder

    try:
        return sorted(map(Path, finder.get_system_fonts_filename()))
    except finder.FindSystemFontsFilenameException:  # as on a server with no fontconfig
        return []


@cache
def installed() -> dict[str, Installed]:
    """Each family, in the order of their names."""
    faces = sorted((face for path in font_files() for face in _faces(path)), key=lambda face: face.family)
    families = {}
    for name, group in groupby(faces, lambda face: face.family):
        members = list(group)
        regular, bold = _nearest(members, REGULAR_WEIGHT), _nearest(members, BOLD_WEIGHT)
        families[name] = Installed(Family(regular.file, bold.file), regular.usable, regular.shaper)
    return families


def families_with(text: str) -> list[Family]:
    """The printable families that have all these characters, the best first."""
    # The three languages share characters, and draw some of them differently.
    kana = any("\u3040" <= character <= "\u30ff" for character in text)
    hangul = any("\uac00" <= character <= "\ud7a3" for character in text)
    preferred = (*(_JAPANESE if kana else _KOREAN if hangul else ()), *_CHINESE, *_JAPANESE, *_OTHERS)

    def rank(name: str) -> int:
        return next((at for at, start in enumerate(preferred) if name.startswith(start)), len(preferred))

    names = [
        name
        for name, font in installed().items()
        if font.usable and all(font.shaper.get_nominal_glyph(ord(character)) for character in text)
    ]
    return [installed()[name].family for name in sorted(names, key=rank)]


def _faces(path: Path) -> list[_Face]:
    try:
        blob = hb.Blob.from_file_path(path)
    except hb.HarfBuzzError:  # removed, or not ours to read
        return []
    names, faces = hb.OTNameIdPredefined, []
    for number in range(hb.Face(blob).count):
        face = hb.Face(blob, number)
        family = face.get_name(names.TYPOGRAPHIC_FAMILY) or face.get_name(names.FONT_FAMILY)
        if family and not family.startswith(_PLACEHOLDERS):
            shaper = hb.Font(face)
            style = shaper.get_style_value
            unusual = bool(style(hb.StyleTag.ITALIC)), abs(style(hb.StyleTag.WIDTH) - 100)
            file = FontFile(path, number)
            faces.append(_Face(family, unusual, style(hb.StyleTag.WEIGHT), file, not fault_of(face), shaper))
    return faces


def _nearest(faces: list[_Face], weight: int) -> _Face:
    return min(faces, key=lambda face: (not face.usable, face.unusual, abs(face.weight - weight), face.file))
