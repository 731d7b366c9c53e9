"""The steps of a check: find a failure, look past habits, name the mistake, shrink, explain."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import Executor, ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Generic, Protocol

from tickfold.checker.cases import Case, Stock
from tickfold.checker.crash import Crash, Kind, find_crash
from tickfold.checker.diagnose import Detective, Diagnosis
from tickfold.checker.evidence import Evidence, reconciled
from tickfold.checker.examiner import Budget, Examiner, Launcher, Trial
from tickfold.checker.habits import Habits, find_habits
from tickfold.checker.shrink import shrink
from tickfold.checker.source import Source
from tickfold.checker.trace import compare_trace
from tickfold.checker.watch import Watched
from tickfold.core.game import W
from tickfold.judge.process import Limits, Outcome, supervised
from tickfold.judge.text import as_text

_FOR_HABITS = Budget(seconds=5)
_FOR_DIAGNOSIS = Budget(runs=250, seconds=60)
_FOR_SHRINKING = Budget(runs=250, seconds=20)
_FOR_SHRINKING_A_HANG = Budget(runs=100, seconds=5)
_FOR_SHRINKING_A_DEEP_CRASH = Budget(runs=60, seconds=5)
"""It needs a thousand steps, so its input stays large, and each try is slow to answer."""
_FOR_BOUNDS = Budget(seconds=20)
_PROBES = 8
_HASTE, _LEEWAY = 10, 5


class Progress(Protocol):
    def begin(self, stage: str, total: int | None = None) -> None: ...

    def advance(self) -> None: ...


@dataclass(frozen=True, slots=True)
class Aids(Generic[W]):
    """What there is to go by, besides a program's answers."""

    source: Source | None = None
    strict: Launcher | None = None
    """Runs a build that reports where it crashes or goes out of bounds."""
    watch: Callable[[Case[W], Sequence[Case[W]], Limits], Watched | None] | None = None
    """Is given the failure, and the cases that were answered rightly."""


@dataclass(frozen=True, slots=True)
class Passed(Generic[W]):
    trials: Sequence[Trial[W]]
    risk: Crash | None = None
    """What the strict build objects to, though it did no harm."""


@dataclass(frozen=True, slots=True)
class TooSlow(Generic[W]):
    """Right on all that it finished, and out of time only on far more work than that."""

    trials: Sequence[Trial[W]]
    late: Trial[W]


@dataclass(frozen=True, slots=True)
class Failed(Generic[W]):
    first: Trial[W]
    smallest: Trial[W]
    evidence: Evidence[W] = field(default_factory=Evidence)
    crash: Crash | None = None
    habits: Sequence[str] = ()
    untrimmed: str | None = None
    """All that it printed, where `smallest` has only the answer picked out of that."""
    right_otherwise: int = 0
    """How many answers were right, if it has no fault but its habits or its `crash`."""
    finished: int = 0
    """How many answers were right, if it failed only by running out of time."""
    compared: bool = False
    """Whether it was compared with the known mistakes..."""
    out_of_time: bool = False
    """...and whether that was cut short."""
    talkative: bool = False
    """Whether the program printed to stderr in a run that it finished."""

    @property
    def diagnosis(self) -> Diagnosis | None:
        return next(iter(self.evidence.diagnoses), None)

    @property
    def explained(self) -> bool:
        """An index out of range may have nothing to do with a wrong answer."""
        crashed = self.crash and self.smallest.verdict == "RE"
        return bool(crashed or self.diagnosis or self.evidence.tick is not None)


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
    aids: Aids[W] | None = None,
) -> Passed[W] | TooSlow[W] | Failed[W]:
    with workers(jobs) as pool:
        cases = [*own_cases, *stock.for_search]
        return _Inquiry(stock, cases, launch, limits, pool, jobs, progress, aids or Aids()).run()


