"""Tries a program on cases, several at a time, and remembers how each went."""

from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import Executor, Future, ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from functools import cached_property
from math import inf
from typing import Any, Generic, Protocol

from tickfold.checker.languages.language import Launcher
from tickfold.checker.search.problem import C, Case, tidy
from tickfold.judge.process import Limits, Outcome, supervised
from tickfold.judge.text import as_text

_HASTE, _LEEWAY, _LEAST_SECONDS = 10, 5, 0.3
"""A run that takes ten times as long as others is hanging; one that takes five may only be slow."""
_FOR_WAITING = 3
"""A run that had to be stopped says little, so its time counts several times over."""
_OF_A_FLOOD = 10_000
"""The bytes that are kept of the output of a run that had to be stopped."""
_SECONDS_FOR_SLIGHT = 3


class Progress(Protocol):
    def begin(self, stage: str, total: int | None = None) -> None: ...

    def advance(self) -> None: ...


@dataclass(frozen=True)
class Workers:
    """Threads to run programs from."""

    threads: Executor
    count: int
    progress: Progress


@contextmanager
def workers(count: int, progress: Progress) -> Iterator[Workers]:
    """Ctrl-C ends the programs."""
    with ThreadPoolExecutor(count) as threads, supervised():
        yield Workers(threads, count, progress)
        threads.shutdown()


def output_of(outcome: Outcome) -> str:
    text = as_text(outcome.stdout).removeprefix("\ufeff")
    return tidy(text.replace("\r\r\n", "\n"))  # What Windows makes of a printed CRLF.


@dataclass(frozen=True, eq=False)
class Trial(Generic[C]):
    case: C
    outcome: Outcome

    @cached_property
    def output(self) -> str:
        return output_of(self.outcome)

    @property
    def stderr(self) -> str:
        return as_text(self.outcome.stderr)

    @property
    def verdict(self) -> str:
        return self.outcome.verdict or ("AC" if self.case.accepts(self.output) else "WA")

    @property
    def failed(self) -> bool:
        return self.verdict != "AC"

    @property
    def stopped(self) -> bool:
        return self.outcome.verdict in ("TLE", "MLE", "OLE")

    @property
    def hangs(self) -> bool:
        """Surely so. On a heavier input it may, or may be slow."""
        return self.stopped and self.case.slight

    def is_merely_slow(self, right: Sequence["Trial[C]"]) -> bool:
        """It hangs, rather, if at the pace of some right runs it would have had time to spare.

        One such run is not enough: a large input is light work if all its pieces soon go.
        """
        allowed = self.outcome.seconds / _LEEWAY
        quick = all(trial.outcome.seconds * _HASTE < allowed for trial in right)
        if self.hangs and (quick or len(right) == 1):  # One right answer may well be luck.
            return False
        if right and self.case.may_be_a_worst_case:
            return self.verdict == "TLE"
        brisk = sum(t.outcome.seconds * self.case.work <= allowed * t.case.work for t in right)
        return self.verdict == "TLE" and brisk < min(len(right), 2)


@dataclass(frozen=True, slots=True)
class Allowance:
    """The limits for each case."""

    limits: Limits
    by_input: bool = False
    """The heaviest case may get more time than the limit, and slight ones less."""
    paces: Sequence[tuple[float, int]] = ()
    """The seconds and work of some runs. One that takes far longer for its work is cut short."""

    def __call__(self, case: Case, starts_quickly: bool) -> Limits:
        seconds = self.limits.seconds
        if self.by_input:
            quick = starts_quickly and case.slight
            seconds = _SECONDS_FOR_SLIGHT if quick else case.patience or seconds
        if seconds and self.paces:
            due = min(taken * max(case.work / work, 1) for taken, work in self.paces)
            seconds = min(seconds, max(due * _HASTE, _LEAST_SECONDS))
        return replace(self.limits, seconds=seconds)

    def hastened(self, trials: Iterable[Trial[Any]]) -> "Allowance":
        """For small inputs, on which a program that takes long is hanging."""
        if (most := self.limits.seconds) is None:
            return self
        ended = [trial for trial in trials if not trial.stopped]
        slowest = max((trial.outcome.seconds for trial in ended), default=0)
        seconds = min(max(most / _HASTE, slowest * _LEEWAY), most)
        paces = [(t.outcome.seconds, t.case.work) for t in ended if t.verdict != "RE"]
        return Allowance(replace(self.limits, seconds=seconds), paces=paces)


@dataclass(slots=True)
class Budget:
    """What is left to spend: new runs of the program, and the seconds that they take in all."""

    runs: float = inf
    seconds: float = inf

    @property
    def spent(self) -> bool:
        return self.runs <= 0 or self.seconds <= 0


@dataclass
class Runner(Generic[C]):
    """Trials come in the order asked for, so the findings do not depend on the number of cores."""

    launch: Launcher
    allowance: Allowance
    workers: Workers
    starts_quickly: bool = False
    may_share: bool = True
    """Whether runs may share a process. What is to be reported is then `confirmed`."""
    trials: dict[str, Trial[C]] = field(default_factory=dict, init=False)
    """By the text of the input. A copy by `replace` begins with none."""

    @property
    def right(self) -> list[Trial[C]]:
        return [trial for trial in self.trials.values() if not trial.failed]

    def each(self, cases: Iterable[C], budget: Budget | None = None) -> Iterator[Trial[C]]:
        """The trial of each case, until the budget is spent. None is run twice."""
        waiting, budget = iter(cases), budget or Budget()
        started = deque[Future[Trial[C]]]()
        while not budget.spent:
            while len(started) < self.workers.count and (case := next(waiting, None)):
                started.append(self.workers.threads.submit(self._trial, case))
            if not started:
                return
            trial = started.popleft().result()
            if trial.case.text not in self.trials:
                self.trials[trial.case.text] = trial
                budget.runs -= 1
                budget.seconds -= trial.outcome.seconds * (_FOR_WAITING if trial.stopped else 1)
                self.workers.progress.advance()
            yield trial

    def try_all(self, cases: Iterable[C], budget: Budget | None = None) -> list[Trial[C]]:
        return list(self.each(cases, budget))

    def smallest(self, verdict: str) -> Trial[C]:
        alike = (trial for trial in self.trials.values() if trial.verdict == verdict)
        return min(alike, key=lambda trial: trial.case.size)

    def confirmed(self, trial: Trial[C]) -> Trial[C] | None:
        """The same in a process of its own. If that differs, no shared run counts any more."""
        if not trial.outcome.shared:
            return trial
        alone = self._run(trial.case, may_share=False)
        if (alone.verdict, alone.output) == (trial.verdict, trial.output):
            self.trials[trial.case.text] = alone
            return alone
        self.may_share = False
        for text in [text for text, known in self.trials.items() if known.outcome.shared]:
            del self.trials[text]
        return None

    def _trial(self, case: C) -> Trial[C]:
        return self.trials.get(case.text) or self._run(case, self.may_share)

    def _run(self, case: C, may_share: bool) -> Trial[C]:
        limits = replace(self.allowance(case, self.starts_quickly), may_share=may_share)
        trial = Trial(case, self.launch(case.text, limits))
        if trial.stopped:
            return Trial(case, replace(trial.outcome, stdout=trial.outcome.stdout[:_OF_A_FLOOD]))
        self.starts_quickly |= trial.outcome.seconds < _LEAST_SECONDS
        return trial
