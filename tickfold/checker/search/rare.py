"""Looks for a rare failure among more small cases than are worth a run of their own."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import islice
from math import inf
from time import perf_counter
from typing import Any, NamedTuple

from tickfold.checker.languages.language import SECONDS_TO_SIFT, Sifter
from tickfold.checker.search.problem import C, tidy
from tickfold.checker.search.trials import Runner, Trial

_SECONDS = 3
"""A slow program is tried on fewer."""
_FIRST_LOT, _SECONDS_FOR_A_LOT = 10, 1.5
_LEAST_LIMIT_MB = 128
"""A run in bulk has no limit of its own on memory, but too little time to take so much."""


class Swept(NamedTuple):
    right: set[str]
    """The texts of the cases that it passed."""
    failure: Trial[Any] | None = None


def sweep(cases: Iterable[C], runner: Runner[C], sift: Sifter | None) -> Swept:
    """Its trials stay apart from the runner's. Only a run of its own can fail a program."""
    apart, right, until = replace(runner), set[str](), perf_counter() + _SECONDS
    limits = runner.allowance.limits
    if (limits.memory_mb or inf) < _LEAST_LIMIT_MB or (limits.seconds or inf) < SECONDS_TO_SIFT:
        sift = None
    for some in _in_lots(c for c in cases if c.slight and c.text not in runner.trials):
        right |= sifted([case for case in some if case.text not in right], sift)
        for trial in apart.each([case for case in some if case.text not in right]):
            if trial.failed and trial.is_merely_slow(runner.right):
                return Swept(right)
            alone = trial.failed and (apart.confirmed(trial) or apart.try_all([trial.case])[0])
            if alone and alone.failed:
                return Swept(right, alone)
            right.add(trial.case.text)
            if perf_counter() > until:
                break
        if perf_counter() > until:
            break
    return Swept(right)


def sifted(cases: Sequence[C], sift: Sifter | None) -> set[str]:
    """The texts of those whose very answers it prints in bulk."""
    if not (sift and cases):
        return set()
    pairs = zip(cases, sift([case.text for case in cases]), strict=True)
    return {c.text for c, output in pairs if output is not None and tidy(output) == c.expected}


def _in_lots(cases: Iterator[C]) -> Iterator[list[C]]:
    """Each is sized by the pace of the last, as a lot costs a start and cannot be cut short."""
    size = _FIRST_LOT
    while some := [*islice(cases, size)]:
        began = perf_counter()
        yield some
        size = max(int(size * _SECONDS_FOR_A_LOT / (perf_counter() - began)), _FIRST_LOT)
