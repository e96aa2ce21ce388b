"""The process that builds or locks one work. It reads an order, and reports in lines of JSON."""

import json
import sys
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import Any
from zipfile import ZipFile

from printmaze.app.plain_words import plain
from printmaze.app.problems import problems_of, without_folder
from printmaze.app.work import Work
from printmaze.building import batch, pipeline
from printmaze.building.edition import Edition
from printmaze.building.locking import write_lock
from printmaze.building.names import sibling
from printmaze.errors import JobError
from printmaze.job.task import Task
from printmaze.job.values.files import confined_to
from printmaze.layout.book.pages import LaidOut
from printmaze.workers import Workers, cores, relax_garbage_collector


def _report(**news: object) -> None:
    """This also ends a build whose server has gone, as the pipe is then broken."""
    print(json.dumps(news), flush=True)


@dataclass
class _Progress:
    """One task's share of a build. A step is a page laid out, with its mazes, or a file written."""

    tasks_before: int
    tasks: int
    steps: int = 0
    taken: set[object] = field(default_factory=set)

    def follow(self, edition: Edition) -> None:
        for path, makers in edition.files.items():
            self.steps += len(makers) + 1
            edition.files[path] = [
                maker._replace(lay_out=partial(self._lay_out, maker.lay_out, (path, index)))
                for index, maker in enumerate(makers)
            ]

    def _lay_out(self, lay_out: Callable[[], LaidOut], step: object) -> LaidOut:
        page = lay_out()
        self.take(step)
        return page

    def take(self, step: object) -> None:
        self.taken.add(step)
        _report(done=(self.tasks_before + len(self.taken) / self.steps) / self.tasks)


def _build(tasks: list[Task], format: str, folder: Path, workers: Workers) -> list[dict[str, str]]:
    options, files = pipeline.Options(format), []
    batch.check_outputs(tasks, options)
    for number, task in enumerate(tasks):
        progress = _Progress(number, len(tasks))
        with task.blame():
            pipeline.outputs(task, options)  # refuses too many files, before any work
            _, contents = pipeline.build(task, options, workers, planned=progress.follow)
            for path, content in contents:
                (folder / path.name).write_bytes(content)
                files.append({"name": path.name, "role": _role(task, path)})
                progress.take(path)
        workers.stop()
    if format != "pdf" and len(files) > 1:
        with ZipFile(folder / f"{tasks[0].output.stem}.zip", "w") as bundle:
            for file in files:
                bundle.write(folder / file["name"], file["name"])
        files.append({"name": f"{tasks[0].output.stem}.zip", "role": "other"})
    return files


def _role(task: Task, path: Path) -> str:
    if path.suffix != task.output.suffix:
        return "answers" if path.stem.endswith("-answer") else "puzzles"
    return {sibling(task, "answers"): "answers", sibling(task, "cover"): "cover"}.get(path, "puzzles")


def _obey(order: dict[str, Any], work: Work, workers: Workers) -> dict[str, object]:
    tasks, files = work.tasks(order["job"]), []
    try:
        if order["make"] == "lock":
            write_lock(tasks, workers)
        else:
            files = _build(tasks, order["make"], Path(order["folder"]), workers)
    except MemoryError:
        raise JobError("there is not enough memory for this job; split it") from None
    notes = dict.fromkeys(without_folder(plain(note), work.folder) for task in tasks for note in task.notes)
    return {"files": files, "notes": list(notes)}


def main() -> None:
    relax_garbage_collector()
    order = json.load(sys.stdin)
    work, workers = Work(Path(order["work"])), Workers(cores())
    try:
        with confined_to(work.folder):
            outcome = _obey(order, work, workers)
    except Exception as error:
        outcome = {"problems": problems_of(error, work)}
    finally:
        workers.stop()
    _report(**outcome, done=1, finished=True)


if __name__ == "__main__":
    with suppress(KeyboardInterrupt, BrokenPipeError):  # the server is stopping
        main()
