"""What happens in Baby Shark."""

from dataclasses import dataclass

from tickfold.events.grid import Cell


@dataclass(frozen=True, slots=True)
class SharkSwam:
    """It enters one cell of the route each second."""

    route: tuple[Cell, ...]


@dataclass(frozen=True, slots=True)
class FishEaten:
    size: int
    cell: Cell


@dataclass(frozen=True, slots=True)
class SharkGrew:
    size: int


Event = SharkSwam | FishEaten | SharkGrew
