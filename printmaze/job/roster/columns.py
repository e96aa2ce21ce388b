"""Which line heads a class list, and which columns are read."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import islice

from printmaze.errors import JobError, first_few
from printmaze.job.data import Place, Typed, keyword
from printmaze.job.model.pupils import RosterFile
from printmaze.job.names import Name, first_word, read_name, unnumbered
from printmaze.job.roster.group_column import group_column
from printmaze.job.roster.headings import NAME_PARTS, PREFERRED, heading_of, may_head_a_name
from printmaze.job.tables import Rows, cell, plain_words
from printmaze.mazes.difficulty import NAMES

MOST_TITLE_ROWS = 30
MOST_LISTED = 20
ADDRESS = r" <[^<>@ ]+@[^<> ]+>[,;]?$"  # after a name that is copied from an email
ALSO_NAMES = ("child", "childs", "kind", "kinder", "last", "first", "given", "christian", "pila", "noma")


@dataclass(frozen=True)
class RosterColumns:
    headings: list[str]
    known: dict[str, int]  # by what they hold
    chosen: tuple[int, ...] = ()  # by `roster.name`

    @property
    def of_name(self) -> list[int]:
        if self.chosen:
            return list(self.chosen)
        parts = [part for part in NAME_PARTS if part in self.known]
        if "first" in parts and "last" in parts:
            parts = [part for part in parts if part != "whole"]
        return [self.known[part] for part in parts]

    def text_of_name(self, row: list[str]) -> str:
        """What stands where the name should be."""
        return unnumbered(_joined(*(cell(row, at) for at in self.of_name)))

    def value(self, row: list[str], holds: str) -> str:
        if holds not in self.known:
            return ""
        if (text := cell(row, self.known[holds])) or holds not in ("first", "last"):
            return text
        # A preferred name is often filled in only where it differs from the legal one.
        alike = (
            text
            for heading, text in zip(self.headings, row, strict=False)
            if heading_of(heading).holds == holds
        )
        return next(filter(None, alike), "")

    def name(self, place: Place, row: list[str]) -> Name:
        if self.chosen:
            return self._chosen_name(place, row)
        first, whole = self.value(row, "first"), re.sub(ADDRESS, "", self.value(row, "whole"))
        last = _joined(self.value(row, "last"), self.value(row, "second last"))
        if first and last:
            # The full name keeps the seed while the school's legal and preferred names come and go.
            qualified = any(heading_of(self.headings[at]).rank for at in self.of_name)
            listed = whole if qualified and " " in whole else _joined(first, last)
            return Name.of(place, listed, _joined(unnumbered(first), unnumbered(last)), self._called(row))
        # Beside one half, `name` may hold the other half or both.
        if not _holds(whole, first or last):
            whole = _joined(first, whole, last)
        order = heading_of(self.headings[self.known["whole"]]).surnames_first if "whole" in self.known else 0
        name = read_name(place, whole, order, last)
        return Name.of(place, whole, name, self._called(row)) if first else name

    def _called(self, row: list[str]) -> str:
        first = unnumbered(self.value(row, "first"))
        return first_word(first) if "middle" in self.headings[self.known["first"]].lower() else first

    def _chosen_name(self, place: Place, row: list[str]) -> Name:
        parts = [(heading_of(self.headings[at]), cell(row, at)) for at in self.chosen]
        whole = _joined(*(text for _, text in parts))
        if len(parts) == 1:
            return read_name(place, whole, parts[0][0].surnames_first)
        firsts = [self._called(row)] if self.known.get("first") in self.chosen else []
        others = [first_word(text) for heading, text in parts if "last" not in heading.holds]
        return Name.of(place, whole, unnumbered(whole), next(filter(None, [*firsts, *others]), whole))


def header_line(rows: Rows, wanted: Sequence[str] = ()) -> int | None:
    """The line that heads the names. A title above it may say `Students`, so the fullest such line wins."""

    def heads_names(position: int, row: list[str]) -> bool:
        if wanted:
            return all(_index_of(heading, row) is not None for heading in wanted)
        # Further down a plain list, `Child` or `Last` is more likely somebody's name.
        if position and keyword("".join(row)) in ALSO_NAMES:
            return False
        return any(heading_of(text).holds in NAME_PARTS for text in row)

    def merit(line: int) -> tuple[int, int, bool]:
        row = rows[line]
        known = {heading_of(text).holds for text in row} - {""}
        return len(known), sum(map(bool, row)), "name" in map(keyword, row)

    first_lines = enumerate(islice(rows, MOST_TITLE_ROWS))
    return max(
        (line for position, line in first_lines if heads_names(position, rows[line])), key=merit, default=None
    )


def columns_of(
    place: Place, headings: list[str], body: Rows, keys: RosterFile, groups: Sequence[Typed]
) -> RosterColumns:
    """`place` is that of the headings."""
    values = [[text for row in body.values() if (text := cell(row, at))] for at in range(len(headings))]

    def preference(at: int) -> tuple[bool, int, bool]:
        # `Student` may head numbers, when `Name` stands beside it.
        return not _are_words(values[at]), heading_of(headings[at]).rank, keyword(headings[at]) != "name"

    known: dict[str, int] = {}
    for at in sorted(range(len(headings)), key=preference):
        holds = heading_of(headings[at]).holds
        has_words = any(_are_words(values[known[part]]) for part in NAME_PARTS if part in known)
        if holds and not (holds in NAME_PARTS and has_words and not _are_words(values[at])):
            known.setdefault(holds, at)
    if keys.group or groups:
        at = _headed(keys.group, headings) if keys.group else group_column(place, headings, values, groups)
        known["group"], values[at] = at, []  # groups called `easy` or `1` are no levels
    level = known.pop("level", None)
    if "difficulty" not in known and (found := _difficulties(place, headings, values, level)) is not None:
        known["difficulty"] = found
    for at, text in enumerate(() if keys.name else headings):
        if re.fullmatch(PREFERRED, "".join(plain_words(text))):
            known["preferred name"] = at
            if known.get("whole") == at and "first" in known:
                del known["whole"]
    _settle_half(known, headings, body)
    chosen = tuple(_headed(heading, headings) for heading in keys.name)
    columns = RosterColumns(headings, known, chosen)
    if not chosen and _lacks_a_half(columns, values):
        raise unclear(place, f"{headings[columns.of_name[0]]} seems to be only part of the name", headings)
    if not chosen and (twice := _heads_two_lists(columns, values)):
        raise place.error(
            f"two columns are headed {twice}, with different names; "
            "put all the pupils in one, or give the other another heading"
        )
    return columns


def unclear(place: Place, cause: str, headings: list[str], otherwise: str = "") -> JobError:
    found = [text[:40] for text in headings if text]
    likely = [text for text in found if heading_of(text).holds in NAME_PARTS or may_head_a_name(text)]
    example = ", ".join(f'"{text}"' for text in (likely or found[:1])[:2])
    return place.error(
        f"{cause}; {_found(headings)}. Set roster.name to those of the name, in order, "
        f"as in `roster: {{file: FILE, name: [{example}]}}`{otherwise}"
    )


def _found(headings: list[str]) -> str:
    return f"the headings found are {first_few([text[:40] for text in headings if text], MOST_LISTED)}"


def _settle_half(known: dict[str, int], headings: list[str], body: Rows) -> None:
    """`Nom` beside `Prénom` is the other half, unless it holds both in some row."""
    halves = [half for half in ("first", "last") if half in known]
    if "whole" not in known or len(halves) != 1:
        return
    pairs = [(cell(row, known[halves[0]]), cell(row, known["whole"])) for row in body.values()]
    differing = [(half, whole) for half, whole in pairs if half and half != whole]
    if heading_of(headings[known[halves[0]]]).rank and _are_whole([whole for _, whole in pairs]):
        del known[halves[0]]  # a preferred or legal half need not be part of the whole name
    elif differing and not any(_holds(whole, half) for half, whole in differing):
        known["last" if halves == ["first"] else "first"] = known.pop("whole")


def _holds(name: str, part: str) -> bool:
    return set(part.split()) <= set(name.replace(",", " ").split())


def _lacks_a_half(columns: RosterColumns, values: list[list[str]]) -> bool:
    known = columns.known
    if "first" not in known and "whole" not in known:
        return sum(map(bool, columns.headings)) > 1
    if len(columns.of_name) > 1:
        return False
    if "whole" in known and _are_whole(values[columns.of_name[0]]):
        return False
    return any(
        not heading_of(heading).holds and may_head_a_name(heading) and _are_words(values[at])
        for at, heading in enumerate(columns.headings)
        if "middle" not in plain_words(heading)
    )


def _heads_two_lists(columns: RosterColumns, values: list[list[str]]) -> str | None:
    """As when a long class is set side by side to fit a page."""
    for read in columns.of_name:
        for heading, others in zip(columns.headings, values, strict=True):
            if heading == columns.headings[read] and _are_words(others) and set(others) - set(values[read]):
                return heading
    return None


def _difficulties(
    place: Place, headings: list[str], values: list[list[str]], level: int | None
) -> int | None:
    for at, column in enumerate(values):
        words = set(map(keyword, column))
        if words & set(NAMES) and (at == level or words <= set(NAMES)):
            return at  # whatever its heading, it can mean nothing else
        if at == level and words and all(re.fullmatch(r"\d\d?([.,]\d+)?", word) for word in words):
            raise place.error(
                f"the numbers under {headings[at]} could be "
                "difficulties or school years; head them `difficulty` to use them, or else `year`"
            )
    return None


def _headed(heading: Typed, headings: list[str]) -> int:
    if (at := _index_of(heading, headings)) is None:
        raise heading.place.error(f"no column is headed {heading}; {_found(headings)}")
    return at


def _index_of(heading: str, row: list[str]) -> int | None:
    wanted = plain_words(heading) or heading
    return next((at for at, text in enumerate(row) if (plain_words(text) or text) == wanted), None)


def _are_words(values: list[str]) -> bool:
    """Mostly, and not numbers, codes or addresses."""
    return 2 * sum(not re.search(r"[\d@]", unnumbered(text)) for text in values) > len(values)


def _are_whole(names: list[str]) -> bool:
    """Mostly, and not one word."""
    return 2 * sum(" " in name for name in names) > len(names)


def _joined(*parts: str) -> str:
    return " ".join(filter(None, parts))
