"""The checks of puzzles without walls fail pages that are wrong."""

import pytest

from printmaze.job.load import load
from printmaze.puzzles.specs import specs_of
from tests.printed import check_puzzle

JOBS = {
    "quiz": {"mazes": {"trail": "sums"}},
    "stones": {"mazes": {"age": 7, "trail": {"follow": {"multiples_of": 3}}}},
    "graph": {"mazes": {"size": 6}, "style": {"walls": "graph"}},
}


@pytest.mark.parametrize("job", JOBS.values(), ids=JOBS)
def test_only_a_puzzle_with_its_own_key_passes(build, job):
    job = job | {"seed": 1, "mazes": job["mazes"] | {"count": 2}}
    built, [task] = build(job), load(job)
    (first, second), spec, maze = built.mazes, specs_of(task)[0], built.result.mazes[0]
    check_puzzle(built, spec, first, maze)
    for wrong in ({"answer": second["answer"]}, {"answer": first["puzzle"]}, {"puzzle": first["answer"]}):
        with pytest.raises(AssertionError):
            check_puzzle(built, spec, first | wrong, maze)
