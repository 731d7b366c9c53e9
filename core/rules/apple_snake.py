"""Snake with Apples (Baekjoon 3190): aim, crash or advance, turn."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from tickfold.core.errors import excerpt
from tickfold.core.grid import Board
from tickfold.core.placed import read_placed
from tickfold.core.steps import ahead, turned
from tickfold.core.text import Reader, lines_of
from tickfold.events.apple_snake import (
    AppleEaten,
    Crash,
    Event,
    SnakeCrashed,
    SnakeCrawled,
    SnakeTurned,
)
from tickfold.events.grid import Cell, Direction

LONGEST_SIDE, MOST, LATEST = 1000, 1000, 1_000_000
START = Cell(0, 0)
SIDES = {"L": Direction.LEFT, "D": Direction.RIGHT}


class Turn(NamedTuple):
    time: int
    side: Direction


@dataclass(frozen=True, slots=True)
class World:
    """`apples` and `turns` are those that are left. The `body` runs from tail to head."""

    time: int
    board: Board
    apples: tuple[Cell, ...]
    turns: tuple[Turn, ...]
    body: tuple[Cell, ...] = (START,)
    facing: Direction = Direction.RIGHT
    crash: Crash | None = None


def obstacle(world: World, target: Cell) -> Crash | None:
    """The tail has yet to move, so it is in the way too."""
    if target not in world.board:
        return Crash.WALL
    return Crash.BODY if target in world.body else None


def due(world: World) -> Direction | None:
    """The side of the turn that ends this tick, if there is one."""
    return world.turns[0].side if world.turns and world.turns[0].time == world.time + 1 else None


def turn(facing: Direction, side: Direction) -> Direction:
    return turned(facing, 1 if side is Direction.RIGHT else -1)


@dataclass(frozen=True, slots=True)
class Rules:
    obstacle: Callable[[World, Cell], Crash | None] = obstacle
    due: Callable[[World], Direction | None] = due
    turn: Callable[[Direction, Direction], Direction] = turn

    def __call__(self, world: World) -> list[Event]:
        target = ahead(world.body[-1], world.facing)
        if crash := self.obstacle(world, target):
            return [SnakeCrashed(crash, world.body[-1])]
        advance = AppleEaten(target) if target in world.apples else SnakeCrawled(target)
        if side := self.due(world):
            return [advance, SnakeTurned(side, self.turn(world.facing, side))]
        return [advance]


RULES = Rules()


def parse(text: str) -> World:
    reader = Reader(text)
    board = Board(side := _number(reader, 2, LONGEST_SIDE, "the side N"), side)
    apples, turns = list[Cell](), list[Turn]()
    how_many = _number(reader, 0, min(len(board) - 1, MOST), "the number of apples K")
    for cell, _ in read_placed(reader, board, how_many, "apple {}, as r c"):
        if cell == START:
            reader.fail("an apple is on (1, 1), where the snake starts; expected another cell")
        apples.append(cell)
    for number in range(1, _number(reader, 1, MOST, "the number of turns L") + 1):
        word, letter = reader.words(2, what := f"turn {number}, as X C")
        time = reader.within(reader.number(word, what), 1, LATEST, "the time X")
        if turns and time <= turns[-1].time:
            reader.fail(f"the time X is {time}; expected a time after {turns[-1].time}")
        if letter.upper() not in SIDES:
            reader.fail(f"the turn C is {excerpt(letter)}; expected L (left) or D (right)")
        turns.append(Turn(time, SIDES[letter.upper()]))
    reader.finish()
    return World(0, board, tuple(apples), tuple(turns))


def _number(reader: Reader, low: int, high: int, what: str) -> int:
    return reader.bounded(what, (low, high, what))[0]


def unparse(world: World) -> str:
    letters = {side: letter for letter, side in SIDES.items()}
    apples = [(row + 1, col + 1) for row, col in world.apples]
    turns = [(time, letters[side]) for time, side in world.turns]
    return lines_of([world.board.height], [len(apples)], *apples, [len(turns)], *turns)
