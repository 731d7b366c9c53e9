"""What watching found, as facts for the report."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from tickfold.checker.search.games import GameCase
from tickfold.checker.watch.comparison import Comparison
from tickfold.checker.watch.recording import Recording, State, Variable
from tickfold.checker.watch.tables import Row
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


@dataclass(frozen=True, kw_only=True)
class WrongTick(Watched):
    """`line` is the last that changed the wrong entry."""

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
    """The tick is the last, and changes nothing of what is followed."""


def finding_of(comparison: Comparison, recording: Recording, case: GameCase) -> Watched:
    follower, agreement = comparison.follower, comparison.agreement
    last, printed = case.final.time, follower.variable.printed
    if agreement.wrong is not None and not (printed and comparison.is_right_so_far):
        return _WrongState(comparison, case, agreement.wrong).finding(recording)
    goes_on = agreement.overruns or not comparison.stays_at_the_end
    has_line = goes_on and not follower.followable.searched and not printed
    return NoWrongTick(
        variable=follower.variable,
        followable=follower.followable,
        right_until=last if agreement.wrong is None else agreement.wrong - 1,
        last_tick=last,
        line=comparison.changed_again_by if has_line else None,
        vague=not (comparison.clears_the_state and follower.sure and agreement.changes > 0),
        overshoots=comparison.overshoots,
        goes_on=goes_on,
        clears_the_state=comparison.clears_the_state,
        sure=follower.sure,
    )


class _WrongState:
    """A variable at the first tick that it gets wrong."""

    def __init__(self, comparison: Comparison, case: GameCase, tick: int) -> None:
        self.follower, self.agreement = comparison.follower, comparison.agreement
        reading, self.tick, self.world = comparison.reading, tick, case.ticks()[tick].world
        self.layout, self.truth, self.states = reading.layout, reading.truth, reading.track.states
        self.kind, self.frame = self.truth.followable.kind, case.game.frame(self.world)
        instead = self.agreement.instead
        self.state = len(self.states) - 1 if instead is None else instead
        if self.truth.followable.searched:
            later = range(self.agreement.before or 0, len(self.states))
            self.state = min(later, key=lambda state: len(reading.wrong_keys(state, tick)))
        self.before, self.right = map(self.layout.wanted, self.truth.ticks[tick - 1 : tick + 1])
        self.got = reading.facts(self.state)
        wrong = reading.wrong_keys(self.state, tick)
        # A wrong write has a line to show for it, which a missing one has not.
        written = [k for k in wrong if k in self.got and self.got[k] != self.before.get(k)]
        self.key: Key = (written or wrong or [()])[0]

    def finding(self, recording: Recording) -> WrongTick:
        last, variable = len(self.truth.ticks) - 1, self.follower.variable
        return WrongTick(
            variable=variable,
            followable=self.follower.followable,
            right_until=self.tick - 1,
            last_tick=last,
            line=None if variable.printed else self._line(recording),
            tick=self.tick,
            difference=self._difference(),
            frame=self.frame,
            yours=self._picture(self.got),
            right=self._picture(self.right),
            began_right=self.agreement.before is not None,
            unreached=self.agreement.instead is None,
            stuck=not recording.whole,
            ends_the_game=self.tick == last and self.right == self.before,
        )

    def _difference(self) -> Difference:
        key, cell = self.key, self._cell(self.key)
        if self.kind is Kind.PLACE:
            expected, got = (
                ", ".join(place(Cell(*key), self.frame.origin) for key in facts) or None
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
        now = self._held(self.states[self.state])
        return Difference(
            cell=cell,
            expected=expected,
            got=None if stored is None else repr(stored),
            subscripts=entry[0],
            should_stay=self.right.get(key) == self.before.get(key),
            stays=before is not None and self._held(self.states[before]) == now,
            anything_but=anything_but,
        )

    def _subscripts(self) -> tuple[str, Row] | None:
        value, key_columns = self.states[self.state].value, self.layout.key_columns
        rows, column = self._rows(self.states[self.state]), self.layout.column
        crowded = len(self.right.get(self.key, ())) > 1
        if len(rows) != 1 or column is None or crowded or self.follower.variable.printed:
            return None
        path, keys = value.spell(key_columns.depth, rows[0], column)
        return (path, rows[0]) if max(key_columns.columns, default=-1) < keys else None

    def _shown(self, values: tuple[int, ...]) -> str:
        """As the program writes them, unless they are only its indices."""
        if self.kind in (Kind.CELLS, Kind.PLACE):
            return "*"
        index = (self.layout.column or 0) < self.layout.key_columns.depth
        return ",".join(str(value + (0 if index else self.layout.shift)) for value in values)

    def _cell(self, key: Key) -> Cell | None:
        if self.kind is Kind.FIELD and key:
            return self.truth.followable.cells(self.world).get(key[0])
        return Cell(*key) if key else None

    def _picture(self, facts: Facts) -> dict[Cell, str]:
        cells = {self._cell(key): self._shown(values) for key, values in facts.items()}
        return {cell: text for cell, text in cells.items() if cell}

    def _line(self, recording: Recording) -> int:
        """A board that was made under another name is traced back to there."""
        states, last_change = self.states[: self.state + 1], None
        while states:
            last_change = self._last_change(states)
            # Any two lists are alike when they are empty.
            filled = self.layout.read(last_change.value, self.truth)
            copied = self.layout.key_columns.depth and filled
            states = _earlier_holder(recording, last_change) if copied else []
        return last_change.line if last_change else 0

    def _rows(self, state: State) -> list[Row]:
        located = self.layout.key_columns.rows(state.value, self.truth.height, self.truth.width)
        return [row for key, row in located if key == self.key]

    def _held(self, state: State) -> list[object]:
        """The wrong entry as it is stored, which may be a value that stands for nothing."""
        return list(map(self.layout.stored, self._rows(state)))

    def _last_change(self, states: Sequence[State]) -> State:
        def entry(state: State) -> object:
            if self.kind is Kind.PLACE:
                return self.layout.read(state.value, self.truth)
            return self._held(state)

        index, final = len(states) - 1, entry(states[-1])
        while index and entry(states[index - 1]) == final:
            index -= 1
        return states[index]


def _earlier_holder(recording: Recording, state: State) -> list[State]:
    """The history of another variable that already had this very value, up to then."""
    histories = (
        [earlier for earlier in track.states if earlier.step < state.step]
        for track in recording.tracks.values()
    )
    holders = [history for history in histories if history and history[-1].value is state.value]
    return min(holders, key=lambda history: history[-1].step, default=[])
