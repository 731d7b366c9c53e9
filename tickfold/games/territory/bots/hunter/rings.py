"""Rings: the smallest pen round any one square, for a crew that raises all of it in one turn."""

from functools import cache, lru_cache

from tickfold.core.rules.territory.bitboard import BOARD, STRIDE, Bitboard, Square, flood, spread
from tickfold.games.territory.bots.hunter.distances import byte_for_each_square, within
from tickfold.games.territory.bots.hunter.pens import Pen, pen_of

SIGHT = 5
"""Ground that a ring cuts off is noticed, and paid for, if all of it is nearer than this."""

_BIT_COUNTS = bytes(n.bit_count() for n in range(256))


@lru_cache(maxsize=1)
def ring_sizes(territory: Bitboard) -> tuple[bytes, bytes]:
    """For each square, its ring's floor, and its doors: the open squares two steps away."""
    up, down = territory << STRIDE & territory, territory >> STRIDE & territory
    left, right = territory << 1 & territory, territory >> 1 & territory
    floor = [territory, up, down, left, right]
    straight = [up & up << STRIDE, down & down >> STRIDE, left & left << 1, right & right >> 1]
    diagonal = [
        up & left << STRIDE | left & up << 1,
        up & right << STRIDE | right & up >> 1,
        down & left >> STRIDE | left & down << 1,
        down & right >> STRIDE | right & down >> 1,
    ]
    floors, doors = map(byte_for_each_square, (floor, straight + diagonal))
    return floors.translate(_BIT_COUNTS), doors.translate(_BIT_COUNTS)


def ring_round(centre: Square, territory: Bitboard) -> Pen | None:
    return _ring(centre, territory & _sight(centre)[0])


@cache
def _sight(centre: Square) -> tuple[Bitboard, Bitboard]:
    """The squares in sight, and the farthest of them."""
    inner = within(SIGHT - 1, centre, BOARD)
    return inner | spread(inner), spread(inner) & ~inner


@lru_cache(maxsize=1024)
def _ring(centre: Square, ground: Bitboard) -> Pen | None:
    room = within(2, centre, ground)
    outside = flood(ground & _sight(centre)[1], ground ^ room)
    doors = room & spread(outside)
    return pen_of(flood(1 << centre, ground ^ doors), doors, ground) if doors else None
