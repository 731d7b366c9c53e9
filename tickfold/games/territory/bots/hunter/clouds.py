"""Clouds: the chance that a random walk is on each square, all in one integer."""

from collections.abc import Sequence
from functools import lru_cache

from tickfold.core.rules.territory.bitboard import STRIDE, Bitboard, Square
from tickfold.games.territory.bots.hunter.distances import SIZE

Cloud = int
"""Two bytes for each square, in which a certainty is `SURE`."""

SURE = 1 << 11
_BITS = 16
_ROW = _BITS * STRIDE
_ONES = int.from_bytes(bytes([0, 1]) * SIZE)
_HALVES, _SHARES = _ONES * 8, _ONES * 0xFFF
_DIGIT_VALUES = bytes.maketrans(b"01", bytes([0, 1]))


@lru_cache(maxsize=1)
def _exits(floor: Bitboard) -> tuple[Cloud, ...]:
    """Masks of the open squares, and of those with three ways out, with two, and with one."""
    ground = int.from_bytes(f"{floor:b}".encode("utf-16-be").translate(_DIGIT_VALUES)) * 0xFFF
    up, down, left, right = ground << _ROW, ground >> _ROW, ground << _BITS, ground >> _BITS
    three = up & down & (left | right) | left & right & (up | down)
    two = up & down | left & right | (up | down) & (left | right)
    return ground, three ^ up & down & left & right, two ^ three, ground & ~two


@lru_cache(maxsize=64)
def wander(start: Square, pace: int, turns: int, floor: Bitboard) -> list[Sequence[int]]:
    """For each turn from the next on, a pet's expected visits to each square.

    Those of each later turn count half as much as those of the turn before.
    """
    ground, three, two, one = _exits(floor)
    cloud, clouds = SURE << _BITS * start, []
    for _ in range(turns):
        for _ in range(pace):
            sixteenths = (cloud + (cloud & two) + (cloud & one) * 3 << 2) + (cloud & three)
            pair = sixteenths + (sixteenths << _ROW - _BITS)
            cloud = (pair >> _ROW) + (pair << _BITS) + _HALVES >> 4 & ground
        clouds.append(cloud)
    clouds[-1] += clouds[-2]
    for turn in reversed(range(turns - 1)):
        clouds[turn] += clouds[turn + 1] >> 1 & _SHARES
    return [memoryview(cloud.to_bytes(2 * SIZE, "little")).cast("H") for cloud in clouds]
