"""The state of a Snake game."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from pyrsistent import PMap, PVector, pmap, pvector

from tickfold.events.grid import Cell, Direction
from tickfold.events.snake import Stop, Turn

CONTEST_TICKS = 100
FREE, OBSTACLE, BODY = ".", "#", "*"


@dataclass(frozen=True, slots=True)
class World:
    """Tick n takes the step of the statement's time n - 1."""

    time: int
    max_ticks: int
    height: int
    width: int
    turns: PMap[int, Turn]
    grid: PVector[str]
    """Each cell's character, in row-major order."""
    body: PVector[Cell]
    """From the start cell to the head."""
    facing: Direction
    stop: Stop | None

    def index(self, cell: Cell) -> int:
        return cell.row * self.width + cell.col


def new_world(
    rows: Sequence[str], start: Cell, turns: Mapping[int, Turn], max_ticks: int = CONTEST_TICKS
) -> World:
    height, width = len(rows), len(rows[0])
    grid = pvector("".join(rows)).set(start.row * width + start.col, BODY)
    return World(
        0, max_ticks, height, width, pmap(turns), grid, pvector([start]), Direction.UP, None
    )


def ending(world: World) -> str | None:
    return world.stop


def result(world: World) -> str:
    grid, width = "".join(world.grid), world.width
    return "\n".join(grid[start : start + width] for start in range(0, len(grid), width))


def snapshot(world: World) -> object:
    return {"time": world.time, "body": world.body, "facing": world.facing, "stop": world.stop}
