"""The built-in words of each language."""

from functools import cache

import yaml

from printmaze.drawing.fonts import ASSETS

# Whether each reads from right to left.
LANGUAGES = {
    "en": False,
    "it": False,
    "he": True,
    "es": False,
    "fr": False,
    "de": False,
    "pt": False,
    "ar": True,
}


@cache
def built_in(language: str) -> dict[str, str]:
    return dict(yaml.load((ASSETS / "words" / f"{language}.yaml").read_bytes(), yaml.CBaseLoader))
