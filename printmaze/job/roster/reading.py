"""A class list's pupils, and an account of what was read."""

import re
from collections.abc import Sequence
from pathlib import Path

from printmaze.errors import counted, first_few
from printmaze.job.data import Data, Keys, Place, Typed, keyword
from printmaze.job.groups import group_named
from printmaze.job.model.pupils import RosterFile
from printmaze.job.names import Name
from printmaze.job.roster.columns import MOST_TITLE_ROWS, RosterColumns, columns_of, header_line, unclear
from printmaze.job.roster.group_column import no_groups
from printmaze.job.roster.headings import heading_of
from printmaze.job.roster.rows import pupil_lines
from printmaze.job.roster.standing import PUPILS_TITLE, STAFF_TITLE, is_title, says_pupil, why_not_in_class
from printmaze.job.tables import Rows, Table, cell, read_tables, tab_named
from printmaze.mazes.difficulty import NAMES

MOST_NAMED = 8  # rows, in a note
OWN_KEYS = ("age", "difficulty", "group")
NO_VALUE = r"(?i)\W*|#?n[./]? ?[acd]\.?|k\.? ?a\.?|nan|null|unknown|tb[acd]|#[\w/]+[!?]|לא ידוע|غير معروف"
# What forms collect in place of a preferred name: a refusal, a choice of several, or a login.
NO_NICKNAME = (
    NO_VALUE + r"|(none|no|nil|same|x|yes|true|false|nessuno|ninguno|aucun|keiner?|nein|nenhum|אין|لا)\.?"
    r"|same as .*|.*([\d_@/]| or ).*"
)
YEARS = r"(?i)(\d{1,3}(?:[.,]\d+)?) ?(?:[½¼¾]|[/:;+] ?\d{0,2}|(?:[yaj]|שנ|سن|عام|أعوام).*)"


def read_roster(keys: RosterFile, groups: Sequence[Typed]) -> tuple[list[Data], list[str]]:
    """The pupils as a job would list them, each value marked with its line in the file, and notes."""
    path, wanted = keys.file, keys.name
    table, tables = tables_of(keys)
    header = header_line(table.rows, wanted)
    if header:
        body = {line: row for line, row in table.rows.items() if line > header}
        columns = columns_of(Place(str(path), header), table.rows[header], body, keys, groups)
    else:
        body, columns = _plain_list(path, table.rows, wanted), RosterColumns([""], {"whole": 0})
        if groups:
            raise no_groups(Place(str(path)), groups)

    others = _not_in_class(body, columns)
    names = _names(path, {line: row for line, row in body.items() if line not in others}, columns)
    if not names:
        remedy = f"it has only {_listed(others)}" if others else "list their names, one to a row"
        raise Place(str(path)).error(f"this roster has no pupils; {remedy}")
    pupils: list[Data] = [
        _pupil(name.first_only() if keys.show == "first" else name, body[line], columns, groups)
        for line, name in names.items()
    ]
    notes = [_account(path, table, tables, columns, list(names.values()))]
    if others:
        notes.append(
            f"skipped {counted(len(others), 'row')} of {path.name} as not in the class: {_listed(others)}"
        )
    told = {header, *names, *others}
    skipped = {line: next(filter(None, row))[:30] for line, row in table.rows.items() if line not in told}
    if skipped:
        notes.append(f"skipped {counted(len(skipped), 'row')} of {path.name}: {_listed(skipped)}")
    return pupils, [*notes, *table.notes_on_hidden(path)]


def tables_of(keys: RosterFile) -> tuple[Table, list[Table]]:
    """The one to read, and all of them."""
    tables = read_tables(keys.file, "roster", lambda rows: header_line(rows, keys.name))
    return tab_named(keys.sheet, tables) if keys.sheet else _likeliest(tables, keys.name), tables


def _likeliest(tables: list[Table], wanted: Sequence[str]) -> Table:
    """The open tab, unless it is no class list and another is."""

    def is_plain_list(rows: Rows) -> bool:
        cells = [text for row in rows.values() for text in row if text]
        return len(cells) == len(rows) > 1 and all(len(text.split()) <= 4 for text in cells) and not wanted

    def merit(table: Table) -> tuple[bool, bool, bool]:
        is_list = bool(header_line(table.rows, wanted)) or (table.is_open and is_plain_list(table.rows))
        return is_list, bool(table.rows), table.is_open

    return max(tables, key=merit, default=Table({}))


