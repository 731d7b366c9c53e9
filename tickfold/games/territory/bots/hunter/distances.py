"""Walking distances to every square at once."""

from functools import lru_cache

from tickfold.core.territory.bitboard import BOARD, STEPS, STRIDE, Bitboard, Square

Distances = bytes
"""Indexed by square, the guard squares round the board included."""

FAR = 255
"""The distance to a square that cannot be reached, or not in fewer steps than this."""

AROUND = tuple(STEPS.values())

_SIZE = BOARD.bit_length() + STRIDE + 1
_EVERYWHERE = int.from_bytes(bytes([1]) * _SIZE, "little")
_DIGIT_VALUES = bytes.maketrans(b"01", bytes([0, 1]))


@lru_cache(maxsize=4)
def _widened(board: Bitboard) -> int:
    """The board with a byte for each square in place of a bit."""
    return int.from_bytes(f"{board:b}".encode().translate(_DIGIT_VALUES), "big")


@lru_cache(maxsize=128)
def distances(starts: Bitboard, floor: Bitboard) -> Distances:
    """How far each square is from the nearest start.

    This is a flood fill with a byte for each square, so that one addition counts a step for all
    the squares not yet reached.
    """
    ring, ground = _widened(starts), _widened(floor)
    unseen, total = ground & ~ring, 0
    for _ in range(FAR - 1):
        total += unseen
        pair = ring | ring << 8 * (STRIDE - 1)
        ring = (pair >> 8 * STRIDE | pair << 8) & unseen
        if not ring:
            break
        unseen ^= ring
    return (total | (_EVERYWHERE ^ ground | unseen) * FAR).to_bytes(_SIZE, "little")


def first_step(away: Distances, goal: Square, lean: Distances) -> Square:
    """Where a shortest walk to the goal begins. Among equal ways it keeps `lean` small."""
    while away[goal] > 1:
        nearer = away[goal] - 1
        goal = min((goal + s for s in AROUND if away[goal + s] == nearer), key=lean.__getitem__)
    return goal
