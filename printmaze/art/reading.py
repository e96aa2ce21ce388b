"""What the readers of users' files have in common."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from shapely.geometry.base import BaseGeometry

from printmaze.art.artwork import Patch
from printmaze.errors import JobError


class UnusableError(Exception):
    """Why a file cannot be used, worded to follow its name."""


class Layers(NamedTuple):
    """A file's patches, in its own units."""

    patches: list[Patch]
    only_lines: bool = False
    page: BaseGeometry | None = None  # the part of the drawing that shows, if the file says


@contextmanager
def blamed_on(path: Path) -> Iterator[None]:
    try:
        yield
    except UnusableError as reason:
        raise JobError(f"{path} {reason}", f"={path.name}") from None
