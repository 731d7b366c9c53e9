"""Finds Adult Shark boards in whatever a program printed."""

import re
from collections.abc import Callable, Iterator, Sequence
from itertools import accumulate, groupby, product

from tickfold.core.grid import all_cells
from tickfold.core.shark.world import World
from tickfold.core.text import split_lines
from tickfold.kit.subject import Picture, Reading

Value = tuple[int, ...]
"""The numbers printed for one cell."""
Row = list[Value]
Board = list[Value]

_NOISE = re.compile(r"np\.\w+\((-?\d+)\)|array\(|deque\(")
_LABEL = re.compile(r"^[^\[\]]*?(?=\[)|^\s*[^\W\d]*\s*\d*\s*:\s")
_CELL = re.compile(r"\[[^\[\]()]*\]|\([^\[\]()]*\)|[^\s,;|│\[\]()]+")
_PLAIN = re.compile(r"None|[._\-*·#xX]|-?\d+(?:[:/]-?\d+)*[<>^v↑↓←→UDLR]?")
_RULE = re.compile(r"(?=.*[-=─]{2}|.*-\+-)[-=─\s+|│┼├┤]+")
_MOST_BOARDS_A_TICK = 3


def readings(stderr: str, start: World) -> Iterator[Reading[World]]:
    """A tick may print several boards, such as sharks and then scents; each makes a reading."""
    lines = [_NOISE.sub(r"\1", line) for line in split_lines(stderr)]
    for layout, boards in enumerate(_layouts(lines, start.side)):
        for name, (what, show, view) in _VIEWS.items():
            pictures = [_picture(board, start.side, show) for board in boards]
            for stride, first_tick in product(range(1, _MOST_BOARDS_A_TICK + 1), (1, 0)):
                for skipped in range(stride + first_tick):
                    form = layout, name, stride, skipped, first_tick
                    chosen = pictures[skipped::stride]
                    yield Reading(form, what, first_tick, chosen, view, what == _PAIRS)


def _layouts(lines: Sequence[str], side: int) -> Iterator[list[Board]]:
    """The boards as rows on lines of their own, without and with a margin; then as one line."""
    rows = [_row(line, side) for line in lines if not _RULE.fullmatch(line)]
    for margin in range(3):
        yield list(_stacked(rows, side, margin))
    whole = (_flat(_values(line[max(line.find("["), 0) :]), side) for line in lines)
    yield [board for board in whole if len(board) == side**2]


def _row(line: str, side: int) -> Row:
    text = _LABEL.sub("", line).strip().rstrip(",")
    if len(text) == side and re.fullmatch(r"[\d.]+", text):  # Printed without spaces.
        text = " ".join(text)
    if text.startswith("["):
        # A matrix opens its first row and closes its last with one bracket more.
        text = text.removesuffix(")") if text.count(")") > text.count("(") else text
        text = text[max(text.count("[") - text.count("]"), 0) :]
        if _is_one_list(text) and len(values := _values(text[1:])) >= side:
            return values
    return _values(text)


def _is_one_list(text: str) -> bool:
    """Whether the first bracket encloses the whole row, rather than its first cell."""
    return all(accumulate((c == "[") - (c == "]") for c in text[: text.rfind("]")].rstrip("]")))


def _flat(values: Row, side: int) -> Board:
    """A nested list on one line gives a value for each row, unless its cells are lists too."""
    if len(values) == side and all(len(value) == side for value in values):
        return [(number,) for value in values for number in value]
    return values


def _values(text: str) -> Row:
    """Nothing if the text has words in it, as a heading does."""
    cells = _CELL.findall(text)
    if all(cell[0] in "[(" or _PLAIN.fullmatch(cell) for cell in cells):
        return [tuple(map(int, re.findall(r"-?\d{1,9}", cell))) for cell in cells]
    return []


def _stacked(rows: Sequence[Row], side: int, margin: int) -> Iterator[Board]:
    """A margin holds row numbers, or the spare cells of an array that counts from 1."""
    width, first = side + margin, min(margin, 1)
    for is_board, group in groupby(rows, key=lambda row: len(row) == width):
        block = list(group) if is_board else []
        if margin == 0 and len(block) > side and all(map(_counts_up, block[:: side + 1])):
            del block[:: side + 1]  # Column numbers.
        numbered = _counts_up([row[0] for row in block[:side]]) and len(block) % side == 0
        height, top = (side, 0) if numbered else (width, first)
        for start in range(top, len(block) - side + 1, height):
            yield [v for row in block[start : start + side] for v in row[first : first + side]]


def _counts_up(values: Row) -> bool:
    return any(values == [(n + first,) for n in range(len(values))] for first in (0, 1))


def _picture(board: Board, side: int, show: Callable[[Value], str]) -> Picture:
    shown = zip(all_cells(side, side), map(show, board), strict=True)
    return {cell: text for cell, text in shown if text}


def _number(value: Value) -> str:
    return str(value[0]) if value and value[0] > 0 else ""


def _number_from_0(value: Value) -> str:
    return _number((value[0] + 1,)) if value else ""


def _scent(value: Value) -> str:
    return f"{value[0]}:{value[1]}" if len(value) > 1 and min(value[:2]) > 0 else ""


def _scent_from_0(value: Value) -> str:
    return _scent((value[0] + 1, *value[1:])) if value else ""


def _sharks(world: World) -> Picture:
    return {shark.cell: str(shark.number) for shark in world.sharks}


def _scents(form: str) -> Callable[[World], Picture]:
    def view(world: World) -> Picture:
        cells = zip(all_cells(world.side, world.side), world.owners, world.expiries, strict=True)
        return {
            cell: form.format(owner=owner, life=expiry - world.time)
            for cell, owner, expiry in cells
            if owner
        }

    return view


_PAIRS = "scents, as owner:life"
_VIEWS: dict[str, tuple[str, Callable[[Value], str], Callable[[World], Picture]]] = {
    "sharks": ("sharks", _number, _sharks),
    "sharks from 0": ("sharks", _number_from_0, _sharks),
    "owner, life": (_PAIRS, _scent, _scents("{owner}:{life}")),
    "owner from 0, life": (_PAIRS, _scent_from_0, _scents("{owner}:{life}")),
    "life, owner": (_PAIRS, lambda value: _scent(value[1::-1]), _scents("{owner}:{life}")),
    "owners": ("owners of scents", _number, _scents("{owner}")),
    "lives": ("lives of scents", _number, _scents("{life}")),
}
