"""Walking distances to every square at once, and the way to one."""

from functools import lru_cache

from tickfold.core.rules.territory.bitboard import (
    BOARD,
    CELLS,
    STEPS,
    STRIDE,
    Bitboard,
    Square,
    rings,
    spread,
)

Distances = bytes
"""Indexed by square, the guard squares round the board included."""

FAR = 127
"""The distance to a square that cannot be reached, or not in fewer steps than this."""

AROUND = tuple(STEPS.values())
SIZE = (BOARD.bit_length() + STRIDE + 8) // 8 * 8
"""The length of a table with an entry for each square."""

# In a Gray code one bit changes from each number to the next.
_GRAY = [n ^ n >> 1 for n in range(FAR + 1)]
_CHANGING_BIT = [(_GRAY[n] ^ _GRAY[n + 1]).bit_length() - 1 for n in range(FAR)]
_DECODED = bytes.maketrans(bytes([*_GRAY, *range(128, 256)]), bytes([*range(FAR), *[FAR] * 129]))
_SWAPS = [
    (shift, int.from_bytes(mask.to_bytes(8) * (SIZE // 8)))
    for shift, mask in ((7, 0x00AA00AA00AA00AA), (14, 0x0000CCCC0000CCCC), (28, 0xF0F0F0F0))
]


@lru_cache(maxsize=128)
def distances(starts: Bitboard, floor: Bitboard) -> Distances:
    """How far each square is from the nearest start.

    Each bit of the distances' Gray code has a board of its own, so one XOR counts a step for all
    the squares not yet reached.
    """
    bits = [0] * 8
    ring, unseen = starts, floor & ~starts
    for bit in _CHANGING_BIT:
        bits[bit] ^= unseen
        pair = ring | ring << STRIDE - 1  # This is `spread`, without the cost of a call.
        if not (ring := (pair >> STRIDE | pair << 1) & unseen):
            break
        unseen ^= ring
    bits[7] = ((1 << SIZE) - 1) ^ floor | unseen
    return byte_for_each_square(bits).translate(_DECODED)


def byte_for_each_square(boards: list[Bitboard]) -> bytes:
    """Bit `n` of a square's byte says whether it is on board `n`, of eight at most."""
    blocks = bytearray(SIZE)
    for n, board in enumerate(boards):
        blocks[n::8] = board.to_bytes(SIZE // 8, "little")
    table = int.from_bytes(blocks, "little")
    for shift, mask in _SWAPS:  # Transpose each block of 8 by 8 bits.
        swapped = (table ^ table >> shift) & mask
        table ^= swapped | swapped << shift
    return table.to_bytes(SIZE, "little")


def within(steps: int, start: Square, floor: Bitboard) -> Bitboard:
    reached = 1 << start
    for _ in range(steps):
        reached |= spread(reached) & floor
    return reached


def first_step(start: Square, goal: Square, floor: Bitboard, lean: Square) -> Square | None:
    """Where a shortest walk to the goal begins. Of equal ways it takes the nearest to `lean`."""
    around = spread(1 << start)
    ring = next((ring for ring in rings(1 << goal & floor, floor) if ring & around), 0)
    row, col = CELLS[lean]
    ways = [start + step for step in AROUND if ring >> start + step & 1]
    return min(
        ways, key=lambda at: (CELLS[at].row - row) ** 2 + (CELLS[at].col - col) ** 2, default=None
    )
