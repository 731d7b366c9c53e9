"""The fences that hunter plans. Pens and doors are derived from the picture, never listed."""

from tickfold.core.bitboard import Bitboard, board_of, square_at

# Diagonal walls are watertight, and one fence in the middle of the lane between two of them
# shuts it. The gaps line up into aisles across the lanes.
LANES = """
. . # . . . # . . . . . . . # . . . # . . . # . . . # . . .
. . . . . # . . . # . . . # . . . # . . . . . . . # . . . #
# . . . # . . . # . . . . . . . # . . . # . . . # . . . # .
. . . . . . . # . . . # . . . # . . . # . . . . . . . # . .
. . # . . . # . . . # . . . . . . . # . . . # . . . # . . .
. # . . . . . . . # . . . # . . . # . . . # . . . . . . . #
# . . . # . . . # . . . # . . . . . . . # . . . # . . . # .
. . . # . . . . . . . # . . . # . . . # . . . # . . . . . .
. . # . . . # . . . # . . . # . . . . . . . # . . . # . . .
. # . . . # . . . . . . . # . . . # . . . # . . . # . . . .
. . . . # . . . # . . . # . . . # . . . . . . . # . . . # .
. . . # . . . # . . . . . . . # . . . # . . . # . . . # . .
. . . . . . # . . . # . . . # . . . # . . . . . . . # . . .
. # . . . # . . . # . . . . . . . # . . . # . . . # . . . #
# . . . . . . . # . . . # . . . # . . . # . . . . . . . # .
. . . # . . . # . . . # . . . . . . . # . . . # . . . # . .
. . # . . . . . . . # . . . # . . . # . . . # . . . . . . .
. # . . . # . . . # . . . # . . . . . . . # . . . # . . . #
# . . . # . . . . . . . # . . . # . . . # . . . # . . . . .
. . . # . . . # . . . # . . . # . . . . . . . # . . . # . .
. . # . . . # . . . . . . . # . . . # . . . # . . . # . . .
. . . . . # . . . # . . . # . . . # . . . . . . . # . . . #
# . . . # . . . # . . . . . . . # . . . # . . . # . . . # .
. . . . . . . # . . . # . . . # . . . # . . . . . . . # . .
. . # . . . # . . . # . . . . . . . # . . . # . . . # . . .
. # . . . . . . . # . . . # . . . # . . . # . . . . . . . #
# . . . # . . . # . . . # . . . . . . . # . . . # . . . # .
. . . # . . . . . . . # . . . # . . . # . . . # . . . . . .
. . # . . . # . . . # . . . # . . . . . . . # . . . # . . .
. # . . . # . . . . . . . # . . . # . . . # . . . # . . . .
"""


def drawn(picture: str, mark: str = "#") -> Bitboard:
    """The squares of a picture that bear a mark. Spaces between squares are optional."""
    rows = [line.replace(" ", "") for line in picture.strip().splitlines()]
    return board_of(
        square_at(row, col)
        for row, line in enumerate(rows)
        for col, symbol in enumerate(line)
        if symbol == mark
    )
