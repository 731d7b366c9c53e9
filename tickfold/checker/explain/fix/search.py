"""Searches for the edits that make a program right.

Each edit is tried on the smallest failing case, and those that change its answer on the rest of
the panel. One that spoils little is a *base*: other edits are tried on top of it, on a case that
it still fails, and a pair may be a base for a third edit. The program as it is counts as a base
too, and the next edits always go to the base on which they have the best chance.
"""

from collections import Counter
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from contextlib import nullcontext
from dataclasses import dataclass, field
from enum import Enum, auto
from heapq import nlargest
from itertools import combinations, islice, product
from typing import Generic

from tickfold.checker.explain.fix.budget import Budget
from tickfold.checker.explain.fix.panel import Panel
from tickfold.checker.explain.fix.proof import Fix
from tickfold.checker.explain.fix.prospects import Prospects
from tickfold.checker.explain.suspects import Help
from tickfold.checker.languages.edits.candidate import RARE, Candidate
from tickfold.checker.languages.language import Combination, EditedRuns
from tickfold.checker.languages.syntax import Edit
from tickfold.checker.search.problem import C, Problem
from tickfold.checker.search.trials import Runner

_BUDGET, _FOR_A_HINT = 125, 30
"""In yardsticks. The first proofs do not count."""
_FIRST_EDITS, _FIRST_ON_A_BASE, _LATER_EDITS = 600, 600, 1200
_BASES_BUILT, _BASES_BESIDE = 4, 20
"""How many are chosen, and built, at one go."""
_AT_ONCE, _SECONDS_AT_ONCE, _SECONDS_ON_A_GUESS = 200, 1, 0.1
_MOST_PROOFS, _FREE_PROOFS, _MOST_DOUBTED = 5, 2, 2
_MOST_NEARER = 12
"""Of each batch of edits, how many that only come nearer go on."""
_TRIED_BY_ALL, _FOLLOWED_UP = 6, 150
"""After so many cases, only the best go on: so many, divided by the cases tried."""
_SECONDS_TO_SIFT, _MOST_TO_SIFT = 0.0008, 4
"""For each edit, on further cases if it does not change the answer to the first."""
_LEAST_HOPE, _SOON, _FADING = 1e-6, 2, 3000
"""A base with half the best one's hope is built with it. Hope fades faster after so many."""
_CLEAR_GAIN = 3
"""In cases mended. Less may well be luck."""
_TO_TRACE = 0.1
"""A share of the budget."""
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

    def run(self) -> Searched:
        self._budget = Budget(_BUDGET if self.prove else _FOR_A_HINT)
        self._prospects, self._tried = Prospects(self.candidates), set[Combination]()
        self._gains = self._prospects.gains
        self._put_to_proof, self._flawed, self._has_a_hint = set[Edit](), list[Fix](), False
        self._waiting, self._given = dict[Combination, list[Combination]](), Counter[Combination]()
        self._exhausted = set[Combination]()
        runs = self.with_edits([candidate.edit for candidate in self.candidates])
        self._choose(runs, [()])
        self._panel = Panel(self.problem, self.runner, self.failure, runs)
        if not self._panel.failing:
            return Searched(None, 0, Obstacle.HEAVY_INPUTS)
        fix = next(filter(None, self._steps()), None) or next(iter(self._flawed), None)
        obstacle = None if fix else self._obstacle or (Obstacle.UNPROVED if self._proofs else None)
        helpful, leverage = self._helpful(), self._prospects.leverage()
        return Searched(fix, len(self._tried), obstacle, helpful, leverage, self._budget.seconds)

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
        traced = False
        while self._goes_on and (bases := self._best_bases()):
            if not self._waiting.get(bases[0]):
                self._choose(self._panel.runs, bases)
            if self._waiting[bases[0]]:
                yield self._on_top_of(bases[0])
            if not traced and self._budget.left < self._budget.seconds * 3 * _TO_TRACE:
                traced = True
                self._trace_for_a_base()

    def _best_bases(self) -> list[Combination]:
        """After the first edits, each base gets its share of them by its chance."""
        given = self._given
        first = given[()] < _FIRST_EDITS and () not in self._exhausted
        chances = {(): 0.7} | ({} if first else self._prospects.bases())
        hopes = {
            base: chance / (given[base] + _AT_ONCE) / (1 + given[base] / _FADING)
            for base, chance in chances.items()
            if base not in self._exhausted
        }
        least = max(max(hopes.values(), default=0) / _SOON, _LEAST_HOPE)
        return sorted((base for base in hopes if hopes[base] >= least), key=lambda b: -hopes[b])

    def _choose(self, runs: EditedRuns, bases: list[Combination]) -> None:
        """Their next edits, in the light of all that were tried. A build serves them all."""
        for base in bases[:_BASES_BUILT]:
            waiting = self._waiting.setdefault(base, [])
            if len(waiting) <= _AT_ONCE:
                first = _FIRST_ON_A_BASE if base else _FIRST_EDITS
                waiting[:] = islice(
                    self._untried(base), _LATER_EDITS if self._given[base] else first
                )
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
        panel, waiting = self._panel, self._waiting[base]
        case, *others = panel.most_telling(base)
        count = min(_AT_ONCE, panel.runs_in(_SECONDS_AT_ONCE, case))
        batch, waiting[:count] = waiting[:count], []
        self._given[base] += len(batch)
        self._tried.update(batch)
        before, *after = panel.nearness([base, *batch], case)
        near = dict(zip(batch, after, strict=True))
        right = [c for c in batch if near[c] == 1]
        self._prospects.hits[base] |= {n for c in right for n in c if n not in base}
        self._weigh(base, right, _TRIED_BY_ALL)
        self.runner.workers.progress.advance()
        if fix := self._proved([c for c in right if c in self._gains]):
            return fix
        self._prospects.harmful |= {c[0] for c in batch if not base and before > near[c] == 0}
        nearer = sorted((c for c in batch if before < near[c] < 1), key=lambda c: -near[c])
        # Beside another bug, the right edit may give another wrong answer, or the same.
        likely = [c for c in batch if not base and c[0] < _FIRST_EDITS and 0 < near[c] < 1]
        cheap = min(panel.runs_in(_SECONDS_TO_SIFT, case) - 1, _MOST_TO_SIFT)
        same = [c for c in (batch if cheap else likely) if 0 < near[c] == before]
        some = [*nearer[:_MOST_NEARER], *self._nearer_on(others[: cheap or 1], base, same)]
        some += (c for c in likely if near[c] != before)
        some = [*dict.fromkeys(some)][: panel.runs_in(_SECONDS_ON_A_GUESS, case)]
        self._weigh(base, some, max(2 + 2 * cheap, _TRIED_BY_ALL))
        return None

    def _nearer_on(
        self, cases: list[C], base: Combination, some: list[Combination]
    ) -> Iterator[Combination]:
        for case in cases:
            before, *after = self._panel.nearness([base, *some], case)
            near = dict(zip(some, after, strict=True))
            yield from sorted((c for c in some if near[c] > before), key=lambda c: -near[c])
            some = [c for c in some if near[c] == before]

    def _weigh(self, base: Combination, some: list[Combination], tried_by_all: int) -> None:
        """Notes how much nearer each comes on the whole panel, unless it spoils too much."""
        panel, spoilt, cases = self._panel, Counter[Combination](), self._panel.weighed(base)
        added, steady = dict.fromkeys(some, 0.0), panel.is_steadily_off(base)

        def merit(one: Combination) -> float:
            return added[one] + (panel.is_steadily_off(one) - steady) * 2 * _CLEAR_GAIN

        for n, (case, weight) in enumerate(cases, start=1):
            if not some or self._budget.overdrawn:
                break
            before, *after = panel.nearness([base, *some], case)
            for combination, near in zip(some, after, strict=True):
                spoilt[combination] += near < before == 1
                added[combination] += weight * (int(near) - 1 if before == 1 else near - before)
            some = [combination for combination in some if spoilt[combination] <= panel.may_spoil]
            if n >= tried_by_all:  # The others keep what they have gained so far.
                some = nlargest(_FOLLOWED_UP // n, (c for c in some if merit(c) > 0), key=merit)
            some = some[: panel.runs_in(_SECONDS_AT_ONCE, case)]
        gains = {c: self._gains[base] + (merit(c) if c in some else added[c]) for c in added}
        harmful = {combination for combination in gains if spoilt[combination] > panel.may_spoil}
        self._prospects.harmful |= {c[0] for c in harmful if len(c) == 1}
        self._gains.update((c, gain) for c, gain in gains.items() if c not in harmful)
        for pair in (c for c in some if len(c) == 2 and gains[c] >= _CLEAR_GAIN):
            # Either may be the right one, though alone it showed nothing.
            beyond = gains[pair] - max(self._gains.get((n,), 0) for n in pair)
            for n in pair:
                self._gains.setdefault((n,), min(beyond, gains[pair] / 2))

    def _trace_for_a_base(self) -> None:
        """Where two bugs strike in every game, the answers show no gain, but the ticks may."""
        reserve = max(self._budget.left - self._budget.seconds * _TO_TRACE, 0)
        if not self.goes_further or max(self._gains.values()) >= _CLEAR_GAIN:
            return
        for base in self._prospects.bases():
            if self._budget.left < reserve or self._budget.late:
                return
            if self.goes_further(self._edit(base)):
                self._gains[base] = 2 * _CLEAR_GAIN
                return

    def _proved(self, some: list[Combination]) -> Fix | None:
        panel = self._panel
        for combination in sorted(some, key=self._cost):
            if not panel.passes_all(combination):
                continue
            if self._proofs >= _MOST_PROOFS or self._budget.overdrawn:
                break
            failed = panel.fails_in_reserve(combination)
            # It may have more to do than the wrong program had, or lack only a larger array.
            doubtful = failed and not (failed.slight and panel.nearness([combination], failed)[0])
            if not failed or (doubtful and self.prove and self._proofs < _MOST_DOUBTED):
                if not self.prove:
                    self._has_a_hint = True
                    break
                edit = self._edit(pared := self._pared(combination))
                if edit in self._put_to_proof or self._may_fit_by_luck(pared):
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
        """Among thousands of unusual edits, one will patch the few cases that a near miss fails."""
        unusual = (n for n in combination if combination[1:] and self.candidates[n].cost >= RARE)
        rests = (tuple(m for m in combination if m != n) for n in unusual)
        return not all(map(self._panel.fails_often, rests))

    def _pared(self, combination: Combination) -> Combination:
        """Without a base that the later edits made needless, or an edit that only idles a line."""
        plainer = [*combinations(combination, len(combination) - 1)] if combination[1:] else []
        drops = [(m, one.places[0]) for m, one in enumerate(self.candidates) if one.drops]
        for n, (m, statement) in product(combination, drops):
            if m != n and self.candidates[n].may_idle(statement):
                plainer.append(tuple(sorted({*combination, m} - {n})))
        panel = self._panel
        enough = (c for c in plainer if not panel.first_failed(c, panel.cases + panel.reserve))
        return next(enough, combination)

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
