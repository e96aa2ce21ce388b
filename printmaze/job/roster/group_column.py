"""Which column of a class list holds the pupils' groups. Other languages' words are model-translated."""

from collections.abc import Sequence

from printmaze.errors import JobError, either
from printmaze.job.data import Place, Typed
from printmaze.job.groups import group_named
from printmaze.job.roster.headings import NAME_PARTS, heading_of
from printmaze.job.tables import plain_words

HEADINGS = plain_words("group groups gruppo grupo groupe gruppe קבוצה مجموعة المجموعة")


def group_column(place: Place, headings: list[str], values: list[list[str]], groups: Sequence[Typed]) -> int:
    """The one that holds the groups' names. Its heading counts only where that leaves a doubt."""
    others = [at for at, text in enumerate(headings) if heading_of(text).holds not in NAME_PARTS]
    found = {at: sum(bool(group_named(text, groups)) for text in values[at]) for at in others}
    headed = [at for at in others if " ".join(plain_words(headings[at])) in HEADINGS]
    mostly = [at for at in others if 2 * found[at] > len(values[at])]
    partly = [at for at in others if found[at]]
    likely = [at for at in headed if found[at]] or mostly or headed or partly
    if not likely:
        raise no_groups(place, groups)
    if any(values[at] != values[likely[0]] for at in likely):
        raise place.error(
            f"the groups could be under {either(headings[at] or 'no heading' for at in likely)}; "
            f'choose, as in `roster: {{file: FILE, group: "{headings[likely[0]]}"}}`'
        )
    return likely[0]


def no_groups(place: Place, groups: Sequence[Typed]) -> JobError:
    names = either(group.spelled for group in groups)
    return place.error(f"no column holds {names}; add one headed `group`, beside one headed `name`")
