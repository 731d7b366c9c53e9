"""How far to trust a variable that seems to follow the game, by its runs on small cases.

A *follower* is a variable, a thing in the game, a layout by which to read the one as the other,
and the lines at which to read it. It is *sure* if it agrees with the game whenever the answer is
right, and *likely* if it at least begins as the game does and goes astray with the answer.

Say that a program lets the wrong shark win a collision, and is run on 14 sample games. Read at the
head of its main loop, `board` agrees with the sharks to the end of the 8 games that it answers
rightly, through 40 changes, and goes astray in the other 6. So it is sure. `start`, a copy of the
input, agrees at tick 0 and never moves, so it is neither. `count` agrees with the seconds swum
for four ticks, as any loop's counter would, but is not what the program prints.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import dropwhile
from typing import Any

from tickfold.checker.watch.agreement import Agreement, Checkpoint, Regularity, VariableReading
from tickfold.checker.watch.layouts import Shape, TrueHistory, VariableLayout
from tickfold.checker.watch.recording import Variable
from tickfold.kit.followed import Facts, Followable, Key, Kind

NEARLY_ALL, _MOST, HALF = 0.8, 0.6, 0.5
"""Shares of the samples. None is 1, as a right variable may miss a game of a single tick."""
ENOUGH_RUNS = 3
"""One or two games may be followed, or answered rightly, by luck."""
_ENOUGH_STATES = 6
"""Different states of the game shown. Fewer may be a constant, or a table of directions."""
_ENOUGH_CHANGES = 8
"""Changes made in step with the game: more than one sample of the usual length has."""
_BEYOND_CHANCE = 14
"""Changes: about one for each sample game."""
_LONGER_THAN_A_LOOP = 4
"""In ticks: a loop over the four directions can count that far."""
_STATES_TO_READ_A_PLACE = 4
"""Its row and column may each be declared, and then set."""
_BY_LUCK = 0.25
"""A share: some answers are right although the game went wrong."""


@dataclass(frozen=True, slots=True)
class SampleResult:
    """How a variable did in one run in which what it follows changes."""

    agreement: Agreement
    truth: TrueHistory
    answered_rightly: bool
    is_the_answer: bool
    """The output ends with the number that it came to."""
    reading: VariableReading | None = None

    @property
    def misses_the_last(self) -> bool:
        return self.agreement.wrong == len(self.truth.ticks) - 1

    @property
    def ends_one_short(self) -> bool:
        return self.agreement.instead is None and self.agreement.wrong == self.truth.changes[-1]

    @property
    def clean(self) -> bool:
        """A program need not do the last tick's work once it knows the answer."""
        return (
            self.agreement.wrong is None or self.misses_the_last
        ) and not self.agreement.overruns

    @property
    def shown(self) -> Sequence[Facts]:
        return self.truth.ticks[: self.agreement.wrong]

    @property
    def moves(self) -> bool:
        """A copy of the input, for one, does not."""
        return self.agreement.changes > 0 or self.agreement.instead not in (
            None,
            self.agreement.before,
        )

    @property
    def idles(self) -> bool:
        """Where it goes astray, it stays as it was."""
        wrong, instead = self.agreement.wrong, self.agreement.instead
        if not (self.reading and wrong) or instead is None:
            return False
        return self.reading.shows(instead, wrong - 1)

    @property
    def detours(self) -> int:
        """How often a place comes to a cell that is not the piece's, between its right moves."""
        reading, last = self.reading, self.agreement.before
        if not reading or last is None:
            return 0
        shown = self.shown
        states = dropwhile(lambda facts: facts not in shown, map(reading.facts, range(last)))
        return sum(bool(facts) and facts not in shown for facts in states)

    @property
    def counts_up(self) -> bool:
        """Its greatest value rises by one a tick, although the game's is the same at every tick."""
        tops, (wrong, _, before, instead, *_) = {*map(_greatest, self.truth.ticks)}, self.agreement
        if not (self.reading and wrong) or before is None or instead is None or len(tops) > 1:
            return False
        return _greatest(self.reading.facts(instead)) == max(tops) + wrong

    @property
    def turns_negative(self) -> bool:
        """Where it goes astray, it is below 0 and the game's number is above."""
        wrong, instead = self.agreement.wrong, self.agreement.instead
        if not (self.reading and wrong) or instead is None:
            return False
        facts, right = self.reading.facts(instead), self.truth.ticks[wrong]
        return any(facts[key][0] < 0 < right[key][0] for key in facts.keys() & right.keys())

    @property
    def leaves_old_slots(self) -> bool:
        """It is an array with spare slots, which has more than all that is or was right."""
        reading, (wrong, _, before, instead, *_) = self.reading, self.agreement
        if not reading or wrong is None or before is None or instead is None:
            return False
        columns = reading.layout.key_columns
        by_cell_alone = {*range(columns.depth)} <= {*columns.columns}
        slots = len(reading.track.states[before].value.table(columns.depth))
        old, now = counted_entries(reading.facts(before)), counted_entries(reading.facts(instead))
        spare = not by_cell_alone and slots > old.total()
        return spare and (now > old or now > counted_entries(self.truth.ticks[wrong]))