@dataclass(frozen=True)
class _Inquiry(Generic[W]):
    stock: Stock[W]
    cases: Sequence[Case[W]]
    launch: Launcher
    limits: Limits
    pool: Executor
    jobs: int
    progress: Progress
    aids: Aids[W]

    def run(self) -> Passed[W] | TooSlow[W] | Failed[W]:
        examiner = self._examiner(self.launch, self.limits)
        first, right = self._search(examiner, "Looking for a failure")
        if first is None:
            return self._within_bounds(right)
        if _is_merely_slow(first, right):
            return TooSlow(right, first)
        habits = self._habits(examiner, first, right)
        if habits.forgiving:
            return self._past_habits(examiner, habits, habits.forgiving)
        if habits.other_input:
            return Failed(first, self._least(examiner, first.verdict), habits=habits.hints)
        return self._explain(examiner, first, habits)

    def _examiner(self, launch: Launcher, limits: Limits) -> Examiner[W]:
        return Examiner(launch, limits, self.pool, self.jobs, self.progress.advance)

    def _search(self, examiner: Examiner[W], stage: str) -> tuple[Trial[W] | None, list[Trial[W]]]:
        self.progress.begin(stage, len({case.text for case in self.cases}))
        first = _first_failure(examiner, self.cases)
        return first, [trial for trial in examiner.trials.values() if not trial.failed]

    def _least(self, examiner: Examiner[W], verdict: str) -> Trial[W]:
        alike = (trial for trial in examiner.trials.values() if trial.verdict == verdict)
        return min(alike, key=lambda trial: self.stock.size(trial.case))

    def _habits(self, examiner: Examiner[W], first: Trial[W], right: list[Trial[W]]) -> Habits:
        if len({trial.case.expected for trial in right}) > _PROBES:
            return Habits()
        hasty = _hastened(self.limits, examiner.trials.values())
        probes = self.stock.small[:_PROBES]

        def probe(launch: Launcher) -> list[Trial[W]]:
            prober = self._examiner(launch, hasty)
            trials = list(prober.each(probes, replace(_FOR_HABITS)))
            if launch is not self.launch:
                return trials
            examiner.trials |= {t.case.text: t for t in trials if t.verdict != "TLE"}
            return [*trials, first]

        def trial_of(text: str, outcome: Outcome) -> Trial[W]:
            game = self.stock.game
            return Trial(known.get(text) or Case("", game, game.parse(text)), outcome)

        known = {case.text: case for case in (*self.stock.small, *self.cases)}
        return find_habits(self.launch, probe, hasty, self.aids.source, trial_of)

    def _past_habits(self, plain: Examiner[W], habits: Habits, forgiving: Launcher) -> Failed[W]:
        examiner = self._examiner(forgiving, self.limits)
        first, right = self._search(examiner, "Looking for another fault")
        if first and not _is_merely_slow(first, right) and (first.verdict != "OLE" or not right):
            failed = self._explain(examiner, first, habits)
            if failed.smallest.verdict != "WA" or habits.other_input:
                return failed
            (untrimmed,) = plain.each([failed.smallest.case], Budget())
            return replace(failed, untrimmed=untrimmed.output)
        first = next(trial for trial in plain.trials.values() if trial.failed)
        smallest = self._least(plain, first.verdict)
        return Failed(first, smallest, habits=habits.hints, right_otherwise=len(right))

    def _within_bounds(self, right: list[Trial[W]]) -> Passed[W] | Failed[W]:
        """What a program finds out of bounds is luck, which a judge's machine may not share."""
        if not self.aids.strict:
            return Passed(right)

        def launch(text: str, limits: Limits) -> Outcome:
            outcome, crash = self._strictly(text)
            outside = crash and crash.kind is Kind.OUTSIDE
            return replace(outcome, verdict="RE" if outside else None)

        self.progress.begin("Checking bounds", len(right))
        examiner = self._examiner(launch, self.limits)
        trials = examiner.each((trial.case for trial in right), replace(_FOR_BOUNDS))
        if first := next((trial for trial in trials if trial.verdict == "RE"), None):
            self.progress.begin("Shrinking")
            smallest = shrink(self.stock, examiner, first, replace(_FOR_SHRINKING))
            crash = find_crash(smallest.stderr, self.aids.source)
            return Failed(first, smallest, crash=crash, right_otherwise=len(right))
        risks = (find_crash(t.stderr, self.aids.source) for t in examiner.trials.values())
        return Passed(
            right, next((risk for risk in risks if risk and risk.kind is Kind.STRAY), None)
        )

    def _strictly(self, text: str) -> tuple[Outcome, Crash | None]:
        assert self.aids.strict
        outcome = self.aids.strict(text, replace(self.limits, memory_mb=None))
        return outcome, find_crash(as_text(outcome.stderr), self.aids.source)

    def _explain(self, examiner: Examiner[W], first: Trial[W], habits: Habits) -> Failed[W]:
        hasty = _hastened(self.limits, examiner.trials.values())
        detective = Detective(self.stock, examiner, replace(_FOR_DIAGNOSIS))
        # A run that ended says more than a hang or a flood, and is far quicker to try again.
        ended = (t for t in (first, *examiner.trials.values()) if t.verdict in ("WA", "RE"))
        verdict = next(ended, first).verdict
        compared = bool(self.stock.subject.mistakes) and verdict in ("WA", "RE")
        diagnoses: Sequence[Diagnosis] = ()
        if verdict == "TLE":
            self.progress.begin("Shrinking")
            scout = self._examiner(habits.forgiving or self.launch, hasty)
            smallest = _shrink_hang(self.stock, examiner, scout, first)
            examiner.trials |= {text: t for text, t in scout.trials.items() if not t.failed}
        else:
            examiner.limits = hasty
            if compared:  # Before shrinking, as it says which inputs are worth a run.
                self.progress.begin("Comparing with known mistakes")
                diagnoses = detective.diagnose()
            smallest = self._shrink(examiner, detective, verdict, diagnoses)
            diagnoses = [found for found in diagnoses if detective.fits(found.mistake, smallest)]
        trials = examiner.trials.values()
        finished = [trial for trial in trials if trial.verdict != "TLE"]
        trace = compare_trace(self.stock.subject, smallest, trials)
        crash = None if habits.other_input else self._crash(smallest)
        watched = None if habits.other_input or crash else self._watch(smallest, trials, hasty)
        return Failed(
            first,
            smallest,
            reconciled(smallest.case, Evidence(diagnoses, trace, watched)),
            crash,
            habits.hints,
            finished=len(finished) if not any(trial.failed for trial in finished) else 0,
            compared=compared,
            out_of_time=detective.out_of_time,
            talkative=any(t.outcome.stderr and not t.outcome.verdict for t in trials),
        )

    def _shrink(
        self,
        examiner: Examiner[W],
        detective: Detective[W],
        verdict: str,
        diagnoses: Sequence[Diagnosis],
    ) -> Trial[W]:
        self.progress.begin("Shrinking")
        stock, budget = self.stock, replace(_FOR_SHRINKING)
        if not diagnoses:
            least = self._least(examiner, verdict)
            if "RecursionError" in least.stderr:
                budget = replace(_FOR_SHRINKING_A_DEEP_CRASH)
            return shrink(stock, examiner, least, budget)
        # The case shown must be one that the mistake explains, even if the first failure was not.
        mistake = diagnoses[0].mistake
        explained = min(
            (t for t in detective.evidence() if t.failed and detective.fits(mistake, t)),
            key=lambda trial: (trial.verdict != verdict, stock.size(trial.case)),
        )
        tells, fits = partial(detective.tells, mistake), partial(detective.fits, mistake)
        return shrink(stock, examiner, explained, budget, tells, fits)

    def _crash(self, trial: Trial[W]) -> Crash | None:
        """A wrong answer may come of one too: in a thread, or out of bounds."""
        if self.aids.strict and trial.verdict in ("RE", "WA"):
            crash = self._strictly(trial.case.text)[1]
            only_when_strict = crash and crash.kind is Kind.CRASH and trial.verdict == "WA"
            return None if only_when_strict else crash
        died = trial.verdict == "RE" or "Exception in thread" in trial.stderr
        return find_crash(trial.stderr, self.aids.source) if died else None

    def _watch(
        self, failure: Trial[W], trials: Iterable[Trial[W]], limits: Limits
    ) -> Watched | None:
        right = [trial.case for trial in trials if not trial.failed]
        # A program that never finishes would keep the watcher waiting in every run.
        if not self.aids.watch or (failure.outcome.verdict in ("TLE", "MLE") and not right):
            return None
        self.progress.begin("Watching its variables")
        return self.aids.watch(failure.case, right, limits)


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


def _shrink_hang(
    stock: Stock[W], examiner: Examiner[W], scout: Examiner[W], first: Trial[W]
) -> Trial[W]:
    """Waiting out each hang would take minutes, so only the last case gets the full time."""
    suspect = shrink(stock, scout, first, replace(_FOR_SHRINKING_A_HANG))
    (trial,) = examiner.each([suspect.case], Budget())
    return trial if trial.verdict == first.verdict else first
