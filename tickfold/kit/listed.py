"""Numbered pieces as a learner prints a dict of them: `{1: (0, 2), 2: [3, 1, 4]}`."""

import re
from collections.abc import Callable, Iterator, Mapping
from itertools import product
from typing import Any

from tickfold.core.text import split_lines
from tickfold.events.grid import Cell
from tickfold.kit.subject import Picture, Printable, Reading

_ENTRY = re.compile(r"\b(\d{1,9}): ?([(\[][-\d, ()\[\]]*[)\]])")
_NUMBER = re.compile(r"-?\d{1,9}")
_FIELDS = ((0, 1), (1, 0), (1, 2), (2, 1))
"""Where the row and column may stand, as a facing may come before or after them."""


def places_of(what: str, view: Callable[[Any], Mapping[int, Cell]]) -> Printable[Any]:
    """`view` gives each piece's cell, by its number from 1."""

    def right(world: Any) -> Picture:
        return {cell: str(number) for number, cell in view(world).items()}

    def readings(stderr: str, start: Any) -> Iterator[Reading[Any]]:
        found = (_ENTRY.findall(line) for line in split_lines(stderr) if "{" in line)
        dicts = [
            {int(key): [*map(int, _NUMBER.findall(value))] for key, value in entries}
            for entries in found
            if entries
        ]
        for (row, col), origin, lift in product(_FIELDS, (0, 1), (0, 1)):
            pictures = [_picture(places, row, col, origin, lift, start) for places in dicts]
            for first_tick in 1, 0:
                form = what, row, col, origin, lift, first_tick
                yield Reading(form, what, first_tick, pictures, right)

    return Printable(f"a dict of the {what}", readings)


def _picture(
    places: Mapping[int, list[int]], row: int, col: int, origin: int, lift: int, start: Any
) -> Picture:
    """A piece that is gone may be kept off the board."""
    picture: dict[Cell, str] = {}
    for number, values in sorted(places.items()):
        if len(values) > max(row, col):
            cell = Cell(values[row] - origin, values[col] - origin)
            if cell in start.board:
                picture.setdefault(cell, str(number + lift))
    return picture
