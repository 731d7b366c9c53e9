"""Ways to make any game's input smaller: crop the board, drop pieces, lower a number."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import product
from typing import Any

from pyrsistent import PMap

from tickfold.core.grid import Board, Grid
from tickfold.events.grid import Cell
from tickfold.kit.remap import Lost, like, remapped

Shrinker = Callable[[Any], Iterable[Any]]


def cropping(*, rows: bool = True, cols: bool = True) -> Shrinker:
    """Cuts as many rows, columns or both off the edges of a start's `board`, with all on them."""

    def shrinker(start: Any) -> Iterator[Any]:
        height, width = start.board.height, start.board.width
        for cut in halvings(min(height if rows else width, width if cols else height) - 1):
            for kept in product(_ends(height, cut * rows), _ends(width, cut * cols)):
                with suppress(Lost):
                    yield _cropped(start, *kept)

    return shrinker


def dropping(field: str) -> Shrinker:
    """Leaves out members of a start's tuple, vector, flock or map."""

    def shrinker(start: Any) -> Iterator[Any]:
        whole = getattr(start, field)
        members = sorted(whole.items()) if isinstance(whole, PMap) else list(whole)
        for gap in gaps(len(members)):
            rest = like(whole, [*members[: gap.start], *members[gap.stop :]])
            yield replace(start, **{field: rest})

    return shrinker


def lowering(field: str, *, of: str | None = None) -> Shrinker:
    """Lowers a number of a start; or that of each piece in its tuple or flock `of`."""

    def lowered(holder: Any) -> Iterator[Any]:
        number, rebuild = getattr(holder, field), getattr(type(holder), "_replace", replace)
        return (rebuild(holder, **{field: number - cut}) for cut in halvings(number))

    def shrinker(start: Any) -> Iterator[Any]:
        if of is None:
            yield from lowered(start)
            return
        pieces = list(whole := getattr(start, of))
        for index, piece in enumerate(pieces):
            for lower in lowered(piece):
                changed = like(whole, [*pieces[:index], lower, *pieces[index + 1 :]])
                yield replace(start, **{of: changed})

    return shrinker


def clearing(field: str, empty: object, *, keep: Iterable[object] = ()) -> Shrinker:
    """Empties cells of a start's grid, but for those with a value to `keep`."""
    spared = {empty, *keep}

    def shrinker(start: Any) -> Iterator[Any]:
        grid = getattr(start, field)
        cells = grid.where(lambda value: value not in spared)
        for gap in gaps(len(cells)):
            yield replace(start, **{field: grid.fill(cells[gap.start : gap.stop], empty)})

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


def _ends(length: int, cut: int) -> list[range]:
    return [range(length - cut), range(cut, length)] if cut else [range(length)]


def _cropped(start: Any, rows: range, cols: range) -> Any:
    def shifted(cell: Cell) -> Cell:
        if cell.row not in rows or cell.col not in cols:
            raise Lost
        return Cell(cell.row - rows.start, cell.col - cols.start)

    board = Board(len(rows), len(cols))
    return remapped(
        start, {Cell: shifted, Board: lambda _: board, Grid: lambda g: g.crop(rows, cols)}
    )
