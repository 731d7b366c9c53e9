"""From a failure to the lines to edit: the suspects, and the fix if one can be proved."""

from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager, suppress
from dataclasses import dataclass, replace
from functools import cached_property, partial
from heapq import nlargest
from typing import Generic

from tickfold.checker.explain.fix.proof import Fix, Prover
from tickfold.checker.explain.fix.remedies import enlarging, remedies
from tickfold.checker.explain.fix.search import Search, Searched
from tickfold.checker.explain.suspects import MOST_SUSPECTS, Paths, Suspect, Suspicion
from tickfold.checker.languages.crash import Crash
from tickfold.checker.languages.edits import candidates, novelties
from tickfold.checker.languages.edits.candidate import Candidate
from tickfold.checker.languages.edits.layout import Layout
from tickfold.checker.languages.edits.limits import (
    giving_up,
    with_longer_lists,
    with_room_for_words,
)
from tickfold.checker.languages.language import Submission
from tickfold.checker.languages.outline import Outline
from tickfold.checker.languages.syntax import Edit, Syntax
from tickfold.checker.search.problem import C, Problem
from tickfold.checker.search.trials import Trial
from tickfold.checker.watch.recorder import Recorder
from tickfold.checker.watch.trail import Lead, Role, Trail
from tickfold.core.errors import TickfoldError
from tickfold.core.messages import gettext

_MOST_STATEMENTS = 600
"""Several times a long solution. The work grows with the square of their number."""
_MOST_FOR_NEW_CODE = 110
_MOST_REMEDIES = 6
_FOR_PLACE = 0.6
"""How far the suspicion of a statement counts against the cost of an edit."""

GoesFurther = Callable[[Submission, bool], bool]
"""Whether an edited program gets past the first wrong tick: of the failure, or of every game."""


def outline_of(submission: Submission) -> Outline | None:
    if not (submission.source and submission.language.grammar):
        return None
    with suppress(RecursionError):
        outline = Outline(Syntax(submission.language.grammar, submission.source.text))
        return outline if 0 < len(outline.statements) <= _MOST_STATEMENTS else None
    return None


