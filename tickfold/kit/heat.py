"""A grid of amounts as a heat map. `heat_look` draws it."""

from tickfold.core.frame import Mark
from tickfold.core.grid import Grid

HOTTEST = 12


def heat_map(kind: str, grid: Grid[int]) -> list[Mark]:
    """A mark for each cell. Only the least amount has level 0, and the greatest is the hottest."""
    least, most = min(grid.values), max(grid.values)
    span = most - least or 1
    return [
        Mark(kind, cell, str(amount), level=HOTTEST - HOTTEST * (least + span - amount) // span)
        for cell, amount in grid.items()
    ]
