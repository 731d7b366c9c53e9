"""Breadth-first search for shortest routes."""

from collections.abc import Callable, Iterable, Iterator

from tickfold.events.grid import Cell

Route = tuple[Cell, ...]
"""The cells entered, in order. The start is not among them."""


def shortest_routes(
    start: Cell, onward: Callable[[Cell], Iterable[Cell]], wanted: Callable[[Cell], bool]
) -> Iterator[list[Route]]:
    """A route to each wanted cell but the start: a list for each length, the shortest first.

    The order of `onward` decides between routes to one cell, and orders each list.
    """
    came_from, ring = {start: start}, [start]

    def route_to(cell: Cell) -> Route:
        backwards = []
        while cell != start:
            backwards.append(cell)
            cell = came_from[cell]
        return tuple(reversed(backwards))

    while ring:
        inner, ring = ring, []
        for cell in inner:
            for other in onward(cell):
                if other not in came_from:
                    came_from[other] = cell
                    ring.append(other)
        if routes := [route_to(cell) for cell in ring if wanted(cell)]:
            yield routes
