"""The one thread that draws for the app.

Neither pdfium nor the fonts may be used by two threads at once. Unlike a lock, a queue is fair: a long task
that comes page by page lets a preview in between.
"""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextvars import copy_context
from typing import TypeVar

T = TypeVar("T")

_THREAD = ThreadPoolExecutor(1, "easel")


def in_turn(step: Callable[[], T]) -> T:
    return _THREAD.submit(copy_context().run, step).result()