def _greatest(facts: Facts) -> int:
    return max(map(max, facts.values()), default=0)


def counted_entries(facts: Facts) -> Counter[tuple[Key, int]]:
    return Counter((key, value) for key, values in facts.items() for value in values)


@dataclass(frozen=True, eq=False)
class Follower:
    variable: Variable
    followable: Followable[Any]
    layout: VariableLayout
    checkpoints: Sequence[Checkpoint]
    """All did equally well."""
    results: Sequence[SampleResult]

    @property
    def decisive(self) -> bool:
        return self.followable.decisive and not (self.layout.lenient or self.layout.merge)

    @property
    def once_a_tick(self) -> bool:
        return self.checkpoints[0].regularity > Regularity.OFTEN

    @cached_property
    def changes(self) -> int:
        return sum(result.agreement.changes for result in self.results)

    @cached_property
    def misses_the_start(self) -> bool:
        """It is a place that never holds the piece's first: a goal, perhaps. A search comes to
        every cell in the end, so there it must begin with it."""
        if self.followable.kind is not Kind.PLACE or self.variable.printed:
            return False
        most = _STATES_TO_READ_A_PLACE if self.followable.searched else None
        begun = sum(
            any(reading.shows(state, 0) for state in range(len(reading.track.states))[:most])
            for result in self.results
            if (reading := result.reading)
        )
        return begun < _MOST * len(self.results)

    @cached_property
    def roams(self) -> bool:
        """It is where a search is looking, and is on the piece's cell only in passing.

        A piece's own place may be half set once a move, and a sure one may stop on its way too.
        """
        if self.followable.kind is not Kind.PLACE or self.followable.searched:
            return False
        detours = sum(result.detours for result in self.results)
        return not self.variable.printed and detours > (2 if self.sure else 1) * self.changes

    @cached_property
    def reads_only_the_first(self) -> bool:
        """Of a list that may have more, such as a search's queue or the sharks on one cell."""
        widths = set[int]()
        for reading in filter(None, (result.reading for result in self.results)):
            for state in range(len(reading.track.states)):
                widths |= {shape.width for shape in reading.shapes(state)}
                if len(widths) > 1:
                    return True
        return False

    @cached_property
    def sound_shapes(self) -> set[Shape]:
        """Those from which it is seen to play on rightly, to a game's end."""
        return {
            shape
            for result in self.results
            if result.reading and result.clean
            for state, _ in result.reading.track.visits.get(self.checkpoints[0].line, ())[:-1]
            for shape in result.reading.shapes(state)
        }

    @cached_property
    def sees_games_through(self) -> bool:
        """To their ends, although it may then go on."""
        return self.sure or sum(r.agreement.wrong is None for r in self.results) >= ENOUGH_RUNS

    @cached_property
    def on_right_answers(self) -> list[SampleResult]:
        return [result for result in self.results if result.answered_rightly]

    @cached_property
    def sure(self) -> bool:
        """It follows the game whenever the answer is right; with few right answers, anyway."""
        right = self.on_right_answers
        clean = sum(result.clean for result in self.results)
        long = sum(len(result.shown) > _LONGER_THAN_A_LOOP for result in self.results)
        kept = self.is_the_answer or (self.once_a_tick and long >= ENOUGH_RUNS)
        if self.followable.kind is Kind.NUMBER and not kept:
            return False
        if self.followable.searched and self.misses_the_start:
            return False
        return (
            all(result.clean for result in right)
            and clean >= ENOUGH_RUNS
            and (len(right) >= ENOUGH_RUNS or clean >= NEARLY_ALL * len(self.results))
            and self.changes >= _ENOUGH_CHANGES
        )

    @cached_property
    def is_the_answer(self) -> bool:
        """Any loop's counter passes for a number of the game for a while, but is not the answer."""
        times = sum(result.is_the_answer for result in self.results)
        return self.decisive and times >= NEARLY_ALL * len(self.results)

    def shares_data_with(self, other: "Follower") -> bool:
        same = (other.variable, other.layout.column) == (self.variable, self.layout.column)
        return same and other.followable.kind is self.followable.kind

    @cached_property
    def established(self) -> bool:
        """It follows too many games, tick for tick, to be anything else."""
        whole = share_clean(self.results, 0) >= HALF
        return whole and self.once_a_tick and self.changes >= _BEYOND_CHANCE

    @cached_property
    def likely(self) -> bool:
        """It begins as the game does, moves on, and goes astray no less when the answer does.

        A fault may spoil the state in most games. Boards and places are known even so, by their
        start; anything plainer must be right in most of the games that were answered rightly.
        """
        kind, right = self.followable.kind, self.on_right_answers
        wrong = [result for result in self.results if not result.answered_rightly]
        rich = kind in (Kind.VALUES, Kind.PLACE) or self.followable.decisive
        if (rich and self.layout.lenient) or self.may_keep_last_visits or self.is_left_behind:
            return False
        if self.followable.easily_mistaken or self.marks_by_sign or self.may_be_a_working_copy:
            return False
        if kind in (Kind.PLACE, Kind.NUMBER) and self.changes < _BEYOND_CHANCE:
            return False
        if self.misses_the_start and not self.established:
            return False
        if kind is Kind.PLACE and not self.established and self.reads_only_the_first:
            return False
        if kind is Kind.NUMBER and not (self.is_the_answer and self.once_a_tick):
            return False
        beyond_chance = self.once_a_tick and self.changes >= _BEYOND_CHANCE
        needed = 0 if rich or (beyond_chance and kind is Kind.FIELD) else _MOST
        if self.established and len(right) < ENOUGH_RUNS:
            right = []  # So few may all be luck.
        begun = [result for result in self.results if result.agreement.before is not None]
        shown = {frozenset(facts.items()) for result in begun for facts in result.shown}
        # Every snake begins alike, so one that goes wrong early has few states to show.
        varied = len(shown) >= _ENOUGH_STATES or (beyond_chance and rich and kind is Kind.CELLS)
        keys = self.layout.key_columns
        if keys.on_board and len(keys.columns) == 1:  # In the top row, a column is a cell's number.
            varied = varied and any(key[0] for facts in shown for key, _ in facts)
        return (
            len(begun) >= NEARLY_ALL * len(self.results)
            and varied
            and sum(result.moves for result in begun) > len(begun) / 2
            and share_clean(right, 1) >= max(share_clean(wrong, 0) - _BY_LUCK, needed)
        )

    @cached_property
    def keeps_expiry_times(self) -> bool:
        """In place of what is left of a life, it holds the tick at which that ends."""
        rising = sum(result.counts_up for result in self.results)
        return self.followable.kind is Kind.VALUES and rising > len(self.results) / 2

    @property
    def may_keep_last_visits(self) -> bool:
        """Its cells have any mark but one, and those may be times, of which only the late count."""
        code = self.layout.code
        return bool(code and not code[0]) and share_clean(self.results, 0) < HALF

    @property
    def may_be_a_working_copy(self) -> bool:
        """One function's own, which strays in games that are all answered rightly. It may hold the
        state after one phase, and the later ones are often idle."""
        astray = [result for result in self.results if not result.clean]
        harmless = len(astray) >= ENOUGH_RUNS and all(r.answered_rightly for r in astray)
        return harmless and self.decisive and self.variable.scope not in ("", "main")

    @property
    def marks_by_sign(self) -> bool:
        """A minus may stand for something else, such as a robot on a plate."""
        return sum(result.turns_negative for result in self.results) >= ENOUGH_RUNS

    @property
    def is_left_behind(self) -> bool:
        """Games that it does not see to their end are answered rightly: another loop takes over."""
        short = sum(r.agreement.instead is None and not r.clean for r in self.on_right_answers)
        return short >= ENOUGH_RUNS and not self.lags

    @property
    def has_old_slots(self) -> bool:
        """Something else may tell which of its entries still count, such as a length."""
        astray = [result for result in self.results if not result.clean]
        lingering = sum(result.leaves_old_slots for result in astray)
        return self.followable.kind in (Kind.VALUES, Kind.CELLS) and lingering > len(astray) / 2

    @property
    def trusted(self) -> bool:
        return self.sure or self.likely

    @cached_property
    def lags(self) -> bool:
        """It is one change behind, as a grid is that marks a cell only when the head leaves."""
        return sum(result.ends_one_short for result in self.results) > len(self.results) / 2

    @cached_property
    def may_skip_the_last_tick(self) -> bool:
        last = [s for s in self.on_right_answers if s.agreement.wrong is None or s.misses_the_last]
        last = last or [s for s in self.results if s.agreement.wrong is None or s.misses_the_last]
        missed = sum(result.misses_the_last for result in last)
        return missed > (0 if self.sure else len(last) / 2)


def share_clean(results: Sequence[SampleResult], of_none: int) -> float:
    return sum(result.clean for result in results) / len(results) if results else of_none
