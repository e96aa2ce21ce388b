"""The process that builds or locks one work. It reads an order, and reports in lines of JSON."""

import json
import sys
from collections.abc import Generator, Iterable
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

from printmaze.app.documents import Json
from printmaze.app.problems import plain_notes, problems_of
from printmaze.app.work import Work, role_of
from printmaze.building import batch
from printmaze.building.locking import write_lock
from printmaze.building.pipeline import Options
from printmaze.errors import JobError
from printmaze.job.task import Task
from printmaze.job.values.files import confined_to
from printmaze.workers import Workers, cores, relax_garbage_collector

T = TypeVar("T")


def _report(**news: object) -> None:
    """This also ends a build whose server has gone, as the pipe is then broken."""
    print(json.dumps(news), flush=True)


def _progress(results: Iterable[T], count: int, _label: str) -> Generator[T, None, None]:
    for done, result in enumerate(results):
        _report(done=done / count)
        yield result


def _build(tasks: list[Task], workers: Workers, work: Work) -> Json:
    files: list[Json] = []

    def add(task: Task, outcome: batch.Built | JobError) -> None:
        if isinstance(outcome, JobError):
            raise outcome
        files.extend({"name": path.name, "role": role_of(task, path)} for path in outcome.files)

    batch.build_all(tasks, Options(), workers, add)
    return {"files": files, "notes": plain_notes((note for task in tasks for note in task.notes), work)}


def main() -> None:
    relax_garbage_collector()
    order = json.load(sys.stdin)
    work, workers = Work(Path(order["work"])), Workers(cores(), _progress)
    try:
        with confined_to(work.folder):
            tasks = work.tasks(order["job"], Path(order["folder"]))
            if order["lock"]:
                write_lock(tasks, workers)
            else:
                _report(**_build(tasks, workers, work))
    except Exception as error:
        _report(problems=problems_of(error, work))
    finally:
        workers.stop()
    _report(finished=True)


if __name__ == "__main__":
    with suppress(KeyboardInterrupt, BrokenPipeError):  # the server is stopping
        main()
