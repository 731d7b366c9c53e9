"""What happens in Fishing King. A shark's size never changes, and serves as its name."""

from dataclasses import dataclass

from tickfold.events.grid import Cell, Direction


@dataclass(frozen=True, slots=True)
class SharkCaught:
    shark: int
    cell: Cell


@dataclass(frozen=True, slots=True)
class SharksSwam:
    """All swim at once. Each ends on the cell, and with the facing, in its place in the lists."""

    sharks: tuple[int, ...]
    cells: tuple[Cell, ...]
    facings: tuple[Direction, ...]


@dataclass(frozen=True, slots=True)
class SharkEaten:
    shark: int
    by: int
    cell: Cell


Event = SharkCaught | SharksSwam | SharkEaten
