"""What learners print after each tick: a board of numbers, a map of symbols, or one place.

Each is for a world with a `board`.
"""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from itertools import groupby, permutations, product
from math import dist
from typing import Any

from tickfold.core.text import split_lines
from tickfold.events.grid import Cell
from tickfold.kit.printouts import Value, printouts
from tickfold.kit.subject import Picture, Printable, Reading

_MOST_BOARDS_A_TICK = 3
_NUMBER = re.compile(r"(?<![\d-])-?\d{1,9}")
_MOST_NUMBERS = 6
_CRASH_REPORT = re.compile(r'Traceback|File "|Exception in thread|terminate called|panic|Error')


def board_of(
    what: str,
    view: Callable[[Any], Mapping[Cell, Value]],
    *,
    fields: int = 1,
    numbered: bool = False,
    meaning: Callable[[int], int] = int,
) -> Printable[Any]:
    """`view` gives the `fields` numbers, all above 0, of each cell that is not empty.

    A program may print more of them, and in another order. If the first is a piece's number, the
    board is `numbered`, and a program may count from 0. Where programs choose codes of their own,
    `meaning` gives the number of `view` that a printed one stands for.
    """
    orders = [(order, 0) for order in permutations(range(fields))]
    if numbered:
        orders.insert(1, (orders[0][0], 1))
    if fields == 1 and not numbered:  # Such as a size in (speed, direction, size).
        orders += [((place,), 0) for place in (1, 2)]

    def right(world: Any) -> Picture:
        return {cell: ":".join(map(str, value)) for cell, value in view(world).items()}

    def readings(stderr: str, start: Any) -> Iterator[Reading[Any]]:
        """A tick may print several boards, such as pieces and then marks; each makes a reading."""
        for (layout, boards), order in product(enumerate(printouts(stderr, start.board)), orders):
            pictures = [_picture(zip(start.board, b, strict=True), *order, meaning) for b in boards]
            for stride, first_tick in product(range(1, _MOST_BOARDS_A_TICK + 1), (1, 0)):
                for skipped in range(stride + first_tick):
                    form = what, layout, order, stride, skipped, first_tick
                    chosen = pictures[skipped::stride]
                    yield Reading(form, what, first_tick, chosen, right, distinctive=fields > 1)

    return Printable(f"the board of {what}", readings)


def _picture(
    cells: Iterable[tuple[Cell, Value]],
    order: Sequence[int],
    lift: int,
    meaning: Callable[[int], int],
) -> Picture:
    picture = {}
    for cell, value in cells:
        if len(value) > max(order):
            numbers = [meaning(value[order[0]] + lift), *(value[place] for place in order[1:])]
            if min(numbers) > 0:
                picture[cell] = ":".join(map(str, numbers))
    return picture


def map_of(
    what: str, view: Callable[[Any], Iterable[Cell]], symbol: str, *, among: str
) -> Printable[Any]:
    """A map on which the cells of `view` have `symbol`, and the others one of `among`."""

    def right(world: Any) -> Picture:
        return dict.fromkeys(view(world), symbol)

    def readings(stderr: str, start: Any) -> Iterator[Reading[Any]]:
        board = start.board
        bare = (re.sub(r"""[\s,'"\[\]|]""", "", line) for line in _before_any_crash(stderr))
        text = "".join(r for r in bare if len(r) == board.width and not r.strip(among + symbol))
        maps = [
            {
                cell: symbol
                for cell, found in zip(board, text[first:], strict=False)
                if found == symbol
            }
            for first in range(0, len(text) - len(board) + 1, len(board))
        ]
        return (Reading((what, first_tick), what, first_tick, maps, right) for first_tick in (1, 0))

    return Printable("the whole map", readings)


def place_of(
    what: str,
    view: Callable[[Any], Cell],
    *,
    leaps: Callable[[Any], Iterable[Cell]] = lambda start: (),
    restless: bool = False,
) -> Printable[Any]:
    """The row and column of something whose first move is a step, or to one of `leaps`.

    If it is `restless`, it moves in every tick, so a place printed again is not a new tick.
    """

    def right(world: Any) -> Picture:
        return {view(world): "@"}

    def readings(stderr: str, start: Any) -> Iterator[Reading[Any]]:
        # Any two numbers of a line may be the place: beside it may stand the time and the facing.
        for length, records in _records(_before_any_crash(stderr)).items():
            for origin, (row, col) in product((0, 1), _likeliest_first(length)):
                cells = [Cell(record[row] - origin, record[col] - origin) for record in records]
                cells = [cell for cell, _ in groupby(cells)] if restless else cells
                # Numbers that begin anywhere else are not the place.
                if dist(cells[0], view(start)) <= 1 or cells[0] in leaps(start):
                    places = [{cell: "@"} for cell in cells]
                    for first_tick in 1, 0:
                        form = what, length, origin, row, col, first_tick
                        yield Reading(form, what, first_tick, places, right, single=True)

    return Printable(f"the {what}'s row and column", readings)


def _before_any_crash(stderr: str) -> list[str]:
    return split_lines(_CRASH_REPORT.split(stderr, maxsplit=1)[0])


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
