"""Print-ready mazes, with measured difficulty and answer keys."""

from typing import TYPE_CHECKING

from printmaze.errors import JobError

if TYPE_CHECKING:
    from printmaze.api import Maze, Result, build, generate

__version__ = "0.2.0"
__all__ = ["JobError", "Maze", "Result", "__version__", "build", "generate"]


def __getattr__(name: str) -> object:
    # Loaded on first use, so that --help and --version do not wait for NumPy and ReportLab.
    if name not in __all__:
        raise AttributeError(f"module 'printmaze' has no attribute {name!r}")
    from printmaze import api

    return getattr(api, name)
