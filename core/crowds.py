"""Who meets whom."""

from collections.abc import Iterable
from typing import TypeVar

from tickfold.events.grid import Cell

T = TypeVar("T")


def crowds_of(arrivals: Iterable[tuple[Cell, T]]) -> dict[Cell, list[T]]:
    """The cells on which two or more arrive, each with those in their order."""
    first: dict[Cell, T] = {}
    crowds: dict[Cell, list[T]] = {}
    for cell, arrival in arrivals:
        if cell not in first:
            first[cell] = arrival
        elif cell in crowds:
            crowds[cell].append(arrival)
        else:
            crowds[cell] = [first[cell], arrival]
    return crowds
