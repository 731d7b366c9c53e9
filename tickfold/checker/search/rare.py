"""Looks for a rare failure among more small cases, once a program has passed the usual ones."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import islice
from typing import Any, NamedTuple

from tickfold.checker.languages.language import Attempt, EditedRuns, Submission
from tickfold.checker.search.problem import C, tidy
from tickfold.checker.search.trials import Runner, Trial
from tickfold.core.messages import gettext
from tickfold.judge.family import cpu_seconds

_SECONDS, _AT_ONCE = 3, 20
"""Of CPU. A slow program is tried on fewer."""
_SLOW_START, _SECONDS_IN_BULK = 0.01, 0.1


class Swept(NamedTuple):
    right: int
    failure: Trial[Any] | None = None


def sweep(cases: Iterable[C], runner: Runner[C], submission: Submission) -> Swept:
    """Only a failure joins the runner's trials. If starting is slow, runs in bulk sift them."""
    apart, bulk, right = replace(runner), _bulk_runs(runner, submission), 0
    until = cpu_seconds() + _SECONDS
    for some in _in_lots(case for case in cases if case.text not in runner.trials and case.slight):
        if not right:
            runner.workers.progress.begin(gettext("Looking for a rare failure"))
        for trial in apart.each(_doubtful(some, bulk) if bulk else some):
            late = trial.failed and trial.is_merely_slow(runner.right)
            if trial.failed and not late and (failure := apart.confirmed(trial)):
                runner.trials[failure.case.text] = failure
                return Swept(right, failure)
            if late or (trial.outcome.seconds > _SECONDS_IN_BULK and cpu_seconds() > until):
                return Swept(right)
        right += len(some)
        if cpu_seconds() > until:
            break
    return Swept(right)


def _bulk_runs(runner: Runner[C], submission: Submission) -> EditedRuns | None:
    outcomes = [trial.outcome for trial in runner.trials.values()]
    slow = all(outcome.seconds > _SLOW_START and not outcome.shared for outcome in outcomes)
    return submission.with_edits([]) if slow and submission.with_edits else None


def _doubtful(cases: Sequence[C], bulk: EditedRuns) -> list[C]:
    outputs = bulk([Attempt((), case.text, _SECONDS_IN_BULK) for case in cases])
    pairs = zip(cases, outputs, strict=True)
    return [case for case, output in pairs if output is None or not case.accepts(tidy(output))]


def _in_lots(cases: Iterator[C]) -> Iterator[list[C]]:
    return iter(lambda: [*islice(cases, _AT_ONCE)], [])
