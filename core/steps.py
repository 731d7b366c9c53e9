"""Steps and turns, which need no board. Bots use these too: standard library only."""

from collections.abc import Callable
from functools import partial

from tickfold.events.grid import Cell, Direction, Heading, Way

WAYS, HEADINGS = tuple(Direction), tuple(Heading)
CLOCKWISE = (Direction.UP, Direction.RIGHT, Direction.DOWN, Direction.LEFT)

as_cell: Callable[[tuple[int, int]], Cell] = partial(tuple.__new__, Cell)
"""Twice as quick as calling `Cell`."""

OFFSETS: dict[Way, tuple[int, int]] = dict(
    zip(
        Heading, ((-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1)), strict=True
    )
)


def ahead(cell: Cell, direction: Way) -> Cell:
    """The next cell in a direction, which may be off the board."""
    down, right = OFFSETS[direction]
    return as_cell((cell[0] + down, cell[1] + right))


def distance(one: Cell, other: Cell) -> int:
    """In steps, if nothing is in the way."""
    return abs(one.row - other.row) + abs(one.col - other.col)


def turned(facing: Direction, quarters: int) -> Direction:
    """The facing after some quarter turns clockwise; or, if negative, anticlockwise."""
    return CLOCKWISE[(CLOCKWISE.index(facing) + quarters) % 4]


def veered(facing: Heading, eighths: int) -> Heading:
    """The facing after some turns of 45 degrees clockwise; or, if negative, anticlockwise."""
    return HEADINGS[(HEADINGS.index(facing) + eighths) % 8]
