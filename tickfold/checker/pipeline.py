"""A check from start to finish: search for a failure, shrink it, watch it and explain it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from tickfold.checker.explain.evidence import Evidence, reconciled
from tickfold.checker.explain.findings import Failed, Finding, Passed, TooSlow
from tickfold.checker.explain.mistakes import MistakeMatch, MistakeMatcher
from tickfold.checker.explain.predictions import fits, tells
from tickfold.checker.explain.slips import SlipKind, Slips, find_slips
from tickfold.checker.languages.crash import Cause, Crash
from tickfold.checker.languages.language import Launcher, Submission
from tickfold.checker.search.exams import ExamCase, several_to_a_file
from tickfold.checker.search.failure import check_bounds, first_failure
from tickfold.checker.search.games import CasePool, GameCase
from tickfold.checker.search.problem import C, Problem
from tickfold.checker.search.shrink import FOR_A_DEEP_CRASH, shrink, under_full_limit
from tickfold.checker.search.trials import Allowance, Runner, Trial, Workers
from tickfold.checker.watch import find_hang, watch
from tickfold.core.messages import gettext


def check(
    pool: CasePool,
    own_cases: Sequence[GameCase],
    submission: Submission,
    allowance: Allowance,
    workers: Workers,
) -> Finding:
    return _Check(pool, pool.problem(own_cases), submission, allowance, workers).run()


@dataclass(frozen=True)
class _Check:
    pool: CasePool
    problem: Problem[GameCase]
    submission: Submission
    allowance: Allowance
    workers: Workers

    def run(self) -> Finding:
        runner = Runner[GameCase](self.submission.run, self.allowance, self.workers)
        first = self._search(self.problem, runner, gettext("Looking for a failure"))
        if first is None:
            found = self._within_bounds(self.problem, runner)
            if self.pool.exam and isinstance(found, Passed):
                return self._as_an_exam(runner, found)
            return found
        if first.is_merely_slow(runner.right):
            return TooSlow(runner.right, first)
        slips = find_slips(self.pool, self.submission, runner, first)
        if slips.forgiving:
            return self._past_slips(runner, slips, slips.forgiving)
        if slips.other_input:
            return Failed(first, runner.smallest(first.verdict), slips=slips.found)
        return self._explain(runner, first, slips)

    def _search(self, problem: Problem[C], runner: Runner[C], stage: str) -> Trial[C] | None:
        self.workers.progress.begin(stage, len({case.text for case in problem.cases}))
        return first_failure(runner, problem.cases)

    def _within_bounds(self, problem: Problem[C], runner: Runner[C]) -> Passed | Failed:
        right, inspect = runner.right, self.submission.inspect
        if not inspect:
            return Passed(right, None, 0 if self.submission.language.checks_bounds else len(right))
        bounds = check_bounds(problem, runner, inspect)
        if bounds.failures:
            return Failed(*bounds.failures, crash=bounds.access, right_otherwise=len(right))
        return Passed(right, bounds.access, bounds.unchecked)

    def _as_an_exam(self, alone: Runner[GameCase], found: Passed) -> Finding:
        """A program that is right on each case alone is given several to a process."""
        problem = several_to_a_file(self.problem)
        runner = Runner[ExamCase](self.submission.run, self.allowance, self.workers)
        first = self._search(problem, runner, gettext("Trying several cases to a process"))
        if first is None:
            more = self._within_bounds(problem, runner)
            if isinstance(more, Failed):
                return more
            unchecked = found.unchecked + more.unchecked
            return Passed([*found.trials, *more.trials], found.stray or more.stray, unchecked)
        if first.is_merely_slow(right := [*found.trials, *runner.right]):
            return TooSlow(right, first)
        runner.allowance = self.allowance.hastened(runner.trials.values())
        self.workers.progress.begin(gettext("Shrinking"))
        smallest = self._shrink(problem, runner, first)
        # Shrinking makes new cases, and it may come on one that fails even alone.
        if failure := next((t for t in alone.each(smallest.case.parts) if t.failed), None):
            return self._explain(alone, failure, Slips())
        return Failed(first, smallest, crash=self._crash(smallest))

    def _past_slips(self, plain: Runner[GameCase], slips: Slips, forgiving: Launcher) -> Failed:
        runner = replace(plain, launch=forgiving)
        if not slips.other_input:  # There is no need to wait for these again.
            runner.trials |= {text: t for text, t in plain.trials.items() if t.stopped}
        first = self._search(self.problem, runner, gettext("Looking for another fault"))
        right = runner.right
        chatters = first and first.verdict == "OLE" and right and not first.hangs
        if first and not first.is_merely_slow(right) and not chatters:
            failed = self._explain(runner, first, slips)
            if failed.smallest.verdict != "WA" or slips.other_input:
                return failed
            (untrimmed,) = plain.each([failed.smallest.case])
            return replace(failed, untrimmed=untrimmed.output)
        first = next(trial for trial in plain.trials.values() if trial.failed)
        # A program in an exam's form has not been tried as an exam would try it.
        untried = self.pool.exam or slips.found[0].kind is SlipKind.READS_A_COUNT
        smallest, count = plain.smallest(first.verdict), 0 if untried else len(right)
        return Failed(first, smallest, slips=slips.found, right_otherwise=count)

    def _explain(self, runner: Runner[GameCase], first: Trial[GameCase], slips: Slips) -> Failed:
        trials, matcher = runner.trials.values(), MistakeMatcher(self.pool, runner)
        runner.allowance = self.allowance.hastened(trials)
        # A run that ended says more than a hang or a flood, and is far quicker to try again.
        failure = next((t for t in (first, *trials) if t.verdict in ("WA", "RE")), first)
        compared = bool(self.pool.subject.mistakes) and not failure.stopped
        matches: Sequence[MistakeMatch] = ()
        if compared:  # Before shrinking, as it says which inputs are worth a run.
            self.workers.progress.begin(gettext("Comparing with known mistakes"))
            matches = matcher.best_matches()
        self.workers.progress.begin(gettext("Shrinking"))
        if matches:
            smallest = self._shrink_as_named(runner, matcher, matches[0], failure.verdict)
        else:
            smallest = self._shrink(self.problem, runner, failure)
        matches = [match for match in matches if fits(match.mistake, smallest)]
        crash = None if slips.other_input else self._crash(smallest)
        tracer = None if slips.other_input or crash else self.submission.tracer
        source, unexplained = self.submission.source, not matches and not crash
        shown, watched = watch(self.pool, runner, tracer, source, smallest, unexplained)
        if shown is not smallest:
            other = under_full_limit(runner, shown, self.allowance)
            smallest, watched = (other, watched) if other else (smallest, None)
        if tracer and source and smallest.hangs:
            crash = find_hang(tracer, source, smallest.case, self.allowance.limits)
        finished = [trial for trial in trials if trial.verdict != "TLE"]
        return Failed(
            first,
            smallest,
            reconciled(smallest.case, Evidence(matches, watched)),
            crash,
            slips.found,
            finished=len(finished) if not any(trial.failed for trial in finished) else 0,
            compared=compared,
            out_of_time=matcher.out_of_time,
            talkative=any(t.outcome.stderr and not t.outcome.verdict for t in trials),
        )

    def _shrink(self, problem: Problem[C], runner: Runner[C], failure: Trial[C]) -> Trial[C]:
        if failure.verdict == "TLE":
            suspect = shrink(problem, runner, failure)
            if suspect is failure:
                return failure
            return under_full_limit(runner, suspect, self.allowance) or failure
        failure = runner.smallest(failure.verdict)
        crash = self.submission.language.read_crash(failure.outcome, self.submission.source)
        deep = crash and crash.cause in (Cause.DEFAULT_RECURSION_LIMIT, Cause.RECURSION_LIMIT)
        return shrink(problem, runner, failure, FOR_A_DEEP_CRASH if deep else None)

    def _shrink_as_named(
        self, runner: Runner[GameCase], matcher: MistakeMatcher, match: MistakeMatch, verdict: str
    ) -> Trial[GameCase]:
        """The case shown must be one that the mistake explains, even if the first was not."""
        mistake = match.mistake
        explained = min(
            (trial for trial in matcher.light_trials() if trial.failed and fits(mistake, trial)),
            key=lambda trial: (trial.verdict != verdict, trial.case.size),
        )
        promising, alike = partial(tells, mistake), partial(fits, mistake)
        return shrink(self.problem, runner, explained, None, promising, alike)

    def _crash(self, trial: Trial[Any]) -> Crash | None:
        """A wrong answer may come of one too: in a thread, or out of bounds."""
        submission = self.submission
        if trial.verdict in ("TLE", "OLE"):
            return None
        if not submission.inspect:
            return submission.language.read_crash(trial.outcome, submission.source)
        crash = submission.inspect(trial.case.text, self.allowance.limits).crash
        if trial.verdict == "MLE":
            return crash if crash and crash.cause is Cause.STACK_OVERFLOW else None
        return crash if crash and (crash.out_of_bounds or trial.verdict == "RE") else None
