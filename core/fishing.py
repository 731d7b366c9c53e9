"""Fishing King (Baekjoon 17143): walk, catch, swim, eat."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from tickfold.core.crowds import crowds_of
from tickfold.core.frame import place
from tickfold.core.grid import Board
from tickfold.core.steps import as_cell
from tickfold.core.text import Reader, lines_of
from tickfold.events.fishing import Event, SharkCaught, SharkEaten, SharksSwam
from tickfold.events.grid import Cell, Direction

LONGEST_SIDE, MOST = 1000, 1_000_000
CODES = UP, DOWN, RIGHT, LEFT = Direction.UP, Direction.DOWN, Direction.RIGHT, Direction.LEFT

Shuttle = Callable[[int, bool, int, int], tuple[int, bool]]


class Shark(NamedTuple):
    size: int
    cell: Cell
    speed: int
    facing: Direction


@dataclass(frozen=True, slots=True)
class World:
    """In tick n the angler stands above column n."""

    time: int
    max_ticks: int
    board: Board
    sharks: tuple[Shark, ...]
    catch: int = 0


def catch(world: World) -> list[Shark]:
    """The top shark of the angler's next column."""
    below = [shark for shark in world.sharks if shark.cell.col == world.time]
    return sorted(below, key=lambda shark: (shark.cell.row, -shark.size))[:1]


def shuttle(spot: int, onward: bool, steps: int, length: int) -> tuple[int, bool]:
    """Steps to and fro along a line are steps round a loop of twice its length, less the ends."""
    if not steps:
        return spot, onward
    loop = 2 * (length - 1)
    spot = ((spot if onward else -spot) + steps) % loop
    return (spot, True) if 0 < spot < length else (-spot % loop, False)


def swim(board: Board, shark: Shark, shuttle: Shuttle) -> tuple[int, Cell, Direction]:
    size, (row, col), speed, facing = shark
    if facing is UP or facing is DOWN:
        row, down = shuttle(row, facing is DOWN, speed, board.height)
        return size, as_cell((row, col)), DOWN if down else UP
    col, right = shuttle(col, facing is RIGHT, speed, board.width)
    return size, as_cell((row, col)), RIGHT if right else LEFT


def eat(world: World, swam: SharksSwam) -> list[SharkEaten]:
    """Once all have arrived, the largest on a cell eats the others."""
    crowds = crowds_of(swam.cells, swam.sharks).items()
    return [SharkEaten(n, max(crowd), cell) for cell, crowd in crowds for n in sorted(crowd)[:-1]]


@dataclass(frozen=True, slots=True)
class Rules:
    catch: Callable[[World], list[Shark]] = catch
    shuttle: Shuttle = shuttle
    swim: Callable[[Board, Shark, Shuttle], tuple[int, Cell, Direction]] = swim
    eat: Callable[[World, SharksSwam], list[SharkEaten]] = eat

    def __call__(self, world: World) -> list[Event]:
        caught = {shark.size: SharkCaught(shark.size, shark.cell) for shark in self.catch(world)}
        ends = [
            self.swim(world.board, s, self.shuttle) for s in world.sharks if s.size not in caught
        ]
        swam = SharksSwam(*zip(*ends, strict=True)) if ends else SharksSwam((), (), ())
        return [*caught.values(), swam, *self.eat(world, swam)]


RULES = Rules()


def parse(text: str) -> World:
    reader = Reader(text)
    height, width, count = reader.numbers(3, "the first line, R C M")
    reader.within(height, 2, LONGEST_SIDE, "the number of rows R")
    reader.within(width, 2, LONGEST_SIDE, "the number of columns C")
    limits = (
        (1, height, "the row r"),
        (1, width, "the column c"),
        (0, MOST, "the speed s"),
        (1, len(CODES), "the direction d"),
        (1, MOST, "the size z"),
    )
    sharks = []
    for number in range(1, reader.within(count, 0, height * width, "the number of sharks M") + 1):
        row, col, speed, code, size = reader.bounded(f"shark {number}, as r c s d z", *limits)
        sharks.append(Shark(size, Cell(row - 1, col - 1), speed, CODES[code - 1]))
        reader.once(f"the cell {place(sharks[-1].cell)}")
        reader.once(f"the size {size}")
    reader.finish()
    return World(0, width, Board(height, width), tuple(sharks))


def unparse(world: World) -> str:
    return lines_of(
        [world.board.height, world.board.width, len(world.sharks)],
        *([r + 1, c + 1, s, CODES.index(d) + 1, z] for z, (r, c), s, d in world.sharks),
    )
