"""What happens in Population Migration."""

from dataclasses import dataclass

from tickfold.events.grid import Cell


@dataclass(frozen=True, slots=True)
class UnionLevelled:
    """Countries joined by open borders had `total` people. Each now has `population`."""

    cells: tuple[Cell, ...]
    total: int
    population: int


@dataclass(frozen=True, slots=True)
class BordersStayedShut:
    """The quiet day, which ends the game and is not counted."""


Event = UnionLevelled | BordersStayedShut
