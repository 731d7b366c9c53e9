"""Tries a program on cases, several at a time, and remembers how each went."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Executor, Future
from dataclasses import dataclass
from functools import cached_property
from math import inf
from typing import Generic

from tickfold.checker.cases import Case, tidy
from tickfold.core.game import W
from tickfold.judge.process import Limits, Outcome
from tickfold.judge.text import as_text

Launcher = Callable[[str, Limits], Outcome]
"""Runs the program on an input."""


@dataclass(frozen=True, eq=False)
class Trial(Generic[W]):
    case: Case[W]
    outcome: Outcome

    @cached_property
    def output(self) -> str:
        text = as_text(self.outcome.stdout).removeprefix("\ufeff")
        return tidy(text.replace("\r\r\n", "\n"))  # What Windows makes of a printed CRLF.

    @property
    def stderr(self) -> str:
        return as_text(self.outcome.stderr)

    @property
    def verdict(self) -> str:
        return self.outcome.verdict or ("AC" if self.output == self.case.expected else "WA")

    @property
    def failed(self) -> bool:
        return self.verdict != "AC"


@dataclass(slots=True)
class Budget:
    """What is left to spend: new runs of the program, and the seconds that they take in all."""

    runs: float = inf
    seconds: float = inf

    @property
    def spent(self) -> bool:
        return self.runs <= 0 or self.seconds <= 0


class Examiner(Generic[W]):
    """Trials come in the order asked for, so the findings do not depend on the number of cores."""

    def __init__(
        self,
        launch: Launcher,
        limits: Limits,
        pool: Executor,
        jobs: int,
        on_run: Callable[[], object],
    ) -> None:
        self.trials: dict[str, Trial[W]] = {}
        """By the text of the input."""
        self.limits = limits
        self._launch, self._pool, self._jobs, self._on_run = launch, pool, jobs, on_run

    def each(self, cases: Iterable[Case[W]], budget: Budget) -> Iterator[Trial[W]]:
        """The trial of each case, until the budget is spent. None is run twice."""
        waiting = iter(cases)
        started = deque[Future[Trial[W]]]()
        while not budget.spent:
            while len(started) < self._jobs and (case := next(waiting, None)):
                started.append(self._pool.submit(self._trial, case))
            if not started:
                return
            trial = started.popleft().result()
            if trial.case.text not in self.trials:
                self.trials[trial.case.text] = trial
                budget.runs -= 1
                budget.seconds -= trial.outcome.seconds
                self._on_run()
            yield trial

    def try_all(self, cases: Iterable[Case[W]], budget: Budget) -> None:
        deque(self.each(cases, budget), maxlen=0)

    def _trial(self, case: Case[W]) -> Trial[W]:
        return self.trials.get(case.text) or Trial(case, self._launch(case.text, self.limits))
