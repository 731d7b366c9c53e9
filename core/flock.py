"""Thousands of pieces that all move at every tick."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import compress, count, islice, repeat
from typing import Any, Generic, NamedTuple, TypeVar

from tickfold.core.crowds import crowds_of
from tickfold.core.grid import Board
from tickfold.events.grid import Cell

P = TypeVar("P", bound=NamedTuple)


@dataclass(frozen=True, slots=True)
class Flock(Generic[P]):
    """Pieces of one `kind`, kept as a column for each field, so that a move makes none anew.

    A piece's first field is its name. A change that does not fit the flock raises ValueError.
    """

    kind: type[P]
    columns: tuple[tuple[Any, ...], ...]

    @staticmethod
    def of(kind: type[P], pieces: Iterable[P]) -> "Flock[P]":
        return Flock(kind, tuple(zip(*pieces, strict=True)) or ((),) * len(kind._fields))

    def __iter__(self) -> Iterator[P]:
        return map(tuple.__new__, repeat(self.kind), zip(*self.columns, strict=True))

    def __len__(self) -> int:
        return len(self.columns[0])

    def __getitem__(self, field: str) -> tuple[Any, ...]:
        return self.columns[self.kind._fields.index(field)]

    def by_name(self) -> dict[Any, P]:
        return dict(zip(self.columns[0], self, strict=True))

    def those(self, flags: Iterable[bool]) -> list[P]:
        """The few whose flag is set. There is one for each piece, in order."""
        places = compress(count(), flags)
        return [self.kind._make(column[place] for column in self.columns) for place in places]

    def crowds(self) -> Iterable[list[P]]:
        """The pieces of each `cell` that has two or more."""
        return crowds_of(self["cell"], self).values()

    def moved(self, names: Sequence[object], **changes: Sequence[object]) -> "Flock[P]":
        """New columns for some fields. `names` says whose they are: everyone's, in order."""
        if tuple(names) != self.columns[0] or any(len(c) != len(self) for c in changes.values()):
            raise ValueError("expected a value for each piece")
        fields = zip(self.kind._fields, self.columns, strict=True)
        return Flock(self.kind, tuple(tuple(changes.get(field, old)) for field, old in fields))

    def without(self, names: Collection[object]) -> "Flock[P]":
        if not names:
            return self
        if len(names) == 1:  # Slices are far quicker than a sieve.
            place = self.columns[0].index(next(iter(names)))
            return Flock(self.kind, tuple(c[:place] + c[place + 1 :] for c in self.columns))
        gone = set(names)
        stays = [name not in gone for name in self.columns[0]]
        if stays.count(False) != len(names):
            raise ValueError("expected pieces of the flock, each once")
        return Flock(self.kind, tuple(tuple(compress(column, stays)) for column in self.columns))

    def plus(self, pieces: Collection[P]) -> "Flock[P]":
        if not pieces:
            return self
        columns = tuple(map(tuple.__add__, self.columns, zip(*pieces, strict=True)))
        if len(set(columns[0])) < len(columns[0]):
            raise ValueError("expected new names")
        return Flock(self.kind, columns)


@lru_cache(maxsize=4)
def cell_table(board: Board) -> Sequence[Sequence[Cell]]:
    """`table[row][col]` is several times as quick as making the cell."""
    cells = iter(board)
    return tuple(tuple(islice(cells, board.width)) for _ in range(board.height))
