"""The state of an Adult Shark game."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import compress
from typing import NamedTuple

from pyrsistent import PMap, PVector, pmap, pvector

from tickfold.core.grid import Board, Grid
from tickfold.events.grid import Cell, Direction
from tickfold.events.shark import MoveIntended

NOBODY = 0

Wishes = tuple[Direction, ...]
"""Directions, most wanted first."""
Priorities = tuple[Wishes, ...]
"""A shark's wishes for each way that it can face."""


class Shark(NamedTuple):
    number: int
    cell: Cell
    facing: Direction


@dataclass(frozen=True, slots=True)
class Scents:
    """With a timetable, so that a tick costs what its events cost on any board."""

    owners: Grid[int]
    """`NOBODY` where there is no scent."""
    expiries: Grid[int]
    """The tick in which each cell's latest scent expires."""
    due: PMap[int, tuple[Cell, ...]]
    """For each tick to come, the cells that were given it as their expiry."""

    @staticmethod
    def none(board: Board) -> "Scents":
        return Scents(Grid.filled(board, NOBODY), Grid.filled(board, 0), pmap())

    def laid(self, owners: Mapping[Cell, int], expiry: int, *, ever_due: bool = True) -> "Scents":
        """Cells get these owners until `expiry`; or, with `NOBODY`, lose their scent."""
        cells, due = (*compress(owners, owners.values()),), self.due
        if ever_due:
            due = due.set(expiry, due[expiry] + cells if expiry in due else cells)
        return Scents(self.owners.update(owners), self.expiries.fill(cells, expiry), due)

    def after(self, time: int) -> "Scents":
        return Scents(self.owners, self.expiries, self.due.discard(time))


@dataclass(frozen=True)
class World:
    """A shark is kept as its last move, so that applying a move makes nothing new."""

    time: int
    max_ticks: int
    life: int
    """How long a scent lasts: the statement's k."""
    priorities: PVector[Priorities]
    """Entry n - 1 is shark n's, here and in `evicted`."""
    arrivals: PVector[MoveIntended]
    """The last move of each survivor, lowest number first."""
    evicted: PVector[bool]
    scents: Scents

    @cached_property
    def sharks(self) -> PVector[Shark]:
        return pvector(Shark(last.shark, last.cell, last.direction) for last in self.arrivals)

    @property
    def board(self) -> Board:
        return self.scents.owners.board

    @property
    def side(self) -> int:
        return self.board.height


def arrived(sharks: Iterable[Shark]) -> PVector[MoveIntended]:
    """As if each had just swum to its cell."""
    return pvector(MoveIntended(s.number, s.facing, s.cell, retreat=False) for s in sharks)


def new_world(
    side: int, life: int, sharks: Sequence[Shark], priorities: Iterable[Priorities]
) -> World:
    """Time 0, at which every shark scents its own cell."""
    scents = Scents.none(Board(side, side)).laid({s.cell: s.number for s in sharks}, life)
    nobody = pvector([False] * len(sharks))
    return World(0, 1000, life, pvector(priorities), arrived(sharks), nobody, scents)
