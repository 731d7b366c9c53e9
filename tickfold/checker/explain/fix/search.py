"""Searches for the edits that make a program right.

Each edit is tried on the smallest failing case, and those that change its answer on the rest of
the panel. One that spoils little is a *base*: other edits are tried on top of it, on a case that
it still fails, and a pair may be a base for a third edit. The program as it is counts as a base
too, and so does the program with its evident faults mended. The next edits always go to the base
on which they have the best chance.
"""

from collections import Counter
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from contextlib import nullcontext
from dataclasses import dataclass, field
from enum import Enum, auto
from itertools import combinations, islice, product
from typing import Generic

from tickfold.checker.explain.fix.budget import Budget
from tickfold.checker.explain.fix.pace import measured_pace
from tickfold.checker.explain.fix.panel import Panel
from tickfold.checker.explain.fix.proof import Fix
from tickfold.checker.explain.fix.prospects import Prospects
from tickfold.checker.explain.fix.weighing import CLEAR_GAIN, Weighing
from tickfold.checker.explain.suspects import Help
from tickfold.checker.languages.edits.candidate import RARE, Candidate
from tickfold.checker.languages.language import Combination, EditedRuns
from tickfold.checker.languages.syntax import Edit
from tickfold.checker.search.problem import C, Problem
from tickfold.checker.search.trials import Runner

_BUDGET, _FOR_A_HINT = 125, 30
"""In yardsticks. The first proofs do not count."""
_FIRST_EDITS, _LATER_EDITS, _AT_ONCE = 600, 1200, 200
"""How many are chosen and built at one go, and how many of those are tried at one go."""
_BASES_BUILT, _BASES_BESIDE = 4, 20
"""A build has the next edits of so many bases at most, and the own edits of so many."""
_MOST_PROOFS, _FREE_PROOFS, _MOST_DOUBTED = 5, 2, 2
_SINGLE, _LEAST_HOPE, _FADING = 0.7, 1e-6, 3000
"""The chance that one edit is enough. Hope fades with each edit tried, and faster after so many."""
_DESPITE_EVIDENT = 0.15
"""The same chance, if an evident fault makes a difference."""
_WORTH_OPTIMISING = 0.005
"""In seconds for a run."""
_FOR_EVIDENT, _TO_TRACE = 0.2, 0.1
"""Shares of the budget."""
_FOR_A_PLACE = 1 / 5000
"""What each place further down the list adds to an edit's cost."""


class Obstacle(Enum):
    """What kept a search from its end, or from showing a change."""

    BUDGET = auto()
    BUSY_MACHINE = auto()
    UNPROVED = auto()
    """Changes passed the panel, but not the proof."""
    HEAVY_INPUTS = auto()
    """It fails only on inputs that take too long to try again and again."""


@dataclass(frozen=True)
class Searched:
    fix: Fix | None
    tried: int
    """Edits, and combinations of them."""
    obstacle: Obstacle | None = None
    helpful: dict[int, Help] = field(default_factory=dict)
    """By line, the most helpful first."""
    leverage: Mapping[int, float] = field(default_factory=dict)
    """As `Prospects` gives it."""
    budget: float = 0
    """In seconds."""


