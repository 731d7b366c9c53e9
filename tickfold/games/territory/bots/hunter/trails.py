"""Trails: where a pet passes that takes a shortest way to one of some targets."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from tickfold.core.rules.territory.bitboard import Bitboard, Square
from tickfold.games.territory.bots.hunter.distances import AROUND, FAR, Distances

FAINTEST = 0.04
"""The least chance of a square on the beaten track, and the most steps to it."""
FARTHEST = 24


class Trail(NamedTuple):
    chances: list[float]
    """That the way crosses each square."""
    beaten: Bitboard
    """The squares that are neither too unlikely nor too far to be worth a look."""


def trail(away: Distances, targets: Sequence[Square]) -> Trail:
    chances = [0.0] * len(away)
    levels: defaultdict[int, list[Square]] = defaultdict(list)
    for target in targets:
        if not chances[target]:
            levels[away[target]].append(target)
        chances[target] += 1 / len(targets)
    levels.pop(FAR, None)
    beaten = 0
    # From the far end inward, each square shares its chance among the squares that lead to it.
    for steps in range(max(levels, default=0), 0, -1):
        nearer = levels[steps - 1]
        for square in levels[steps]:
            if (chance := chances[square]) > FAINTEST and steps <= FARTHEST:
                beaten |= 1 << square
            sources = []
            for step in AROUND:
                if away[square + step] < steps:
                    sources.append(square + step)
            share = chance / len(sources)
            for source in sources:
                if not chances[source]:
                    nearer.append(source)
                chances[source] += share
    return Trail(chances, beaten)
