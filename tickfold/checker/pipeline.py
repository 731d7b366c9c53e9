"""A check from start to finish: search for a failure, set slips aside, and have it explained."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, replace
from itertools import chain, takewhile
from typing import Any

from tickfold.checker.explain.explainer import Explainer
from tickfold.checker.explain.findings import Failed, Finding, Passed, TooSlow
from tickfold.checker.explain.slips import SlipKind, Slips, find_slips
from tickfold.checker.languages.language import Launcher, Submission
from tickfold.checker.search.exams import ExamCase, several_to_a_file
from tickfold.checker.search.failure import check_bounds, first_failure
from tickfold.checker.search.problem import C, Case, Pool, Problem
from tickfold.checker.search.rare import Swept, sweep
from tickfold.checker.search.trials import Allowance, Runner, Trial, Workers
from tickfold.core.messages import gettext


def check(
    pool: Pool,
    own_cases: Sequence[Case],
    submission: Submission,
    allowance: Allowance,
    workers: Workers,
    fix: bool = True,
    tell: Callable[[Failed], None] = lambda failed: None,
    only_own: bool = False,
) -> Finding:
    """It will `tell` of a failure as soon as that is shrunk, and then look into it.

    With `only_own`, those cases alone decide the verdict, and none is shrunk.
    """
    problem, given = pool.problem(own_cases), [*own_cases] if only_own else []
    explainer = Explainer(pool, problem, submission, allowance, workers, fix, tell, given)
    return _Check(pool, problem, submission, allowance, workers, explainer, given).run()


def judge(pool: Pool, submission: Submission, allowance: Allowance, workers: Workers) -> Finding:
    """Only the verdict: a failure is neither shrunk nor explained."""
    problem = replace(pool.problem(), shrinkers=(), fresh=tuple)
    return _Check(pool, problem, submission, allowance, workers).run()


@dataclass(frozen=True)
class _Check:
    pool: Pool
    problem: Problem[Any]
    submission: Submission
    allowance: Allowance
    workers: Workers
    explainer: Explainer | None = None
    """Without one, only the verdict is wanted."""
    given: Sequence[Case] = ()

    def run(self) -> Finding:
        runner = Runner[Any](self.submission.run, self.allowance, self.workers)
        further, first = self._first_failure(runner)
        if first is None:
            found: Finding = self._within_bounds(self.problem, runner, further)
            if self.pool.exam and isinstance(found, Passed):
                found = self._as_an_exam(runner, found)
            if self.explainer and len(self.given) == 1 and isinstance(found, Passed):
                return self.explainer.followed(found, runner)
            return found
        if first.is_merely_slow(runner.right):
            return TooSlow(len(runner.right) + len(further), first)
        if not self.explainer:
            return Failed(first, first)
        slips = find_slips(self.pool, self.submission, runner, first)
        # The search for slips has given the first runs by which to judge a given input's pace.
        alone = self.given and len(runner.right) == len(runner.trials) - 1
        if alone and first.is_merely_slow(runner.right):
            return TooSlow(len(runner.right), first)
        if slips.forgiving:
            return self._past_slips(runner, slips, slips.forgiving)
        if slips.other_input:
            failed = Failed(first, self._smallest(runner, first), slips=slips.found)
            return self.explainer.unwatched(failed, self.problem, runner)
        return self.explainer.explain(runner, first, slips)

    def _first_failure(self, runner: Runner[Any]) -> Swept:
        """With the inputs that it was right on, besides the runner's."""
        problem, sift = self._tried(self.problem), self.submission.sift
        cases, swept = problem.cases, None
        self.workers.progress.begin(gettext("Looking for a failure"), len({c.text for c in cases}))
        # A generated case that is sifted needs no run of its own.
        early = [*takewhile(lambda case: case.origin.kind in ("file", "edge case"), cases)]
        bundled = any(case.origin.kind == "edge case" for case in early)
        if sift and self.submission.sifts_alike and bundled and not first_failure(runner, early):
            swept = sweep(chain(cases, problem.further()), runner, sift)
            cases = [case for case in cases if swept.failure or case.text not in swept.right]
        first, seen_wrong = first_failure(runner, cases), swept and swept.failure
        if first and not (seen_wrong and first.is_merely_slow(runner.right)):
            right = swept.right if swept else set()
        else:
            right, first = swept or sweep(problem.further(), runner, sift)
            if first:
                runner.trials[first.case.text] = first
        return Swept(right - runner.trials.keys(), first)

    def _search(self, problem: Problem[C], runner: Runner[C], stage: str) -> Trial[C] | None:
        problem = self._tried(problem)
        self.workers.progress.begin(stage, len({case.text for case in problem.cases}))
        return first_failure(runner, problem.cases)

    def _tried(self, problem: Problem[C]) -> Problem[C]:
        """Of a given input, only that and the cases in it."""

        def is_given(case: Case) -> bool:
            return case.parts == self.given if isinstance(case, ExamCase) else case in self.given

        return Problem([*filter(is_given, problem.cases)], ()) if self.given else problem

    def _smallest(self, runner: Runner[C], failure: Trial[C]) -> Trial[C]:
        return failure if self.given else runner.smallest(failure.verdict)

    def _within_bounds(
        self, problem: Problem[C], runner: Runner[C], further: Collection[str] = ()
    ) -> Passed | Failed:
        passed = Passed(runner.right, further=len(further))
        if not self.submission.inspect:
            checked = self.submission.language.checks_bounds
            return passed if checked else replace(passed, unchecked=passed.count)
        cases = [trial.case for trial in passed.trials]
        cases += (case for case in problem.cases if case.text in further)
        bounds = check_bounds(self._tried(problem), cases, runner, self.submission)
        if bounds.failures:
            failed = Failed(*bounds.failures, crash=bounds.access, right_otherwise=passed.count)
            return self.explainer.unwatched(failed, problem, runner) if self.explainer else failed
        unchecked = passed.count if bounds.unchecked == len(cases) else bounds.unchecked
        return replace(passed, stray=bounds.access, unchecked=unchecked)

    def _as_an_exam(self, alone: Runner[Any], found: Passed) -> Finding:
        """A program that is right on each case alone is given several to a process."""
        problem = several_to_a_file(self.problem)
        runner = Runner[ExamCase](self.submission.run, self.allowance, self.workers)
        first = self._search(problem, runner, gettext("Trying several cases to a process"))
        if first is None:
            more = self._within_bounds(problem, runner)
            if isinstance(more, Failed):
                return more
            trials, unchecked = [*found.trials, *more.trials], found.unchecked + more.unchecked
            return Passed(trials, found.stray or more.stray, unchecked, further=found.further)
        if first.is_merely_slow(right := [*found.trials, *runner.right]):
            return TooSlow(len(right) + found.further, first)
        if not self.explainer:
            return Failed(first, first)
        runner.allowance = self.allowance.hastened(runner.trials.values())
        self.workers.progress.begin(gettext("Shrinking"))
        smallest = self.explainer.shrunk(problem, runner, first)
        # Shrinking makes new cases, and it may come on one that fails even alone.
        failures = (alone.confirmed(t) for t in alone.each(smallest.case.parts) if t.failed)
        if failure := next(failures, None):
            return self.explainer.explain(alone, failure, Slips())
        return self.explainer.unwatched(
            Failed(first, smallest, crash=self.explainer.crash(smallest)), problem, runner
        )

    def _past_slips(self, plain: Runner[Any], slips: Slips, forgiving: Launcher) -> Failed:
        assert self.explainer
        runner = replace(plain, launch=forgiving)
        if not slips.other_input:  # There is no need to wait for these again.
            runner.trials |= {text: t for text, t in plain.trials.items() if t.stopped}
        first = self._search(self.problem, runner, gettext("Looking for another fault"))
        right = runner.right
        chatters = first and first.verdict == "OLE" and right and not first.hangs
        if first and not first.is_merely_slow(right) and not chatters:
            return self.explainer.explain(
                runner, first, slips, None if slips.other_input else plain
            )
        first = next(trial for trial in plain.trials.values() if trial.failed)
        # A program in an exam's form has not been tried as an exam would try it.
        untried = self.pool.exam or slips.found[0].kind is SlipKind.READS_A_COUNT
        smallest, count = self._smallest(plain, first), 0 if untried else len(right)
        failed = Failed(first, smallest, slips=slips.found, right_otherwise=count)
        return self.explainer.unwatched(failed, self.problem, plain)
