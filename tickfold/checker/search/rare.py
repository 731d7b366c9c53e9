"""Looks for a rare failure among more small cases than are worth a run of their own."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import islice
from time import perf_counter
from typing import Any, NamedTuple

from tickfold.checker.languages.language import SECONDS_TO_SIFT, Sifter
from tickfold.checker.search.problem import C, tidy
from tickfold.checker.search.trials import Runner, Trial
from tickfold.judge.family import cpu_seconds

_SECONDS = 3
"""Of CPU. A slow program is tried on fewer."""
_FIRST_LOT, _SECONDS_FOR_A_LOT = 10, 1.5


class Swept(NamedTuple):
    right: set[str]
    """The texts of the cases that it passed."""
    failure: Trial[Any] | None = None


def sweep(cases: Iterable[C], runner: Runner[C], sift: Sifter | None) -> Swept:
    """Its trials stay apart from the runner's. Only a run of its own can fail a program."""
    apart, right, until = replace(runner), set[str](), cpu_seconds() + _SECONDS
    new = (case for case in cases if case.slight and case.text not in runner.trials)
    for some in _in_lots(new):
        right |= sifted([case for case in some if case.text not in right], sift)
        for trial in apart.each([case for case in some if case.text not in right]):
            if not trial.failed:
                right.add(trial.case.text)
            elif trial.is_merely_slow(runner.right):
                return Swept(right)
            elif failure := apart.confirmed(trial):
                return Swept(right, failure)
            if trial.outcome.seconds > SECONDS_TO_SIFT and cpu_seconds() > until:
                return Swept(right)
        if cpu_seconds() > until:
            break
    return Swept(right)


def sifted(cases: Sequence[C], sift: Sifter | None) -> set[str]:
    """The texts of those that it passes in bulk."""
    if not (sift and cases):
        return set()
    pairs = zip(cases, sift([case.text for case in cases]), strict=True)
    return {c.text for c, output in pairs if output is not None and c.accepts(tidy(output))}


def _in_lots(cases: Iterator[C]) -> Iterator[list[C]]:
    """Each is sized by the pace of the last, as a lot costs a start and cannot be cut short."""
    size = _FIRST_LOT
    while some := [*islice(cases, size)]:
        began = perf_counter()
        yield some
        size = max(int(size * _SECONDS_FOR_A_LOT / (perf_counter() - began)), _FIRST_LOT)
