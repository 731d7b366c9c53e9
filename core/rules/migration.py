"""Population Migration (Baekjoon 16234): open, unite, level."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import chain
from operator import floordiv

from tickfold.core.grid import Board, Grid
from tickfold.core.text import Reader, lines_of, place
from tickfold.events.grid import Cell
from tickfold.events.migration import BordersStayedShut, Event, UnionLevelled

LONGEST_SIDE, MOST = 500, 1_000_000

Union = tuple[Cell, ...]
Opens = Callable[[int, int], bool]
Average = Callable[[int, int], int]


@dataclass(frozen=True, slots=True)
class World:
    """`unions` are those of the day just past. `days` leaves out the quiet one."""

    time: int
    low: int
    high: int
    people: Grid[int]
    unions: tuple[Union, ...] = ()
    days: int = 0
    settled: bool = False

    @property
    def board(self) -> Board:
        return self.people.board


def border(world: World) -> Opens:
    """Whether the border between two populations opens."""
    low, high = world.low, world.high
    return lambda here, there: low <= abs(here - there) <= high


def unite(world: World, opens: Opens) -> Sequence[Union]:
    """A border that stayed shut yesterday can open today only beside one of yesterday's unions."""
    return world.people.regions(opens, chain(*world.unions) if world.time else world.board)


def level(world: World, union: Union, average: Average) -> UnionLevelled:
    total = sum(world.people.at(union))
    return UnionLevelled(union, total, average(total, len(union)))


@dataclass(frozen=True, slots=True)
class Rules:
    border: Callable[[World], Opens] = border
    unite: Callable[[World, Opens], Sequence[Union]] = unite
    average: Average = floordiv

    def __call__(self, world: World) -> Sequence[Event]:
        unions = self.unite(world, self.border(world))
        return [level(world, union, self.average) for union in unions] or [BordersStayedShut()]


RULES = Rules()


def parse(text: str) -> World:
    reader = Reader(text)
    side, low, high = reader.numbers(3, "the first line, N L R")
    reader.within(side, 1, LONGEST_SIDE, "the side N")
    reader.within(low, 1, MOST, "the least difference L")
    reader.within(high, low, MOST, "the greatest difference R")
    rows = [
        [
            reader.within(people, 0, MOST, f"the population of {place(Cell(row, col))}")
            for col, people in enumerate(reader.numbers(side, f"row {row + 1} of the board"))
        ]
        for row in range(side)
    ]
    reader.finish()
    return World(0, low, high, Grid.of(rows))


def unparse(world: World) -> str:
    return lines_of([world.board.height, world.low, world.high], *world.people.rows())
