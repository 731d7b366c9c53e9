"""What happens in Adult Shark. Sharks are numbered from 1."""

from dataclasses import dataclass
from typing import final

from tickfold.events.grid import Cell, Direction


@final
@dataclass(frozen=True, slots=True)
class MoveIntended:
    """A shark heads for `cell`: unscented water, or on a retreat its own scent."""

    shark: int
    direction: Direction
    cell: Cell
    retreat: bool


@final
@dataclass(frozen=True, slots=True)
class SharkEvicted:
    """It met the lower number `by` on `cell`, and leaves the board."""

    shark: int
    by: int
    cell: Cell


@final
@dataclass(frozen=True, slots=True)
class ScentExpired:
    """Its life has run out."""

    shark: int
    cell: Cell


@final
@dataclass(frozen=True, slots=True)
class ScentLaid:
    """It has its full life, whatever lay on the cell before."""

    shark: int
    cell: Cell


Event = MoveIntended | SharkEvicted | ScentExpired | ScentLaid
