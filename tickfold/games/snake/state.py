"""What Snake shows, and what a program for it holds."""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache

from tickfold.core.frame import Frame, Mark, Piece
from tickfold.core.grid import Board
from tickfold.core.messages import N_, gettext
from tickfold.core.rules.snake import BODY, FREE, INPUT, OBSTACLE, World
from tickfold.events.snake import Stop
from tickfold.kit.state import Part, State, cells, marker, one_piece

_NAME, _LENGTH = "snake:1", N_("length")
_LEGEND = N_("@> is the head facing right; * body; # obstacle")


def _ends(world: World) -> Iterator[Mark]:
    yield Mark("start", world.start, BODY)
    if world.stop not in (None, Stop.TIME_UP):
        yield Mark("crash", world.body[-1], BODY, _NAME)


@lru_cache(maxsize=1)  # The map is the same at every tick, and may have a million cells.
def _obstacles(bare_map: str, board: Board) -> list[Mark]:
    symbols = zip(board, bare_map, strict=True)
    return [Mark("obstacle", cell, OBSTACLE) for cell, symbol in symbols if symbol == OBSTACLE]


_SNAKE: list[Part[World]] = [
    Part(marks=_ends, plotted=(_LENGTH, lambda world: len(world.body))),
    cells(N_("the snake"), lambda w: w.body, marker("body", BODY, _NAME), decisive=True),
    one_piece(N_("the head"), lambda w: Piece(_NAME, "snake", w.body[-1], "@", w.facing)),
]
_MAP = Part[World](
    marks=lambda world: _obstacles("".join(world.grid.values).replace(BODY, FREE), world.board)
)
STATE, _SNAKE_ALONE = State(INPUT, _LEGEND, *_SNAKE, _MAP), State(INPUT, _LEGEND, *_SNAKE)


def close_ups(before: World, after: World) -> tuple[Frame, Frame]:
    """Only the head's end changes. The neck is there for the old head to join on to."""

    def from_neck(world: World) -> Frame:
        frame = _SNAKE_ALONE.frame(replace(world, body=world.body[max(len(before.body) - 2, 0) :]))
        return replace(frame, measure=(gettext(_LENGTH), len(world.body)))

    return from_neck(before), from_neck(after)
