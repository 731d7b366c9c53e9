"""How long the search may take: about as much work on a slow or a busy machine as on any other."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from time import monotonic
from timeit import repeat

from tickfold.judge.family import cpu_seconds

_SAMPLE, _ROUNDS, _SAMPLES_IN_A_YARDSTICK = "for n in range(100): n * n % 7", 500, 125
"""Some plain Python, timed in place of the yardstick of docs/speed.md, which is not installed."""
_SAMPLES = 50
"""Each is so short that the quickest is not interrupted, even on a busy machine."""
_WHEN_BUSY = 8
"""On the clock, the search gets at most so many times its budget."""
_GLANCE = 0.1
_GRACE = 0.15
"""A share more, for an edit that passes the panel just as the budget runs out."""

# Only Linux tells the CPU time of all the children that have ended.
spent_seconds = cpu_seconds if sys.platform == "linux" else monotonic


class Budget:
    def __init__(self, yardsticks: float) -> None:
        sample = min(repeat(_SAMPLE, number=_ROUNDS, repeat=_SAMPLES))
        self.seconds = yardsticks * sample * _SAMPLES_IN_A_YARDSTICK
        self._read_at, self._read = monotonic(), spent_seconds()
        self._due = self._read + self.seconds
        self._latest = monotonic() + self.seconds * _WHEN_BUSY

    @property
    def left(self) -> float:
        if monotonic() > self._read_at + _GLANCE:  # It is slow to read.
            self._read_at, self._read = monotonic(), spent_seconds()
        return self._due - self._read

    @property
    def late(self) -> bool:
        return monotonic() >= self._latest

    @property
    def overdrawn(self) -> bool:
        return self.late or self.left < -_GRACE * self.seconds

    @contextmanager
    def paused(self) -> Iterator[None]:
        spent, began = spent_seconds(), monotonic()
        yield
        self._due += spent_seconds() - spent
        self._latest += monotonic() - began
