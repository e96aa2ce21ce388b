"""A quiz's questions from the rows of a CSV file or spreadsheet."""

import re
from pathlib import Path
from string import ascii_lowercase

from printmaze.job.data import Place
from printmaze.job.quiz.columns import QuizColumns, first_line, heading_in, unheaded, without_subjects
from printmaze.job.quiz.question import Question
from printmaze.job.tables import Cell, Rows, cell, read_tables

MONTH = (
    "(jan|gen|ene|janv|feb|févr|fev|mar|mär|mrz|apr|abr|avr|may|mag|mai|jun|giu|jul|lug|juil|aug|ago|"
    "sep|sept|set|oct|ott|okt|out|nov|dec|dic|déc|dez)"
)
SAVED_DATE = rf"(?i)\d\d?(-|/|\. ){MONTH}\.?|{MONTH}\.?[-/]\d\d"  # what a CSV file keeps of 1/2: 2-Jan
FORMULA_ERROR = r"#(DIV/0!|N/A|NAME\?|NUM!|REF!|VALUE!)"


def read_quiz(path: Path) -> tuple[list[tuple[Place, Question]], list[str]]:
    """The questions, and notes on what was left out or is in doubt."""
    tables = [table for table in read_tables(path, "quiz", first_line, as_shown=True) if table.rows]
    if not tables:
        raise Place(str(path)).error("this quiz is empty; put a question and its answer on each row")
    table = max(tables, key=lambda table: (bool(heading_in(table.rows)), table.is_open))
    notes = table.notes_on_hidden(path)
    if heading := heading_in(table.rows):
        header, columns = heading
        rows = _under_heading(path, table.rows, header, columns)
        if any(sum(map(bool, row)) > 1 for line, row in table.rows.items() if line < header):
            notes.append(f"took line {header} of {path.name} for the heading, and skipped the rows above it")
    else:
        rows = without_subjects(path.name, table.rows, notes)
        columns = unheaded(rows)
    # A row with nothing but its number is yet to be filled in.
    used = [columns.question, columns.answer, *columns.wrong, *columns.options]
    rows = {line: row for line, row in rows.items() if any(cell(row, index) for index in used)}
    is_listed = all(sum(bool(cell(row, index)) for index in columns.wrong) <= 1 for row in rows.values())
    places = {Place(str(path), line): row for line, row in rows.items()}
    for place, row in places.items():
        for index in used:
            _check_unspoilt(place, cell(row, index))
    return [(place, _question(row, columns, is_listed)) for place, row in places.items()], notes


def _under_heading(path: Path, rows: Rows, header: int, columns: QuizColumns) -> Rows:
    headings = rows[header]
    rows = {line: row for line, row in rows.items() if line > header and row != headings}
    last = max(index for index, heading in enumerate(headings) if heading)
    if columns.wrong[-1:] == [last]:  # wrong answers may run on past their heading
        columns.wrong.extend(range(last + 1, max(map(len, rows.values()), default=0)))
    for line, row in rows.items():
        if any(row[len(headings) :]) and last not in columns.wrong:
            message = "this row has more columns than the heading; put text with a comma in quotes"
            raise Place(str(path), line).error(message)
    return rows


def _check_unspoilt(place: Place, text: str) -> None:
    """1/2 becomes 2 January in one country and 1 February in another, so it cannot be won back."""
    if (isinstance(text, Cell) and text.is_date) or re.fullmatch(SAVED_DATE, text):
        raise place.error(
            f"the spreadsheet has made a date, {text}, of what was typed here; format the column as text "
            "and type it again, as in 1/2 or 2 January"
        )
    if re.fullmatch(FORMULA_ERROR, text):
        raise place.error(f"a formula has left {text} here; format the column as text and type it again")


def _question(row: list[str], columns: QuizColumns, is_listed: bool) -> Question:
    answer = cell(row, columns.answer)
    wrong = [text for index in columns.wrong if (text := cell(row, index))]
    if wrong and is_listed:
        wrong = _separated(wrong[0], answer)
    options = [cell(row, index) for index in columns.options]
    if options and answer:
        answer = _chosen(answer, options)
        wrong += [option for option in options if option and option != answer]
    return Question(str(cell(row, columns.question)), _plain(answer), tuple(map(_plain, wrong)))


def _chosen(answer: str, options: list[str]) -> str:
    """The answer may be an option itself, or its letter or number."""
    by_letter = dict(zip(ascii_lowercase, options, strict=False))
    by_number = {str(number): option for number, option in enumerate(options, 1)}
    by_text = {option.casefold(): option for option in options}
    return (by_letter | by_number | by_text).get(answer.casefold(), answer)


def _separated(text: str, answer: str) -> list[str]:
    """Commas separate only where the right answer shows that they are no part of one."""
    if isinstance(text, Cell) and text.lines:
        return list(text.lines)
    if re.search("[;|؛]", text):
        marks = "[;|؛]"
    elif re.search("[,،] ", answer):
        return [text]
    elif re.search(r"\d,\d", answer) or ", " in text or re.fullmatch(r"0,\d+|\d{1,3},000", text):
        marks = "[,،] "
    else:
        marks = "[,،]"
    return [part.strip() for part in re.split(marks, text) if part.strip()]


def _plain(answer: str) -> str:
    """Spreadsheets write TRUE for a typed True."""
    return answer.capitalize() if answer in ("TRUE", "FALSE") else str(answer)
