"""Thousands of pieces that all move at every tick."""

from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import compress, count, repeat
from typing import Any, Generic, NamedTuple, TypeVar

from pyrsistent import PVector, pvector

from tickfold.core.grid import Board
from tickfold.core.steps import OFFSETS, WAYS
from tickfold.events.grid import Cell, Direction, Way

P = TypeVar("P", bound=NamedTuple)
UP, DOWN, LEFT, RIGHT = WAYS
LaneMove = Callable[[int, bool, int, int], tuple[int, bool]]
"""Given a spot in a lane, whether a piece faces onward, its speed and the lane's length, it gives
the new spot, and whether the piece then faces onward."""


@dataclass(frozen=True, slots=True)
class PieceTable(Generic[P]):
    """Pieces of one `kind`, kept as a column for each field, so that a move makes none anew.

    A piece's first two fields are its name and its cell, and its last two its speed and its facing.
    A change that does not fit the table raises ValueError.
    """

    kind: type[P]
    columns: PVector[tuple[Any, ...]]
    """A move replaces whole columns with those of its event, and shares the others."""

    @staticmethod
    def of(kind: type[P], pieces: Iterable[P]) -> "PieceTable[P]":
        columns = list(zip(*pieces, strict=True)) or [()] * len(kind._fields)
        return PieceTable(kind, pvector(columns))

    def __iter__(self) -> Iterator[P]:
        return map(tuple.__new__, repeat(self.kind), zip(*self.columns, strict=True))

    def __len__(self) -> int:
        return len(self.columns[0])

    @property
    def names(self) -> tuple[int, ...]:
        return self.columns[0]

    @property
    def cells(self) -> tuple[Cell, ...]:
        return self.columns[1]

    def by_name(self) -> dict[int, P]:
        return dict(zip(self.names, self, strict=True))

    def in_column(self, col: int) -> list[P]:
        places = compress(count(), [cell.col == col for cell in self.cells])
        return [self.kind._make(column[place] for column in self.columns) for place in places]

    def wrapped(self, board: Board) -> list[Cell]:
        """Where its speed takes each, straight ahead, if opposite edges are joined."""
        rows, height, width = board.rows(), board.height, board.width
        return [
            rows[(cell.row + down * speed) % height][(cell.col + right * speed) % width]
            for cell, speed, facing in self._motions()
            for down, right in [OFFSETS[facing]]
        ]

    def along_lanes(self, board: Board, move: LaneMove) -> tuple[list[Cell], list[Direction]]:
        """Each one's cell and facing after a move along the row or column that it faces."""
        rows, cells, facings = board.rows(), [], []
        for cell, speed, facing in self._motions():
            if facing is UP or facing is DOWN:
                row, down = move(cell.row, facing is DOWN, speed, board.height)
                cells.append(rows[row][cell.col])
                facings.append(DOWN if down else UP)
            else:
                col, right = move(cell.col, facing is RIGHT, speed, board.width)
                cells.append(rows[cell.row][col])
                facings.append(RIGHT if right else LEFT)
        return cells, facings

    def _motions(self) -> Iterator[tuple[Cell, int, Way]]:
        return zip(self.cells, self.columns[-2], self.columns[-1], strict=True)

    def moved(
        self, names: Sequence[int], cells: Sequence[Cell], facings: Sequence[Way] | None = None
    ) -> "PieceTable[P]":
        """Everyone is named, in order. Without `facings`, all face as they did."""
        columns = self.columns.set(1, tuple(cells))
        if facings is not None:
            columns = columns.set(-1, tuple(facings))
        if tuple(names) != self.names or {len(column) for column in columns} != {len(self)}:
            raise ValueError("expected a value for each piece")
        return PieceTable(self.kind, columns)

    def without(self, names: Collection[int]) -> "PieceTable[P]":
        if not names:
            return self
        if len(names) == 1:  # Far quicker than a sieve.
            place = self.names.index(*names)
            return PieceTable(self.kind, pvector(c[:place] + c[place + 1 :] for c in self.columns))
        gone = set(names)
        stays = [name not in gone for name in self.names]
        if stays.count(False) != len(names):
            raise ValueError("expected pieces of the table, each once")
        return PieceTable(self.kind, pvector(tuple(compress(c, stays)) for c in self.columns))

    def plus(self, pieces: Collection[P]) -> "PieceTable[P]":
        if not pieces:
            return self
        more = zip(self.columns, zip(*pieces, strict=True), strict=True)
        table = PieceTable(self.kind, pvector(column + values for column, values in more))
        if len(set(table.names)) < len(table):
            raise ValueError("expected new names")
        return table
