"""How long a program's bulk runs take."""

from functools import partial
from statistics import median
from timeit import repeat, timeit
from typing import NamedTuple

from tickfold.checker.languages.language import Attempt, EditedRuns
from tickfold.checker.search.problem import C, Case
from tickfold.checker.search.trials import Runner, Trial

SLOW_RUN = 0.05
"""A run that takes longer is timed only once."""
_TO_TIME = 5
"""Long games that are timed."""


class Pace(NamedTuple):
    """How long a program takes: at least, and for each unit of a case's work."""

    least: float = 0.002
    for_work: float = 2e-6

    def seconds(self, case: Case) -> float:
        return self.least + self.for_work * case.work


def measured_pace(runner: Runner[C], runs: EditedRuns) -> Pace:
    """From the longest of the slight games that it finishes, and the shortest."""
    ended = (t for t in runner.trials.values() if t.case.slight and not t.outcome.verdict)
    trials = sorted(ended, key=lambda trial: trial.case.work)
    if len(trials) < _TO_TIME:
        return Pace()

    def timed(trial: Trial[C]) -> float:
        attempt = Attempt((), trial.case.text, 1 + trial.outcome.seconds)
        once = timeit(partial(runs, [attempt]), number=1)
        thrice = partial(runs, [attempt] * 3)
        return once if once > SLOW_RUN else min(repeat(thrice, number=1, repeat=2)) / 3

    timed(trials[0])  # The first run starts a host.
    least = timed(trials[0])
    # Even of the longest, much of the time may go on starting.
    longest = ((timed(t), t.case.work) for t in trials[-_TO_TIME:])
    return Pace(least, median(max(time - least, time / 4) / work for time, work in longest))
