"""Robot Vacuum (Baekjoon 14503): look round, then step forward, step back or halt."""

from collections.abc import Callable
from dataclasses import dataclass

from tickfold.core.grid import Board, Grid
from tickfold.core.steps import CLOCKWISE, ahead, turned
from tickfold.core.text import Reader, lines_of, place
from tickfold.events.grid import Cell, Direction
from tickfold.events.vacuum import CellCleaned, Event, RobotHalted, RobotReversed

LONGEST_SIDE = 500
DIRTY, WALL, CLEAN = 0, 1, 2


@dataclass(frozen=True, slots=True)
class World:
    time: int
    room: Grid[int]
    robot: Cell
    facing: Direction
    cleaned: int = 1
    halted: bool = False

    @property
    def board(self) -> Board:
        return self.room.board


def new_world(room: Grid[int], robot: Cell, facing: Direction) -> World:
    return World(0, room.set(robot, CLEAN), robot, facing)


def dirty(world: World, cell: Cell) -> bool:
    return world.room[cell] == DIRTY


def behind(world: World) -> Cell:
    return ahead(world.robot, turned(world.facing, 2))


def blocks(world: World, cell: Cell) -> bool:
    return world.room[cell] == WALL


@dataclass(frozen=True, slots=True)
class Rules:
    looks: tuple[int, ...] = (-1, -2, -3, -4)
    """In quarter turns: left, behind, right, and straight ahead last."""
    dirty: Callable[[World, Cell], bool] = dirty
    behind: Callable[[World], Cell] = behind
    blocks: Callable[[World, Cell], bool] = blocks

    def __call__(self, world: World) -> list[Event]:
        for quarters in self.looks:
            facing = turned(world.facing, quarters)
            if self.dirty(world, cell := ahead(world.robot, facing)):
                return [CellCleaned(cell, facing)]
        cell = self.behind(world)
        return [RobotHalted(cell) if self.blocks(world, cell) else RobotReversed(cell)]


RULES = Rules()


def parse(text: str) -> World:
    reader = Reader(text)
    height, width = reader.bounded(
        "the first line, N M",
        (3, LONGEST_SIDE, "the number of rows N"),
        (3, LONGEST_SIDE, "the number of columns M"),
    )
    row, col, code = reader.bounded(
        "the robot, as r c d",
        (1, height - 2, "the robot's row r"),
        (1, width - 2, "the robot's column c"),
        (0, len(CLOCKWISE) - 1, "the direction d"),
    )
    robot = Cell(row, col)
    rows = [_read_row(reader, index, Board(height, width), robot) for index in range(height)]
    reader.finish()
    return new_world(Grid.of(rows), robot, CLOCKWISE[code])


def _read_row(reader: Reader, row: int, board: Board, robot: Cell) -> list[int]:
    values = reader.numbers(board.width, f"row {row} of the room")
    for col, value in enumerate(values):
        if value not in (DIRTY, WALL):
            reader.fail(f"the cell {place(Cell(row, col), 0)} is {value}; expected 0 or 1")
        if value == DIRTY and not (0 < row < board.height - 1 and 0 < col < board.width - 1):
            reader.fail(f"the cell {place(Cell(row, col), 0)} is 0; expected 1 all round the edge")
    if row == robot.row and values[robot.col] == WALL:
        reader.fail(f"the robot's cell {place(robot, 0)} is a wall; expected 0")
    return values


def unparse(world: World) -> str:
    return lines_of(
        [world.board.height, world.board.width],
        [*world.robot, CLOCKWISE.index(world.facing)],
        *([WALL if value == WALL else DIRTY for value in row] for row in world.room.rows()),
    )
