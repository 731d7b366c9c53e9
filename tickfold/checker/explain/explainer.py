"""From a failing trial to all that can be said of it: shrink it, watch it, and find its lines.

A game's cases add two steps to those of any problem: known mistakes, and watching its ticks.
"""

import warnings
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial, wraps
from typing import Any, Concatenate, ParamSpec, TypeVar

from tickfold.checker.explain.evidence import Evidence, beside_a_fix, reconciled
from tickfold.checker.explain.findings import Failed, Passed
from tickfold.checker.explain.fix.proof import Prover
from tickfold.checker.explain.lines import GoesFurther, LineFinder, outline_of
from tickfold.checker.explain.mistakes import MistakeMatch, MistakeMatcher
from tickfold.checker.explain.predictions import fits, tells
from tickfold.checker.explain.slips import SlipKind, Slips
from tickfold.checker.languages.crash import Cause, Crash
from tickfold.checker.languages.language import Submission, Tracer
from tickfold.checker.search.exams import several_to_a_file
from tickfold.checker.search.games import CasePool, GameCase
from tickfold.checker.search.problem import C, Case, Pool, Problem
from tickfold.checker.search.shrink import FOR_A_DEEP_CRASH, shrink, under_full_limit
from tickfold.checker.search.trials import Allowance, Runner, Trial, Workers
from tickfold.checker.watch import Watcher, find_hang
from tickfold.checker.watch.printed import printed_tracks
from tickfold.checker.watch.recorder import Recorder
from tickfold.core.messages import N_, gettext

_WRONG_FORM = {SlipKind.READS_A_COUNT, SlipKind.READS_NO_COUNT, SlipKind.READS_NOTHING}
"""The program is for another kind of input, which no edit should hide."""
_FEWEST_FOR_A_FIX = 20
"""On fewer inputs than this, a wrong change may well pass."""
_SECONDS_TO_CRASH = 0.5
_LARGER_TRIES = 6

_Found = TypeVar("_Found", Failed, Passed)
_Rest = ParamSpec("_Rest")


def _dispensable(
    step: Callable[Concatenate["Explainer", _Found, _Rest], _Found],
) -> Callable[Concatenate["Explainer", _Found, _Rest], _Found]:
    """A step that reads a stranger's code may meet anything, and must not cost the verdict."""

    @wraps(step)
    def tried(self: "Explainer", found: _Found, /, *a: _Rest.args, **k: _Rest.kwargs) -> _Found:
        try:
            return step(self, found, *a, **k)
        except Exception as error:
            template = N_("the report is shorter, as looking into the program failed: {error!r}")
            warnings.warn(gettext(template, error=error), stacklevel=1)
            return found

    return tried