@dataclass
class Search(Generic[C]):
    problem: Problem[C]
    runner: Runner[C]
    failure: C
    candidates: Sequence[Candidate]
    """Likeliest first."""
    unreached: Collection[Edit]
    """Those beyond the place where it hangs. Alone they would hang too, which takes long."""
    with_edits: Callable[[Sequence[Edit]], EditedRuns]
    prove: Callable[[Edit, Sequence[C]], Fix | C | None] | None
    """Begins with the cases given. It gives a case that the edit fails, or None for no reason."""
    goes_further: Callable[[Edit], bool] | None
    with_edits_if_slow: Callable[[Sequence[Edit]], EditedRuns] | None = None

    def run(self) -> Searched:
        self._budget = Budget(_BUDGET if self.prove else _FOR_A_HINT)
        self._prospects, self._tried = Prospects(self.candidates), set[Combination]()
        self._gains = self._prospects.gains
        self._put_to_proof, self._flawed, self._has_a_hint = set[Edit](), list[Fix](), False
        self._waiting, self._given = dict[Combination, list[Combination]](), Counter[Combination]()
        self._exhausted = set[Combination]()
        self._panel = Panel(self.problem, self.runner, self.failure, self._first_build())
        if not self._panel.failing:
            return Searched(None, 0, Obstacle.HEAVY_INPUTS)
        fix = next(filter(None, self._steps()), None) or next(iter(self._flawed), None)
        obstacle = None if fix else self._obstacle or (Obstacle.UNPROVED if self._proofs else None)
        helpful, leverage = self._helpful(), self._prospects.leverage()
        return Searched(fix, len(self._tried), obstacle, helpful, leverage, self._budget.seconds)

    def _first_build(self) -> EditedRuns:
        edits = [candidate.edit for candidate in self.candidates]
        self._choose(runs := self.with_edits(edits), [()])
        faster = self.with_edits_if_slow
        if faster and measured_pace(self.runner, runs).seconds(self.failure) > _WORTH_OPTIMISING:
            self._choose(runs := faster(edits), [()])
        return runs

    @property
    def _proofs(self) -> int:
        return len(self._put_to_proof)

    @property
    def _obstacle(self) -> Obstacle | None:
        if self._proofs >= _MOST_PROOFS:
            return Obstacle.UNPROVED
        if self._budget.left <= 0:
            return Obstacle.BUDGET
        return Obstacle.BUSY_MACHINE if self._budget.late else None

    @property
    def _goes_on(self) -> bool:
        return not (self._flawed or self._has_a_hint or self._obstacle)

    def _steps(self) -> Iterator[Fix | None]:
        traced, evident = False, self._evident_mends()
        self._prospects.evident, self._gains[evident] = evident, 0
        yield self._proved([evident] if evident else [])
        while self._goes_on and (bases := self._best_bases()):
            if not self._waiting.get(bases[0]):
                self._choose(self._panel.runs, bases)
            if self._waiting[bases[0]]:
                yield self._on_top_of(bases[0])
            if not traced and self._budget.left < self._budget.seconds * 3 * _TO_TRACE:
                traced = True
                self._trace_for_a_base()

    def _evident_mends(self) -> Combination:
        chosen, reserve = Combination(), self._budget.left - self._budget.seconds * _FOR_EVIDENT
        for n, one in enumerate(self.candidates):
            if not one.evident or self._budget.left < reserve:
                continue
            free = not any(one.clashes_with(self.candidates[m]) for m in chosen)
            if free and self._panel.makes_a_difference(chosen, (*chosen, n)):
                chosen += (n,)
        return chosen

    def _best_bases(self) -> list[Combination]:
        """After the first edits, each base gets its share by its chance. The next come first."""
        given = self._given
        first = given[()] < _FIRST_EDITS and () not in self._exhausted
        more = {} if first else {self._prospects.evident: _SINGLE} | self._prospects.bases()
        chances = {(): _DESPITE_EVIDENT} | more
        hopes = {
            base: chance / (given[base] + _AT_ONCE) / (1 + given[base] / _FADING)
            for base, chance in chances.items()
            if base not in self._exhausted
        }
        least = max(max(hopes.values(), default=0) / 2, _LEAST_HOPE)
        return sorted((base for base in hopes if hopes[base] >= least), key=lambda b: -hopes[b])

    def _choose(self, runs: EditedRuns, bases: list[Combination]) -> None:
        """Their next edits, in the light of all that were tried. A build serves them all."""
        for base in bases[:_BASES_BUILT]:
            waiting = self._waiting.setdefault(base, [])
            if len(waiting) <= _AT_ONCE:
                count = _LATER_EDITS if self._given[base] else _FIRST_EDITS
                waiting[:] = islice(self._untried(base), count)
            if not waiting:
                self._exhausted.add(base)
        soon = (one for base in bases[:_BASES_BUILT] for one in self._waiting[base])
        runs.prepare(soon, islice(self._prospects.bases(), _BASES_BESIDE))

    def _untried(self, base: Combination) -> Iterator[Combination]:
        mine = [self.candidates[n] for n in base]
        steady = bool(base) and self._panel.is_steadily_off(base)
        for n in self._prospects.edits_for(base, steady):
            if (combination := tuple(sorted((*base, n)))) not in self._tried:
                one = self.candidates[n]
                if not (any(map(one.clashes_with, mine)) if base else one.edit in self.unreached):
                    yield combination

    def _on_top_of(self, base: Combination) -> Fix | None:
        """Tries its next batch of edits."""
        waiting = self._waiting[base]
        weighing = Weighing(self._panel, self._prospects, self._budget, base)
        count = min(_AT_ONCE, weighing.most_at_once)
        batch, waiting[:count] = waiting[:count], []
        self._given[base] += len(batch)
        self._tried.update(batch)
        hits = weighing.hits(batch)
        self.runner.workers.progress.advance()
        if fix := self._proved(hits):
            return fix
        likely = base in ((), self._prospects.evident) and self._given[base] <= _FIRST_EDITS
        weighing.near_misses(batch, likely=batch if likely else [])
        return None

    def _trace_for_a_base(self) -> None:
        """Where two bugs strike in every game, the answers show no gain, but the ticks may."""
        reserve = max(self._budget.left - self._budget.seconds * _TO_TRACE, 0)
        if not self.goes_further or max(self._gains.values()) >= CLEAR_GAIN:
            return
        for base in self._prospects.bases():
            if self._budget.left < reserve or self._budget.late:
                return
            if self.goes_further(self._edit(base)):
                self._gains[base] = 2 * CLEAR_GAIN
                return

    def _proved(self, some: list[Combination]) -> Fix | None:
        panel = self._panel
        for combination in sorted(some, key=self._cost):
            if self._proofs >= _MOST_PROOFS or self._budget.overdrawn:
                break
            if not panel.passes_all(combination):
                continue
            failed = panel.fails_in_reserve(combination)
            # It may have more to do than the wrong program had, or lack only a larger array.
            doubtful = failed and not (failed.slight and panel.nearness([combination], failed)[0])
            if not failed or (doubtful and self.prove and self._proofs < _MOST_DOUBTED):
                if not self.prove:
                    self._has_a_hint = True
                    break
                edit = self._edit(pared := self._pared(combination))
                if edit in self._put_to_proof or self._may_fit_by_luck(pared):
                    # Nothing on top of it could do better.
                    self._gains |= {combination: 0, pared: 0}
                    self._exhausted |= {combination, pared}
                    continue
                self._put_to_proof.add(edit)
                first = [*panel.failing, *filter(None, [failed])]
                with self._budget.paused() if self._proofs <= _FREE_PROOFS else nullcontext():
                    outcome = self.prove(edit, first)
                if not isinstance(outcome, Fix):
                    failed = outcome
                elif outcome.flawed:
                    self._flawed.append(outcome)
                else:
                    return outcome
            if failed:
                panel.add(failed)
                if not panel.may_spoil and not panel.first_failed((), [failed]):
                    self._gains[combination] = 0
        return None

    def _may_fit_by_luck(self, combination: Combination) -> bool:
        """Among thousands of unusual edits or pairs, one will patch any few cases."""
        panel, costs = self._panel, {n: self.candidates[n].cost for n in combination}
        if len(combination) == 1:
            return panel.has_few_wrong_answers and max(costs.values()) > RARE
        rests = (tuple(m for m in combination if m != n) for n in costs if costs[n] >= RARE)
        return not all(map(panel.fails_often, ((), *rests)))

    def _pared(self, combination: Combination) -> Combination:
        """Without a base or a twin that is needless, or an edit that only idles a line."""
        plainer = [c for n in range(1, len(combination)) for c in combinations(combination, n)]
        drops = [(m, s) for m, one in enumerate(self.candidates) if one.drops for s in one.places]
        for n, (m, statement) in product(combination, drops):
            if m != n and self.candidates[n].may_idle(statement):
                plainer.append(tuple(sorted({*combination, m} - {n})))
        for n in (n for n in combination if self.candidates[n].places[1:]):
            twins = {*self.candidates[n].edit}
            fewer = (m for m, one in enumerate(self.candidates) if twins > {*one.edit})
            plainer += (tuple(sorted({*combination, m} - {n})) for m in fewer)
        plainer += self._alone_where(combination) if combination[1:] else []
        return next(filter(self._panel.passes_given_time, plainer), combination)

    def _alone_where(self, combination: Combination) -> list[Combination]:
        """One rare edit may do what two usual ones do, at one of their statements."""
        places = {place for n in combination for place in self.candidates[n].places}
        there = ((n,) for n, one in enumerate(self.candidates) if {*one.places} <= places)
        untried = [*islice((one for one in there if one not in self._tried), _FIRST_EDITS)]
        self._tried.update(untried)
        near = self._panel.nearness(untried, self._panel.most_telling(())[0])
        hits = (one for one, nearness in zip(untried, near, strict=True) if nearness == 1)
        plain = (one for one in hits if self._cost(one) < self._cost(combination) + 1)
        return sorted(filter(self._panel.passes_all, plain), key=self._cost)

    def _helpful(self) -> dict[int, Help]:
        found, panel = dict[int, Help](), self._panel
        failing = [case for case in panel.failing if panel.first_failed((), [case])]
        ranked = sorted(filter(None, self._gains), key=lambda c: self._cost(c) / 3 - self._gains[c])
        for best in ranked[:10]:
            mended = sum(not panel.first_failed(best, [case]) for case in failing)
            enough = mended >= max(len(failing) / 3, 2) or mended == len(failing) > 0
            if enough and not panel.first_failed(best, panel.passing):
                gain = Help(mended, len(failing), alone=len(best) == 1)
                for n in best if gain.alone or mended == len(failing) else ():
                    found.setdefault(self.candidates[n].places[0].line, gain)
        return found

    def _cost(self, combination: Combination) -> float:
        """A person would write the usual kind of edit, a short one, and where the trail leads."""
        chosen = [self.candidates[n] for n in combination]
        written = sum(
            max(len(text) - end + start, 0) for c in chosen for start, end, text in c.edit
        )
        return sum(c.cost for c in chosen) + written / 100 + sum(combination) * _FOR_A_PLACE

    def _edit(self, combination: Combination) -> Edit:
        return tuple(splice for n in combination for splice in self.candidates[n].edit)
