"""One run of a program, set beside the right game at every tick and phase.

The watcher stops at the first wrong tick. This goes on to the game's end, but finds no fault of its
own: a variable is only said to be wrong from the tick that the watcher found, and only where it is
known to stand for a whole tick.
"""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterator, Sequence
from enum import Enum, auto
from itertools import groupby, islice, pairwise
from typing import NamedTuple

from tickfold.checker.watch.agreement import Regularity
from tickfold.checker.watch.comparison import Comparison
from tickfold.checker.watch.findings import WrongTick
from tickfold.checker.watch.phases import runs_on
from tickfold.checker.watch.recording import Recording
from tickfold.kit.followed import Facts, Kind

_STARTS_TRIED = 50


class FollowedRun(NamedTuple):
    recording: Recording
    comparisons: Sequence[Comparison]

    def by_chance(self, one: Comparison) -> bool:
        """Much passes a lenient layout, such as the scents for their sharks."""
        thing, layout = one.follower.followable, one.follower.layout
        keys, rivals = layout.key_columns, (other.follower for other in self.comparisons)
        strict = any(f.followable is thing and not f.layout.lenient for f in rivals)
        return layout.lenient and keys.on_board and strict


class Standing(Enum):
    SAME = auto()
    WRONG = auto()
    UNLIKE = auto()
    """It differs, but it may be half made, or late, or of no account."""


class Sighting(NamedTuple):
    """The state of a variable that stands for some moment of the game."""

    state: int
    standing: Standing


class _Stop(NamedTuple):
    step: int
    counted: bool = False
    """It is the program's own end of that tick, and not just the likeliest."""


