"""Processes that share out a list of work, and can be stopped at any moment.

The standard pools send all results down one pipe, and wait for ever if a worker dies halfway through one.
Here each worker has a pipe of its own, which ends when the worker does.
"""

import multiprocessing
import os
import pickle
import signal
import sys
import traceback
from collections.abc import Callable, Generator, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, nullcontext
from multiprocessing.connection import Connection, wait
from multiprocessing.sharedctypes import Synchronized
from threading import Lock, Thread
from types import ModuleType
from typing import Any, TypeVar

from printmaze.errors import JobError
from printmaze.workers import relax_garbage_collector

T = TypeVar("T")
R = TypeVar("R")

MOST_IN_A_CHUNK = 8
DIED = "a worker process died, perhaps for lack of memory; try --workers 1"
_HIDING = Lock()


def in_pool(
    work: Callable[[T], R], items: Sequence[T], in_script: bool, count: int
) -> Generator[R, None, None]:
    """Results in order, from `count` processes. Closing the generator ends them."""
    size = min(MOST_IN_A_CHUNK, 1 + len(items) // (16 * count))
    chunks = [items[start : start + size] for start in range(0, len(items), size)]
    taken = multiprocessing.Value("i", 0)  # how many chunks the workers have begun
    workers: dict[Connection, multiprocessing.Process] = {}
    try:
        with _interrupts_held(), _script_hidden() if in_script else nullcontext():
            for _ in range(count):
                reader, writer = multiprocessing.Pipe(duplex=False)
                worker = multiprocessing.Process(
                    target=_serve, args=(work, chunks, taken, writer), daemon=True
                )
                with writer:
                    worker.start()
                workers[reader] = worker
        yield from _in_order(workers, len(chunks))
    finally:
        for reader, worker in workers.items():
            worker.kill()
            worker.join()
            reader.close()


def _in_order(workers: dict[Connection, multiprocessing.Process], chunk_count: int) -> Iterator[Any]:
    running = list(workers)
    arrived: dict[int, list[Any] | Exception] = {}
    for wanted in range(chunk_count):
        while wanted not in arrived:
            if not running:
                raise JobError(DIED)
            ready = wait(running)
            for reader in [reader for reader in running if reader in ready]:
                try:
                    index, outcome = pickle.loads(reader.recv_bytes())
                    arrived[index] = outcome
                except (EOFError, OSError):
                    running.remove(reader)
                    workers[reader].join()
                    if workers[reader].exitcode:
                        raise JobError(DIED) from None
        outcome = arrived.pop(wanted)
        if isinstance(outcome, Exception):
            raise outcome
        yield from outcome


def _serve(
    work: Callable[[T], R], chunks: Sequence[Sequence[T]], taken: "Synchronized[int]", pipe: Connection
) -> None:
    """A worker's life: take the next chunk, until there are none."""
    _settle_in()
    # A thread does the sending, so that work goes on while the parent is too busy to read.
    with ThreadPoolExecutor(1) as sender:
        while (index := _take(taken)) < len(chunks):
            try:
                message = pickle.dumps((index, _each(work, chunks[index])))
            except Exception as error:
                error.add_note(f"In a worker process:\n{traceback.format_exc()}")
                message = pickle.dumps((index, error))
            sender.submit(pipe.send_bytes, message)


def _take(taken: "Synchronized[int]") -> int:
    with taken.get_lock():
        taken.value += 1
        return taken.value - 1


def _each(work: Callable[[T], R], chunk: Sequence[T]) -> list[R]:
    """Tests put a worker's mishaps here."""
    return list(map(work, chunk))


@contextmanager
def _interrupts_held() -> Iterator[None]:
    """Workers inherit the mask, so neither they nor the parent can be interrupted while they start."""
    if sys.platform == "win32":
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT, signal.SIGTERM, signal.SIGHUP])
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


@contextmanager
def _script_hidden() -> Iterator[None]:
    """A spawned worker would first run the main script: with no `__main__` guard, a whole new build."""
    with _HIDING:
        script, sys.modules["__main__"] = sys.modules["__main__"], ModuleType("__main__")
        try:
            yield
        finally:
            sys.modules["__main__"] = script


def _settle_in() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the parent to handle
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    if sys.platform != "win32":
        signal.pthread_sigmask(signal.SIG_UNBLOCK, [signal.SIGTERM])
        os.nice(5)  # the parent lays out every page, so it must not fall behind for want of a core
    relax_garbage_collector()
    Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    """A parent that is killed outright cannot stop its workers."""
    parent = multiprocessing.parent_process()
    assert parent
    parent.join()
    os._exit(1)
