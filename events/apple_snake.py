"""What happens in Snake with Apples."""

from dataclasses import dataclass
from enum import StrEnum

from tickfold.events.grid import Cell, Direction


class Crash(StrEnum):
    WALL = "wall"
    BODY = "body"


@dataclass(frozen=True, slots=True)
class SnakeCrawled:
    """The head enters `cell`, and the tail follows."""

    cell: Cell


@dataclass(frozen=True, slots=True)
class AppleEaten:
    """The head enters `cell`, and the tail stays."""

    cell: Cell


@dataclass(frozen=True, slots=True)
class SnakeTurned:
    """The next turn of the timetable is to this `side`, left or right."""

    side: Direction
    facing: Direction


@dataclass(frozen=True, slots=True)
class SnakeCrashed:
    """The head stays on `cell`."""

    cause: Crash
    cell: Cell


Event = SnakeCrawled | AppleEaten | SnakeTurned | SnakeCrashed
