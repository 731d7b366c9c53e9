"""What the edits that were tried say of which to try next, and on which base."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from functools import cached_property
from heapq import nsmallest
from math import exp, prod

from tickfold.checker.languages.edits.candidate import Candidate
from tickfold.checker.languages.language import Combination
from tickfold.checker.languages.outline import Statement

_MOST_COMBINED, _MOST_ON_A_BASE = 3, 6000
_FIRST_PLACE = 50
"""The chance that the nth edit is right goes as 1 / (n + this)."""
_FOR_A_GAIN, _NO_BASE, _IMPROVEMENT = 0.8, 0.03, 1.5
"""Each case mended makes a base e to this power as likely; and the weight of none being right."""
_FOR_PLACE = 0.7
"""Below 1, as ten cases can show only so much gain, and an early edit would always win."""
_FOR_NEARNESS, _NEAR, _FOR_HARM = 4, 2, 4
"""On a base, an edit is so many times as likely within so many lines of it, and so many times
less if it does harm alone."""
_FOR_THE_OUTPUT, _FOR_A_TWIN, _ON_EVIDENT = 30, 10, 20
_FOR_A_HIT, _FOR_A_CASE, _MOST_CASES, _FOR_A_NEIGHBOUR = 0.9, 0.22, 6, 0.6
"""In real programs, the bug is e to this power as often in a statement where some edit mends the
smallest failing case; again for each case that one mends; and a share of that beside it."""


class Prospects:
    def __init__(self, candidates: Sequence[Candidate]) -> None:
        self._candidates = candidates
        self.gains = {Combination(): 0.0}
        """How many of the panel's cases each mends, counting those that it only comes nearer to."""
        self.harmful = set[int]()
        """Edits that spoil the program."""
        self.hits = defaultdict[Combination, set[int]](set)
        """For each base, the edits that mend its smallest failing case."""
        self.evident = Combination()
        """The mends of the program's evident faults, which count as no edit in a base."""

    def bases(self) -> dict[Combination, float]:
        """The chance that each is a part of the fix, best first."""
        weights = {base: weight for base in self.gains if (weight := self._weight(base))}
        seen = Counter[object]()
        for base in sorted(weights, key=lambda base: -weights[base]):
            # Those with the very same gain do the same, and those of one statement much the same.
            places = frozenset(self._candidates[n].places[0] for n in base)
            seen.update((places, gain := self.gains[base]))
            weights[base] /= seen[places] * seen[gain] ** 2
        total = sum(weights.values()) + _NO_BASE
        return {b: weights[b] / total for b in sorted(weights, key=lambda b: -weights[b])}

    def edits_for(self, base: Combination, steadily_off: bool = False) -> list[int]:
        """Likeliest first. If its answers are all off by one number, those of the output are."""
        return self._on_top_of(base, steadily_off) if base else self._alone()

    def leverage(self, base: Combination = ()) -> defaultdict[int, float]:
        """For each line, the logarithm of how much likelier it has become to hold the bug."""
        own, found = defaultdict[Statement, float](float), defaultdict[int, float](float)
        added = {
            next(n for n in one if n not in base): gain - self.gains.get(base, 0)
            for one, gain in self.gains.items()
            if len(one) == len(base) + 1 and {*base} < {*one}
        }
        for n in self.hits[base] | added.keys():
            mended = min(max(added.get(n, 0), 0), _MOST_CASES)
            place = self._candidates[n].places[0]
            own[place] = max(own[place], _FOR_A_HIT * (n in self.hits[base]) + _FOR_A_CASE * mended)
        for statement, weight in own.items():
            for line in _around(statement):
                share = 1 if line == statement.line else _FOR_A_NEIGHBOUR
                found[line] = max(found[line], weight * share)
        return found

    def _weight(self, base: Combination) -> float:
        """One that gains nothing is seldom a part of the fix; and some edit on a base gains."""
        under = self.evident if {*self.evident} <= {*base} else ()
        own, gain = [n for n in base if n not in under], self.gains[base]
        parts = (self.gains.get(tuple(sorted((*under, n))), 0) for n in own)
        if not 0 < len(own) < _MOST_COMBINED or (own[1:] and gain <= max(parts) + _IMPROVEMENT):
            return 0
        evidence = max(exp(_FOR_A_GAIN * (gain - self.gains[under])) - 0.75, 0.02)
        likely = prod(4 / (n + _FIRST_PLACE) for n in own) ** _FOR_PLACE
        return float(evidence * likely / (1 if own[1:] else 4) * (_ON_EVIDENT if under else 1))

    def _alone(self) -> list[int]:
        leverage = self.leverage()
        places = [
            (n + _FIRST_PLACE) / exp(leverage[one.places[0].line])
            for n, one in enumerate(self._candidates)
        ]
        return sorted(range(len(places)), key=places.__getitem__)

    def _on_top_of(self, base: Combination, steadily_off: bool) -> list[int]:
        """A second bug is often near the first; and if not, the trail may not lead to it."""
        near = {line for n in base for s in self._candidates[n].places for line in _around(s)}
        leverage = self.leverage(base)
        changes = [self._new_text(n) for n in base]

        def rank(n: int) -> float:
            line = (place := self._candidates[n].places[0]).line
            odds = (1 + max(self.gains.get((n,), 0), 0)) ** 2 * exp(leverage[line])
            odds *= _FOR_NEARNESS if line in near else 1
            odds *= _FOR_THE_OUTPUT if steadily_off and place.prints else 1
            odds *= _FOR_A_TWIN if self._new_text(n) in changes else 1
            odds /= _FOR_HARM if n in self.harmful else 1
            return (min(n, 2 * self._usual.get(n, n)) + _FIRST_PLACE) / odds

        lines = (one.places[0].line for one in self._candidates)
        likely = (n for n, line in enumerate(lines) if leverage[line] >= _FOR_A_HIT)
        return sorted(self._usual.keys() | likely, key=rank)

    def _new_text(self, n: int) -> list[str]:
        return [splice.text for splice in self._candidates[n].edit]

    @cached_property
    def _usual(self) -> dict[int, int]:
        """The edits that are worth trying on a base, and their places if no line were suspect."""
        costs = [candidate.cost for candidate in self._candidates]
        usual = nsmallest(_MOST_ON_A_BASE, range(len(costs)), costs.__getitem__)
        return {n: place for place, n in enumerate(usual)}


def _around(statement: Statement) -> range:
    return range(statement.line - _NEAR, statement.line + _NEAR + 1)
