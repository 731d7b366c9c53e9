"""Finds a case that a program fails: by its answer, or by going out of bounds."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from heapq import nlargest
from typing import Generic

from tickfold.checker.languages.crash import HARMFUL_ACCESSES, STRAY_ACCESSES, Crash
from tickfold.checker.languages.language import Inspection, Submission
from tickfold.checker.search.problem import C, Problem
from tickfold.checker.search.rare import sifted
from tickfold.checker.search.shrink import shrink
from tickfold.checker.search.trials import Allowance, Runner, Trial
from tickfold.core.messages import gettext
from tickfold.judge.process import Limits, Outcome

_SLOWER_WHEN_INSPECTED, _SECONDS_WHEN_SLIGHT = 6, 5
_TIMED_ALONE = 2


def first_failure(runner: Runner[C], cases: Sequence[C]) -> Trial[C] | None:
    """A program that is too slow for one case is still tried on the lighter ones."""
    late: Trial[C] | None = None
    right: list[Trial[C]] = []
    for trial in runner.each(case for case in cases if not late or case.work < late.case.work):
        if not trial.failed:
            right.append(trial)
        elif not trial.is_merely_slow(right):
            return runner.confirmed(trial) or first_failure(runner, cases)
        elif not late or trial.case.work < late.case.work:
            late = trial
    slowest = nlargest(_TIMED_ALONE, right, key=lambda trial: trial.outcome.seconds)
    return late if all(map(runner.confirmed, slowest)) else first_failure(runner, cases)


@dataclass(frozen=True, slots=True)
class Bounds(Generic[C]):
    """How a program whose answers are all right keeps within its arrays."""

    access: Crash | None = None
    """The worst that goes outside."""
    failures: tuple[Trial[C], Trial[C]] | None = None
    """If that is harmful, the first case with such an access, and the smallest."""
    unchecked: int = 0
    """The cases on which nothing is known."""
    hangs: bool = False
    """On a slight case. An optimiser may drop a loop that would never end."""


def check_bounds(
    problem: Problem[C], cases: Sequence[C], runner: Runner[C], submission: Submission
) -> Bounds[C]:
    """What a program finds out of bounds is luck, which a judge's machine may not share."""
    found: dict[str, Inspection] = {}
    slight = {case.text for case in cases if case.slight}

    def launch(text: str, limits: Limits) -> Outcome:
        assert submission.inspect
        if text in slight and limits.seconds:
            limits = replace(limits, seconds=min(limits.seconds, _SECONDS_WHEN_SLIGHT))
        outcome, crash = found[text] = submission.inspect(text, limits)
        return replace(outcome, verdict="RE" if crash and crash.cause in HARMFUL_ACCESSES else None)

    limits = runner.allowance.limits
    seconds = limits.seconds and limits.seconds * _SLOWER_WHEN_INSPECTED
    inspector = replace(
        runner, launch=launch, allowance=Allowance(replace(limits, seconds=seconds))
    )
    runner.workers.progress.begin(gettext("Checking bounds"), len(cases))
    clean = sifted([case for case in cases if case.slight], submission.sift_strictly)
    cases = [case for case in cases if case.text not in clean]
    for trial in inspector.each(cases):
        if trial.verdict == "RE":
            runner.workers.progress.begin(gettext("Shrinking"))
            inspector.allowance = runner.allowance
            smallest = shrink(problem, inspector, trial)
            return Bounds(found[smallest.case.text].crash, (trial, smallest))
        if found[trial.case.text].outcome.verdict == "TLE":
            break  # It may well hang on all the rest.
    inspections = [found[text] for text in inspector.trials]
    strays = (crash for _, crash in inspections if crash and crash.cause in STRAY_ACCESSES)
    finished = sum(not outcome.verdict for outcome, _ in inspections)
    hangs = any(found[text].outcome.verdict == "TLE" for text in slight & found.keys())
    return Bounds(next(strays, None), unchecked=len(cases) - finished, hangs=hangs)
