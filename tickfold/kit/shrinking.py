"""Ways to make a start smaller: crop the board, drop pieces, lower a number.

A plug-in names its world's fields. A built-in puzzle's shrinkers come from its form.
"""

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import product
from typing import Any, TypeVar

from pyrsistent import PMap, PVector, pmap, pvector

from tickfold.core.grid import Board, Grid
from tickfold.events.grid import Cell
from tickfold.kit.remap import Lost, remapped

T = TypeVar("T")
Shrinker = Callable[[Any], Iterable[Any]]


def cropping(*, rows: bool = True, cols: bool = True) -> Shrinker:
    """Cuts as many rows, columns or both off the edges of a start's `board`, with all on them."""

    def shrinker(start: Any) -> Iterator[Any]:
        for kept in crops(start.board, rows, cols):
            with suppress(Lost):
                yield cropped(start, *kept)

    return shrinker


def dropping(field: str) -> Shrinker:
    """Leaves out members of a start's tuple, vector or map."""

    def shrinker(start: Any) -> Iterator[Any]:
        whole = getattr(start, field)
        members = sorted(whole.items()) if isinstance(whole, PMap) else list(whole)
        for gap in gaps(len(members)):
            rest: Any = *members[: gap.start], *members[gap.stop :]
            if isinstance(whole, PMap | PVector):
                rest = pmap(dict(rest)) if isinstance(whole, PMap) else pvector(rest)
            yield replace(start, **{field: rest})

    return shrinker


def lowering(field: str) -> Shrinker:
    """Lowers a number of a start."""

    def shrinker(start: Any) -> Iterator[Any]:
        number, rebuild = getattr(start, field), getattr(type(start), "_replace", replace)
        return (rebuild(start, **{field: number - cut}) for cut in halvings(number))

    return shrinker


def halvings(amount: int) -> Iterator[int]:
    """The amount, half of it, and so on down to 1."""
    while amount > 0:
        yield amount
        amount //= 2


def gaps(length: int) -> Iterator[range]:
    """Stretches to cut out of a sequence, longest first."""
    for size in halvings(length):
        for end in range(length, 0, -size):
            yield range(max(end - size, 0), end)


def crops(board: Board, rows: bool, cols: bool, least: int = 1) -> Iterator[tuple[range, range]]:
    """The rows and columns to keep, fewest first. A side that is cut keeps at `least` so many."""
    height, width = board.height, board.width
    for cut in halvings(min(height if rows else width, width if cols else height) - least):
        yield from product(_ends(height, cut * rows), _ends(width, cut * cols))


def _ends(length: int, cut: int) -> list[range]:
    return [range(length - cut), range(cut, length)] if cut else [range(length)]


def cropped(value: T, rows: range, cols: range) -> T:
    """Raises `Lost` if a cell is cut off that is in no collection."""

    def shifted(cell: Cell) -> Cell:
        if cell.row not in rows or cell.col not in cols:
            raise Lost
        return Cell(cell.row - rows.start, cell.col - cols.start)

    board = Board(len(rows), len(cols))
    return remapped(
        value, {Cell: shifted, Board: lambda _: board, Grid: lambda g: g.crop(rows, cols)}
    )
