"""What happens in Snake."""

from dataclasses import dataclass
from enum import StrEnum

from tickfold.events.grid import Cell, Direction


class Turn(StrEnum):
    LEFT = "left"
    RIGHT = "right"


class Stop(StrEnum):
    EDGE = "edge"
    OBSTACLE = "obstacle"
    BODY = "body"
    TIME_UP = "time-up"


@dataclass(frozen=True, slots=True)
class SnakeTurned:
    """It turns before the step of the same tick."""

    turn: Turn
    facing: Direction


@dataclass(frozen=True, slots=True)
class SnakeGrew:
    """The head enters `cell`, and the rest stays."""

    cell: Cell


@dataclass(frozen=True, slots=True)
class SnakeStopped:
    """The run is over, with the head on `cell`."""

    cause: Stop
    cell: Cell


Event = SnakeTurned | SnakeGrew | SnakeStopped
