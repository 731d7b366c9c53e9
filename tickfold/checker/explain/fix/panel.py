"""The cases on which edits are tried, and how near an edited program comes to their answers."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from functools import partial
from itertools import accumulate, chain, compress, islice, zip_longest
from math import ceil, log1p
from operator import not_
from timeit import timeit
from typing import Generic

from tickfold.checker.explain.fix.pace import SLOW_RUN, measured_pace
from tickfold.checker.explain.fix.relatives import Relatives
from tickfold.checker.languages.language import Attempt, Combination, EditedRuns
from tickfold.checker.search.problem import C, Case, Problem, tidy
from tickfold.checker.search.trials import Runner
from tickfold.core.errors import TickfoldError
from tickfold.judge.family import cpu_seconds

_FAILING, _PASSING, _FRESH = 10, 6, 300
_MOST_OF_EACH, _SECONDS_FAILING, _SECONDS_PASSING = 24, 0.008, 0.04
"""A quick program gets more cases that it fails and passes, up to so long for one run of each."""
_ENOUGH_WRONG, _UNSEEN_RELATIVES = 25, 300
"""With fewer failing cases, more are looked for; and again for an edit that passes them all."""
_ALIKE = 7
"""Variations of each failing case that any edit must pass. The first are its mirror images."""
_TO_SORT = 120
"""Cases that the program is run on to find its failures."""
_HEAVY_WORK, _SECONDS_IN_RESERVE, _SLOWEST_FAILURE = 300_000, 2, 2
_LEAST_SECONDS, _LEEWAY, _MORE_FOR_FEW = 0.001, 4, 5
"""Many edits hang, so each is given little time; but those that come through get more."""
_SECONDS_TO_SHARE = 0.02
"""Less work is not worth another thread."""
_UNEVEN = 0.003
"""If even its shortest game takes longer, each case of the panel is timed."""
_FEW, _OFTEN = 8, 5
_LUCKY, _MOSTLY = 0.2, 0.8
"""Shares of the cases that a program passes."""
_BY_CHANCE, _MOST_FOR_SPOILING = 0.6, 4
_MOST_TRIED_AGAIN, _SECOND_CHANCES = 2, 10
"""Cases for one edit, and edits in all."""
_AT_ONCE, _PARTS, _PATIENCE = 40, 4, 300


class Panel(Generic[C]):
    def __init__(
        self, problem: Problem[C], runner: Runner[C], failure: C, runs: EditedRuns
    ) -> None:
        self.runs, self._runner, self._second_chances = runs, runner, _SECOND_CHANCES
        self._outputs: dict[tuple[Combination, str], str | None] = {}
        self._pace, self._taken = measured_pace(runner, runs), dict[C, float]()
        tried = (trial.case for trial in runner.trials.values())
        every = {c.text: c for c in chain(problem.cases, tried, islice(problem.fresh(), _FRESH))}
        cases = sorted((c for c in every.values() if c.work < _HEAVY_WORK), key=lambda c: c.work)
        times = accumulate(map(self._pace.seconds, cases))
        self.reserve = cases[: sum(total < _SECONDS_IN_RESERVE for total in times)]
        """More cases, for whatever passes the panel."""
        self._unrelated = self.reserve.copy()
        light = [case for case in self.reserve if case.slight] or self.reserve[:_FAILING]
        light = light[:: len(light) // _TO_SORT + 1]
        right = self._sorted(light)
        light = [case for case in light if case in right]
        if self._pace.least < SLOW_RUN:
            self._pace = min(self._pace, measured_pace(runner, runs))  # A JVM has warmed up by now.
        known = [t.case for t in runner.trials.values() if t.failed and not right.get(t.case)]
        wrong = [case for case in light if not right[case]]
        wrong += [c for c in sorted(known, key=lambda c: c.work)[:_FAILING] if c.work < _HEAVY_WORK]
        self._relatives = Relatives(problem, self.reserve, partial(self._passes, ()))
        if len(wrong) < _ENOUGH_WRONG:
            for case in filter(self._is_quick, (failure, *wrong)):
                self._relatives.follow(case)
            self.reserve[:0] = related = self._relatives.more(_ENOUGH_WRONG)[0]
            wrong += related
        failing = _varied([*filter(self._is_quick, (failure, *wrong))])
        self.failing = self._first_of(failing, _FAILING, _SECONDS_FAILING)
        alike = (one for case in self.failing for one in islice(problem.varied(case), _ALIKE))
        self.reserve[:0] = (case for case in alike if case.slight)
        # Of the right ones, the longer games put more of the program to the test.
        passing = _varied([case for case in reversed(light) if right[case]])
        self.passing = self._first_of(passing, _PASSING, _SECONDS_PASSING)
        self._share_right = sum(right.values()) / (len(right) or 1)
        lucky = len(self.passing) * (1 - self._share_right) * _BY_CHANCE
        self.may_spoil = ceil(lucky) if self._share_right < _MOSTLY else 0
        """How many of the passing cases a right edit may spoil, as two bugs may cancel out."""

    def _first_of(self, cases: list[C], least: int, seconds: float) -> list[C]:
        if self._pace.least > _UNEVEN:
            cases = self._quickest_first(cases[:_MOST_OF_EACH])
        times = accumulate(map(self._seconds, cases[:_MOST_OF_EACH]))
        return cases[: max(sum(total < seconds for total in times), least)]

    def _quickest_first(self, cases: list[C]) -> list[C]:
        """A search may end at once on a long game, and take a second over a short one."""
        for case in cases:
            attempt = Attempt((), case.text, self._pace.least)
            if (taken := timeit(partial(self.runs, [attempt]), number=1)) < attempt.seconds / 2:
                self._taken[case] = max(taken, _UNEVEN / 2)
        quick = sorted(filter(self._taken.__contains__, cases), key=self._seconds)
        return quick if len(quick) >= _OFTEN else [*dict.fromkeys(quick + cases)]

    def _seconds(self, case: C) -> float:
        return self._taken.get(case) or self._pace.seconds(case)

    def _sorted(self, cases: list[C]) -> dict[C, bool]:
        """Whether it passes each; or a part of them, if it hangs too often."""
        right = dict[C, bool]()
        for part in (cases[n::_PARTS] for n in range(_PARTS)):
            right.update(zip(part, self._passes((), part), strict=True))
            if [*self._outputs.values()].count(None) > _FAILING:
                break
        return right

    def _is_quick(self, case: C) -> bool:
        return self._pace.seconds(case) < _SLOWEST_FAILURE

    def add(self, case: C) -> None:
        """One that an edit fails, unless even a right edit could not finish it here."""
        if case not in self.failing and self._is_quick(case):
            self.failing.append(case)
            self._relatives.follow(case)

    @property
    def cases(self) -> list[C]:
        return self.failing + self.passing

    @property
    def has_few_wrong_answers(self) -> bool:
        """A crash or a hang is not mended by luck."""
        return len(self.failing) < _OFTEN and all(self.nearness([()], c)[0] for c in self.failing)

    def weighed(self, base: Combination) -> list[tuple[C, float]]:
        """Cases that it passes and fails, in turn. Together the failing cases weigh ten at most.

        If the program passes very few, those do not count, as they may pass by luck.
        """
        failing = [(case, min(_FAILING / len(self.failing), 1)) for case in self.failing]
        odds = min(max(self._share_right / (1.01 - self._share_right), 1), _MOST_FOR_SPOILING)
        counted = self.passing if self._share_right >= _LUCKY else []
        passing = [(case, _FAILING * odds / len(counted)) for case in counted]
        mixed = [one for pair in zip_longest(passing, failing) for one in pair if one]
        passes = self._passes(base, [case for case, _ in mixed])
        sides = (compress(mixed, passes), compress(mixed, map(not_, passes)))
        return [one for pair in zip_longest(*sides) for one in pair if one]

    def nearness(self, combinations: Sequence[Combination], case: C) -> list[float]:
        """1 for the right output; for another, up to a half; and 0 for none."""
        self._run((combination, case) for combination in combinations)
        outputs = [self._outputs[combination, case.text] for combination in combinations]
        near = {output: _nearness(output, case) for output in {*outputs}}
        return [near[output] for output in outputs]

    def is_steadily_off(self, combination: Combination) -> bool:
        """Its answers so far are all too large or too small by the same number."""
        tried = (case for case in self.failing if (combination, case.text) in self._outputs)
        pairs = {(self._outputs[combination, case.text] or "", case.expected) for case in tried}
        with suppress(ValueError):
            offsets = {int(output) - int(expected) for output, expected in pairs}
            return len(pairs) > 2 and len(offsets) == 1 and offsets != {0}
        return False

    def makes_a_difference(self, before: Combination, after: Combination) -> bool:
        """The second gives a new answer to a failing case, and spoils no more than a right edit."""
        self._run((one, case) for case in self.failing for one in (before, after))
        answers = ((case, self._outputs[after, case.text]) for case in self.failing)
        differs = any(new and new != self._in_the_end(before, case) for case, new in answers)
        return differs and self._passes(after, self.passing).count(False) <= self.may_spoil

    def runs_in(self, seconds: float, case: C) -> int:
        """How many runs on a case take about that long."""
        return int(seconds / self._seconds(case)) + 1

    def most_telling(self, combination: Combination) -> list[C]:
        """The cases that it fails. It answers the first if it can: most edits hang where it hangs.

        The second is as unlike as may be, as another bug may show there.
        """
        self._run((combination, case) for case in self.cases)
        near = {case: self.nearness([combination], case)[0] for case in self.cases}
        first, *rest = sorted(near, key=lambda c: (near[c] == 1, near[c] == 0, not c.slight))
        failed = [case for case in rest if near[case] < 1]
        return [*dict.fromkeys([first, *[c for c in failed if not near[c]][:1], *failed])]

    def first_failed(self, combination: Combination, cases: Sequence[C]) -> C | None:
        return next(self._failed(combination, cases), None)

    def fails_often(self, combination: Combination) -> bool:
        """On several cases that were made apart from each other."""
        return len([*islice(self._failed(combination, self._unrelated), _OFTEN)]) == _OFTEN

    def _failed(
        self, combination: Combination, cases: Sequence[C], at_once: int = _AT_ONCE
    ) -> Iterator[C]:
        for first in range(0, len(cases), at_once):
            some = cases[first : first + at_once]
            passes = zip(some, self._passes(combination, some), strict=True)
            yield from (case for case, passed in passes if not passed)

    def fails_in_reserve(self, combination: Combination) -> C | None:
        """A right program may have far more to do than the wrong one, which set the pace."""
        until = cpu_seconds() + _SECONDS_IN_RESERVE
        for n, case in enumerate(self.reserve):
            if n % _FEW == 0:
                if cpu_seconds() > until:
                    self.reserve = self.reserve[:n]
                    break
                self._run((combination, one) for one in self.reserve[n : n + _FEW])
            if not self._passes_in_the_end(combination, case):
                return case
        failed, passed = self._relatives.more(_UNSEEN_RELATIVES)
        self.reserve[:0], new = failed, failed + passed
        self._run((combination, case) for case in new)
        return next((case for case in new if not self._passes_in_the_end(combination, case)), None)

    def passes_all(self, combination: Combination) -> bool:
        """One that only gave no answer to a case or two may have lacked time, and gets more."""
        known = ((self._outputs.get((combination, case.text)), case) for case in self.cases)
        if any(output is not None and not _is_right(output, case) for output, case in known):
            return False
        failed = list[C]()
        for case in self._failed(combination, self.cases, _MOST_TRIED_AGAIN + 1):
            failed.append(case)
            answered = self._outputs[combination, case.text] is not None
            if answered or len(failed) > (_MOST_TRIED_AGAIN if self._second_chances else 0):
                return False
        self._second_chances -= bool(failed)
        return all(self._passes_in_the_end(combination, case) for case in failed)

    def passes_given_time(self, combination: Combination) -> bool:
        """The panel and the reserve."""
        failed = self._failed(combination, self.cases + self.reserve)
        return all(self._passes_in_the_end(combination, case) for case in failed)

    def _passes_in_the_end(self, combination: Combination, case: C) -> bool:
        return _is_right(self._in_the_end(combination, case), case)

    def _in_the_end(self, combination: Combination, case: C) -> str | None:
        """Its output, with more time if it gave none."""
        if self._outputs[combination, case.text] is None:
            seconds = min(self._pace.seconds(case) * _PATIENCE, 1)
            (output,) = self.runs([Attempt(combination, case.text, seconds)])
            self._outputs[combination, case.text] = output and tidy(output)
        return self._outputs[combination, case.text]

    def _passes(self, combination: Combination, cases: Sequence[C]) -> list[bool]:
        self._run((combination, case) for case in cases)
        return [_is_right(self._outputs[combination, case.text], case) for case in cases]

    def _allowed(self, case: C) -> float:
        if case in self._taken:
            return _LEEWAY * self._taken[case]
        return _LEAST_SECONDS + 2 * self._pace.least + _LEEWAY * self._pace.for_work * case.work

    def _run(self, pairs: Iterable[tuple[Combination, C]]) -> None:
        new = [(one, case) for one, case in pairs if (one, case.text) not in self._outputs]
        if not new:
            return
        few = len({combination for combination, _ in new}) < _FEW and any(one for one, _ in new)
        limits = ((_MORE_FOR_FEW if few else 1) * self._allowed(case) for _, case in new)
        attempts = [
            Attempt(combination, case.text, min(limit, _SLOWEST_FAILURE))
            for (combination, case), limit in zip(new, limits, strict=True)
        ]
        self.runs.prepare((combination for combination, _ in new), ())
        workers, seconds = self._runner.workers, sum(self._seconds(case) for _, case in new)
        count = min(workers.count, len(attempts), ceil(seconds / _SECONDS_TO_SHARE))
        shares = [attempts[n::count] for n in range(count)]
        each = workers.threads.map if count > 1 else map
        for share, outputs in zip(shares, each(self.runs, shares), strict=True):
            tidied = {output: output and tidy(output) for output in {*outputs}}
            for attempt, output in zip(share, outputs, strict=True):
                self._outputs[attempt.edits, attempt.text] = tidied[output]


def _varied(cases: Sequence[C]) -> list[C]:
    """One for each answer first, as many wrong programs can print any one."""
    firsts = {case.expected: case for case in reversed(cases)}
    ranked = sorted(cases, key=lambda case: firsts[case.expected] is not case)
    return [*{case.text: case for case in ranked}.values()]


def _is_right(output: str | None, case: Case) -> bool:
    with suppress(TickfoldError):  # What an edit prints may be too wild for a problem's checker.
        return output is not None and case.accepts(output)
    return False


def _nearness(output: str | None, case: Case) -> float:
    if output is None or _is_right(output, case):
        return float(output is not None)
    distance = 0.0
    for got, wanted in zip_longest(output.split(), case.expected.split(), fillvalue=""):
        try:
            distance += log1p(abs(int(got[:18]) - int(wanted[:18])))
        except ValueError:
            distance += 20 * (got != wanted)
    return 0.5 / (1 + distance)