@dataclass(frozen=True)
class Explainer:
    pool: Pool
    problem: Problem[Any]
    submission: Submission
    allowance: Allowance
    workers: Workers
    fix: bool
    tell: Callable[[Failed], None]
    given: Sequence[Case]
    """The user's own, which are not shrunk."""

    def explain(
        self,
        runner: Runner[Any],
        first: Trial[Any],
        slips: Slips,
        untrimmed: Runner[Any] | None = None,
    ) -> Failed:
        trials = runner.trials.values()
        runner.allowance = self.allowance.hastened(trials)
        # A run that ended says more than a hang or a flood, and is far quicker to try again.
        failure = next((t for t in (first, *trials) if t.verdict in ("WA", "RE")), first)
        if self.given:  # It may be large, and needs all its time when it is traced.
            failure = first
            runner.allowance = replace(self.allowance, paces=runner.allowance.paces)
        matcher = None if failure.stopped else self._matcher(runner)
        matches: Sequence[MistakeMatch] = ()
        if matcher:  # Before shrinking, as it says which inputs are worth a run.
            self.workers.progress.begin(gettext("Comparing with known mistakes"))
            matches = matcher.best_matches()
        if not self.given:
            self.workers.progress.begin(gettext("Shrinking"))
        if matcher and matches and not self.given:
            smallest = self._shrink_as_named(runner, matcher, matches[0], failure.verdict)
        else:
            smallest = self.shrunk(self.problem, runner, failure)
        finished = [trial for trial in trials if trial.verdict != "TLE"]
        failed = Failed(
            first,
            smallest,
            Evidence([match for match in matches if fits(match.mistake, smallest)]),
            None if slips.other_input else self.crash(smallest),
            slips.found,
            finished=len(finished) if not any(trial.failed for trial in finished) else 0,
            past_slips=not failure.stopped,
            compared=bool(matcher),
            out_of_time=bool(matcher and matcher.out_of_time),
            talkative=any(t.outcome.stderr and not t.outcome.verdict for t in trials),
        )
        if untrimmed and smallest.verdict == "WA":
            failed = replace(failed, untrimmed=next(untrimmed.each([smallest.case])).output)
        self.tell(failed)
        tracer = None if slips.other_input else self.submission.tracer
        if isinstance(self.pool, CasePool):
            return self._watched(failed, self.pool, runner, tracer)
        recorder = Recorder(tracer, runner)
        if smallest.verdict != "TLE" or self._is_stuck(runner, smallest):
            return self._with_lines(self._with_hang(failed, recorder), self.problem, recorder)
        mended = self._with_lines(failed, self.problem, recorder) if self.fix else failed
        return mended if mended.fix else failed  # No line is to blame in a slow method.

    def unwatched(self, failed: Failed, problem: Problem[C], runner: Runner[C]) -> Failed:
        """For a failure that does not lie in a tick."""
        self.tell(failed)
        recorder = Recorder(self.submission.tracer, runner)
        return self._with_lines(failed, problem, recorder)

    @_dispensable
    def followed(self, passed: Passed, runner: Runner[Any]) -> Passed:
        if not isinstance(self.pool, CasePool):
            return passed
        trial, tracer, source = passed.shown, self.submission.tracer, self.submission.source
        watcher = Watcher(self.pool, runner, tracer, source, bool(printed_tracks(trial)), False)
        watcher.watch(trial, may_change_case=False)
        return replace(passed, followed=watcher.followed.get(trial.case))

    def shrunk(self, problem: Problem[C], runner: Runner[C], failure: Trial[C]) -> Trial[C]:
        if self.given:
            return failure
        if failure.verdict == "TLE":
            suspect = shrink(problem, runner, failure)
            if suspect is failure:
                return failure
            return under_full_limit(runner, suspect, self.allowance) or failure
        failure = runner.smallest(failure.verdict)
        crash = self.submission.language.read_crash(failure.outcome, self.submission.source)
        deep = crash and crash.cause in (Cause.DEFAULT_RECURSION_LIMIT, Cause.RECURSION_LIMIT)
        return shrink(problem, runner, failure, FOR_A_DEEP_CRASH if deep else None)

    def crash(self, trial: Trial[Any]) -> Crash | None:
        """A wrong answer may come of one too: in a thread, or out of bounds."""
        submission = self.submission
        if trial.verdict in ("TLE", "OLE"):
            # An optimiser may make an endless loop of a function that lacks its `return`.
            brief = replace(self.allowance.limits, seconds=_SECONDS_TO_CRASH)
            crash = submission.inspect and submission.inspect(trial.case.text, brief).crash
            return crash if crash and "without returning a value" in crash.message else None
        if not submission.inspect:
            return submission.language.read_crash(trial.outcome, submission.source)
        crash = submission.inspect(trial.case.text, self.allowance.limits).crash
        if trial.verdict == "MLE":
            return crash if crash and crash.cause is Cause.STACK_OVERFLOW else None
        return crash if crash and (crash.out_of_bounds or trial.verdict == "RE") else None

    def _matcher(self, runner: Runner[Any]) -> MistakeMatcher | None:
        if isinstance(self.pool, CasePool) and self.pool.subject.mistakes:
            return MistakeMatcher(self.pool, runner)
        return None

    def _shrink_as_named(
        self, runner: Runner[Any], matcher: MistakeMatcher, match: MistakeMatch, verdict: str
    ) -> Trial[GameCase]:
        """The case shown must be one that the mistake explains, even if the first was not."""
        mistake = match.mistake
        explained = min(
            (trial for trial in matcher.light_trials() if trial.failed and fits(mistake, trial)),
            key=lambda trial: (trial.verdict != verdict, trial.case.size),
        )
        promising, alike = partial(tells, mistake), partial(fits, mistake)
        return shrink(self.problem, runner, explained, None, promising, alike)

    @_dispensable
    def _watched(
        self, failed: Failed, pool: CasePool, runner: Runner[GameCase], tracer: Tracer | None
    ) -> Failed:
        told, source, matches = failed.smallest, self.submission.source, failed.evidence.matches
        talkative = bool(printed_tracks(told))
        crashed = failed.crash and told.verdict != "WA"
        watcher = Watcher(pool, runner, None if crashed else tracer, source, talkative, told.hangs)
        unexplained = not (matches or failed.crash or failed.slips or self.given)
        shown, watched = watcher.watch(told, may_change_case=unexplained)
        if shown is not told:
            other = under_full_limit(runner, shown, self.allowance)
            shown, watched = (other, watched) if other else (told, None)
        recorder = replace(watcher.recorder, tracer=tracer)
        evidence = reconciled(shown.case, Evidence(matches, watched))
        failed = replace(failed, smallest=shown, told=told, evidence=evidence)
        failed = self._with_hang(failed, recorder)
        traced = evidence.tick and watched and not watched.variable.printed
        further = partial(watcher.goes_further, shown.case) if traced else None
        failed = self._with_lines(failed, self.problem, recorder, further)
        shown = shown if failed.evidence.watched else told
        return replace(failed, smallest=shown, followed=watcher.followed.get(shown.case))

    def _is_stuck(self, runner: Runner[Any], late: Trial[Any]) -> bool:
        """Even a short input may be a long search, but then so would the larger ones be."""
        larger = [case for case in self.problem.cases if case.size > late.case.size and case.slight]
        tried = runner.each(larger[-_LARGER_TRIES:])
        return not runner.right or any(trial.verdict != "TLE" for trial in tried)

    @_dispensable
    def _with_hang(self, failed: Failed, recorder: Recorder[Any]) -> Failed:
        if (source := self.submission.source) and failed.smallest.hangs and not failed.crash:
            return replace(failed, crash=find_hang(recorder, source, failed.smallest.case))
        return failed

    @_dispensable
    def _with_lines(
        self,
        failed: Failed,
        problem: Problem[C],
        recorder: Recorder[C],
        goes_further: GoesFurther | None = None,
    ) -> Failed:
        """With the suspects, and the fix."""
        outline = outline_of(self.submission)
        case, watched = failed.smallest.case, failed.evidence.watched
        if not outline or any(slip.kind in _WRONG_FORM for slip in failed.slips):
            return failed
        trail = watched.trail if watched else None
        finder = LineFinder(outline, self.submission, recorder, case, trail, failed.crash)
        searched = None
        if self.submission.with_edits and self.fix and len(self.problem.cases) >= _FEWEST_FOR_A_FIX:
            self.workers.progress.begin(_looking_for_a_fix(failed))
            exams = [several_to_a_file(self.problem)] if self.pool.exam else []
            unseen = iter(self.problem.unseen())
            prover = Prover[Any]([self.problem, *exams], unseen, self.allowance, self.workers)
            searched = finder.search(problem, prover, goes_further)
            failed = replace(failed, searched=searched)
        elif self.submission.with_edits and (failed.past_slips or not failed.slips):
            self.workers.progress.begin(gettext("Looking for the line"))
            searched = finder.search(problem, None, None)
        if failed.fix:
            failed = replace(failed, evidence=beside_a_fix(failed.evidence, failed.fix))
        elif failed.slips and not failed.past_slips:
            return failed  # Its slips are all that is known against it.
        suspects = finder.suspects(searched)
        unwatched = None if watched or failed.fix else recorder.refused.get(case.text)
        return replace(failed, suspects=suspects, unwatched=unwatched)


def _looking_for_a_fix(failed: Failed) -> str:
    if tick := failed.evidence.tick:
        return gettext("Looking for a fix, from tick {tick}", tick=tick)
    return gettext("Looking for a fix")
