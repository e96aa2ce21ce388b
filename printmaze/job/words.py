"""The built-in words of each language, and the placeholders in users' own."""

import re
from collections.abc import Mapping
from functools import cache

import yaml

from printmaze.graphics.assets import ASSETS
from printmaze.job.yaml_file import LOADER

LANGUAGES = ("en", "it", "he", "es", "fr", "de", "pt", "ar")
RIGHT_TO_LEFT = ("he", "ar")


@cache
def built_in(language: str) -> dict[str, str]:
    return dict(yaml.load((ASSETS / "words" / f"{language}.yaml").read_bytes(), LOADER))


def noun_for(count: int, language: str) -> str:
    """Which word follows a number of mazes. Arabic takes the plural only after numbers ending in 03 to 10."""
    plural = 3 <= count % 100 <= 10 if language == "ar" else count != 1
    return "mazes" if plural else "maze"


def substitute(template: str, values: Mapping[str, str]) -> str:
    """Fill the placeholders in one pass, so that braces in a value stay as they are."""
    return re.sub(r"\{(\w+)\}", lambda match: values.get(match[1], match[0]), template)
