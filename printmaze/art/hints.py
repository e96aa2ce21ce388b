"""What the general rules cannot tell about a bundled picture.

Each file in assets/hints maps pictures, by their plainest names, to the keys of a `Hint`.
`python tools/show_layers.py OUT.png NAME` draws a picture's layers with their numbers.
"""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

import yaml

from printmaze.graphics.assets import ASSETS
from printmaze.graphics.pictures import NAMES
from printmaze.graphics.text import AS_EMOJI

FACES = {"left": -1, "right": 1, None: 0}
LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)  # the quick one needs PyYAML built with libyaml


class Hint(NamedTuple):
    shape: bool = False  # it makes a good maze at every age, so `list shapes` offers it
    features: Sequence[int] | None = None  # the layers that a maze goes round, most telling first
    drop: Sequence[int] = ()  # layers to leave out, such as ground, background and sparkles
    faces: str | None = None  # left or right


def hint_for(emoji: str) -> Hint:
    plain = emoji.replace(AS_EMOJI, "")
    return next((hint for name, hint in named_hints() if NAMES[name] == plain), Hint())


def good_shapes() -> list[str]:
    return sorted(name for name, hint in named_hints() if hint.shape)


@cache
def named_hints() -> list[tuple[str, Hint]]:
    files = [yaml.load(path.read_bytes(), LOADER) for path in sorted((ASSETS / "hints").glob("*.yaml"))]
    return [(name, Hint(**keys)) for entries in files for name, keys in entries.items()]
