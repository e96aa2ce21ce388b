"""Which mazes of a job have no room on their pages, found without carving any."""

from collections.abc import Sequence

from printmaze.errors import JobError
from printmaze.job.task import Task
from printmaze.layout.book.plan import plan_of
from printmaze.layout.book.survey import Survey
from printmaze.layout.page.fit import check_paper
from printmaze.puzzles.lock import kept_specs
from printmaze.puzzles.specs import Misfit, Spec


def too_large_for_paper(task: Task, specs: Sequence[Spec]) -> list[Misfit]:
    """Found by arithmetic alone, before any grid is made."""
    found = {}
    for spec in {spec.design_key: spec for spec in specs if not spec.kept}.values():
        try:
            check_paper(spec, task.job.paper)
        except JobError as error:
            found[spec.section.position, spec.pupil.group] = Misfit(spec, error)
    return list(found.values())


def misfits_of(task: Task) -> list[Misfit]:
    """The worst of each section and group, by sketches."""
    return too_large_for_paper(task, kept_specs(task)) or Survey(plan_of(task)).misfits()


def refuse(task: Task, misfits: Sequence[Misfit]) -> None:
    """If there are any."""
    if misfits:
        from printmaze.building.refusal import refusal

        raise refusal(task, misfits) from None
