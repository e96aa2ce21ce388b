"""Arrangement work over the cores, when there is enough of it to pay for starting them."""

import gc
import os
import signal
import sys
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager
from dataclasses import dataclass, field
from typing import Any, TypeVar

from printmaze.errors import JobError

T = TypeVar("T")
R = TypeVar("R")
# Passes results on, given their count and a label.
Progress = Callable[[Iterable[Any], int, str], Generator[Any, None, None]]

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
    _begun: ExitStack = field(default_factory=ExitStack, init=False, repr=False, compare=False)

    def map(self, work: Callable[[T], R], items: Sequence[T], seconds: float, label: str) -> Iterable[R]:
        """Results in order, whoever computes them. `seconds` is a rough guess at the whole work."""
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
                pooled = _in_pool(work, items, min(count, 1 + int(seconds / worth)))
                return self._begun.enter_context(closing(pooled))
        return map(work, items)


def _in_pool(work: Callable[[T], R], items: Sequence[T], count: int) -> Generator[R, None, None]:
    from concurrent.futures import wait
    from concurrent.futures.process import BrokenProcessPool, ProcessPoolExecutor
    from multiprocessing import active_children

    size = min(32, 1 + len(items) // (16 * count))
    chunks = [items[start : start + size] for start in range(0, len(items), size)]
    others = set(active_children())
    with ProcessPoolExecutor(count, initializer=_start_worker) as pool:
        try:
            with _interrupts_held():
                futures = deque(pool.submit(_each, work, chunk) for chunk in chunks)
            started = set(active_children()) - others
            while futures:
                if wait([futures[0]], timeout=0.5).done:
                    yield from futures.popleft().result()
                elif not started <= set(active_children()):
                    raise BrokenProcessPool  # the pool misses a death in the middle of a result
        except BaseException as error:
            # Left alone, the pool would first finish its work, or wait for ever for the rest of a result.
            for worker in set(active_children()) - others:
                worker.kill()
            pool._result_queue._writer.close()  # type: ignore[attr-defined]
            if isinstance(error, BrokenProcessPool):
                raise JobError("a worker process died, perhaps for lack of memory; try --workers 1") from None
            raise


def _each(work: Callable[[T], R], chunk: Sequence[T]) -> list[R]:
    return list(map(work, chunk))


@contextmanager
def _interrupts_held() -> Iterator[None]:
    """Workers inherit the mask, so neither they nor the pool can be interrupted while starting."""
    if sys.platform == "win32":
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT, signal.SIGTERM])
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _start_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the parent to handle
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    if sys.platform != "win32":
        signal.pthread_sigmask(signal.SIG_UNBLOCK, [signal.SIGTERM])
    relax_garbage_collector()
