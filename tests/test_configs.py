"""Every example job builds, and its mazes and keys are right as printed."""

import pytest

from tests.pdfs import ROOT
from tests.pixels import check_printed

WITHOUT_WALLS = {"follow"}  # their own tests solve them from the page
JOBS = sorted(job for job in (ROOT / "configs").glob("*.yaml") if job.stem not in WITHOUT_WALLS)
WITH_LOOPS = {("gallery", 27)}
WITH_GUIDES = {("scenes", 1)}


@pytest.mark.parametrize("job", JOBS, ids=lambda job: job.stem)
def test_an_example_job_passes_the_pixel_check(build, job):
    built = build(job)
    assert built.mazes
    # Of a whole book, every seventh maze, which meets every section.
    for entry in built.mazes[:: 7 if len(built.mazes) > 50 else 1]:
        which = job.stem, entry["number"]
        check_printed(built, entry, loops=which in WITH_LOOPS, guide=which in WITH_GUIDES)
