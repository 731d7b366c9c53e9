"""Ways to read a variable as something in the game, and the search for those that fit."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import product
from typing import Any, NamedTuple

from tickfold.checker.watch.tables import Row, Value
from tickfold.kit.followed import PRESENT, Facts, Followable, Key, Kind, facts_of

_DEPTHS = {
    Kind.CELLS: (1, 2, 3),
    Kind.VALUES: (1, 2, 3),
    Kind.FIELD: (1, 2),
    Kind.PLACE: (0, 1),
    Kind.NUMBER: (0,),
}


@dataclass(frozen=True, eq=False)
class Truth:
    """Something that can be followed, at every tick of one game."""

    followable: Followable[Any]
    height: int
    width: int
    ticks: Sequence[Facts]

    @cached_property
    def changes(self) -> list[int]:
        return [t for t in range(1, len(self.ticks)) if self.ticks[t] != self.ticks[t - 1]]

    @cached_property
    def telling(self) -> list[Facts]:
        """Its states, each once."""
        return [self.ticks[tick] for tick in (0, *self.changes) if self.ticks[tick]]


class Locator(NamedTuple):
    """Which columns of a variable's table say what a row is about."""

    depth: int
    columns: tuple[int, ...]
    origin: int
    """What the program calls the first row and column; or adds to a piece's number."""
    on_board: bool

    def rows(self, value: Value, height: int, width: int) -> list[tuple[Key, Row]]:
        """Each row with its key. Rows off the board are padding, or pieces that are gone."""
        table, origin = value.table(self.depth), self.origin
        if not self.columns:
            return [((), row) for row in table]
        a, b, needed = self.columns[0], self.columns[-1], max(self.columns)
        table = [r for r in table if len(r) > needed and type(r[a]) is int and type(r[b]) is int]
        if not self.on_board:
            return [((row[a] - origin,), row) for row in table]
        if a == b:
            return [(divmod(row[a], width), row) for row in table if 0 <= row[a] < height * width]
        rows, cols = range(origin, height + origin), range(origin, width + origin)
        return [((r[a] - origin, r[b] - origin), r) for r in table if r[a] in rows and r[b] in cols]


class Lens(NamedTuple):
    locator: Locator
    column: int | None = None
    """Where the value is. With none, to have a row is to be there."""
    shift: int = 0
    """What the program adds to a value."""
    code: tuple[bool, Any] | None = None
    """For marked cells: whether they are those with this value, or those without."""
    lenient: bool = False
    """What is gone from the game may linger in the variable."""

    def read(self, value: Value, truth: Truth) -> Facts:
        return self.facts(self.locator.rows(value, truth.height, truth.width), truth)

    def facts(self, rows: Sequence[tuple[Key, Row]], truth: Truth) -> Facts:
        if self.column is None:
            return {key: PRESENT for key, _ in rows}
        if self.code:
            having, code = self.code
            return {key: PRESENT for key, row in rows if (self.stored(row) == code) == having}
        column, shift, values = self.column, self.shift, truth.followable.values
        return facts_of(
            (key, row[column] - shift)
            for key, row in rows
            if len(row) > column and type(row[column]) is int and row[column] - shift in values
        )

    def stored(self, row: Row) -> Any:
        return row[self.column] if self.column is not None and len(row) > self.column else None

    def agrees(self, facts: Facts, right: Facts) -> bool:
        if not self.lenient:
            return facts == right
        return not any(self.differs(facts, right, key) for key in right)

    def differs(self, facts: Facts, right: Facts, key: Key) -> bool:
        got, expected = facts.get(key, ()), right.get(key, ())
        if got == expected or not self.lenient:
            return got != expected
        return not {*expected} <= {*got} if self.locator.on_board else bool(expected)


def lenses_on(value: Value, truths: Sequence[Truth]) -> Iterator[tuple[Followable[Any], Lens]]:
    """The lenses through which a value shows some tick of a game."""
    located: dict[Locator, tuple[list[tuple[Key, Row]], set[Key]]] = {}
    for truth in truths:
        for locator in _locators(value, truth.followable.kind):
            if locator not in located:
                rows = locator.rows(value, truth.height, truth.width)
                located[locator] = rows, {key for key, _ in rows}
            rows, keys = located[locator]
            if covered := [right for right in truth.telling if right.keys() <= keys]:
                for lens in _lenses(locator, rows, truth.followable):
                    facts = lens.facts(rows, truth)
                    for fitting in _variants(lens, truth.followable):
                        if any(fitting.agrees(facts, right) for right in covered):
                            yield truth.followable, fitting


def _locators(value: Value, kind: Kind) -> Iterator[Locator]:
    for depth in _DEPTHS[kind]:
        width = max(map(len, value.table(depth)), default=0)
        if kind is Kind.NUMBER:
            yield Locator(depth, (), 0, False)
        elif kind is Kind.FIELD:
            for column, origin in product(range(width), (0, -1)):
                yield Locator(depth, (column,), origin, False)
        else:
            for a, origin in product(range(width - 1 if depth < 3 else min(width, 1)), (0, 1)):
                yield Locator(depth, (a, a + 1), origin, True)
                yield Locator(depth, (a + 1, a), origin, True)
            if depth in (1, 2) and kind is not Kind.PLACE:  # Cells numbered row by row.
                yield from (Locator(depth, (a,), 0, True) for a in range(min(width, 3 - depth)))


def _lenses(
    locator: Locator, rows: Sequence[tuple[Key, Row]], followable: Followable[Any]
) -> Iterator[Lens]:
    kind = followable.kind
    columns = [n for n in range(max(len(row) for _, row in rows)) if n not in locator.columns]
    if kind in (Kind.CELLS, Kind.PLACE):
        yield Lens(locator)
    if kind is Kind.CELLS:
        for column in columns:
            if column > max(locator.columns):
                codes = {Lens(locator, column).stored(row) for _, row in rows}
                for code in product((True, False), codes):
                    yield Lens(locator, column, code=code)
    elif kind is not Kind.PLACE:
        for column, shift in product(columns, (0, -1) if followable.numbered else (0,)):
            yield Lens(locator, column, shift)


def _variants(lens: Lens, followable: Followable[Any]) -> Iterator[Lens]:
    if followable.kind is not Kind.FIELD:
        yield lens
    if followable.numbered:
        yield lens._replace(lenient=True)
