"""Fishing King (Baekjoon 17143): walk, catch, swim, eat."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import NamedTuple

from tickfold.core.flock import Flock, cell_table
from tickfold.core.grid import Board
from tickfold.core.placed import read_placed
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
    sharks: Flock[Shark]
    catch: int = 0


def in_reach(world: World) -> list[Shark]:
    """The sharks of the angler's next column, from the top down."""
    below = world.sharks.those([cell.col == world.time for cell in world.sharks["cell"]])
    return sorted(below, key=lambda shark: (shark.cell.row, -shark.size))


def shuttle(spot: int, onward: bool, steps: int, length: int) -> tuple[int, bool]:
    """Steps to and fro along a line are steps round a loop of twice its length, less the ends."""
    if not steps:
        return spot, onward
    loop = 2 * (length - 1)
    spot = ((spot if onward else -spot) + steps) % loop
    return (spot, True) if 0 < spot < length else (-spot % loop, False)


def swim(board: Board, sharks: Flock[Shark], shuttle: Shuttle) -> Flock[Shark]:
    table, cells, facings = cell_table(board), [], []
    for _, cell, speed, facing in zip(*sharks.columns, strict=True):
        if facing is UP or facing is DOWN:
            row, down = shuttle(cell.row, facing is DOWN, speed, board.height)
            cells.append(table[row][cell.col])
            facings.append(DOWN if down else UP)
        else:
            col, right = shuttle(cell.col, facing is RIGHT, speed, board.width)
            cells.append(table[cell.row][col])
            facings.append(RIGHT if right else LEFT)
    return sharks.moved(sharks["size"], cell=cells, facing=facings)


@dataclass(frozen=True, slots=True)
class Rules:
    """Sharks meet once all have arrived, and all but the largest of a crowd are its prey."""

    catch: Callable[[list[Shark]], list[Shark]] = lambda column: column[:1]
    shuttle: Shuttle = shuttle
    meet: Callable[[World, Flock[Shark]], Iterable[list[Shark]]] = lambda _, now: now.crowds()
    prey: Callable[[list[Shark]], list[Shark]] = lambda crowd: sorted(crowd)[:-1]

    def __call__(self, world: World) -> list[Event]:
        caught = self.catch(in_reach(world))
        sharks = swim(world.board, world.sharks.without([s.size for s in caught]), self.shuttle)
        events: list[Event] = [SharkCaught(shark.size, shark.cell) for shark in caught]
        events.append(SharksSwam(sharks["size"], sharks["cell"], sharks["facing"]))
        for crowd in self.meet(world, sharks):
            events += (SharkEaten(s.size, max(crowd).size, s.cell) for s in self.prey(crowd))
        return events


RULES = Rules()


def parse(text: str) -> World:
    reader = Reader(text)
    height, width, count = reader.numbers(3, "the first line, R C M")
    reader.within(height, 2, LONGEST_SIDE, "the number of rows R")
    reader.within(width, 2, LONGEST_SIDE, "the number of columns C")
    reader.within(count, 0, len(board := Board(height, width)), "the number of sharks M")
    limits = (0, MOST, "the speed s"), (1, 4, "the direction d"), (1, MOST, "the size z")
    sharks = []
    for cell, (s, d, z) in read_placed(reader, board, count, "shark {}, as r c s d z", *limits):
        reader.once(f"the size {z}")
        sharks.append(Shark(z, cell, s, CODES[d - 1]))
    reader.finish()
    return World(0, width, board, Flock.of(Shark, sharks))


def unparse(world: World) -> str:
    return lines_of(
        [world.board.height, world.board.width, len(world.sharks)],
        *([r + 1, c + 1, s, CODES.index(d) + 1, z] for z, (r, c), s, d in world.sharks),
    )
