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
    shark: int
    by: int
    cell: Cell


@final
@dataclass(frozen=True, slots=True)
class ScentExpired:
    shark: int
    cell: Cell


@final
@dataclass(frozen=True, slots=True)
class ScentLaid:
    shark: int
    cell: Cell


Event = MoveIntended | SharkEvicted | ScentExpired | ScentLaid
