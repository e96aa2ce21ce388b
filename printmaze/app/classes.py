"""Class lists and quizzes, pasted or dropped, read as a build would read their files."""

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from printmaze.app.documents import Json
from printmaze.app.problems import plain_notes, problems_of
from printmaze.app.work import Work
from printmaze.errors import JobError
from printmaze.job.data import Data, Place, Typed, as_key
from printmaze.job.model.pupils import MOST_PUPILS, RosterFile
from printmaze.job.quiz import reading as quizzes
from printmaze.job.roster.columns import header_line
from printmaze.job.roster.group_column import HEADINGS
from printmaze.job.roster.reading import read_roster, tables_of
from printmaze.job.tables import plain_words

PASTED = "the pasted text"
# Not any heading with "group": a year group or an ethnic group must stay off the key.
ABILITY_GROUP = r"((maths?|numeracy|reading|spelling|phonics|literacy|english|ability) )?(group|set|table)"


def read_class(
    work: Work,
    text: str | None = None,
    file: str | None = None,
    columns: Json | None = None,
    groups: Sequence[str] = (),
) -> Json:
    """`columns` may choose the `sheet`, the headings of the `name` and `group`, and what to `show` of a name.

    With the names of `groups`, their column is found as a build finds it.
    A list that cannot be read still gives its headings with its problems, to choose from.
    """
    found: Json = {"headings": [], "sheets": []}
    with _source(work, text, file) as path:
        keys = _chosen(path, columns or {})
        try:
            found = _outline(keys)
            group = keys.group or (None if groups else _group_heading(found["headings"]))
            known = [as_key(Place(), name) for name in groups]
            pupils, notes = read_roster(keys.model_copy(update={"group": group}), known)
            if len(pupils) > MOST_PUPILS:
                raise JobError(f"a class may have at most {MOST_PUPILS:,} pupils; split the list")
        except JobError as error:
            return found | _problems(error, work, "roster")
    return found | {"pupils": list(map(_pupil, pupils)), "notes": plain_notes(notes, work)}


def read_quiz(work: Work, text: str | None = None, file: str | None = None) -> Json:
    """Questions are checked once they are in the job, where the user can mend them."""
    with _source(work, text, file) as path:
        try:
            rows, _ = quizzes.read_quiz(path)
        except JobError as error:
            return _problems(error, work, "mazes.trail.quiz")
    return {
        "questions": [{"question": one.text, "answer": one.answer, "wrong": one.wrong} for _, one in rows]
    }


def _chosen(path: Path, columns: Json) -> RosterFile:
    names = columns.get("name") or []
    others: Json = {key: Typed(columns[key]) for key in ("sheet", "group", "show") if columns.get(key)}
    wanted = tuple(map(Typed, [names] if isinstance(names, str) else names))
    return RosterFile.model_construct(file=path, name=wanted, **others)


def _outline(keys: RosterFile) -> Json:
    table, tables = tables_of(keys)
    rows = table.rows
    header = header_line(rows, keys.name)
    first = list(filter(None, rows[header] if header else next(iter(rows.values()), [])))
    return {
        "headings": first if header or len(first) > 1 else [],
        "sheets": [table.tab for table in tables if table.tab],
    }


def _problems(error: JobError, work: Work, key: str) -> Json:
    """While the file is still there, so that they name its line."""
    return {"problems": [problem | {"key": key} for problem in problems_of(error, work)]}


@contextmanager
def _source(work: Work, text: str | None, file: str | None) -> Iterator[Path]:
    """Pasted text is a file only while it is read: it may hold more about pupils than their names."""
    if file is not None:
        yield work.file(file)
        return
    with TemporaryDirectory(dir=work.root) as folder:
        path = Path(folder, PASTED)
        path.write_bytes((text or "").encode(errors="replace"))
        yield path


def _group_heading(headings: Sequence[str]) -> Typed | None:
    """A build looks for the job's groups. Here the list comes first, and names them."""
    words = {heading: " ".join(plain_words(heading)) for heading in headings}
    plainly = [heading for heading in headings if words[heading] in HEADINGS]
    by_ability = [heading for heading in headings if re.fullmatch(ABILITY_GROUP, words[heading])]
    return next(map(Typed, plainly + by_ability), None)


def _pupil(keys: Data) -> dict[str, str]:
    assert isinstance(keys, dict)
    return {str(key): str(value) for key, value in keys.items()}
