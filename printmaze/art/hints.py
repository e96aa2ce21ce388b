"""What the general rules cannot tell about a bundled picture. assets/hints.yaml explains the keys."""

from functools import cache
from typing import NamedTuple

import yaml

from printmaze.graphics.assets import ASSETS
from printmaze.graphics.pictures import NAMES
from printmaze.graphics.text import AS_EMOJI

FACES = {"left": -1, "right": 1, None: 0}


class Hint(NamedTuple):
    features: list[int] | None = None
    drop: tuple[int, ...] | list[int] = ()
    faces: str | None = None


def hint_for(emoji: str) -> Hint:
    return _hints().get(emoji.replace(AS_EMOJI, ""), Hint())


@cache
def _hints() -> dict[str, Hint]:
    entries = yaml.safe_load((ASSETS / "hints.yaml").read_text("utf-8"))
    return {NAMES[name]: Hint(**keys) for name, keys in entries.items()}