@dataclass(frozen=True)
class LineFinder(Generic[C]):
    outline: Outline
    submission: Submission
    recorder: Recorder[C]
    failure: C
    trail: Trail | None
    """From watching, if that found anything."""
    crash: Crash | None

    def suspects(self, searched: Searched | None = None) -> list[Suspect]:
        if searched and searched.fix:
            # One bug can often be mended at either of two lines.
            found = {line: Suspect(line, None) for line in searched.fix.lines}
            for line, gain in searched.helpful.items():
                reads = any(statement.reads_input for statement in self.outline.at_line[line])
                if gain.alone and gain.mended == gain.failing and not reads:
                    found.setdefault(line, Suspect(line, None, help=gain))
            return list(found.values())[:MOST_SUSPECTS]
        helpful, leverage = (searched.helpful, searched.leverage) if searched else ({}, {})
        return self._suspicion.suspects(helpful, leverage, [self.crash.line] if self.crash else [])

    def search(
        self,
        problem: Problem[C],
        prover: Prover[C] | None,
        goes_further: GoesFurther | None,
    ) -> Searched:
        """Without a `prover` it is short, and only tells at which lines an edit helps."""
        assert self.submission.with_edits
        suspicion = self._suspicion
        usual = [
            c for c in self._candidates if not (self._resizes(c.edit) and self._keeps_in_bounds)
        ]
        usual += self._with_a_limit(problem)
        if not (self.crash and self.crash.out_of_bounds):  # Larger inputs may overflow an array.
            usual += with_longer_lists(self.outline)
        longest_word = max(map(len, self.failure.text.split()), default=0)
        usual += with_room_for_words(self.outline, longest_word)
        ranked = self._ranked(usual + (self._novelties() if prover else []))
        stuck = self.crash and self.crash.is_a_hang and not self.trail  # A trail ends sooner.
        return Search(
            problem,
            self.recorder.runner,
            self.failure,
            ranked,
            {c.edit for c in ranked if stuck and not any(map(suspicion.is_reached, c.places))},
            self.submission.with_edits,
            partial(self._proof, prover, goes_further) if prover else None,
            partial(self._goes_further, goes_further) if goes_further else None,
            self.submission.with_edits_if_slow,
        ).run()

    @cached_property
    def _keeps_in_bounds(self) -> bool:
        """On the failure. Without sanitizers that is not known."""
        inspect, limits = self.submission.inspect, self.recorder.runner.allowance.limits
        if not inspect or self.crash:
            return bool(self.crash and self.crash.is_a_hang)
        return not inspect(self.failure.text, limits).outcome.verdict

    def _resizes(self, edit: Edit) -> bool:
        """An array of C, which takes a build of its own."""
        return any(start <= edit[0].start < end for start, end in self._sizes)

    @cached_property
    def _sizes(self) -> list[tuple[int, int]]:
        return [node.byte_range for node in self.outline.nodes if node.type == "array_declarator"]

    def _with_a_limit(self, problem: Problem[C]) -> list[Candidate]:
        """Where -1 is wanted, the program may not know that the rules give up at some number."""
        numbers = (int(case.expected) for case in problem.cases if case.expected.isdecimal())
        limit = max(numbers, default=0) if self.failure.expected == "-1" else 0
        return [*giving_up(self.outline, limit)] if limit else []

    def _novelties(self) -> list[Candidate]:
        likely = nlargest(_MOST_FOR_NEW_CODE, self.outline.statements, self._suspicion.of_place)
        return novelties(self.outline, {*likely}, self._candidates)

    def _ranked(self, some: list[Candidate]) -> list[Candidate]:
        """Evident faults come first, and dropping a statement no later than idling it."""
        weights = {s: _FOR_PLACE * self._suspicion.of_place(s) for s in self.outline.statements}
        ranked = sorted(some, key=lambda c: c.cost - max(map(weights.__getitem__, c.places)))
        # Each edit that is tried on top of a longer array would take a build.
        ranked.sort(key=lambda c: (not c.evident, c.evident and self._resizes(c.edit)))
        idling = {c.places[0]: n for n, c in [*enumerate(ranked)][::-1] if c.may_idle(c.places[0])}
        ranks = [
            min(n, idling.get(c.places[-1], n)) if c.drops else n for n, c in enumerate(ranked)
        ]
        return [ranked[n] for n in sorted(range(len(ranked)), key=ranks.__getitem__)]

    def _proof(
        self,
        prover: Prover[C],
        goes_further: GoesFurther | None,
        edit: Edit,
        first: Sequence[C],
        remedied: list[str] | None = None,
    ) -> Fix | C | None:
        """`remedied` has, for each remedy that was tried with it, the line that crashed."""
        syntax, remedied = self.outline.syntax, remedied or []
        # It may not compile.
        with suppress(TickfoldError), self._built(edit) as mended:
            outcome = prover(syntax.text, mended, first)
            if isinstance(outcome, Fix):
                return replace(
                    outcome, mends_the_tick=not goes_further or goes_further(mended, False)
                )
            self.recorder.runner.workers.progress.begin(gettext("Looking for a fix"))
            if not outcome:
                return None
            failed: C = outcome.case
            crash, outline = self._crash_of(mended, outcome), outline_of(mended)
            at = outline.at_line.get(crash.line, []) if crash and outline else []
            if crash and at and at[0].text not in remedied:
                for more in remedies(self.outline, self._candidates, crash, at, edit):
                    if len(remedied) >= _MOST_REMEDIES:
                        break
                    remedied.append(at[0].text)
                    again = self._proof(prover, goes_further, edit + more, [failed], remedied)
                    if isinstance(again, Fix):
                        return again
            return failed
        return None

    def _crash_of(self, mended: Submission, failure: Trial[C]) -> Crash | None:
        if failure.verdict == "TLE":
            return None
        if mended.inspect:
            return mended.inspect(failure.case.text, self.recorder.runner.allowance.limits).crash
        return mended.language.read_crash(failure.outcome, mended.source)

    def _goes_further(self, goes_further: GoesFurther, edit: Edit) -> bool:
        with suppress(TickfoldError), self._built(edit) as edited:
            return goes_further(edited, True)
        return False

    def _built(self, edit: Edit) -> AbstractContextManager[Submission]:
        assert self.submission.rebuilt
        syntax = self.outline.syntax
        return self.submission.rebuilt(syntax.spliced(Layout(syntax).tidied(edit)))

    @cached_property
    def _candidates(self) -> list[Candidate]:
        """After an access out of bounds, a larger array is the likeliest edit of all."""
        found = candidates(self.outline)
        if not (self.crash and self.crash.out_of_bounds):
            return found
        at = self.outline.at_line.get(self.crash.line, ())
        larger = {one.edit for one in enlarging(self.outline, found, at, 1)}
        return [c._replace(cost=c.cost - 5 - len(c.edit)) if c.edit in larger else c for c in found]

    @cached_property
    def _suspicion(self) -> Suspicion:
        trail, recorder = self.trail, self.recorder
        if not trail:
            recording = recorder.lines_of(self.failure)
            trail = Trail(recording.lines if recording else ())
        if self.crash:
            lead = Lead(self.crash.line, Role.HANGS if self.crash.is_a_hang else Role.CRASHES)
            trail = replace(trail, leads=[*trail.leads, lead])
        runs = Paths(recorder.paths(failed=True), recorder.paths(failed=False))
        return Suspicion(self.outline, self._candidates, trail, runs)
