"""Spread work over the cores, when there is enough of it to pay for starting them."""

import gc
import os
import signal
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any, TypeVar

from printmaze.errors import JobError

T = TypeVar("T")
R = TypeVar("R")
Progress = Callable[
    [Iterable[Any], int, str], Iterable[Any]
]  # passes results on, given their count and a label

WORTH_A_FORK, WORTH_A_SPAWN, WORTH_A_BAR = 0.1, 1.5, 1.0  # seconds of work


def cores() -> int:
    return len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1


def relax_garbage_collector() -> None:
    """Imports and carving make many objects but few cycles, so frequent collections are time wasted."""
    gc.set_threshold(200_000, 50, 50)


@dataclass(frozen=True)
class Workers:
    most: int = 1
    progress: Progress | None = None

    def map(self, work: Callable[[T], R], items: Sequence[T], seconds: float, label: str) -> Iterable[R]:
        """Results in order, whoever computes them. `seconds` is a rough guess at the whole work."""
        results = self._results(work, items, seconds)
        return (
            self.progress(results, len(items), label) if self.progress and seconds > WORTH_A_BAR else results
        )

    def _results(self, work: Callable[[T], R], items: Sequence[T], seconds: float) -> Iterator[R]:
        count = min(self.most, len(items), 60)  # Windows can wait on no more
        if count > 1 and seconds > WORTH_A_FORK:
            import multiprocessing

            worth = WORTH_A_FORK if multiprocessing.get_start_method() == "fork" else WORTH_A_SPAWN
            if seconds > worth:
                return _in_pool(work, items, min(count, 1 + int(seconds / worth)))
        return map(work, items)


def _in_pool(work: Callable[[T], R], items: Sequence[T], count: int) -> Iterator[R]:
    from concurrent.futures.process import BrokenProcessPool, ProcessPoolExecutor
    from multiprocessing import active_children

    others = set(active_children())
    with ProcessPoolExecutor(count, initializer=_start_worker) as pool:
        try:
            yield from pool.map(work, items, chunksize=min(32, 1 + len(items) // (16 * count)))
        except BrokenProcessPool:
            raise JobError("a worker process died, perhaps for lack of memory; try --workers 1") from None
        except BaseException:
            for worker in set(active_children()) - others:
                worker.kill()  # or the pool would first finish what it has started
            raise


def _start_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the parent to handle
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    relax_garbage_collector()
