"""The fences that hunter plans. Pens and doors are derived from them, never listed.

Diagonal walls are watertight, and one fence in the middle of the lane between two of them shuts
it. The gaps in the walls line up into aisles across the lanes.
"""

from tickfold.core.rules.territory.bitboard import CELLS, SIDE, Bitboard, board_of, has, square_at
from tickfold.games.territory.bots.hunter.field import Field
from tickfold.games.territory.bots.hunter.forecast import COLOUR_BOUND, COLOURS

LANE_WIDTH = 4
SHORT_WALL = 4
LONG_WALL = 5
"""Longer walls take more fences, but a pet between them is in a pen for more of its time."""
BUSY = 2.7
"""With this many pets for each human, time matters more than fences."""


def lanes_for(field: Field) -> Bitboard:
    """The smallest pens hold a pet only in a lane's middle, so that gets most pets' colour."""
    bound = [pet.square for pet in field.pets.values() if pet.kind in COLOUR_BOUND]
    corner_colour = COLOURS[square_at(0, 0) % 2]
    mirrored = 2 * sum(has(corner_colour, at) for at in bound) < len(bound)
    busy = len(field.pets) >= BUSY * len(field.humans)
    walls = (LONG_WALL, SHORT_WALL) if busy else (SHORT_WALL, LONG_WALL)
    plans = [lanes(wall, mirror) for wall in walls for mirror in (mirrored, not mirrored)]
    # In a game that is taken over, the fences already up count for more than the pets.
    return max(plans, key=lambda plan: (plan & field.view.fences).bit_count())


def lanes(wall: int, mirrored: bool = False) -> Bitboard:
    """The lanes' middles have the colour of the top left corner, unless they are mirrored."""
    return board_of(
        square_at(row, SIDE - 1 - col if mirrored else col)
        for row, col in CELLS.values()
        if (row + col) % LANE_WIDTH == 2
        and row + col < 2 * (SIDE - 1)
        and ((row - col) // 2 + 1) % (wall + 1)
    )
