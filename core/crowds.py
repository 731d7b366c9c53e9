"""Who meets whom."""

from collections.abc import Iterable, Sequence
from typing import TypeVar

from tickfold.events.grid import Cell

T = TypeVar("T")


def crowds_of(cells: Sequence[Cell], arrivals: Iterable[T]) -> dict[Cell, list[T]]:
    """Each arrival is on the cell in its place. Gives the cells with two or more, and those."""
    if len(set(cells)) == len(cells):
        return {}
    first: dict[Cell, T] = {}
    crowds: dict[Cell, list[T]] = {}
    for cell, arrival in zip(cells, arrivals, strict=True):
        if cell not in first:
            first[cell] = arrival
        elif cell in crowds:
            crowds[cell].append(arrival)
        else:
            crowds[cell] = [first[cell], arrival]
    return crowds
