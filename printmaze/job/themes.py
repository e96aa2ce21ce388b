"""Finding and reading theme files."""

from pathlib import Path

from printmaze.errors import either
from printmaze.graphics.assets import ASSETS
from printmaze.job.data import Keys, Place, Typed, every_text, keyword, take
from printmaze.job.model.theme import Theme
from printmaze.job.overrides import MOST_EXTENDS, merged_keys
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
    files = {path}
    data = _keys_in(path, files)
    theme = validate(Theme, data, Place(str(path), 1, path.parent))
    return theme.read_from(files | {text.file for text in every_text(data) if text.file})


def _path(name: Typed, built_in: dict[str, Path]) -> Path:
    if keyword(name) in built_in:
        return built_in[keyword(name)]
    if "." in name:
        return existing_file(name)
    raise unknown(name, built_in, either([*built_in, "a theme file, such as mine.yaml"]))


def _keys_in(path: Path, files: set[Path]) -> Keys:
    """With those of the theme that it extends. `files` gains each file on the way."""
    data = read_job(path)
    _check_format(data, path)
    if not (entry := take(data, "extends")):
        return data
    key, name = entry
    try:
        if not isinstance(name, Typed):
            raise ValueError("expected the name of one theme")
        base = _path(name, built_in_themes() | built_in_themes(FOLDER / "bases"))
        if base.resolve() in map(Path.resolve, files) or len(files) > MOST_EXTENDS:
            raise ValueError(f"extends goes round in a circle, or over {MOST_EXTENDS} files deep; remove one")
    except ValueError as error:
        raise key.place.error(str(error), key, needs_key=True) from None
    files.add(base)
    return merged_keys(_keys_in(base, files), data)


def _check_format(data: Keys, path: Path) -> None:
    if not (entry := take(data, "format")):
        raise Place(str(path), 1).error(f"a theme file states its format; add the line `format: {FORMAT}`")
    key, stated = entry
    if stated != FORMAT:
        newer = isinstance(stated, str) and stated.isdecimal() and stated > FORMAT
        advice = "this theme needs a newer printmaze" if newer else f"write `format: {FORMAT}`"
        raise key.place.error(f"this version reads themes of format {FORMAT}; {advice}", key, needs_key=True)
