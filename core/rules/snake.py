"""Snake (paiza's A-rank level-up menu): turn, look ahead, and grow or stop."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from pyrsistent import PMap, PVector, pmap, pvector

from tickfold.core.errors import count_of, excerpt
from tickfold.core.game import Option
from tickfold.core.grid import Board, Grid
from tickfold.core.steps import ahead, turned
from tickfold.core.text import Reader, lines_of
from tickfold.events.grid import Cell, Direction
from tickfold.events.snake import Event, SnakeGrew, SnakeStopped, SnakeTurned, Stop, Turn

CONTEST_TICKS, LONGEST_SIDE = 100, 1000
MAX_TICKS = Option("max_ticks", 1, 1_000_000, "stop after this many steps")
FREE, OBSTACLE, BODY = ".", "#", "*"
QUARTERS = {Turn.LEFT: -1, Turn.RIGHT: 1}

_BLOCKERS = {OBSTACLE: Stop.OBSTACLE, BODY: Stop.BODY}
_TURNS = {"L": Turn.LEFT, "R": Turn.RIGHT}
_LETTERS = {turn: letter for letter, turn in _TURNS.items()}


@dataclass(frozen=True, slots=True)
class World:
    """Tick n takes the step of the statement's time n - 1."""

    time: int
    max_ticks: int
    turns: PMap[int, Turn]
    grid: Grid[str]
    start: Cell
    body: PVector[Cell]
    """From the start cell to the head."""
    facing: Direction
    stop: Stop | None

    @property
    def board(self) -> Board:
        return self.grid.board

    @property
    def height(self) -> int:
        return self.board.height

    @property
    def width(self) -> int:
        return self.board.width


def new_world(
    rows: Sequence[str], start: Cell, turns: Mapping[int, Turn], max_ticks: int = CONTEST_TICKS
) -> World:
    grid = Grid.of(rows).set(start, BODY)
    return World(0, max_ticks, pmap(turns), grid, start, pvector([start]), Direction.UP, None)


def steer(world: World) -> SnakeTurned | None:
    turn = world.turns.get(world.time)
    return SnakeTurned(turn, turned(world.facing, QUARTERS[turn])) if turn else None


def aim(world: World, facing: Direction) -> Cell:
    return ahead(world.body[-1], facing)


def obstruction(world: World, cell: Cell) -> Stop | None:
    return _BLOCKERS.get(world.grid[cell]) if cell in world.board else Stop.EDGE


def halt(world: World, cause: Stop, cell: Cell) -> list[Event]:
    """A snake that cannot enter the cell ahead stops for good."""
    return [SnakeStopped(cause, world.body[-1])]


@dataclass(frozen=True, slots=True)
class Rules:
    steer: Callable[[World], SnakeTurned | None] = steer
    aim: Callable[[World, Direction], Cell] = aim
    obstruction: Callable[[World, Cell], Stop | None] = obstruction
    halt: Callable[[World, Stop, Cell], list[Event]] = halt

    def __call__(self, world: World) -> list[Event]:
        turn = self.steer(world)
        events: list[Event] = [turn] if turn else []
        cell = self.aim(world, turn.facing if turn else world.facing)
        if cause := self.obstruction(world, cell):
            return events + self.halt(world, cause, cell)
        events.append(SnakeGrew(cell))
        if world.time + 1 == world.max_ticks:
            events.append(SnakeStopped(Stop.TIME_UP, cell))
        return events


RULES = Rules()


def result(world: World) -> str:
    return "\n".join(map("".join, world.grid.rows()))


def bare_map(world: World) -> list[str]:
    """The rows of the map, without the snake."""
    return result(world).replace(BODY, FREE).split("\n")


def snapshot(world: World) -> object:
    return {"time": world.time, "body": world.body, "facing": world.facing, "stop": world.stop}


def parse(text: str, *, max_ticks: int = CONTEST_TICKS) -> World:
    MAX_TICKS.check(max_ticks)
    reader = Reader(text)
    height, width, row, col, count = reader.numbers(5, "the first line, H W sy sx N")
    reader.within(height, 1, LONGEST_SIDE, "the height H")
    reader.within(width, 1, LONGEST_SIDE, "the width W")
    reader.within(row, 0, height - 1, "the start row sy")
    reader.within(col, 0, width - 1, "the start column sx")
    reader.within(count, 0, MAX_TICKS.high, "the number of turns N")
    start = Cell(row, col)
    rows = [_read_row(reader, index, width, start) for index in range(height)]
    turns = _read_turns(reader, count)
    reader.finish()
    return new_world(rows, start, turns, max_ticks)


def _read_row(reader: Reader, index: int, width: int, start: Cell) -> str:
    what = f"row {index} of the map"
    (row,) = reader.words(1, what)
    if strange := row.strip(FREE + OBSTACLE):
        reader.fail(f"{what} has {excerpt(strange[0])}; expected only '.' and '#'")
    if len(row) != width:
        reader.fail(f"{what} has {count_of(len(row), 'character')}; expected W = {width}")
    if index == start.row and row[start.col] != FREE:
        reader.fail(f"the start, column {start.col} of {what}, is an obstacle; expected '.'")
    return row


def _read_turns(reader: Reader, count: int) -> dict[int, Turn]:
    turns, latest = {}, -1
    for number in range(1, count + 1):
        what = f"turn {number} of {count}, as a time and L or R"
        word, letter = reader.words(2, what)
        time = reader.within(reader.number(word, what), 0, MAX_TICKS.high, "the turn's time")
        if time <= latest:
            reader.fail(f"time {time} follows time {latest}; expected the times to increase")
        if letter.upper() not in _TURNS:
            reader.fail(f"the turn is {excerpt(letter)}; expected L or R")
        turns[time], latest = _TURNS[letter.upper()], time
    return turns


def unparse(world: World) -> str:
    return lines_of(
        [world.height, world.width, *world.start, len(world.turns)],
        *([row] for row in bare_map(world)),
        *([time, _LETTERS[turn]] for time, turn in sorted(world.turns.items())),
    )
