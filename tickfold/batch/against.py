"""Compares a batch with a stored run while it plays, to abandon it if it is clearly worse."""

from math import inf
from typing import Any

from tickfold.batch.cases import Cases, Seed, seed_order
from tickfold.batch.comparison import WORSE, Pair, compare
from tickfold.batch.results import Result
from tickfold.batch.runs import StoredRun, check_same_input
from tickfold.batch.sequential import LosingTest
from tickfold.core.errors import TickfoldError
from tickfold.kit.players import losses_of


class Baseline:
    """The test hears the games in the order of their seeds, whatever order they finish in.

    Otherwise it would hear first of those that end soonest, such as crashes.
    """

    def __init__(self, run: StoredRun, cases: Cases, relative: bool = False) -> None:
        self._run, self._relative = run, relative
        self._stored = {result.seed: result for result in run if result.seed in cases}
        if not self._stored:
            raise TickfoldError(f"{run.path} has none of these seeds; play it on them first")
        self.seeds = sorted(self._stored, key=seed_order)
        for seed, result in self._stored.items():
            check_same_input(seed, result.input, cases.digest(seed))
        self._test = LosingTest(*self._gains_to_allow_for())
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
            if pair.b.verdict != "JE":
                self._test.add(pair.gain)

    def figures(self) -> dict[str, Any]:
        """Those of `compare`, on all the seeds unless the run was abandoned."""
        abandoned = len(self._played) < len(self.seeds)
        seeds = self.seeds[: self._heard] if abandoned else self.seeds
        a, b = ({seed: batch[seed] for seed in seeds} for batch in (self._stored, self._played))
        figures = self._run.names | compare(a, b, self._run.minimize, self._relative)
        figures |= {"out_of": len(self.seeds), "abandoned": abandoned}
        return figures | ({"verdict": WORSE, "more_games": None} if abandoned else {})

    def _gains_to_allow_for(self) -> tuple[float, float]:
        """What one game may well gain, as the baseline has such games; and the most that it can."""
        scores = [result.score for result in self._stored.values() if result.accepted]
        highest = max(scores, default=0)
        lowest = min(scores) if len(scores) == len(self._stored) else 0
        if self._relative:
            return 1 - lowest / highest if highest else 1, 1
        if self._run.minimize:
            return highest - lowest, highest or inf
        return highest - lowest, table.full_marks if (table := losses_of(self._run.play)) else inf
