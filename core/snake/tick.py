"""One step of Snake: turn, look ahead, and grow or stop."""

from tickfold.core.grid import ahead, on_board
from tickfold.core.snake.world import BODY, OBSTACLE, World
from tickfold.events.grid import Cell, Direction
from tickfold.events.snake import Event, SnakeGrew, SnakeStopped, SnakeTurned, Stop, Turn

_CLOCKWISE = (Direction.UP, Direction.RIGHT, Direction.DOWN, Direction.LEFT)


def tick(world: World) -> list[Event]:
    events: list[Event] = []
    head, facing = world.body[-1], world.facing
    if turn := world.turns.get(world.time):
        facing = turned(facing, turn)
        events.append(SnakeTurned(turn, facing))
    cell = ahead(head, facing)
    if cause := _obstruction(world, cell):
        return [*events, SnakeStopped(cause, head)]
    events.append(SnakeGrew(cell))
    if world.time + 1 == world.max_ticks:
        events.append(SnakeStopped(Stop.TIME_UP, cell))
    return events


def turned(facing: Direction, turn: Turn) -> Direction:
    return _CLOCKWISE[(_CLOCKWISE.index(facing) + (1 if turn is Turn.RIGHT else -1)) % 4]


def _obstruction(world: World, cell: Cell) -> Stop | None:
    if not on_board(cell, world.height, world.width):
        return Stop.EDGE
    return {OBSTACLE: Stop.OBSTACLE, BODY: Stop.BODY}.get(world.grid[world.index(cell)])
