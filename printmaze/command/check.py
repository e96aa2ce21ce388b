"""`printmaze check`: a build without the writing, and its plan as tables."""

from collections.abc import Sequence
from itertools import groupby
from pathlib import Path

from printmaze.building import batch, pipeline
from printmaze.building.edition import Edition
from printmaze.building.pipeline import Options
from printmaze.command.each import for_each_job
from printmaze.command.terminal import say, table, tell
from printmaze.errors import counted
from printmaze.job.overrides import Setting
from printmaze.job.task import Task
from printmaze.puzzles.puzzle import Puzzle
from printmaze.puzzles.specs import Spec
from printmaze.units import INCH, MM
from printmaze.workers import Workers

COLUMNS = ("Mazes", "Pages", "Keys on", "Levels", "Sizes", "Narrowest corridors")
CODE_COLUMNS = ("Maze", "Page", "Code", "")


def check_jobs(jobs: list[Path], settings: list[Setting], codes: bool = False) -> int:
    """Carve and lay out as a build does, so that a job that passes will build."""
    tasks: list[Task] = []

    def check_job(own: list[Task], workers: Workers) -> None:
        tasks.extend(own)
        for task in own:
            _check(task, workers, codes)

    status = for_each_job(jobs, settings, check_job)
    batch.check_outputs(tasks, Options())
    return status


def _check(task: Task, workers: Workers, codes: bool) -> None:
    edition = pipeline.start(task, "pdf", workers)
    files = [_file_row(edition, path) for path in edition.files]
    runs = groupby(edition.puzzles, lambda puzzle: (puzzle.spec.pupil, puzzle.spec.section.position))
    heading = ("Pupil" if task.job.roster else "Section", *COLUMNS)
    tables = [files, [heading, *(_section_row(list(run), edition) for _, run in runs)]]
    if rules := [rule for stage in pipeline.printer_rules(edition) for rule in stage]:
        rows = [(rule.name, rule.needs, rule.has, "FAILS" if rule.fault else "ok") for rule in rules]
        tables.append([(f"Rule ({task.job.printer})", "Needs", "This book", ""), *rows])
    if codes:
        tables.append([(heading[0], *CODE_COLUMNS), *(_code_row(one, edition) for one in edition.puzzles)])
    say(f"{task.place.source}: {counted(len(edition.plan.specs), 'maze')}, seed {task.seed}")
    print("\n\n".join(table(rows, "  ") for rows in tables), flush=True)
    tell(task, task.notes)
    pipeline.enforce(task, rules)


def _file_row(edition: Edition, path: Path) -> tuple[str, ...]:
    sizes = [(page.width, page.height) for page in edition.pages(path)]
    width, height = sizes[0]
    size = f"{width / INCH:.3f} x {height / INCH:.3f}in ({width / MM:.0f} x {height / MM:.0f}mm)"
    return str(path), counted(len(sizes), "page"), size


def _whose(spec: Spec) -> str:
    return " · ".join(filter(None, (spec.pupil.shown, spec.pupil.group.spelled, spec.section.title))) or "-"


def _code_row(puzzle: Puzzle, edition: Edition) -> tuple[str, ...]:
    spec = puzzle.spec
    page = edition.puzzle_spots[spec].page
    return _whose(spec), str(spec.number), str(page), puzzle.code, "locked" if spec.kept else ""


def _section_row(run: list[Puzzle], edition: Edition) -> tuple[str, ...]:
    def span(values: Sequence[object]) -> str:
        return " to ".join(dict.fromkeys((str(values[0]), str(values[-1]))))

    specs = [puzzle.spec for puzzle in run]
    levels = sorted(puzzle.measured_level for puzzle in run)
    sizes = sorted((puzzle.content.maze.blueprint.size for puzzle in run), key=lambda size: size[0] * size[1])
    corridors = sorted(puzzle.figure.pitch * edition.puzzle_spots[puzzle.spec].scale for puzzle in run)
    return (
        _whose(specs[0]),
        span([spec.number for spec in specs]),
        span([edition.puzzle_spots[spec].page for spec in specs]),
        span([edition.key_spots[spec].page for spec in specs]) if edition.key_spots else "-",
        span([f"{level:.1f}" for level in levels]),
        span([f"{columns}x{rows}" for columns, rows in sizes]),
        span([f"{width / MM:.1f}mm" for width in corridors]),
    )
