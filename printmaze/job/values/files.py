"""Paths of the files that a job reads and writes."""

import os
import re
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from os.path import abspath, realpath
from pathlib import Path

from printmaze.graphics.assets import ASSETS
from printmaze.graphics.pictures import IMAGE_SUFFIXES
from printmaze.job.data import Typed
from printmaze.job.values.base import ValueType, is_off
from printmaze.job.values.text import check_nothing_lost
from printmaze.job.yaml_file import SINGLE_QUOTES

ESCAPES = r"[\x00-\x1f\x85\xa0\u2028\u2029]"  # what YAML makes of the backslashes in "C:\new\table.png"
OUTSIDE = "this file is outside the job's own folder; add the file to the job, and use its name alone"

_fence: ContextVar[Path | None] = ContextVar("fence", default=None)


@contextmanager
def confined_to(folder: Path) -> Iterator[None]:
    """Jobs that are loaded inside may read no files but those in `folder`."""
    before = _fence.set(folder)
    try:
        yield
    finally:
        _fence.reset(before)


def is_within(path: Path, folder: Path) -> bool:
    """By its name first, so that the disk is asked nothing about other places, and then through any links."""
    return all(Path(whole(path)).is_relative_to(whole(folder)) for whole in (abspath, realpath))


def path_of(text: Typed) -> Path:
    """The input that a text names. Every file that a job reads is found here."""
    path, fence = _typed_path(text), _fence.get()
    if fence and not is_within(text.place.folder, ASSETS) and not is_within(path, fence):
        raise ValueError(OUTSIDE)
    return path


def _typed_path(text: Typed) -> Path:
    if text.escaped and re.search(ESCAPES, text):
        raise ValueError(SINGLE_QUOTES)
    if "\0" in text:
        raise ValueError("this is not a usable path")
    if "." not in text:
        check_nothing_lost(text)  # as in `class #2.csv`
    # Backslashes too, so that a job written on Windows works anywhere.
    path = Path(text.strip().replace("\\", "/"))
    return text.place.folder / (path.expanduser() if path.parts[:1] == ("~",) else path)


def existing_file(text: Typed) -> Path:
    text.file = path = path_of(text)
    if not os.path.isfile(path):  # noqa: PTH113 (Path.is_file raises on very long names)
        raise ValueError(f"there is no file {path}; paths start from the job file's folder")
    return path


def _output(text: Typed) -> Path:
    if (path := _typed_path(text)).suffix.lower() != ".pdf":
        raise ValueError(f"the output must end in .pdf, such as {path.stem or 'mazes'}.pdf")
    return path


def image_file(text: Typed) -> Path:
    if path_of(text).suffix.lower() not in IMAGE_SUFFIXES:
        raise ValueError("this is not a kind of image that can be placed here; use a PNG or JPEG file")
    return existing_file(text)


def picture_file(text: Typed) -> Path:
    if path_of(text).suffix.lower() not in (*IMAGE_SUFFIXES, ".svg"):
        raise ValueError("this is not a kind of picture that can be read; use an SVG, PNG or JPEG file")
    return existing_file(text)


def _theme(text: Typed) -> object:
    from printmaze.job.themes import theme_named

    return None if is_off(text) else theme_named(text)


FILE = ValueType(existing_file, {"type": "string"})
IMAGE = ValueType(image_file, {"type": "string"})
THEME = ValueType(_theme, {"type": ["string", "boolean"]})  # a file, or the name of a built-in one
OUTPUT = ValueType(_output, {"type": "string", "pattern": r"\.[pP][dD][fF]$"})
