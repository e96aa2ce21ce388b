"""A theme: the name of a built-in one, or a file."""

from typing import TYPE_CHECKING

from printmaze.job.data import Typed
from printmaze.job.values.base import ValueType, is_off

if TYPE_CHECKING:
    from printmaze.job.model.theme import Theme


def _theme(text: Typed) -> "Theme | None":
    from printmaze.job.themes import theme_named

    return None if is_off(text) else theme_named(text)


THEME = ValueType(_theme, {"type": ["string", "boolean"]})
