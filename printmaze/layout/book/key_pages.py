"""Which keys go on which page. They always keep their order."""

from collections.abc import Iterator, Sequence
from math import ceil
from typing import NamedTuple

from printmaze.job.model import Job
from printmaze.layout.book.key_sizes import KeySizes
from printmaze.layout.page.planned import Arrangement, PagePlan
from printmaze.puzzles.specs import Spec

Specs = Sequence[Spec]


class KeyPages(NamedTuple):
    sizes: KeySizes
    job: Job

    def roomy(self, runs: Sequence[Specs]) -> list[PagePlan]:
        """Each run on pages of its own, at the size that its most awkward key needs."""
        return [page for run in runs for page in self._even(run, squeeze=False)]

    def thrifty(self, runs: Sequence[Specs]) -> list[PagePlan]:
        """Sizes change within a run, and runs share a page, only where that saves paper."""
        apart = [page for run in runs for page in self._fewest(run)]
        if len(runs) == 1:
            return apart
        return min(apart, self._fewest([spec for run in runs for spec in run]), key=len)

    def _fewest(self, run: Specs) -> list[PagePlan]:
        even = self._even(run, squeeze=True)
        if self.job.answers.per_page or len(even) <= ceil(len(run) / self.sizes.most):
            return even
        return min(even, list(self._filled(run)), key=len)

    def _even(self, run: Specs, squeeze: bool) -> list[PagePlan]:
        asked = self.job.answers.per_page
        size, most = Arrangement.of(asked, self.job.key_paper) if asked else self._table(run, squeeze)
        starts = range(0, len(run), most)
        return [PagePlan("keys", run[start : start + most], size, first=start == 0) for start in starts]

    def _table(self, run: Specs, squeeze: bool) -> Arrangement:
        """On loose sheets, keys are no smaller than it takes to save a page."""
        fullest = self.sizes.fullest(run, squeeze, self.sizes.most)
        if self.job.book:
            return fullest
        share = ceil(len(run) / ceil(len(run) / fullest.most))
        spread = self.sizes.fullest(run, squeeze, share)
        return spread if spread.most >= share and spread.size != fullest.size else fullest

    def _filled(self, run: Specs) -> Iterator[PagePlan]:
        """Each page takes as many as it can."""
        start, before = 0, (1, 1)
        while waiting := run[start : start + self.sizes.most]:
            size, count = self.sizes.first_page(waiting)
            if len(waiting) < before[0] * before[1] and self.sizes.suits(waiting, before):
                size, count = before, len(waiting)  # the last few are not blown up to fill their page
            yield PagePlan("keys", waiting[:count], size, first=start == 0)
            start, before = start + count, size
