"""Spread work over the cores, when there is enough of it to pay for starting them."""

import gc
import os
import sys
from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from contextlib import ExitStack, closing
from typing import Any, TypeVar

T = TypeVar("T")
R = TypeVar("R")
# Passes results on, given their count and a label.
Progress = Callable[[Iterable[Any], int, str], Generator[Any, None, None]]

WORTH_A_FORK, WORTH_A_SPAWN, WORTH_A_BAR = 0.1, 1.5, 1.0  # seconds of work


def cores() -> int:
    return len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1


def relax_garbage_collector() -> None:
    """Imports and carving make many objects but few cycles, so frequent collections are time wasted."""
    gc.set_threshold(1_000_000, 50, 50)


class Workers:
    def __init__(self, most: int = 1, progress: Progress | None = None, in_script: bool = False) -> None:
        """`in_script` if called from somebody's program, which workers must not run again."""
        self.most, self.progress, self.in_script = most, progress, in_script
        self._begun = ExitStack()

    def map(self, work: Callable[[T], R], items: Sequence[T], seconds: float, label: str) -> Iterable[R]:
        """Results in order, whoever computes them. `seconds` is a rough guess at the whole work.

        Work starts when the first result is asked for. Workers carry on while the caller uses it.
        """
        results = self._results(work, items, seconds)
        if self.progress and seconds > WORTH_A_BAR:
            return self._begun.enter_context(closing(self.progress(results, len(items), label)))
        return results

    def stop(self) -> None:
        """End any work whose results were not all taken, as after an error or Ctrl-C."""
        self._begun.close()

    def _results(self, work: Callable[[T], R], items: Sequence[T], seconds: float) -> Iterator[R]:
        count = min(self.most, len(items), 60)  # Windows can wait on no more
        if count > 1 and seconds > WORTH_A_FORK:
            import multiprocessing

            worth = WORTH_A_FORK if multiprocessing.get_start_method() == "fork" else WORTH_A_SPAWN
            if seconds > worth:
                from printmaze.workers.pool import in_pool

                pooled = in_pool(work, items, self.in_script, min(count, 1 + int(seconds / worth)))
                return self._begun.enter_context(closing(pooled))
        return map(work, items)
