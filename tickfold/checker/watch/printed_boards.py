"""Finds boards of numbers in whatever a program printed."""

import re
from collections.abc import Iterator, Sequence
from itertools import accumulate, groupby

from tickfold.core.grid import Board
from tickfold.core.text import split_lines

Numbers = tuple[int, ...]
"""The numbers printed for one cell."""
Row = list[Numbers]
PrintedBoard = list[Numbers]
"""A whole board, row by row."""

_NOISE = re.compile(r"np\.\w+\((-?\d+)\)|array\(|deque\(")
_LABEL = re.compile(r"^[^\[\]]*?(?=\[)|^\s*[^\W\d]*\s*\d*\s*:\s")
_TITLE = re.compile(r"\s*[^\W\d][^:\[]*:[\s\d,]*$")
_NUMBERED = re.compile(r"[^\d:]*\d+\s*:")
_CELL = re.compile(r"\[[^\[\]()]*\]|\([^\[\]()]*\)|[^\s,;|│\[\]()]+")
_PLAIN = re.compile(r"None|[._\-*·#xX]|-?\d+(?:[:/]-?\d+)*[<>^v↑↓←→UDLR]?")
_RULE = re.compile(r"(?=.*[-=─]{2}|.*-\+-)[-=─\s+|│┼├┤]+")


def printed_boards(text: str, board: Board) -> list[list[PrintedBoard]]:
    """The boards as rows on lines of their own, without and with a margin; then as one line."""
    lines = [_NOISE.sub(r"\1", line) for line in split_lines(text)]
    unruled = ["", *(line for line in lines if not _RULE.fullmatch(line)), ""]
    rows = [
        [] if _is_heading(above, line, below) else _row(line, board.width)
        for above, line, below in zip(unruled, unruled[1:], unruled[2:], strict=False)
    ]
    whole = (_flat(_values(line[max(line.find("["), 0) :]), board) for line in lines)
    return [
        *(list(_stacked(rows, board, margin)) for margin in range(3)),
        [printed for printed in whole if len(printed) == len(board)],
    ]


def _is_heading(above: str, line: str, below: str) -> bool:
    """Such as `time: 1 1`. A row's label has a number, and so has that of the row beside it."""
    numbered = [bool(_NUMBERED.match(text)) for text in (above, line, below)]
    return bool(_TITLE.match(line)) and not (numbered[1] and sum(numbered) > 1)


def _row(line: str, width: int) -> Row:
    text = _LABEL.sub("", line).strip().rstrip(",")
    if len(text) == width and re.fullmatch(r"[\d.]+", text):  # Printed without spaces.
        text = " ".join(text)
    if text.startswith("["):
        # A matrix opens its first row and closes its last with one bracket more.
        text = text.removesuffix(")") if text.count(")") > text.count("(") else text
        text = text[max(text.count("[") - text.count("]"), 0) :]
        if _is_one_list(text) and len(values := _values(text[1:])) >= width:
            return values
    return _values(text)


def _is_one_list(text: str) -> bool:
    """Whether the first bracket encloses the whole row, rather than its first cell."""
    return all(accumulate((c == "[") - (c == "]") for c in text[: text.rfind("]")].rstrip("]")))


def _flat(values: Row, board: Board) -> PrintedBoard:
    """A nested list on one line gives a value for each row, unless its cells are lists too."""
    if len(values) == board.height and all(len(value) == board.width for value in values):
        return [(number,) for value in values for number in value]
    return values


def _values(text: str) -> Row:
    """Nothing if the text has words in it, as a heading does."""
    cells = _CELL.findall(text)
    if all(cell[0] in "[(" or _PLAIN.fullmatch(cell) for cell in cells):
        return [tuple(map(int, re.findall(r"-?\d{1,9}", cell))) for cell in cells]
    return []


def _stacked(rows: Sequence[Row], board: Board, margin: int) -> Iterator[PrintedBoard]:
    """A margin holds row numbers, or the spare cells of an array that counts from 1."""
    height, width, first = board.height, board.width, min(margin, 1)
    for is_board, group in groupby(rows, key=lambda row: len(row) == width + margin):
        block = list(group) if is_board else []
        if margin == 0 and len(block) > height and all(map(_counts_up, block[:: height + 1])):
            del block[:: height + 1]  # Column numbers.
        elif margin == 0 and len(block) % height and len(block) % (height + 1) == 0:
            del block[:: height + 1]  # A heading of bare numbers.
        numbered = _counts_up([row[0] for row in block[:height]]) and len(block) % height == 0
        stride, top = (height, 0) if numbered else (height + margin, first)
        for start in range(top, len(block) - height + 1, stride):
            yield [v for row in block[start : start + height] for v in row[first : first + width]]


def _counts_up(values: Row) -> bool:
    return any(values == [(n + first,) for n in range(len(values))] for first in (0, 1))
