"""The ways to read a print as a thing of the game, and to tell one from the middle of a tick."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import chain, permutations, product
from typing import Any, NamedTuple

from tickfold.checker.search.games import GameCase
from tickfold.checker.watch.layouts import (
    KeyColumns,
    TrueHistory,
    VariableLayout,
    value_layouts,
    variants,
)
from tickfold.checker.watch.printed_pieces import NUMBERS_A_PIECE
from tickfold.checker.watch.recording import Variable
from tickfold.checker.watch.tables import Value
from tickfold.kit.followed import Facts, Followable, Kind

NUMBERS_A_LINE = range(2, 7)
_BOARD = [KeyColumns(depth, (0, 1), 0, True) for depth in (2, 3)]
PIECE_COLUMNS = range(1, NUMBERS_A_PIECE.stop)
"""Of a piece. Column 0 is its place in the list."""
_KEY_COLUMNS = {
    ("board", Kind.VALUES): _BOARD,
    ("board", Kind.CELLS): _BOARD,
    # A facing may come before or after a piece's row and column, and a time before a place.
    ("dict", Kind.VALUES): [
        KeyColumns(1, at, origin, True) for at in permutations((1, 2, 3), 2) for origin in (0, 1)
    ],
    ("numbers", Kind.PLACE): [
        KeyColumns(0, at, origin, True)
        for at in permutations(range(max(NUMBERS_A_LINE)), 2)
        for origin in (0, 1)
    ],
    ("pieces", Kind.VALUES): [
        KeyColumns(1, (a, b), origin, True)
        for (a, b), origin in product(permutations(PIECE_COLUMNS, 2), (0, 1))
        if abs(a - b) == 1
    ],
}


Prints = Mapping[Variable, Sequence[Value]]


@lru_cache(maxsize=32)  # Many ways to cut a text begin with the same print.
def print_layouts(
    form: str, value: Value, truth: TrueHistory
) -> list[tuple[VariableLayout, Facts]]:
    """Each way to read a print as a thing of the game, and what it then shows."""
    thing, found = truth.followable, []
    merged = thing.kind is Kind.VALUES and not thing.numbered and form != "pieces"
    merges = (None, sum, max) if merged else (None,)
    for key_columns in _KEY_COLUMNS.get((form, thing.kind), ()):
        rows = key_columns.rows(value, truth.height, truth.width)
        if form == "pieces" and len(rows) <= len(value.data) / 2:
            continue  # Those columns are no cell.
        for plain in value_layouts(key_columns, rows, thing) if rows else ():
            if form == "pieces" and plain.column not in PIECE_COLUMNS:
                continue
            facts = plain.facts(rows, truth)
            for variant, merge in product(variants(plain, truth), merges):
                found.append((variant._replace(merge=merge), facts))
    return found


def main_thing(followed: Iterable[Followable[Any]]) -> Followable[Any] | None:
    """The first with values on cells, such as the sharks. A list of pieces is a list of these."""
    return next((one for one in followed if one.kind is Kind.VALUES and not one.searched), None)


class _Departure(NamedTuple):
    tick: int = 0
    """The first that some prints do not show whole."""
    midway: bool = False
    """They show it as it is between two phases..."""
    answered: bool = False
    """...in their last print, of a game that then has its answer."""


class RightGame:
    """The main thing of one game, after each tick and between its phases."""

    def __init__(self, case: GameCase, thing: Followable[Any]) -> None:
        self.case, self.ticks, frame = case, case.ticks(), case.game.frame(case.start)
        views = [thing.view(tick.world) for tick in self.ticks]
        self.truth = TrueHistory(thing, frame.height, frame.width, views)
        self.is_of_pieces = bool(views[0]) and {piece.cell for piece in frame.pieces} == {*views[0]}
        self._halves: dict[int, list[tuple[Any, Facts]]] = {}

    def of_whole_ticks(self, prints: Prints) -> Prints:
        """None, if those that go furthest were printed between two phases of each tick.

        But a program may rightly skip the game's last phases, once it has the answer.
        """
        departures = {
            variable: max(self._departures(variable.printed, values), default=_Departure())
            for variable, values in prints.items()
        }
        furthest = max(departures.values(), default=_Departure())
        if furthest.midway and not furthest.answered:
            return {}
        return {
            v: values[:-1] if departures[v].answered else values for v, values in prints.items()
        }

    def _departures(self, form: str, values: Sequence[Value]) -> Iterator[_Departure]:
        for layout, facts in print_layouts(form, values[0], self.truth):
            for first in () if layout.lenient else (0, 1):
                later = (layout.read(value, self.truth) for value in values[1:])
                yield self._departure(layout, chain([facts], later), first)

    def _departure(self, layout: VariableLayout, shown: Iterator[Facts], tick: int) -> _Departure:
        right = self.truth.ticks
        while (facts := next(shown, None)) is not None and tick < len(right):
            if not layout.agrees(facts, right[tick]):
                break
            tick += 1
        else:
            return _Departure(tick)
        worlds = [world for world, half in self._halfway(tick) if layout.agrees(facts, half)]
        after = next(shown, None) if worlds else None
        # Pieces that should have gone, and are still there a tick later, show a fault.
        if not worlds or _count(after or {}) > max(map(_count, right[tick : tick + 2])):
            return _Departure(tick)
        last = after is None and tick == len(right) - 1
        return _Departure(tick, True, last and self.case.game.result(worlds[0]) == self.case.answer)

    def _halfway(self, tick: int) -> list[tuple[Any, Facts]]:
        """The worlds between a tick's phases, once something has changed."""
        phases, view = self.case.game.phases, self.truth.followable.view
        if tick and phases and tick not in self._halves:
            steps = [*phases(self.ticks[tick - 1].world, self.ticks[tick].events)][:-1]
            halves = ((world, view(world)) for _, _, world in steps)
            self._halves[tick] = [half for half in halves if half[1] != self.truth.ticks[tick - 1]]
        return self._halves.get(tick, [])


def _count(facts: Facts) -> int:
    return sum(map(len, facts.values()))
