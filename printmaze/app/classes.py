"""Class lists and quizzes, pasted or dropped, read as a build would read their files."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from printmaze.app.plain_words import plain, plainly
from printmaze.app.work import Work
from printmaze.errors import JobError
from printmaze.job.data import Data, Typed
from printmaze.job.model.pupils import MOST_PUPILS, RosterFile
from printmaze.job.quiz import reading as quizzes
from printmaze.job.roster.columns import header_line
from printmaze.job.roster.group_column import HEADINGS
from printmaze.job.roster.headings import plain_words
from printmaze.job.roster.reading import likeliest, read_roster
from printmaze.job.tables import read_tables, tab_named

Json = dict[str, Any]

PASTED = "what you pasted"


def read_class(
    work: Work, text: str | None = None, file: str | None = None, columns: Json | None = None
) -> Json:
    """`columns` may choose the `sheet`, the headings of the `name` and `group`, and what to `show` of a name.

    A list that cannot be read still gives its headings with its problems, to choose from.
    """
    chosen = {key: value for key, value in (columns or {}).items() if value}
    names = chosen.get("name", [])
    wanted = tuple(map(Typed, [names] if isinstance(names, str) else names))
    sheet = Typed(chosen["sheet"]) if "sheet" in chosen else None
    found: Json = {"headings": [], "sheets": []}
    try:
        with _source(work, text, file) as path, plainly(path.parent):
            tables = read_tables(path, "class list", lambda rows: header_line(rows, wanted))
            rows = (tab_named(sheet, tables) if sheet else likeliest(tables, wanted)).rows
            header = header_line(rows, wanted)
            headings = list(filter(None, rows[header] if header else next(iter(rows.values()), [])))
            found["sheets"] = [table.tab for table in tables if table.tab]
            found["headings"] = headings if header or len(headings) > 1 else []
            group = chosen.get("group") or _group_heading(found["headings"])
            keys = RosterFile.model_construct(
                file=path, sheet=sheet, name=wanted, group=group and Typed(group), show=chosen.get("show")
            )
            pupils, notes = read_roster(keys)
            if len(pupils) > MOST_PUPILS:
                raise JobError(f"a class may have at most {MOST_PUPILS:,} pupils; split the list")
    except JobError as error:
        return found | {"problems": [{"key": "roster", "message": one.message} for one in error.problems]}
    return found | {
        "pupils": list(map(_pupil, pupils)),
        "notes": [plain(note, path.parent) for note in notes],
    }


def read_quiz(work: Work, text: str | None = None, file: str | None = None) -> Json:
    """Questions are checked once they are in the job, where the user can mend them."""
    with _source(work, text, file) as path, plainly(path.parent):
        questions = [question for _, question in quizzes.read_quiz(path)]
    return {
        "questions": [{"question": one.text, "answer": one.answer, "wrong": one.wrong} for one in questions]
    }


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


def _group_heading(headings: Sequence[str]) -> str | None:
    """A build looks for the job's groups. Here the list comes first, and names them."""
    return next((heading for heading in headings if " ".join(plain_words(heading)) in HEADINGS), None)


def _pupil(keys: Data) -> dict[str, str]:
    assert isinstance(keys, dict)
    return {str(key): str(value) for key, value in keys.items()}
