"""A test of whether a mean gain is below 0 that may be consulted after every game.

It tests by betting: a gambler stakes a share of their purse on each gain's being below 0. In a fair
game the chance that the purse ever grows 40 times is at most 1 in 40 (Ville's inequality), however
long they play. The game is fair as long as no gain is larger than the one that they allow for.
"""

from math import inf, isfinite

_ENOUGH = 40
_STAKES = {0.95: 0.7, 0.3: 0.2, 0.06: 0.1}
"""The share that the gain allowed for would take, and the part of the purse that is staked so."""
_BOLDEST = max(_STAKES)
_TIMES_USUAL, _TIMES_BEST = 16, 6
"""It allows for this many times the usual difference, or the best gain so far."""


class LosingTest:
    def __init__(self, likely_gain: float = 0, largest_gain: float = inf) -> None:
        """It allows for at least the first in any one game, and for no more than the second."""
        self.has_lost = False
        self._likely, self._largest = likely_gain, largest_gain
        self._purse = dict(_STAKES)
        self._count, self._total, self._sizes = 0, 0.0, 0.0

    def add(self, gain: float) -> None:
        if self.has_lost or not gain:
            return
        if not isfinite(gain):  # A failure where less is better.
            size = self._largest if isfinite(self._largest) else 1
            gain = size if gain > 0 else -size
        self._count += 1
        self._total += gain
        self._sizes += abs(gain)
        allowed = min(max(_TIMES_USUAL * self._sizes / self._count, self._likely), self._largest)
        for stake in self._purse:  # Wins are capped as losses are, so that even odds stay even.
            self._purse[stake] *= 1 - max(-_BOLDEST, min(stake * gain / allowed, _BOLDEST))
        self._likely = max(self._likely, _TIMES_BEST * gain)
        self.has_lost = sum(self._purse.values()) >= _ENOUGH and self._total < 0
