"""The score, in the official tools' floating-point order."""

import math

from tickfold.core.rules.territory.bitboard import BOARD, SIDE, SQUARES
from tickfold.core.rules.territory.paths import region_of
from tickfold.core.rules.territory.world import World

FULL_MARKS = 10**8


def standing(world: World) -> int:
    """What the board is worth if the game ends like this."""
    pets, floor = [SQUARES[cell] for cell in world.pets], BOARD ^ world.fences
    regions = [region_of(SQUARES[human], floor) for human in world.humans]
    intruders = {region: sum([region >> pet & 1 for pet in pets]) for region in set(regions)}
    total = 0.0  # Not `sum`, which rounds more cleverly than the tester from Python 3.12 on.
    for region in regions:
        total += region.bit_count() / SIDE**2 * 2.0 ** -intruders[region]
    return _round_half_up(FULL_MARKS * total / len(world.humans))


def score(world: World) -> int:
    return 0 if world.failure else standing(world)


def _round_half_up(value: float) -> int:
    fraction, whole = math.modf(value)
    return int(whole) + (fraction >= 0.5)
