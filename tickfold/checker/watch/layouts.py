"""The ways in which a variable may hold a thing of the game, and the search for those that fit."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise, product
from typing import Any, NamedTuple

from tickfold.checker.watch.tables import Row, Value
from tickfold.kit.followed import PRESENT, Facts, Followable, Key, Kind, facts_of

_DEPTHS = {
    Kind.CELLS: (1, 2, 3),
    Kind.VALUES: (1, 2, 3, 4),  # At 4, a list in each cell's record.
    Kind.FIELD: (1, 2),
    Kind.PLACE: (0, 1),
    Kind.NUMBER: (0,),
}
_LARGEST_TALLY = 1000
"""More than a cell has in any game that is watched. A larger number is something else."""


@dataclass(frozen=True, eq=False)
class TrueHistory:
    """Something that can be followed, at every tick of one game."""

    followable: Followable[Any]
    height: int
    width: int
    ticks: Sequence[Facts]
    halfway: Sequence[Facts] = ()
    """Between the phases of the first tick."""

    @cached_property
    def changes(self) -> list[int]:
        return [t for t in range(1, len(self.ticks)) if self.ticks[t] != self.ticks[t - 1]]

    @cached_property
    def states(self) -> list[Facts]:
        """Each that is not empty, once."""
        return [self.ticks[tick] for tick in (0, *self.changes) if self.ticks[tick]]

    @cached_property
    def only_grows(self) -> bool:
        """Nothing moves or goes, so nothing can linger."""
        return all(old.items() <= new.items() for old, new in pairwise(self.ticks))

    @cached_property
    def images(self) -> list[list[Facts]]:
        """For each tick, all the ways in which a right program may hold it."""
        return [[*self._turned(f)] if self.followable.turnable else [f] for f in self.ticks]

    def _turned(self, facts: Facts) -> Iterator[Facts]:
        for _ in range(4):
            facts = {(col, self.height - 1 - row): values for (row, col), values in facts.items()}
            yield from (facts, {key[::-1]: values for key, values in facts.items()})


class KeyColumns(NamedTuple):
    """Which columns of a variable's table say what a row is about."""

    depth: int
    columns: tuple[int, ...]
    origin: int
    """What the program calls the first row and column; or adds to a piece's number."""
    on_board: bool
    wraps: bool = False
    """It counts from 1 and takes remainders, so that its last row and column are 0."""
    inner_origin: int = 0
    """What it calls the first part of a piece, where a second column numbers those."""

    @property
    def transposed(self) -> bool:
        return self.columns[0] > self.columns[-1]

    def rows(self, value: Value, height: int, width: int) -> list[tuple[Key, Row]]:
        """Each row with its key. Rows off the board are padding, or pieces that are gone."""
        table, origin = value.table(self.depth), self.origin
        if not self.columns:
            return [((), row) for row in table]
        a, b, needed = self.columns[0], self.columns[-1], max(self.columns)
        table = [r for r in table if len(r) > needed and type(r[a]) is int and type(r[b]) is int]
        if not self.on_board and a == b:
            return [((row[a] - origin,), row) for row in table]
        if not self.on_board:
            return [((row[a] - origin, row[b] - self.inner_origin), row) for row in table]
        if a == b:
            return [(divmod(row[a], width), row) for row in table if 0 <= row[a] < height * width]
        if self.wraps:
            table = [r for r in table if 0 <= r[a] <= height and 0 <= r[b] <= width]
            return [(((r[a] - 1) % height, (r[b] - 1) % width), r) for r in table]
        rows, cols = range(origin, height + origin), range(origin, width + origin)
        return [((r[a] - origin, r[b] - origin), r) for r in table if r[a] in rows and r[b] in cols]


class Shape(NamedTuple):
    """How a cell's pieces are stored, which the facts do not show."""

    width: int
    """Of a record; or of a whole list, if only its first is read."""
    first_slot: int = 0
    has_gaps: bool = False


class VariableLayout(NamedTuple):
    key_columns: KeyColumns
    column: int | None = None
    """Where the value is. With none, to have a row is to be there."""
    shift: int = 0
    """What the program adds to a value."""
    code: tuple[bool, Any] | None = None
    """For marked cells: whether they are those with this value, or those without."""
    lenient: bool = False
    """What is gone from the game may linger in the variable."""
    merge: Callable[[tuple[int, ...]], int] | None = None
    """How it makes one number of the several that the game has on a cell."""
    tallied: bool = False
    """The value is an index, under which it keeps how many have that value."""

    def wanted(self, right: Facts) -> Facts:
        merge = self.merge
        return {key: (merge(values),) for key, values in right.items()} if merge else right

    def read(self, value: Value, truth: TrueHistory) -> Facts:
        return self.facts(self.key_columns.rows(value, truth.height, truth.width), truth)

    def facts(self, rows: Sequence[tuple[Key, Row]], truth: TrueHistory) -> Facts:
        if self.column is None:
            return {key: PRESENT for key, _ in rows}
        if self.code:
            having, code = self.code
            return {key: PRESENT for key, row in rows if (self.stored(row) == code) == having}
        column, shift, values = self.column, self.shift, truth.followable.values
        if self.tallied:
            rows = [(key, row) for key, row in rows for _ in range(_tally_in(row))]
        return facts_of(
            (key, row[column] - shift)
            for key, row in rows
            if len(row) > column and _stands_for_something(row[column], shift, values)
        )

    def shapes(self, value: Value, truth: TrueHistory) -> set[Shape]:
        keys = self.key_columns
        rows = keys.rows(value, truth.height, truth.width) if keys.on_board else []
        rows = [located for located in rows if self.facts([located], truth)]
        if (
            self.tallied
            or keys.depth < 3
            or any(type(r[keys.depth - 1]) is not int for _, r in rows)
        ):
            return {Shape(len(row)) for _, row in rows}
        slots = facts_of((key, row[keys.depth - 1]) for key, row in rows)
        return {
            Shape(len(row), slots[key][0], slots[key][-1] - slots[key][0] >= len(slots[key]))
            for key, row in rows
        }

    def stored(self, row: Row) -> Any:
        return row[self.column] if self.column is not None and len(row) > self.column else None

    def shown(self, values: tuple[int, ...]) -> list[str]:
        """As the program writes them, unless they are only its indices."""
        shift = 0 if (self.column or 0) < self.key_columns.depth else self.shift
        return [str(value + shift) for value in values]

    def agrees(self, facts: Facts, right: Facts) -> bool:
        if not self.lenient:
            return facts == self.wanted(right)
        return not any(self._differs(facts, right, key) for key in right)

    def wrong_keys(self, facts: Facts, right: Facts) -> list[Key]:
        return [key for key in sorted({*facts, *right}) if self._differs(facts, right, key)]

    def _differs(self, facts: Facts, right: Facts, key: Key) -> bool:
        got, expected = facts.get(key, ()), right.get(key, ())
        if self.merge and expected:
            expected = (self.merge(expected),)
        if got == expected or not self.lenient:
            return got != expected
        return not {*expected} <= {*got} if self.key_columns.on_board else bool(expected)


