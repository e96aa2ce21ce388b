"""Finding and reading theme files."""

from pathlib import Path

from printmaze.errors import either
from printmaze.graphics.assets import ASSETS
from printmaze.job.data import Keys, Place, Typed, files_named, keyword, take
from printmaze.job.model.theme import Theme
from printmaze.job.overrides import bases_of, over_bases
from printmaze.job.validation import validate
from printmaze.job.values.base import unknown
from printmaze.job.values.files import existing_file
from printmaze.job.yaml_file import read_job

FORMAT = "1"
FOLDER = ASSETS / "themes"


def built_in_themes(folder: Path = FOLDER) -> dict[str, Path]:
    return {path.stem: path for path in sorted(folder.glob("*.yaml"))}


def theme_named(name: Typed) -> Theme:
    path = _path(name, built_in_themes())
    data, bases = read_job(path), {}
    _take_format(data, path)
    known = built_in_themes() | built_in_themes(FOLDER / "bases")
    for base, keys in bases_of(data, path, lambda name: _path(name, known)):
        _take_format(keys, base)
        bases[base] = keys
    data = over_bases(data, list(bases.values()))
    theme = validate(Theme, data, Place(str(path), 1, path.parent))
    name.leads_to = frozenset({path, *bases, *files_named(data)})
    return theme


def _path(name: Typed, built_in: dict[str, Path]) -> Path:
    if keyword(name) in built_in:
        return built_in[keyword(name)]
    if "." in name:
        return existing_file(name)
    raise unknown(name, built_in, either([*built_in, "a theme file, such as mine.yaml"]))


def _take_format(data: Keys, path: Path) -> None:
    if not (entry := take(data, "format")):
        raise Place(str(path), 1).error(f"a theme file states its format; add the line `format: {FORMAT}`")
    key, stated = entry
    if stated != FORMAT:
        newer = isinstance(stated, str) and stated.isdecimal() and stated > FORMAT
        advice = "this theme needs a newer printmaze" if newer else f"write `format: {FORMAT}`"
        raise key.place.error(f"this version reads themes of format {FORMAT}; {advice}", key, needs_key=True)
