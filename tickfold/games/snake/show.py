"""Snake in pictures and words. Its statement counts rows, columns and time from 0."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from typing import assert_never

from tickfold.core.frame import Caption, Frame, Mark, Piece
from tickfold.core.grid import Board
from tickfold.core.rules.snake import BODY, FREE, OBSTACLE, World
from tickfold.core.text import place
from tickfold.events.grid import Cell
from tickfold.events.snake import Event, SnakeGrew, SnakeStopped, SnakeTurned, Stop

_NAME = "snake:1"
_LEGEND = "@> is the head facing right; * body; # obstacle"
_CAUSES = {
    Stop.EDGE: "the edge of the map is ahead",
    Stop.OBSTACLE: "an obstacle is ahead",
    Stop.BODY: "its own body is ahead",
    Stop.TIME_UP: "time is up",
}


def frame(world: World) -> Frame:
    obstacles = _obstacles("".join(world.grid.values).replace(BODY, FREE), world.board)
    return _frame(world, obstacles, world.body)


def close_ups(before: World, after: World) -> tuple[Frame, Frame]:
    """Only the head's end changes. The neck is there for the old head to join on to."""
    neck = max(len(before.body) - 2, 0)
    return _frame(before, (), before.body[neck:]), _frame(after, (), after.body[neck:])


def _frame(world: World, obstacles: Iterable[Mark], cells: Iterable[Cell]) -> Frame:
    body = map(_body_mark, cells)
    head = Piece(_NAME, "snake", world.body[-1], "@", world.facing)
    ends = [Mark("start", world.start, BODY)]
    if world.stop not in (None, Stop.TIME_UP):
        ends.append(Mark("crash", head.cell, BODY, _NAME))
    length = ("length", len(world.body))
    return Frame(world.height, world.width, (head,), (*obstacles, *body, *ends), length, _LEGEND)


@lru_cache(maxsize=2**12)
def _body_mark(cell: Cell) -> Mark:
    return Mark("body", cell, BODY, _NAME)


@lru_cache(maxsize=1)  # The map is the same at every tick, and may have a million cells.
def _obstacles(bare_map: str, board: Board) -> tuple[Mark, ...]:
    cells = zip(board, bare_map, strict=True)
    return tuple(Mark("obstacle", cell, OBSTACLE) for cell, symbol in cells if symbol == OBSTACLE)


def narrate(before: World, events: Sequence[Event], after: World) -> Iterator[Caption]:
    time = f"time {before.time}, which is tick {after.time}: the statement counts from 0"
    for event in events:
        match event:
            case SnakeTurned(turn, facing):
                text = f"The snake turns {turn}, and now faces {facing}."
                yield Caption(text, (_NAME,), why=f"The input lists this turn for {time}.")
            case SnakeGrew(cell):
                text = f"The snake grows {after.facing} to {place(cell, 0)}, which is free."
                yield Caption(text, (_NAME,))
            case SnakeStopped(cause, cell):
                text = f"The snake stops at {place(cell, 0)}: {_CAUSES[cause]}."
                yield Caption(text, (_NAME,), notable=True, why=f"This is {time}.")
            case _:
                assert_never(event)
