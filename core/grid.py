"""Geometry on a board of any size."""

from collections.abc import Iterator

from tickfold.events.grid import Cell, Direction

_OFFSETS = {
    Direction.UP: (-1, 0),
    Direction.DOWN: (1, 0),
    Direction.LEFT: (0, -1),
    Direction.RIGHT: (0, 1),
}


def ahead(cell: Cell, direction: Direction) -> Cell:
    """The next cell in a direction, which may be off the board."""
    down, right = _OFFSETS[direction]
    return Cell(cell.row + down, cell.col + right)


def on_board(cell: Cell, height: int, width: int) -> bool:
    return 0 <= cell.row < height and 0 <= cell.col < width


def neighbours(cell: Cell, height: int, width: int) -> dict[Direction, Cell]:
    around = {direction: ahead(cell, direction) for direction in _OFFSETS}
    return {way: other for way, other in around.items() if on_board(other, height, width)}


def all_cells(height: int, width: int) -> Iterator[Cell]:
    """Every cell, in row-major order."""
    return (Cell(row, col) for row in range(height) for col in range(width))


def place(cell: Cell, origin: int) -> str:
    """A cell in words, for people who count rows and columns from `origin`."""
    return f"({cell.row + origin}, {cell.col + origin})"
