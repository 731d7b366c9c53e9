"""Finds the wrong rule that a program follows, if the catalogue has it."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import chain, islice
from typing import Generic

from tickfold.checker.cases import Case, Stock
from tickfold.checker.examiner import Budget, Examiner, Trial
from tickfold.core.game import W
from tickfold.kit.mistakes import Mistake, Unpredictable, WouldCrash

_CRASH = "\0crash"
_LONGEST_INPUT = 700
"""In characters. Every wrong rule is played on each input, so the big ones are left out."""
_SHORT_GAME = 100
_SURVEY = 40
_TELLING_WANTED, _TELLING_NEEDED = 20, 5
_TO_PART_RIVALS = 6
_EARLY_MISSES = 2
_AGREEMENT = 0.9
"""Short of all, as two programs with the same mistake may still differ in some corner."""


@dataclass(frozen=True, slots=True)
class Diagnosis:
    """A wrong rule, and counts of the inputs on which it is clear what the rule does."""

    mistake: Mistake
    telling: int
    """Inputs on which the rule goes wrong..."""
    matched: int
    """...and those of them on which the program goes wrong in just that way."""
    harmless: int
    """Inputs on which the rule gives the right answer..."""
    passed: int
    """...and those of them on which the program does."""
    failures: int
    """All the inputs that the program failed, whether or not the rule is clear on them."""

    @property
    def misses(self) -> int:
        return self.telling - self.matched + self.harmless - self.passed

    @property
    def convincing(self) -> bool:
        return (
            self.matched >= max(_TELLING_NEEDED, self.failures / 2)
            and self.matched >= _AGREEMENT * (self.matched + self.misses)
            and self.passed >= _AGREEMENT * self.harmless
        )


class Detective(Generic[W]):
    def __init__(self, stock: Stock[W], examiner: Examiner[W], budget: Budget) -> None:
        self._stock, self._examiner, self._budget = stock, examiner, budget

    def diagnose(self) -> Diagnosis | None:
        """Survey the program, then try each rule that still fits on inputs that would show it."""
        self._survey()
        suspects = [rule for rule in self._stock.subject.mistakes if self._cross_examine(rule)]
        if suspects:
            leader = min(map(self._weigh, suspects), key=_doubt).mistake
            for rival in suspects:
                if rival.name != leader.name:
                    self._part(leader, rival)
        convincing = (found for found in map(self._weigh, suspects) if found.convincing)
        return min(convincing, key=_doubt, default=None)

    def tells(self, mistake: Mistake, case: Case[W]) -> bool:
        """Does the wrong rule clearly go wrong on this case?"""
        return _predict(mistake, case) not in (None, case.expected)

    def fits(self, mistake: Mistake, trial: Trial[W]) -> bool | None:
        """Did the program do as the wrong rule does? None if it is not clear what that does."""
        predicted = _predict(mistake, trial.case)
        if predicted is None:
            return None
        if predicted == _CRASH:
            return trial.verdict == "RE"
        return trial.outcome.verdict is None and trial.output == predicted

    def _survey(self) -> None:
        """Long games are slow to play under each rule, so they wait until short ones say little."""
        cases = list(filter(_is_light, chain(self._stock.suite, self._stock.small[:_SURVEY])))
        short = (case for case in cases if case.final.time <= _SHORT_GAME)
        if (
            sum(trial.failed for trial in self._examiner.each(short, self._budget))
            < _TELLING_NEEDED
        ):
            self._examiner.try_all(cases, self._budget)

    def _cross_examine(self, mistake: Mistake) -> bool:
        if not self._holds_up(mistake, sorted(self._evidence(), key=_cost_of_refuting)):
            return False
        telling = self._cases(lambda case: self.tells(mistake, case), _TELLING_WANTED)
        return self._holds_up(mistake, self._examiner.each(telling, self._budget))

    def _holds_up(self, mistake: Mistake, trials: Iterable[Trial[W]]) -> bool:
        """Does it explain a failure? No, as soon as it misses too often for corner cases."""
        explained = misses = 0
        for trial in trials:
            fits = self.fits(mistake, trial)
            explained += fits is True and trial.failed
            misses += fits is False
            if misses > _EARLY_MISSES + explained * (1 - _AGREEMENT):
                return False
        return explained > 0

    def _part(self, one: Mistake, other: Mistake) -> None:
        def parts(case: Case[W]) -> bool:
            first, second = _predict(one, case), _predict(other, case)
            return first != second and None not in (first, second)

        self._examiner.try_all(self._cases(parts, _TO_PART_RIVALS), self._budget)

    def _weigh(self, mistake: Mistake) -> Diagnosis:
        trials = self._evidence()
        telling, harmless = list[bool](), list[bool]()
        for trial in trials:
            if (fits := self.fits(mistake, trial)) is not None:
                (telling if self.tells(mistake, trial.case) else harmless).append(fits)
        failures = sum(trial.failed for trial in trials)
        return Diagnosis(
            mistake, len(telling), sum(telling), len(harmless), sum(harmless), failures
        )

    def _evidence(self) -> list[Trial[W]]:
        return [trial for trial in self._examiner.trials.values() if _is_light(trial.case)]

    def _cases(self, wanted: Callable[[Case[W]], bool], how_many: int) -> Iterator[Case[W]]:
        light = filter(_is_light, chain(self._stock.small, self._stock.suite))
        return islice(filter(wanted, light), how_many)


@lru_cache(maxsize=2**16)
def _predict(mistake: Mistake, case: Case[W]) -> str | None:
    """What a program with this mistake prints, if that is clear."""
    try:
        return mistake.answer(case.game, case.start)
    except WouldCrash:
        return _CRASH
    except Unpredictable:
        return None


def _cost_of_refuting(trial: Trial[W]) -> tuple[bool, bool, int]:
    """Short games are quick to play, and failures rule out the most."""
    ticks = trial.case.final.time
    return ticks > _SHORT_GAME, not trial.failed, ticks


def _is_light(case: Case[W]) -> bool:
    return len(case.text) <= _LONGEST_INPUT


def _doubt(diagnosis: Diagnosis) -> tuple[int, int]:
    return diagnosis.misses, -diagnosis.matched
