"""Which of a job's groups a pupil is in."""

from collections.abc import Iterable

from printmaze.errors import JobError, either
from printmaze.job.data import Keys, Typed, find, keyword
from printmaze.job.model import Job


def group_named(text: str | None, groups: Iterable[Typed]) -> Typed | None:
    """Case and spacing do not matter."""
    wanted = keyword(text or "", "")
    return next((group for group in groups if keyword(group, "") == wanted), None)


def check_groups(job: Job, data: Keys) -> None:
    for group in job.groups:
        if (first := group_named(group, job.groups)) and first is not group:
            raise group.place.error(f"{group.spelled} and {first.spelled} are one group; keep one", "groups")
    if job.groups and not job.roster:
        place, _ = find(data, ["groups"])
        assert place
        raise place.error(
            "groups need a roster that says who is in each; "
            "add one, such as `roster: class.csv`, or use sections for sheets with no names",
            "groups",
        )
    names = either(group.spelled for group in job.groups) if job.groups else ""
    remedy = f"use {names}, or leave it blank" if names else "add it under `groups`"
    errors = [
        typed.place.error(f"{pupil.name.whole}'s group {typed[:50]!r} is not known; {remedy}", "roster.group")
        for pupil in job.roster
        if (typed := pupil.group) and not group_named(typed, job.groups)
    ]
    if errors:
        raise JobError.joined(errors)


def group_notes(job: Job) -> list[str]:
    """How many are in each group, and whether their own levels overrule it."""
    if not job.groups:
        return []
    groups = [group_named(pupil.group, job.groups) for pupil in job.roster]
    counts = [f"{groups.count(group)} in {group.spelled}" for group in job.groups]
    if None in groups:
        counts.append(f"{groups.count(None)} in no group")
    notes = [f"pupils by group: {', '.join(counts)}"]
    levelled = [name for name, keys in job.groups.items() if keys.model_fields_set & {"age", "difficulty"}]
    pairs = zip(job.roster, groups, strict=True)
    if any(group in levelled and (pupil.age or pupil.difficulty) for pupil, group in pairs):
        notes.append("some pupils have an age or difficulty of their own, which wins over their group's")
    return notes