class Playback:
    """One follower in one run. `wrong` is the first wrong tick of the report, if it has one."""

    def __init__(self, comparison: Comparison, wrong: WrongTick | None) -> None:
        self.comparison, self.wrong = comparison, wrong
        self.follower, self.reading = comparison.follower, comparison.reading
        self._track, self._truth = self.reading.track, self.reading.truth
        self._steps = [state.step for state in self._track.states]
        self._is_reported = bool(wrong and wrong.is_about(self.follower))
        self._stops = self._find_stops()
        self._lines: dict[str, tuple[set[int], set[int]]] = defaultdict(lambda: (set(), set()))
        """By phase, those seen to write before its end, and after."""

    def steps_of(self, tick: int) -> range | None:
        """As a state counts them: those of the states that were made in the tick."""
        if tick not in self._stops:
            return None
        earlier = next(filter(None, map(self._stops.get, reversed(range(tick)))), None)
        return range(earlier.step + 1 if earlier else 0, self._stops[tick].step + 1)

    def after_tick(self, tick: int) -> Sighting | None:
        if not (stop := self._stops.get(tick)):
            return None
        state = self._state_at(stop.step)
        if self.reading.shows(state, tick):
            return Sighting(state, Standing.SAME)
        return Sighting(state, Standing.WRONG if self._is_wrong(tick, stop) else Standing.UNLIKE)

    def after_phase(self, tick: int, name: str, right: Facts) -> Sighting | None:
        """For any but a tick's last. Ask in order, as early ticks show where a phase ends."""
        before, after = self.after_tick(tick - 1), self.after_tick(tick)
        if before and right == self._truth.ticks[tick - 1]:
            return before
        if not (before and after):
            return None
        reading, (early, late) = self.reading, self._lines[name]
        if reading.layout.agrees(reading.facts(after.state), right):
            return Sighting(after.state, Standing.SAME)
        breaks = [] if self.follower.variable.printed else [*self._breaks(before, after)]
        if self.wrong and tick >= self.wrong.tick:  # A half-made state may be right by chance.
            breaks = [one for one in breaks if not runs_on(reading, one[0], late)]
        for state, first, rest in reversed(breaks):
            if reading.layout.agrees(reading.facts(state), right):
                early |= first
                late |= rest
                return Sighting(state, Standing.SAME)
        if right == self._truth.ticks[tick]:
            return after
        wrong = self.wrong if self._is_reported else None
        reported = wrong and (tick, name) == (wrong.tick, wrong.wrong_phase)
        alike = [
            state
            for state, first, rest in breaks
            if first & early and rest & late and not (first & late or rest & early)
        ]
        if len(alike) == 1:
            known = reported or before.standing is after.standing is Standing.WRONG
            return Sighting(alike[0], Standing.WRONG if known else Standing.UNLIKE)
        if not (reported and breaks):
            return None
        state, first, rest = min(breaks, key=lambda one: reading.errors(one[0], right))
        early |= first
        late |= rest
        return Sighting(state, Standing.WRONG)

    def _breaks(
        self, before: Sighting, after: Sighting
    ) -> Iterator[tuple[int, set[int], set[int]]]:
        """The states between that may end a phase, with the lines that write before and after.

        A line that writes both before and after a state shows that its phase had not ended.
        """
        made = range(before.state + 1, after.state + 1)
        last = {self._track.states[state].line: state for state in made}
        early, busy_until = set[int](), 0
        for state in made[:-1]:
            early.add(line := self._track.states[state].line)
            if (busy_until := max(busy_until, last[line])) == state:
                yield state, {*early}, last.keys() - early

    def _is_wrong(self, tick: int, stop: _Stop) -> bool:
        wrong, follower = self.wrong, self.follower
        if not wrong or tick < wrong.tick:
            return False
        if self._is_reported and tick == wrong.tick:
            return True
        in_step = follower.sure and self.comparison.reach >= wrong.tick
        skipped = tick == wrong.last_tick and follower.may_skip_the_last_tick
        places = len(self.reading.facts(self._state_at(stop.step)))
        undecided = follower.followable.kind is Kind.PLACE and places > 1
        excused = skipped or undecided or follower.lags or self.comparison.excused
        return stop.counted and (self._is_reported or in_step) and not excused

    def _state_at(self, step: int) -> int:
        return bisect_right(self._steps, step) - 1

    def _find_stops(self) -> dict[int, _Stop]:
        at, end = self.comparison.at, len(self._track.lines)
        visits = [n for n in range(self._steps[0], end) if self._track.lines[n] == at.line]
        if at.regularity is Regularity.ANYWHERE:
            stops = self._anywhere()
        elif at.regularity is Regularity.OFTEN:
            stops = self._change_for_change([*visits, end])
        else:  # A program may leave its loop after a tick's work, and not come to the checkpoint.
            ticks = range(at.regularity is Regularity.AFTER_EACH_TICK, len(self._truth.ticks))
            stops = {tick: _Stop(step, True) for tick, step in zip(ticks, visits, strict=False)}
            if ticks[len(visits) :] and visits and self._steps[-1] > visits[-1]:
                stops[ticks[len(visits)]] = _Stop(end)
        first = min((stop.step for stop in stops.values()), default=end)
        if start := stops.get(0) or self._start(first):
            stops[0] = start
        if self.wrong and self._is_reported:
            stops = self._with_the_reported(stops, self.wrong.tick)
        for tick in range(1, len(self._truth.ticks)):
            quiet = self._truth.ticks[tick] == self._truth.ticks[tick - 1]
            last = stops.get(tick - 1) if quiet else None
            if last and self.reading.shows(self._state_at(last.step), tick):
                stops.setdefault(tick, _Stop(last.step))
        return stops

    def _change_for_change(self, visits: Sequence[int]) -> dict[int, _Stop]:
        """Once it has gone wrong, its next change is taken for the game's next."""
        reading, stops = self.reading, dict[int, _Stop]()
        now, *later = [0, *self._truth.changes]
        held = None
        for state, steps in groupby(visits, self._state_at):
            moves_on = later and reading.shows(state, later[0])
            if moves_on or not (reading.shows(state, now) or reading.facts(state) == held):
                if not later:
                    break
                now = later.pop(0)
            stops.setdefault(now, _Stop(next(steps)))
            held = reading.facts(state)
        return stops

    def _anywhere(self) -> dict[int, _Stop]:
        stops, state, wrong = {}, 0, self.comparison.agreement.wrong
        for tick in self._truth.changes:
            if tick == wrong:
                break
            later = range(state, len(self._steps))
            state = next(state for state in later if self.reading.shows(state, tick))
            stops[tick] = _Stop(self._steps[state])
        return stops

    def _start(self, before: int) -> _Stop | None:
        """The game takes over from the input with a new line."""
        states = pairwise([*self._track.states[: self._state_at(before) + 1], None])
        ends = (one for one, after in states if one and not (after and after.line == one.line))
        steps = (state.step for state in islice(ends, _STARTS_TRIED))
        return next((_Stop(n) for n in steps if self.reading.shows(self._state_at(n), 0)), None)

    def _with_the_reported(self, stops: dict[int, _Stop], tick: int) -> dict[int, _Stop]:
        """Where the run never comes to that tick, the report shows its last or nearest state."""
        if self.follower.followable.searched:
            return stops | {tick: _Stop(self._steps[self.comparison.nearest_state(tick)])}
        end = _Stop(len(self._track.lines))
        return stops | {tick: end} if self.comparison.agreement.instead is None else stops
