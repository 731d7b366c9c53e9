"""Territory's board as integers: a square is a bit's number, and a set of squares is one integer.

A spare column, and a spare row above, keep a shift from wrapping round an edge. So a step is an
addition, and a step off the board lands on a square that is not in `BOARD`.
"""

from collections.abc import Iterable, Iterator

from tickfold.events.grid import Cell

Square = int
Bitboard = int

SIDE = 30
STRIDE = SIDE + 1
STEPS: dict[str, int] = {"U": -STRIDE, "D": STRIDE, "L": -1, "R": 1}


def square_at(row: int, col: int) -> Square:
    """The square in a row and a column, both counted from 0."""
    return (row + 1) * STRIDE + col


def board_of(squares: Iterable[Square]) -> Bitboard:
    board = 0
    for square in squares:
        board |= 1 << square
    return board


SQUARES: dict[Cell, Square] = {
    Cell(row, col): square_at(row, col) for row in range(SIDE) for col in range(SIDE)
}
CELLS: dict[Square, Cell] = {square: cell for cell, square in SQUARES.items()}
BOARD: Bitboard = board_of(CELLS)


def cell_of(square: Square) -> Cell:
    return CELLS[square]


def has(board: Bitboard, square: Square) -> bool:
    return board >> square & 1 == 1


def squares(board: Bitboard) -> Iterator[Square]:
    """A board's squares, in row-major order."""
    while board:
        lowest = board & -board
        yield lowest.bit_length() - 1
        board ^= lowest


def nth_square(board: Bitboard, n: int) -> Square:
    """Entry `n` of `squares(board)`, found by bisection."""
    from_it_on = board.bit_count() - n
    low, high = 0, board.bit_length()
    while high - low > 1:
        middle = (low + high) // 2
        if (board >> middle).bit_count() >= from_it_on:
            low = middle
        else:
            high = middle
    return low


def spread(board: Bitboard) -> Bitboard:
    """The squares one step from any of these. Mask the result: it spills over the edges."""
    # Up and left are one diagonal pair, right and down another: three shifts make all four.
    pair = board | board << (STRIDE - 1)
    return pair >> STRIDE | pair << 1


def rings(start: Bitboard, within: Bitboard) -> Iterator[Bitboard]:
    """The squares at distance 0, 1, 2, ... from `start`, walking only on `within`."""
    ring, unseen = start, within & ~start
    while ring:
        yield ring
        ring = spread(ring) & unseen
        unseen ^= ring


def flood(start: Bitboard, within: Bitboard) -> Bitboard:
    """All that can be reached from `start`, walking only on `within`."""
    return sum(rings(start, within))


# A square's neighbours, shifted down to the lowest bits, make a pattern that names its exits.
_AROUND = board_of(STRIDE + step for step in STEPS.values())
_EXITS = {
    board_of(STRIDE + STEPS[letter] for letter in letters): letters
    for letters in ("".join(c for i, c in enumerate(STEPS) if n >> i & 1) for n in range(16))
}


def exits(square: Square, board: Bitboard) -> str:
    """The letters, in UDLR order, of the steps from a square that land on `board`."""
    return _EXITS[board >> (square - STRIDE) & _AROUND]
