"""How far a variable agrees with the game.

Within a tick a variable passes through many half-made states. So it is judged only when the
program comes to a checkpoint: a line at which it is found to stand for whole ticks.
"""

from bisect import bisect_right
from collections.abc import Iterator
from enum import IntEnum
from itertools import chain, product, repeat, starmap
from typing import NamedTuple

from tickfold.checker.watch.layouts import Shape, TrueHistory, VariableLayout
from tickfold.checker.watch.recording import Track, Visits
from tickfold.checker.watch.tables import Row, Value
from tickfold.kit.followed import Facts, Key


class Regularity(IntEnum):
    """How often the program comes to a checkpoint. The higher says more."""

    ANYWHERE = 0
    """There is no checkpoint: a search holds the game's states among many others."""
    OFTEN = 1
    """At least once for each change."""
    AFTER_EACH_TICK = 2
    FROM_THE_START = 3
    """Once before the first tick, and once after each."""


class Checkpoint(NamedTuple):
    regularity: Regularity
    line: int = 0


class Agreement(NamedTuple):
    wrong: int | None
    """The first tick that the variable does not reach."""
    changes: int
    """How many of the game's changes it made before that."""
    before: int | None = None
    """Its last right state."""
    instead: int | None = None
    """The state that came in place of the wrong tick's. None if the run ended first."""
    overruns: bool = False
    """It goes on changing after the game's end."""
    errors: int = 0
    """How many entries are wrong in the state that came instead."""


class VariableReading:
    """One variable in one run, read by one layout."""

    def __init__(self, track: Track, layout: VariableLayout, truth: TrueHistory) -> None:
        self.track, self.layout, self.truth = track, layout, truth
        self._facts: dict[Value, Facts] = {}
        self._verdicts: dict[tuple[int, int], bool] = {}

    def facts(self, state: int) -> Facts:
        value = self.track.states[state].value
        if value not in self._facts:
            self._facts[value] = self.layout.read(value, self.truth)
        return self._facts[value]

    def rows_at(self, state: int, key: Key) -> list[Row]:
        value, truth = self.track.states[state].value, self.truth
        located = self.layout.key_columns.rows(value, truth.height, truth.width)
        return [row for found, row in located if found == key]

    def stored_at(self, state: int, key: Key) -> list[object]:
        """An entry as it is stored, which may be a value that stands for nothing."""
        return list(map(self.layout.stored, self.rows_at(state, key)))

    def shapes(self, state: int) -> set[Shape]:
        value, truth = self.track.states[state].value, self.truth
        return self.layout.shapes(value, truth)

    def shows(self, state: int, tick: int) -> bool:
        if (state, tick) not in self._verdicts:
            facts, images = self.facts(state), self.truth.images[tick]
            self._verdicts[state, tick] = any(self.layout.agrees(facts, one) for one in images)
        return self._verdicts[state, tick]

    def checkpoints(self) -> Iterator[Checkpoint]:
        """Those at which it begins well."""
        if self.truth.followable.searched:
            yield Checkpoint(Regularity.ANYWHERE)
            return
        for state, lines in self.track.first_visits.items():
            for tick, regularity in enumerate(
                (Regularity.FROM_THE_START, Regularity.AFTER_EACH_TICK)
            ):
                if self.shows(state, tick):
                    yield from starmap(Checkpoint, product((regularity, Regularity.OFTEN), lines))

    def agreement(self, checkpoint: Checkpoint) -> Agreement:
        if checkpoint.regularity is Regularity.ANYWHERE:
            return self._anywhere()
        visits = self.track.visits.get(checkpoint.line, ())
        if checkpoint.regularity is Regularity.OFTEN:
            return self._often(visits)
        first = int(checkpoint.regularity is Regularity.AFTER_EACH_TICK)
        return self._each_tick(visits, first)

    def skips_only_quiet_ticks(self, line: int) -> bool:
        """The line is run too seldom to be run once a tick, yet it finds every change right."""
        return (
            self.is_seldom_at(line) and self._often(self.track.visits.get(line, ())).wrong is None
        )

    def is_seldom_at(self, line: int) -> bool:
        return self.track.times_at(line) < len(self.truth.ticks) - 2

    def _each_tick(self, visits: Visits, first: int) -> Agreement:
        states = chain.from_iterable(repeat(state, times) for state, times in visits)
        before = None
        for tick in range(first, len(self.truth.ticks)):
            state = next(states, None)
            if state is None:
                return self._at_the_end(bisect_right(self.truth.changes, tick - 1), before)
            if not self.shows(state, tick):
                return self._astray(tick, before, state)
            before = state
        return Agreement(None, len(self.truth.changes), before, overruns=len({before, *states}) > 2)

    def _often(self, visits: Visits) -> Agreement:
        ticks, made, before, extra = [0, *self.truth.changes], 0, None, 0
        for state, _ in visits:
            if made + 1 < len(ticks) and self.shows(state, ticks[made + 1]):
                made, before = made + 1, state
            elif self.shows(state, ticks[made]):
                before = state
            elif made + 1 < len(ticks):
                return self._astray(ticks[made + 1], before, state)
            else:
                extra += 1
        return self._at_the_end(made, before)._replace(overruns=extra > 1)

    def _astray(self, tick: int, before: int | None, state: int) -> Agreement:
        made = bisect_right(self.truth.changes, tick - 1)
        return Agreement(
            tick, made, before, state, errors=self.errors(state, self.truth.ticks[tick])
        )

    def _at_the_end(self, made: int, before: int | None) -> Agreement:
        """A program may leave its loop after a tick's work, and not come to the checkpoint."""
        changes, final = self.truth.changes, len(self.track.states) - 1
        if made < len(changes) and self.shows(final, changes[made]):
            made, before = made + 1, final
        return Agreement(changes[made] if made < len(changes) else None, made, before)

    def _anywhere(self) -> Agreement:
        states, before = range(len(self.track.states)), None
        for made, tick in enumerate(self.truth.changes):
            later = states[before or 0 :]
            found = next((state for state in later if self.shows(state, tick)), None)
            if found is None:
                if before is None:
                    before = next((state for state in states if self.shows(state, 0)), None)
                return Agreement(tick, made, before, states[-1])
            before = found
        return Agreement(None, len(self.truth.changes), before)

    def errors(self, state: int, right: Facts) -> int:
        return len(self.layout.wrong_keys(self.facts(state), right))