def _tally_in(row: Row) -> int:
    return min(row[-1], _LARGEST_TALLY) if type(row[-1]) is int else 0


def _stands_for_something(stored: Any, shift: int, values: range) -> bool:
    """A fraction is a wrong number, and no mark for nothing."""
    if type(stored) is int:
        return stored - shift in values
    return type(stored) is float and values.start - 1 < stored - shift < values.stop


def layouts_of(
    value: Value, truths: Sequence[TrueHistory]
) -> Iterator[tuple[Followable[Any], VariableLayout]]:
    """The layouts by which a value shows some tick of a game."""
    located: dict[KeyColumns, tuple[list[tuple[Key, Row]], set[Key]]] = {}
    for truth in truths:
        for key_columns in _key_columns(value, truth):
            if key_columns not in located:
                rows = key_columns.rows(value, truth.height, truth.width)
                located[key_columns] = rows, {key for key, _ in rows}
            rows, keys = located[key_columns]
            if covered := [right for right in truth.states if right.keys() <= keys]:
                for layout in value_layouts(key_columns, rows, truth.followable):
                    facts = layout.facts(rows, truth)
                    for fitting in variants(layout, truth):
                        if any(fitting.agrees(facts, right) for right in covered):
                            yield truth.followable, fitting


def _key_columns(value: Value, truth: TrueHistory) -> Iterator[KeyColumns]:
    kind = truth.followable.kind
    if kind is Kind.FIELD and any(len(key) == 2 for key in truth.ticks[0]):
        for depth, origin, inner in product((2, 3), (0, -1), (0, 1)):  # At 3, a field of a record.
            yield KeyColumns(depth, (0, depth - 1), origin, False, inner_origin=inner)
        return
    for depth in _DEPTHS[kind]:
        width = max(map(len, value.table(depth)), default=0)
        if kind is Kind.NUMBER:
            yield KeyColumns(depth, (), 0, False)
        elif kind is Kind.FIELD:
            for column, origin in product(range(width), (0, -1)):
                yield KeyColumns(depth, (column,), origin, False)
        else:
            first = int(depth == 1 and type(value.data) is list)  # A place in a list is no row.
            last = width - 1 if depth < 3 else min(width, 1)
            for a, origin in product(range(first, last), (0, 1)):
                yield KeyColumns(depth, (a, a + 1), origin, True)
                yield KeyColumns(depth, (a + 1, a), origin, True)
                if origin and kind is Kind.VALUES:
                    yield KeyColumns(depth, (a, a + 1), origin, True, wraps=True)
            if depth in (1, 2) and kind is not Kind.PLACE:  # Cells numbered row by row.
                yield from (KeyColumns(depth, (a,), 0, True) for a in range(min(width, 3 - depth)))


def value_layouts(
    key_columns: KeyColumns, rows: Sequence[tuple[Key, Row]], followable: Followable[Any]
) -> Iterator[VariableLayout]:
    kind = followable.kind
    columns = [n for n in range(max(len(row) for _, row in rows)) if n not in key_columns.columns]
    if kind in (Kind.CELLS, Kind.PLACE):
        yield VariableLayout(key_columns)
    if kind is Kind.CELLS:
        for column in columns:
            if column > max(key_columns.columns):
                codes = {VariableLayout(key_columns, column).stored(row) for _, row in rows}
                for code in product((True, False), codes):
                    yield VariableLayout(key_columns, column, code=code)
    elif kind is not Kind.PLACE:
        for column, shift in product(columns, (0, -1) if followable.numbered else (0,)):
            yield VariableLayout(key_columns, column, shift)
        if followable.tallied and columns == [2, 3]:
            yield VariableLayout(key_columns, 2, tallied=True)


def variants(layout: VariableLayout, truth: TrueHistory) -> Iterator[VariableLayout]:
    followable = truth.followable
    if followable.kind is not Kind.FIELD:
        yield layout
    keys = layout.key_columns
    # Read leniently, the indices alone of any large table would pass for pieces on cells.
    only_indices = keys.on_board and max(layout.column or 0, *keys.columns) < keys.depth
    # A list of pieces may have places for those to come, but a board has only what was put there.
    exact = only_indices or (keys.on_board and max(keys.columns) < keys.depth and truth.only_grows)
    if followable.kind is Kind.FIELD or (followable.numbered and not exact):
        yield layout._replace(lenient=True)
