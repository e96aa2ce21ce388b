"""Files that drawings are made from: the bundled ones, and users' own."""

from collections.abc import Callable
from functools import lru_cache, wraps
from pathlib import Path
from typing import Any, TypeVar

ASSETS = Path(__file__).parent.parent / "assets"

T = TypeVar("T")


def cached_until_changed(read: Callable[..., T]) -> Callable[..., T]:
    """Remember what was read from a file, but not past an edit, which --watch must see."""

    @lru_cache(32)
    def remembered(_changed: int, path: Path, *args: Any) -> T:
        return read(path, *args)

    @wraps(read)
    def current(path: Path, *args: Any) -> T:
        return remembered(path.stat().st_mtime_ns, path, *args)

    return current
