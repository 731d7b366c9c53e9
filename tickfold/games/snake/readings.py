"""Finds the snake's head, or its whole map, in whatever a program printed."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import permutations, product
from math import dist

from tickfold.core.grid import all_cells
from tickfold.core.snake.world import BODY, World
from tickfold.core.text import split_lines
from tickfold.events.grid import Cell
from tickfold.kit.subject import Picture, Reading

_NUMBER = re.compile(r"(?<![\d-])-?\d{1,9}")
_MOST_NUMBERS = 6
_CRASH_REPORT = re.compile(r'Traceback|File "|Exception in thread|terminate called|panic|Error')


def readings(stderr: str, start: World) -> Iterator[Reading[World]]:
    trace = _CRASH_REPORT.split(stderr, maxsplit=1)[0]
    lines = split_lines(trace)
    maps = list(_maps(lines, start))
    for first_tick in 1, 0:
        yield Reading(("map", first_tick), "snake", first_tick, maps, _body)
    # Any two numbers of a line may be the head: beside it may stand the time and the facing.
    for length, records in _records(lines).items():
        for origin, (row, col) in product((0, 1), _likeliest_first(length)):
            cells = [Cell(record[row] - origin, record[col] - origin) for record in records]
            if dist(cells[0], start.body[0]) <= 1:  # Or else these numbers are something else.
                heads = [{cell: "@"} for cell in cells]
                for first_tick in 1, 0:
                    form = length, origin, row, col, first_tick
                    yield Reading(form, "head", first_tick, heads, _head)


def _records(lines: Sequence[str]) -> dict[int, list[list[int]]]:
    """The lines' numbers, by how many a line has. A line with only one is a heading."""
    records = defaultdict(list)
    for line in lines:
        numbers = [int(number) for number in _NUMBER.findall(line)]
        if 2 <= len(numbers) <= _MOST_NUMBERS and not re.search(r"[/\\]|\d\.\d", line):
            records[len(numbers)].append(numbers)
    return records


def _likeliest_first(length: int) -> list[tuple[int, ...]]:
    return sorted(permutations(range(length), 2), key=lambda at: (at[1] - at[0] != 1, -at[0]))


def _maps(lines: Sequence[str], start: World) -> Iterator[Picture]:
    bare = (re.sub(r"""[\s,'"\[\]|]""", "", line) for line in lines)
    cells = "".join(row for row in bare if len(row) == start.width and not row.strip(".#*"))
    for first in range(0, len(cells) - len(start.grid) + 1, len(start.grid)):
        symbols = zip(all_cells(start.height, start.width), cells[first:], strict=False)
        yield {cell: BODY for cell, symbol in symbols if symbol == BODY}


def _head(world: World) -> Picture:
    return {world.body[-1]: "@"}


def _body(world: World) -> Picture:
    return dict.fromkeys(world.body, BODY)
