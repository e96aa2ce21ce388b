"""A seed keeps its mazes from release to release.

mazes-0.1.0.jsonl holds jobs, each with the code and fingerprint of every maze that release 0.1.0 gave it.
It is a record of what users have printed, so there is no command to write it again. If this test fails,
their books have changed: mend the code, never the record.
"""

import json
from hashlib import sha256
from pathlib import Path

import pytest

import printmaze

RECORD = Path(__file__).with_name("mazes-0.1.0.jsonl")
ENTRIES = [json.loads(line) for line in RECORD.read_text("utf-8").splitlines()]


def fingerprint(maze):
    cells = [(round(x * 100 + 0.001), round(y * 100 + 0.001)) for x, y in maze.cells]
    whole = json.dumps([cells, maze.passages, maze.start, maze.finish, maze.solution])
    return sha256(whole.encode()).hexdigest()[:8]


def mazes_of(entry):
    if "generate" in entry:
        return fingerprint(printmaze.generate(**entry["generate"]))
    return " ".join(f"{maze.code}:{fingerprint(maze)}" for maze in printmaze.build(entry["job"]).mazes)


@pytest.mark.parametrize("line", range(1, len(ENTRIES) + 1))
def test_a_released_job_keeps_its_mazes_and_codes(line):
    assert mazes_of(ENTRIES[line - 1]) == ENTRIES[line - 1]["mazes"]


def test_the_record_is_the_one_that_was_made_from_the_release():
    assert sha256(json.dumps(ENTRIES).encode()).hexdigest()[:16] == "919d292baebf49fb"
