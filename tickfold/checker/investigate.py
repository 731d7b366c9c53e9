"""The steps of a check: find a failure, name the mistake, shrink the case, read the trace."""

from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import partial
from typing import Generic, Protocol

from tickfold.checker.cases import Case, Stock
from tickfold.checker.diagnose import Detective, Diagnosis
from tickfold.checker.examiner import Budget, Examiner, Launcher, Trial
from tickfold.checker.shrink import shrink
from tickfold.checker.trace import TraceFinding, compare_trace
from tickfold.core.game import W
from tickfold.judge.process import Limits, supervised

_FOR_DIAGNOSIS = Budget(runs=250, seconds=60)
_FOR_SHRINKING = Budget(runs=250, seconds=24)
_FOR_SHRINKING_A_HANG = Budget(runs=100, seconds=5)
_HASTE, _LEEWAY = 10, 5


class Progress(Protocol):
    def begin(self, stage: str, total: int | None = None) -> None: ...

    def advance(self) -> None: ...


@dataclass(frozen=True, slots=True)
class Passed(Generic[W]):
    trials: Sequence[Trial[W]]


@dataclass(frozen=True, slots=True)
class TooSlow(Generic[W]):
    """Right on all that it finished, and out of time only on far more work than that."""

    trials: Sequence[Trial[W]]
    late: Trial[W]


@dataclass(frozen=True, slots=True)
class Failed(Generic[W]):
    first: Trial[W]
    smallest: Trial[W]
    diagnosis: Diagnosis | None
    trace: TraceFinding | None
    talkative: bool
    """Whether the program printed to stderr in a run that it finished."""


@contextmanager
def workers(jobs: int) -> Iterator[ThreadPoolExecutor]:
    """Threads to run programs from. Ctrl-C ends the programs."""
    with ThreadPoolExecutor(jobs) as pool, supervised():
        yield pool
        pool.shutdown()


def investigate(
    stock: Stock[W],
    own_cases: Sequence[Case[W]],
    launch: Launcher,
    limits: Limits,
    jobs: int,
    progress: Progress,
) -> Passed[W] | TooSlow[W] | Failed[W]:
    with workers(jobs) as pool:
        examiner = Examiner[W](launch, limits, pool, jobs, progress.advance)
        cases = [*own_cases, *stock.for_search]
        progress.begin("Looking for a failure", len({case.text for case in cases}))
        first = _first_failure(examiner, cases)
        right = [trial for trial in examiner.trials.values() if not trial.failed]
        if first is None:
            return Passed(right)
        if _is_merely_slow(first, right):
            return TooSlow(right, first)
        diagnosis = None
        hasty = _hastened(limits, examiner.trials.values())
        if first.verdict == "TLE":
            progress.begin("Shrinking")
            scout = Examiner[W](launch, hasty, pool, jobs, progress.advance)
            smallest = _shrink_hang(stock, examiner, scout, first)
        else:
            examiner.limits = hasty
            smallest, diagnosis = _diagnose_and_shrink(stock, examiner, first, progress)
    trace = compare_trace(stock.subject, smallest, examiner.trials.values())
    talkative = any(t.outcome.stderr and not t.outcome.verdict for t in examiner.trials.values())
    return Failed(first, smallest, diagnosis, trace, talkative)


def _first_failure(examiner: Examiner[W], cases: Sequence[Case[W]]) -> Trial[W] | None:
    """A program that is too slow for one case is still tried on the lighter ones."""
    late: Trial[W] | None = None
    right: list[Trial[W]] = []
    for trial in examiner.each(
        (c for c in cases if not late or _work(c) < _work(late.case)), Budget()
    ):
        if not trial.failed:
            right.append(trial)
        elif not _is_merely_slow(trial, right):
            return trial
        elif not late or _work(trial.case) < _work(late.case):
            late = trial
    return late


def _is_merely_slow(trial: Trial[W], right: Sequence[Trial[W]]) -> bool:
    """It hangs, rather, if at the pace of some right run it would have had time to spare."""
    allowed = trial.outcome.seconds / _LEEWAY
    return (
        trial.verdict == "TLE"
        and bool(right)
        and all(
            other.outcome.seconds * _work(trial.case) > allowed * _work(other.case)
            for other in right
        )
    )


def _work(case: Case[W]) -> int:
    """A rough measure: most programs go over all their state in every tick."""
    return len(case.text) * (case.final.time + 1)


def _hastened(limits: Limits, trials: Iterable[Trial[W]]) -> Limits:
    """Limits for small inputs, on which a program that takes long is hanging."""
    if limits.seconds is None:
        return limits
    slowest = max((t.outcome.seconds for t in trials if t.verdict != "TLE"), default=0)
    seconds = max(limits.seconds / _HASTE, slowest * _LEEWAY)
    return replace(limits, seconds=min(seconds, limits.seconds))


def _diagnose_and_shrink(
    stock: Stock[W], examiner: Examiner[W], first: Trial[W], progress: Progress
) -> tuple[Trial[W], Diagnosis | None]:
    """The diagnosis comes first: its inputs are small, and it says which others are worth a run."""
    detective, diagnosis = Detective(stock, examiner, replace(_FOR_DIAGNOSIS)), None
    if stock.subject.mistakes and first.verdict in ("WA", "RE"):
        progress.begin("Comparing with known mistakes")
        diagnosis = detective.diagnose()
    progress.begin("Shrinking")
    alike = [trial for trial in examiner.trials.values() if trial.verdict == first.verdict]
    alike.sort(key=lambda trial: stock.size(trial.case))
    budget = replace(_FOR_SHRINKING)
    if diagnosis is None:
        return shrink(stock, examiner, alike[0], budget), None
    mistake = diagnosis.mistake
    # The case shown must be one that the mistake explains, even if the first failure was not.
    explained = next(
        trial
        for trial in (*alike, *examiner.trials.values())
        if trial.failed and detective.fits(mistake, trial)
    )
    smallest = shrink(stock, examiner, explained, budget, partial(detective.tells, mistake))
    return smallest if detective.fits(mistake, smallest) else explained, diagnosis


def _shrink_hang(
    stock: Stock[W], examiner: Examiner[W], scout: Examiner[W], first: Trial[W]
) -> Trial[W]:
    """Waiting out each hang would take minutes, so only the last case gets the full time."""
    suspect = shrink(stock, scout, first, replace(_FOR_SHRINKING_A_HANG))
    (trial,) = examiner.each([suspect.case], Budget())
    return trial if trial.verdict == first.verdict else first
