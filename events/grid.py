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
