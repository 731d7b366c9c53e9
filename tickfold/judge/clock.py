"""The time that is a program's own: what it would have taken on a quiet machine."""

from math import inf
from time import perf_counter

from tickfold.judge.cores import OwnQueueing, Usage

GLANCE = 0.02
"""The judge never waits longer than this at a time."""
_LONGEST_WAIT = 2 * GLANCE
"""What a wait takes beyond this, the judge was stopped or the machine asleep."""
_LONGEST_ASIDE = 0.2
_MOSTLY = 0.9
CROWDED = "it kept to the time limit only because its waiting for a busy core was deducted"


class Clock:
    """Runs while the judge waits, less the time that either of them stood in line for a core.

    Its owner keeps the `usage` up to date. Without a limit, it need not.
    """

    def __init__(self, limit: float | None) -> None:
        self.usage = Usage()
        self.awake = 0.0
        """How long the judge has waited, not counting while it was stopped."""
        self.others = 0.0
        """How much of that a tester took."""
        self._limit = limit or inf
        self._wall = self._late = self._aside = 0.0
        self._excusable = self._limit
        self._queueing = OwnQueueing() if limit else None
        self._started = self._queued = 0.0

    @property
    def seconds(self) -> float:
        # The deductions may overlap, and a program may work on while the judge is stopped.
        waited = self.awake - self.others - self._late - self.usage.queued
        return max(waited, min(self.usage.cpu, self._wall))

    @property
    def run_out(self) -> bool:
        return self.seconds > self._limit

    @property
    def doubtful(self) -> bool:
        """Whether running out may be the machine's fault, as the program was not seen at work."""
        return min(self.usage.cpu, self.awake) < _MOSTLY * self._limit

    @property
    def crowded(self) -> bool:
        """Whether it is within the limit only because waiting for a core is deducted."""
        return self.awake - self.others > self._limit >= self.seconds

    def start(self) -> None:
        self._queued = self._queueing.seconds() if self._queueing else 0
        self._started = perf_counter()

    def stop(self, *, in_vain: bool = False) -> None:
        """A wait is `in_vain` if nothing came: then the judge has kept nobody waiting."""
        taken = perf_counter() - self._started
        awake = min(taken, _LONGEST_WAIT)
        if in_vain:
            taken, awake = taken + self._aside, awake + min(self._aside, _LONGEST_ASIDE)
        elif self._queueing:
            on_time = max(taken - (self._queueing.seconds() - self._queued), 0)
            self._late += max(awake - on_time, 0)
        self._wall, self.awake, self._aside = self._wall + taken, self.awake + awake, 0.0

    def set_aside(self, seconds: float) -> None:
        """The judge was busy between two waits. That counts only if the next is in vain."""
        self._aside = seconds

    def excuse(self, seconds: float) -> None:
        """Take this off the present wait, up to the limit in all, so that a flood still ends."""
        seconds = min(seconds, self._excusable)
        self._excusable -= seconds
        self._started += seconds

    def close(self) -> None:
        if self._queueing:
            self._queueing.close()
