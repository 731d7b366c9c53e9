"""What watching found, as facts for the report."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import islice
from typing import Any, NamedTuple

from tickfold.checker.search.games import GameCase
from tickfold.checker.watch.agreement import Regularity
from tickfold.checker.watch.causes import WrongEntry, states_within, wrong_key
from tickfold.checker.watch.comparison import Comparison
from tickfold.checker.watch.phases import (
    Phase,
    RightPhase,
    is_kept,
    last_phase,
    last_right,
    lines_after_each,
    phases_of,
)
from tickfold.checker.watch.recording import Recording, Variable
from tickfold.checker.watch.tables import Row
from tickfold.checker.watch.trail import Lead, Role, Ticks, Trail, path_of, ticks_of
from tickfold.checker.watch.trust import Follower
from tickfold.core.frame import Frame
from tickfold.core.text import place
from tickfold.events.grid import Cell
from tickfold.kit.followed import Facts, Followable, Key, Kind


@dataclass(frozen=True, kw_only=True)
class Watched:
    variable: Variable
    followable: Followable[Any]
    right_until: int
    last_tick: int
    """Of the right game."""
    line: int | None = None
    vague: bool = False
    """Another failure may well say more."""
    trail: Trail | None = None

    def is_about(self, follower: Follower) -> bool:
        return self.variable == follower.variable and self.followable is follower.followable


@dataclass(frozen=True, kw_only=True)
class NoWrongTick(Watched):
    """So the fault lies in the ending or the output. `line` changes it after the game's end."""

    overshoots: bool = False
    """It comes to the right answer, and leaves it."""
    goes_on: bool = False
    clears_the_state: bool = False
    """The answer can be read from it."""
    sure: bool = True


@dataclass(frozen=True, kw_only=True)
class Difference:
    """The wrong entry. A value is as the program writes it, or None for nothing."""

    cell: Cell | None
    expected: str | None
    got: str | None
    subscripts: str | None = None
    """If the variable is looked up by cell or by piece."""
    should_stay: bool = False
    stays: bool = False
    anything_but: bool = False
    """It should be anything but `expected`."""


class Numbering(NamedTuple):
    origin: int
    transposed: bool = False
    wraps_at: tuple[int, int] | None = None
    """The board's height and width, if its last row and column come first."""

    def indices(self, cell: Cell) -> Cell:
        """From 0, in the variable's order."""
        if self.wraps_at:
            cell = Cell((cell.row + 1) % self.wraps_at[0], (cell.col + 1) % self.wraps_at[1])
        return Cell(cell.col, cell.row) if self.transposed else cell


@dataclass(frozen=True, kw_only=True)
class WrongTick(Watched):
    """`line` wrote the wrong entry, or should have."""

    tick: int
    difference: Difference
    frame: Frame
    """Of the right game."""
    yours: Mapping[Cell, str]
    right: Mapping[Cell, str]
    began_right: bool = True
    unreached: bool = False
    """The run ended before the variable took a value for that tick..."""
    stuck: bool = False
    """...and that was because it hung."""
    ends_the_game: bool = False
    """The tick is the last, and changes neither what is followed nor any piece's place."""
    numbering: Numbering | None = None
    """The variable's own, if it has rows and columns."""
    right_phase: str | None = None
    """The last phase of the tick after which it is still right..."""
    wrong_phase: str | None = None
    """...and the first after which it is known to be wrong."""


_MOST_OTHER_GAMES = 5

Sample = tuple[GameCase, Comparison]
"""The same follower in another game."""


def finding_of(
    comparison: Comparison, recording: Recording, case: GameCase, samples: Sequence[Sample]
) -> Watched:
    follower, agreement = comparison.follower, comparison.agreement
    last, printed = case.final.time, follower.variable.printed
    trail = None if printed else _trail(comparison, [other for _, other in samples])
    if agreement.wrong is not None and not (printed and comparison.is_right_so_far):
        state = _WrongState(comparison, case, agreement.wrong)
        found = state.finding(recording)
        return state.followed_back(found, trail, recording, samples) if trail else found
    goes_on = agreement.overruns or not comparison.stays_at_the_end
    has_line = goes_on and not follower.followable.searched and not printed
    if trail and not follower.followable.searched:
        trail = replace(trail, leads=[Lead(comparison.at.line, Role.ENDS)])
    return NoWrongTick(
        variable=follower.variable,
        followable=follower.followable,
        right_until=last if agreement.wrong is None else agreement.wrong - 1,
        last_tick=last,
        line=comparison.changed_again_by if has_line else None,
        vague=not (comparison.clears_the_state and follower.sure and agreement.changes > 0),
        trail=trail,
        overshoots=comparison.overshoots,
        goes_on=goes_on,
        clears_the_state=comparison.clears_the_state,
        sure=follower.sure,
    )


