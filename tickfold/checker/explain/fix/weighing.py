"""Finds how much each of a batch of edits gains on a base, in as few runs as may be."""

from collections import Counter
from collections.abc import Iterator
from heapq import nlargest
from math import inf
from typing import Generic

from tickfold.checker.explain.fix.budget import Budget
from tickfold.checker.explain.fix.panel import Panel
from tickfold.checker.explain.fix.prospects import Prospects
from tickfold.checker.languages.language import Combination
from tickfold.checker.search.problem import C

CLEAR_GAIN = 3
"""In cases mended. Less may well be luck."""
_SECONDS_AT_ONCE, _SECONDS_ON_A_GUESS = 1, 0.1
_MOST_NEARER = 12
"""Of those that only come nearer to the first case's answer, how many go on."""
_SECONDS_TO_SIFT, _MOST_TO_SIFT = 0.0008, 4
"""For each edit, on further cases if it does not change the answer to the first."""
_TRIED_BY_ALL, _FOLLOWED_UP = 6, 150
"""After so many cases, only the best go on: so many, divided by the cases tried."""


class Weighing(Generic[C]):
    """All that it finds goes into the prospects."""

    def __init__(
        self, panel: Panel[C], prospects: Prospects, budget: Budget, base: Combination
    ) -> None:
        self._panel, self._prospects, self._budget, self._base = panel, prospects, budget, base
        self._first, *self._others = panel.most_telling(base)
        self.most_at_once = panel.runs_in(_SECONDS_AT_ONCE, self._first)
        # It may have been weighed on a few cases only, and to undo the rest of its harm is no gain.
        if base and prospects.gains[base] < CLEAR_GAIN:
            whole = sum(w * _gain(*panel.nearness([(), base], c)) for c, w in panel.weighed(base))
            prospects.gains[base] = min(prospects.gains[base], whole if whole < 0 else inf)

    def hits(self, batch: list[Combination]) -> list[Combination]:
        """Those that mend the first case."""
        _, near = self._nearness(batch, self._first)
        right = [one for one in batch if near[one] == 1]
        self._prospects.hits[self._base] |= {n for one in right for n in one} - {*self._base}
        self._weigh(right, _TRIED_BY_ALL)
        return right

    def near_misses(self, batch: list[Combination], likely: list[Combination]) -> None:
        """Beside another bug, the right edit may give another wrong answer, or the same."""
        panel, (before, near) = self._panel, self._nearness(batch, self._first)
        self._prospects.harmful |= {c[0] for c in batch if not self._base and before > near[c] == 0}
        nearer = sorted((c for c in batch if before < near[c] < 1), key=lambda c: -near[c])
        further = min(panel.runs_in(_SECONDS_TO_SIFT, self._first) - 1, _MOST_TO_SIFT)
        same = [one for one in (batch if further else likely) if 0 < near[one] == before]
        some = [*nearer[:_MOST_NEARER], *self._nearer_on(self._others[: further or 1], same)]
        some += (one for one in likely if 0 < near[one] < 1 and near[one] != before)
        some = [*dict.fromkeys(some)][: panel.runs_in(_SECONDS_ON_A_GUESS, self._first)]
        self._weigh(some, max(2 + 2 * further, _TRIED_BY_ALL))

    def _nearness(self, some: list[Combination], case: C) -> tuple[float, dict[Combination, float]]:
        """The base's, and that of each."""
        before, *after = self._panel.nearness([self._base, *some], case)
        return before, dict(zip(some, after, strict=True))

    def _nearer_on(self, cases: list[C], some: list[Combination]) -> Iterator[Combination]:
        for case in cases:
            before, near = self._nearness(some, case)
            yield from sorted((c for c in some if near[c] > before), key=lambda c: -near[c])
            some = [one for one in some if near[one] == before]

    def _weigh(self, some: list[Combination], tried_by_all: int) -> None:
        """Notes how much nearer each comes on the whole panel, unless it spoils too much."""
        panel, spoilt, cases = self._panel, Counter[Combination](), self._panel.weighed(self._base)
        added, steady = dict.fromkeys(some, 0.0), panel.is_steadily_off(self._base)

        def merit(one: Combination) -> float:
            return added[one] + (panel.is_steadily_off(one) - steady) * 2 * CLEAR_GAIN

        for n, (case, weight) in enumerate(cases, start=1):
            if not some or self._budget.overdrawn:
                break
            before, after = self._nearness(some, case)
            for one, near in after.items():
                spoilt[one] += near < before == 1
                added[one] += weight * _gain(before, near)
            some = [one for one in some if spoilt[one] <= panel.may_spoil]
            if n >= tried_by_all:  # The others keep what they have gained so far.
                some = nlargest(_FOLLOWED_UP // n, (c for c in some if merit(c) > 0), key=merit)
            some = some[: panel.runs_in(_SECONDS_AT_ONCE, case)]
        added |= {one: merit(one) for one in some}
        gains, even = self._prospects.gains, self._prospects.gains[self._base]
        gains |= {one: even + added[one] for one in added if spoilt[one] <= panel.may_spoil}
        self._prospects.harmful |= {
            c[0] for c in added if not c[1:] and spoilt[c] > panel.may_spoil
        }
        for pair in (one for one in some if len(one) == 2 and gains[one] >= CLEAR_GAIN):
            # Either may be the right one, though alone it showed nothing.
            beyond = gains[pair] - max(gains.get((n,), 0) for n in pair)
            for n in pair:
                gains.setdefault((n,), min(beyond, gains[pair] / 2))


def _gain(before: float, after: float) -> float:
    """From one nearness to another. A case that is spoilt counts in full."""
    return int(after) - 1 if before == 1 else after - before
