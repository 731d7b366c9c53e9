"""Teen Shark (Baekjoon 19236): the fish move, and the shark takes the jump that pays best.

To look ahead the rules play on branches of the world, so they are handed the reducer.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from pyrsistent import PMap, pmap

from tickfold.core.grid import Board, Grid
from tickfold.core.steps import ahead, veered
from tickfold.core.text import Reader, lines_of
from tickfold.events.grid import Cell, Heading
from tickfold.events.teen_shark import Ahead, Event, FishEaten, FishMoved, SharkWentHome

BOARD, CORNER = Board(4, 4), Cell(0, 0)
EMPTY, SHARK = 0, -1
CODES = tuple(veered(Heading.UP, -eighths) for eighths in range(8))


class Swimmer(NamedTuple):
    cell: Cell
    facing: Heading


@dataclass(frozen=True, slots=True)
class World:
    time: int
    grid: Grid[int]
    """A fish's number, `EMPTY` or `SHARK`."""
    fish: PMap[int, Swimmer]
    shark: Swimmer
    score: int
    home: bool = False

    @property
    def board(self) -> Board:
        return self.grid.board


def new_world(fish: Mapping[int, Swimmer]) -> World:
    """The shark begins by eating the top left fish."""
    grid = Grid.filled(BOARD, EMPTY).update({cell: n for n, (cell, _) in fish.items()})
    first = grid[CORNER]
    return World(0, grid.set(CORNER, SHARK), pmap(fish).remove(first), fish[first], first)


def school(start: World) -> dict[int, Swimmer]:
    """All sixteen fish of a world at time 0."""
    return {start.score: start.shark, **dict(start.fish)}


def blocked(world: World, cell: Cell) -> bool:
    return cell not in BOARD or world.grid[cell] == SHARK


def in_line(world: World) -> Iterator[Cell]:
    cell, facing = world.shark
    while (cell := ahead(cell, facing)) in BOARD:
        yield cell


@lru_cache(maxsize=2**10)  # Each tick asks again about worlds that the first one searched.
def best_score(rules: "Rules", world: World) -> int:
    return world.score if world.home else max(rules.prospects(rules.fish_phase(world)[1]).values())


@dataclass(frozen=True, slots=True)
class Rules:
    apply: Callable[[World, Sequence[Event]], World]
    order: Callable[[World], Iterable[int]] = lambda world: sorted(world.fish)
    turns: Sequence[int] = range(0, -8, -1)
    """In eighths: not at all, and then further and further anticlockwise."""
    blocked: Callable[[World, Cell], bool] = blocked
    in_line: Callable[[World], Iterable[Cell]] = in_line
    worth: Callable[["Rules", World], int] = best_score

    def move(self, world: World, number: int) -> list[Event]:
        start, facing = world.fish[number]
        for eighths in self.turns:
            way = veered(facing, eighths)
            if not self.blocked(world, cell := ahead(start, way)):
                return [FishMoved(number, cell, way, world.grid[cell])]
        return []

    def fish_phase(self, world: World) -> tuple[list[Event], World]:
        moves: list[Event] = []
        for number in self.order(world):
            moves += (move := self.move(world, number))
            world = self.apply(world, move)
        return moves, world

    def options(self, world: World) -> list[Event]:
        """What the shark may do once the fish have moved, the shortest jump first."""
        cells = list(self.in_line(world))
        meals: list[Event] = [FishEaten(world.grid[c], c) for c in cells if world.grid[c] > EMPTY]
        return meals or [SharkWentHome(Ahead.NO_FISH if cells else Ahead.EDGE)]

    def prospects(self, world: World) -> dict[Event, int]:
        """What each option is worth."""
        return {o: self.worth(self, self.apply(world, [o])) for o in self.options(world)}

    def __call__(self, world: World) -> list[Event]:
        moves, world = self.fish_phase(world)
        prospects = self.prospects(world)
        return [*moves, max(prospects, key=prospects.__getitem__)]


def parse(text: str) -> World:
    reader, fish = Reader(text), {}
    limits = (1, len(BOARD), "a fish's number"), (1, len(CODES), "a direction")
    for row in range(BOARD.height):
        values = reader.bounded(f"row {row + 1}, as four pairs a b", *limits * BOARD.width)
        for col, (number, code) in enumerate(zip(values[::2], values[1::2], strict=True)):
            reader.once(f"fish {number}")
            fish[number] = Swimmer(Cell(row, col), CODES[code - 1])
    reader.finish()
    return new_world(fish)


def unparse(world: World) -> str:
    pairs = {cell: f"{n} {CODES.index(way) + 1}" for n, (cell, way) in school(world).items()}
    return lines_of(*Grid.filled(BOARD, "").update(pairs).rows())
