"""`printmaze build` and `printmaze sheet`."""

import sys
from contextlib import closing, suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

import typer

from printmaze.building import batch
from printmaze.building.pipeline import Options
from printmaze.command.terminal import FAILED, complain, say, table, tell, workers_for
from printmaze.errors import JobError, counted
from printmaze.job.load import load, lock_path
from printmaze.job.overrides import Setting
from printmaze.job.task import Task


class _Result(NamedTuple):
    """One line of the results."""

    job: str
    status: str
    about: str


@dataclass
class Build:
    jobs: list[Path] | None  # None for a job given wholly as flags
    output: Path | None
    settings: list[Setting]
    options: Options
    workers: int | None
    quiet: bool
    read: set[Path] = field(default_factory=set)  # every file that the jobs have named, for --watch

    def once(self) -> int:
        """Build everything, and give the exit status."""
        try:
            tasks, results = self._load()
            batch.check_outputs(tasks, self.options)
            with closing(
                batch.build_all(tasks, self.options, workers_for(self.workers, self.quiet), self.output)
            ) as outcomes:
                results += [self._result(task, outcome) for task, outcome in outcomes]
        except JobError as error:
            complain(error)
            return FAILED
        failures = sum(result.status != "ok" for result in results)
        if len(results) > 1 and not self.quiet:
            print(table(sorted(results, key=lambda result: result.job)))
            print(f"{len(results) - failures} built, {failures} failed", flush=True)
        elif not (self.quiet or failures):
            say(f"Wrote {results[0].about}")
        return FAILED if failures else 0

    def watch(self) -> int:
        from printmaze.command.watch import changes

        assert self.jobs
        with suppress(KeyboardInterrupt):  # it is the way to stop, not a failure
            for _ in changes(self.jobs, self.read):
                self.once()
                if not self.quiet:
                    print("Watching for changes; press Ctrl-C to stop.", file=sys.stderr)
        return 0

    def _load(self) -> tuple[list[Task], list[_Result]]:
        """The tasks, and a result for each job that cannot be read."""
        if self.jobs is None:
            return load({}, self.output, self.settings, seed_in_name=True), []
        files, tasks, results = batch.job_files(self.jobs), [], []
        if len(files) > 1 and self.output and self.output.suffix.lower() == ".pdf":
            raise typer.BadParameter("with several jobs, the output must be a folder", param_hint="-o")
        for file in files:
            read: set[Path] = set()
            try:
                tasks += load(file, self.output, self.settings, read)
            except JobError as error:
                complain(error)
                results.append(_Result(str(file), "FAILED", "nothing was written"))
            self.read |= read | {lock_path(file)}
        return tasks, results

    def _result(self, task: Task, outcome: batch.Built | JobError) -> _Result:
        if isinstance(outcome, JobError):
            complain(outcome)
            return _Result(task.place.source, "FAILED", f"{task.output} was not written")
        if not self.quiet:
            tell(task, outcome.notes)
        return _Result(task.place.source, "ok", self._summary(outcome))

    def _summary(self, built: batch.Built) -> str:
        first, *others = built.files
        mazes = counted(len(built.mazes), "maze")
        if self.options.format != "pdf" and others:
            return f"{first} and {counted(len(others), 'more file')}: {mazes}, seed {built.seed}"
        also = f"; also {', '.join(path.name for path in others)}" if others else ""
        return f"{first}: {counted(built.pages, 'page')}, {mazes}, seed {built.seed}{also}"
