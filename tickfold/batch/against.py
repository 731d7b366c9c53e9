"""Compares a batch with a stored run while it plays, to abandon it if it is clearly worse."""

from math import inf
from typing import Any

from tickfold.batch.cases import Cases, Seed
from tickfold.batch.comparison import Pair, clear_sign, compare
from tickfold.batch.digests import digest
from tickfold.batch.results import Result
from tickfold.batch.runs import StoredRun, check_same_input
from tickfold.batch.stats import Mean
from tickfold.core.errors import TickfoldError
from tickfold.kit.players import losses_of

_ENOUGH = 40
_STAKES = {0.95: 0.7, 0.3: 0.2, 0.06: 0.1}
"""The share that the largest gain would take, and the part of the purse that is staked so."""
_TIMES_USUAL, _TIMES_BEST = 16, 6


class LosingTest:
    """Whether a mean gain is below 0, by a test that may be consulted after every game.

    A gambler stakes a share of their purse on each gain's being below 0. In a fair game the chance
    that the purse ever grows 40 times is at most 1 in 40 (Ville's inequality), however long they
    play. The game is fair as long as no gain is above the `largest`. Unless that is `certain`, it
    is raised to some times the usual difference, and some times the best gain so far.
    """

    def __init__(self, largest: float, certain: bool) -> None:
        self.has_lost = False
        self._largest, self._certain = largest, certain
        self._purse, self._gains, self._sizes = dict(_STAKES), list[float](), Mean()

    def add(self, gain: float) -> None:
        self._gains.append(gain)
        largest = self._largest
        if gain and not self._certain:
            self._sizes.add(abs(gain))
            self._largest = max(largest, _TIMES_BEST * gain)
            largest = max(largest, _TIMES_USUAL * self._sizes.value)
        share = gain / largest if abs(gain) < largest else (gain > 0) - (gain < 0)
        for stake in self._purse:
            self._purse[stake] *= 1 - stake * share
        self.has_lost = sum(self._purse.values()) >= _ENOUGH and clear_sign(self._gains) < 0


class Baseline:
    """The test hears the games in the order of `seeds`, whatever order they finish in.

    That order is shuffled, as the first seeds may be the smallest cases, and the first to end the
    crashes.
    """

    def __init__(self, run: StoredRun, cases: Cases, relative: bool = False) -> None:
        self._run, self._relative = run, relative
        self._stored = {result.seed: result for result in run if result.seed in cases}
        if not self._stored:
            raise TickfoldError(f"{run.path} has none of these seeds; play it on them first")
        self.seeds = sorted(self._stored, key=lambda seed: digest(str(seed)))
        for seed, result in self._stored.items():
            check_same_input(seed, result.input, cases.digest(seed))
        self._test = LosingTest(*self._largest_gain())
        self._played: dict[Seed, Result] = {}
        self._heard = 0

    @property
    def has_won(self) -> bool:
        return self._test.has_lost

    def add(self, result: Result) -> None:
        if result.seed in self._stored:
            check_same_input(result.seed, self._stored[result.seed].input, result.input)
            self._played[result.seed] = result
        while not self.has_won and self._heard < len(self.seeds):
            if (seed := self.seeds[self._heard]) not in self._played:
                return
            self._heard += 1
            pair = Pair(self._stored[seed], self._played[seed], self._run.minimize, self._relative)
            if "JE" not in (pair.a.verdict, pair.b.verdict):
                self._test.add(pair.gain)

    def figures(self) -> dict[str, Any]:
        """Those of `compare`, on all the seeds unless the run was abandoned."""
        abandoned = len(self._played) < len(self.seeds)
        seeds = self.seeds[: self._heard] if abandoned else self.seeds
        a, b = ({seed: batch[seed] for seed in seeds} for batch in (self._stored, self._played))
        figures = self._run.names | compare(a, b, self._run.minimize, self._relative)
        return figures | {"out_of": len(self.seeds), "abandoned": abandoned}

    def _largest_gain(self) -> tuple[float, bool]:
        """That of one game, and whether it is certain. Where less is better, 0 bounds a score."""
        points = [result.points(self._run.minimize) for result in self._stored.values()]
        if self._relative:
            return 1, True
        if losses := losses_of(self._run.play):
            return losses.full_marks - min(points), True
        return max(points) or inf, self._run.minimize
