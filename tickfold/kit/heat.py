"""A grid of amounts as a heat map. `heat_look` draws it."""

from math import ceil, sqrt

from tickfold.core.frame import Mark
from tickfold.core.grid import Grid

HOTTEST = 12


def heat_map(kind: str, grid: Grid[int], most: int) -> list[Mark]:
    """A mark for each cell. An amount has one colour all game, and low ones are told apart best."""
    return [
        Mark(kind, cell, str(amount), level=ceil(HOTTEST * sqrt(min(max(amount, 0) / most, 1))))
        for cell, amount in grid.items()
    ]