def _plain_list(path: Path, rows: Rows, wanted: Sequence[str]) -> Rows:
    """With no heading, each row must be one name."""
    widths = {line: sum(map(bool, row)) for line, row in rows.items()}
    is_other_column = any(heading_of("".join(row)).holds for row in list(rows.values())[:1])  # such as `Age`
    if rows and (wanted or max(widths.values()) > 1 or is_other_column):
        line = max(list(rows)[:MOST_TITLE_ROWS], key=widths.__getitem__)
        place = Place(str(path), line)
        if wanted:
            raise unclear(place, f"no row has {' and '.join(wanted)}", rows[header_line(rows) or line])
        cause = "there are several columns and none" if widths[line] > 1 else "no column"
        otherwise = ", or add a first row with `name` above the names"
        raise unclear(place, f"{cause} is headed `name`", rows[line], otherwise)
    names = {line: "".join(row) for line, row in rows.items()}
    for line, name in names.items():
        if name.rstrip(",").count(",") > 2:
            raise Place(str(path), line).error("this row seems to hold several names; put one on each row")
    return {line: [name] for line, name in names.items()}


def _not_in_class(body: Rows, columns: RosterColumns) -> dict[int, str]:
    """The lines of staff, and of pupils who have left, each with who it is and why."""
    others, headings, staff_title = {}, columns.headings, ""
    marks_pupils = any(says_pupil(headings, row) for row in body.values())
    for line, row in body.items():
        if is_title(STAFF_TITLE, row) or is_title(PUPILS_TITLE, row):
            staff_title = "".join(row) if is_title(STAFF_TITLE, row) else ""
        elif _heads_again(row, columns):
            headings = row
        elif why := staff_title or why_not_in_class(headings, row, marks_pupils):
            others[line] = f"{columns.text_of_name(row)[:30]}, {why[:50]}"
    return others


def _names(path: Path, body: Rows, columns: RosterColumns) -> dict[int, Name]:
    """By line."""
    repeats = {line for line, row in body.items() if _heads_again(row, columns)}
    lines = set(pupil_lines({line: row for line, row in body.items() if line not in repeats}, columns))
    names: dict[int, Name] = {}
    earlier: set[str] = set()
    width = len(columns.headings)
    for line, row in body.items():
        place = Place(str(path), line)
        if line in repeats:
            if row != columns.headings:  # another table, which may be about the same pupils
                earlier, width = {name.listed for name in names.values()}, len(row)
        elif line in lines:
            if any(row[width:]):
                raise place.error(
                    "this row has more columns than the heading; put a name with a comma in quotes"
                )
            name = columns.name(place, row)
            preferred = columns.value(row, "preferred name").strip('"“”()')
            if name.listed not in earlier:
                names[line] = name if re.fullmatch(NO_NICKNAME, preferred) else name.known_as(preferred)
        elif _lacks_only_a_name(row, columns):
            raise place.error("this pupil has no name; add one, or remove the row")
    return names


def _heads_again(row: list[str], columns: RosterColumns) -> bool:
    pairs = [(cell(row, at), columns.headings[at]) for at in columns.of_name]
    return all(heading and text == heading for text, heading in pairs)


def _lacks_only_a_name(row: list[str], columns: RosterColumns) -> bool:
    has_level = (
        re.match(r"\d", columns.value(row, "age")) or keyword(columns.value(row, "difficulty")) in NAMES
    )
    is_labelled = row[0] and not row[0].isdecimal() and not heading_of(columns.headings[0]).holds
    return bool(has_level) and not is_labelled and not any(cell(row, at) for at in columns.of_name)


def _pupil(name: Name, row: list[str], columns: RosterColumns, groups: Sequence[Typed]) -> Keys:
    values = {key: columns.value(row, key) for key in OWN_KEYS}
    if years := re.fullmatch(YEARS, values["age"]):  # `7y 11m`, `7/04`
        values["age"] = years[1]
    pupil: Keys = {Typed.at(name.place, "name"): name}
    for key, value in values.items():
        if not re.fullmatch(NO_VALUE, value) or (key == "group" and group_named(value, groups)):
            pupil[Typed.at(name.place, key)] = Typed.at(name.place, value)
    return pupil


def _account(path: Path, table: Table, tables: list[Table], columns: RosterColumns, names: list[Name]) -> str:
    source = f"{path.name}, tab {table.tab}" if table.tab else path.name
    if (tabs := sum(bool(other.rows) for other in tables)) > 1:
        source += f" (one of {tabs}; roster.sheet chooses)"
    headings = " + ".join(columns.headings[at] for at in columns.of_name)
    parts = [f"names under {headings}" if headings else "one name to a row, with no heading"]
    for holds in ("preferred name", *OWN_KEYS):
        if holds in columns.known:
            parts.append(f"{holds} under {columns.headings[columns.known[holds]] or 'no heading'}")
    first = names[0]
    example = first.whole if first.given == first.whole else f"{first.whole} (called {first.given})"
    return f"read {counted(len(names), 'pupil')} from {source}: {', '.join(parts)}; the first is {example}"


def _listed(lines: dict[int, str]) -> str:
    return first_few([f"line {line} ({text})" for line, text in lines.items()], MOST_NAMED)
