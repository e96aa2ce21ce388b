"""`printmaze build` and `printmaze sheet`."""

from dataclasses import dataclass, field
from operator import itemgetter
from pathlib import Path

import typer

from printmaze.building import batch
from printmaze.building.pipeline import Options
from printmaze.command.terminal import FAILED, complain, say, table, tell, workers_for
from printmaze.errors import JobError, counted
from printmaze.job.load import load, lock_path
from printmaze.job.overrides import Setting
from printmaze.job.task import Task


@dataclass
class Build:
    jobs: list[Path]  # none for a job given wholly as flags
    output: Path | None
    settings: list[Setting]
    options: Options
    workers: int | None
    quiet: bool
    read: set[Path] = field(default_factory=set)  # every file that the jobs have named, for --watch

    def once(self) -> int:
        """Build everything, and give the exit status."""
        results: list[tuple[str, str, str]] = []  # the job, its status, and what came of it

        def report(task: Task, outcome: batch.Built | JobError) -> None:
            if isinstance(outcome, JobError):
                complain(outcome)
                results.append((task.place.source, "FAILED", f"{task.output} was not written"))
            elif not self.quiet:
                tell(task, task.news())
                results.append((task.place.source, "ok", self._summary(outcome, task.seed)))

        tasks, unread = self._load()
        results += [(str(file), "FAILED", "nothing was written") for file in unread]
        batch.build_all(tasks, self.options, workers_for(self.workers, self.quiet), report, self.output)
        failures = sum(status != "ok" for _, status, _ in results)
        if len(results) > 1 and not self.quiet:
            print(table(sorted(results, key=itemgetter(0))))
            print(f"{len(results) - failures} built, {failures} failed", flush=True)
        elif not (self.quiet or failures):
            [(_, _, summary)] = results
            say(f"Wrote {summary}")
        return FAILED if failures else 0

    def _load(self) -> tuple[list[Task], list[Path]]:
        """The tasks, and the jobs that cannot be read."""
        if not self.jobs:
            return load(None, self.output, self.settings), []
        files, tasks, unread = batch.job_files(self.jobs), [], []
        if len(files) > 1 and self.output and self.output.suffix.lower() == ".pdf":
            raise typer.BadParameter("with several jobs, the output must be a folder", param_hint="-o")
        for file in files:
            read: set[Path] = set()
            try:
                tasks += load(file, self.output, self.settings, read)
            except JobError as error:
                complain(error)
                unread.append(file)
            self.read |= read | {lock_path(file)}
        return tasks, unread

    def _summary(self, built: batch.Built, seed: str) -> str:
        first, *others = built.files
        mazes = counted(len(built.mazes), "maze")
        if self.options.format != "pdf" and others:
            return f"{first} and {counted(len(others), 'more file')}: {mazes}, seed {seed}"
        also = f"; also {', '.join(path.name for path in others)}" if others else ""
        return f"{first}: {counted(built.pages, 'page')}, {mazes}, seed {seed}{also}"
