"""Looks for a rare failure among more small cases than are worth a run of their own."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import islice
from typing import Any, NamedTuple

from tickfold.checker.languages.language import SECONDS_TO_SIFT, Sifter
from tickfold.checker.search.problem import C, tidy
from tickfold.checker.search.trials import Runner, Trial
from tickfold.judge.family import cpu_seconds

_SECONDS = 3
"""Of CPU. A slow program is tried on fewer."""
_AT_ONCE, _SIFTED_AT_ONCE = 10, 100


class Swept(NamedTuple):
    right: set[str]
    """The texts of the cases that it passed."""
    failure: Trial[Any] | None = None


def sweep(cases: Iterable[C], runner: Runner[C], sift: Sifter | None) -> Swept:
    """Its trials stay apart from the runner's. Only a run of its own can fail a program."""
    apart, right, until = replace(runner), set[str](), cpu_seconds() + _SECONDS
    new = (case for case in cases if case.slight and case.text not in runner.trials)
    for some in _in_lots(new, _SIFTED_AT_ONCE if sift else _AT_ONCE):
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


def _in_lots(cases: Iterator[C], most: int) -> Iterator[list[C]]:
    """The first is small, in case the program is slow."""
    yield from filter(None, [[*islice(cases, _AT_ONCE)]])
    yield from iter(lambda: [*islice(cases, most)], [])