def _ticks(comparison: Comparison) -> Ticks:
    return ticks_of(comparison.reading, comparison.at, comparison.agreement)


def _trail(comparison: Comparison, others: Sequence[Comparison]) -> Trail:
    right, wrong = [], []
    for one in comparison, *others:
        lines, ticks = one.reading.track.lines, _ticks(one)
        right += [path_of(lines[steps.start : steps.stop]) for steps in ticks.right]
        if one is comparison or (one.agreement.wrong and not one.excused):
            wrong.append(path_of(lines[ticks.wrong.start : ticks.wrong.stop + 1]))
    steps = _ticks(comparison).wrong
    return Trail(comparison.reading.track.lines[: steps.stop], steps.start, (), right, wrong)


class _WrongState:
    """A variable at the first tick that it gets wrong."""

    def __init__(self, comparison: Comparison, case: GameCase, tick: int) -> None:
        self.comparison, self.case, self.tick = comparison, case, tick
        self.follower, self.agreement = comparison.follower, comparison.agreement
        self.reading = reading = comparison.reading
        self.layout, self.truth, self.states = reading.layout, reading.truth, reading.track.states
        self.world, self.kind = case.ticks()[tick].world, self.truth.followable.kind
        self.frame, instead = case.game.frame(self.world), self.agreement.instead
        self.state = len(self.states) - 1 if instead is None else instead
        if self.truth.followable.searched:
            self.state = comparison.nearest_state(tick)
        self.before, self.right = map(self.layout.wanted, self.truth.ticks[tick - 1 : tick + 1])
        self.got = reading.facts(self.state)
        self.key = wrong_key(reading, self.got, self.truth.ticks[tick], self.before)
        columns, self.numbering = self.layout.key_columns, None
        if columns.on_board and not self.follower.variable.printed:
            size = (self.frame.height, self.frame.width) if columns.wraps else None
            self.numbering = Numbering(0 if size else columns.origin, columns.transposed, size)

    @property
    def _has_a_move(self) -> bool:
        """Then it is a tick like any other, even as the last."""
        before = self.case.ticks()[self.tick - 1].world
        places = (one for one in self.case.pool.subject.followed if one.kind is Kind.PLACE)
        return any(place.view(before) != place.view(self.world) for place in places)

    def finding(self, recording: Recording) -> WrongTick:
        last = len(self.truth.ticks) - 1
        return WrongTick(
            variable=self.follower.variable,
            followable=self.follower.followable,
            right_until=self.tick - 1,
            last_tick=last,
            tick=self.tick,
            difference=self._difference(),
            frame=self.frame,
            yours=self._picture(self.got),
            right=self._picture(self.right),
            began_right=self.comparison.was_right,
            unreached=self.agreement.instead is None,
            stuck=not recording.whole,
            ends_the_game=self.tick == last and self.right == self.before and not self._has_a_move,
            numbering=self.numbering,
        )

    def followed_back(
        self, found: WrongTick, trail: Trail, recording: Recording, samples: Sequence[Sample]
    ) -> WrongTick:
        """With the phase that goes wrong, and the lines nearest to the wrong entry."""
        seen = [*_right_phases(samples)]
        entry, passed, failed = self._narrowed(lines_after_each(seen))
        # One place or number may be that of a phase by chance.
        if passed and self.kind in (Kind.PLACE, Kind.NUMBER) and not is_kept(passed, seen):
            passed = failed = None
        if failed and not passed and not is_kept(failed, seen):
            failed = None
        others = (
            _WrongState(one, case, one.agreement.wrong)._narrowed({})[0]
            for case, one in samples
            if one.agreement.wrong and one.agreement.instead is not None and not one.excused
        )
        leads = entry.leads(recording, islice(others, _MOST_OTHER_GAMES))
        line = leads[0].line if leads else None
        if (found.unreached and not found.stuck) or found.ends_the_game:
            leads.insert(0, Lead(self.comparison.at.line, Role.ENDS))
        trail = replace(trail, start=entry.steps.start, leads=leads)
        return replace(found, line=line, trail=trail, right_phase=passed, wrong_phase=failed)

    def _narrowed(self, later: Mapping[str, set[int]]) -> tuple[WrongEntry, str | None, str | None]:
        """The entry at the first phase that seems wrong; the last right phase; and that one."""
        reading, ticks = self.reading, _ticks(self.comparison)
        steps, state, before, right = ticks.wrong, self.state, self.before, self.right
        whole = self.follower.once_a_tick and self.agreement.instead is not None
        phases = phases_of(reading, self.case, self.tick, steps) if whole else []
        passed, failed = last_right(reading, phases, steps, later), None
        if passed and passed.state is not None:
            steps, before = range(self.states[passed.state].step, steps.stop), passed.facts
            # If it does come to the tick's state, a later phase that should be idle may spoil it.
            spoilt = phases[-1].state is not None
            failed = last_phase(self.case, self.tick) if spoilt else phases[-1].name
        elif phases[1:] and phases[0].state is None:
            (state, right), failed = self._nearest_to(phases[0], steps), phases[0].name
        key = wrong_key(reading, reading.facts(state), right, before)
        entry = WrongEntry(reading, state, key, right, steps, [*ticks.right, ticks.wrong][0].start)
        return entry, passed.name if passed else None, failed

    def _nearest_to(self, phase: Phase, steps: range) -> tuple[int, Facts]:
        """The state that may stand for the phase, with what it should be; or else the tick's."""
        options = [(state, phase.facts) for state in states_within(self.reading, steps)[1:-1]]
        return min(
            [*reversed(options), (self.state, self.right)],
            key=lambda pair: self.reading.errors(*pair),
        )

    def _difference(self) -> Difference:
        key, cell = self.key, self._cell(self.key)
        if self.kind is Kind.PLACE:
            own = self.numbering or Numbering(self.frame.origin)
            expected, got = (
                ", ".join(place(own.indices(Cell(*key)), own.origin) for key in facts) or None
                for facts in (self.right, self.got)
            )
            stay = self.right == self.before
            return Difference(cell=cell, expected=expected, got=got, should_stay=stay)
        expected, got = (self._shown(f[key]) if key in f else None for f in (self.right, self.got))
        if not (entry := self._subscripts()):
            return Difference(cell=cell, expected=expected, got=got)
        stored, before, anything_but = self.layout.stored(entry[1]), self.agreement.before, False
        if self.layout.code:
            having, code = self.layout.code
            expected, anything_but = (
                None if code is None else repr(code),
                having != (key in self.right),
            )
        now = self.reading.stored_at(self.state, key)
        return Difference(
            cell=cell,
            expected=expected,
            got=None if stored is None else repr(stored),
            subscripts=entry[0],
            should_stay=self.right.get(key) == self.before.get(key),
            stays=before is not None and self.reading.stored_at(before, key) == now,
            anything_but=anything_but,
        )

    def _subscripts(self) -> tuple[str, Row] | None:
        value, key_columns = self.states[self.state].value, self.layout.key_columns
        rows, column = self.reading.rows_at(self.state, self.key), self.layout.column
        crowded = len(self.right.get(self.key, ())) > 1
        if len(rows) != 1 or column is None or crowded or self.follower.variable.printed:
            return None
        path, keys = value.spell(key_columns.depth, rows[0], column)
        return (path, rows[0]) if max(key_columns.columns, default=-1) < keys else None

    def _shown(self, values: tuple[int, ...]) -> str:
        return "*" if self.kind in (Kind.CELLS, Kind.PLACE) else ",".join(self.layout.shown(values))

    def _cell(self, key: Key) -> Cell | None:
        if self.kind is Kind.FIELD and key:
            return self.truth.followable.cells(self.world).get(key)
        return Cell(*key) if key else None

    def _picture(self, facts: Facts) -> dict[Cell, str]:
        cells = {self._cell(key): self._shown(values) for key, values in facts.items()}
        return {cell: text for cell, text in cells.items() if cell}


def _right_phases(samples: Sequence[Sample]) -> Iterator[RightPhase]:
    for case, one in samples:
        first = 1 + (one.at.regularity is Regularity.AFTER_EACH_TICK)
        for tick, steps in zip(range(first, case.final.time + 1), _ticks(one).right, strict=False):
            for phase in phases_of(one.reading, case, tick, steps)[:-1]:
                yield RightPhase(phase, one.reading, steps)
