"""Places and directions on a board."""

from enum import StrEnum
from typing import NamedTuple


class Cell(NamedTuple):
    """A place on a board, counted from 0 at the top left."""

    row: int
    col: int


class Direction(StrEnum):
    """In the order in which both Adult Shark and Territory list them."""

    UP = "up"
    DOWN = "down"
    LEFT = "left"
    RIGHT = "right"


class Heading(StrEnum):
    """The eight ways, clockwise. Four of them are equal to a `Direction`."""

    UP = "up"
    UP_RIGHT = "up-right"
    RIGHT = "right"
    DOWN_RIGHT = "down-right"
    DOWN = "down"
    DOWN_LEFT = "down-left"
    LEFT = "left"
    UP_LEFT = "up-left"


Way = Direction | Heading
