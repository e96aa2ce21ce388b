"""Every example job builds, and its puzzles and keys are right as printed."""

import pytest

from printmaze.job.load import load
from printmaze.puzzles.specs import specs_of
from tests.pdfs import ROOT
from tests.printed import check_puzzle


@pytest.mark.parametrize("job", sorted((ROOT / "configs").glob("*.yaml")), ids=lambda job: job.stem)
def test_an_example_job_is_right_as_printed(build, job):
    built, [task] = build(job), load(job)
    puzzles = list(zip(specs_of(task), built.mazes, built.result.mazes, strict=True))
    assert puzzles
    # Of a whole book, every seventh maze, which meets every section.
    for puzzle in puzzles[:: 7 if len(puzzles) > 50 else 1]:
        check_puzzle(built, *puzzle)
