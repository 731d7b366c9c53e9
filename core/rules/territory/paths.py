"""Reachability and shortest paths. What is found is kept, as on most turns no fence goes up."""

from functools import lru_cache

from tickfold.core.rules.territory.bitboard import STRIDE, Bitboard, Square, exits, flood, spread


class Paths:
    """The ways across one open floor."""

    def __init__(self, floor: Bitboard) -> None:
        self._floor = floor
        self._regions: list[Bitboard] = []
        self._waves: dict[Square, list[Bitboard]] = {}

    def region(self, square: Square) -> Bitboard:
        """The squares that can be reached from an open one."""
        here = 1 << square
        for region in self._regions:
            if region & here:
                return region
        region = flood(here, self._floor)
        self._regions.append(region)
        return region

    def toward(self, square: Square, target: Square) -> str:
        """The steps, in UDLR order, that lead nearer to another square. Empty if there is no way.

        Wave n is where walks of exactly n steps from the target can end. The first wave to hold a
        neighbour of the square holds just those neighbours that are nearer.
        """
        waves = self._waves.get(target) or [1 << target]
        rows = abs(square // STRIDE - target // STRIDE)
        cols = abs(square % STRIDE - target % STRIDE)
        n = rows + cols - 1  # No earlier wave can come beside the square.
        while n < len(waves):
            if steps := exits(square, waves[n]):
                return steps
            n += 2  # Each step changes the chessboard colour, so detours have an even length.
        waves = waves.copy()  # Another thread may be reading the list that is kept.
        wave, around = waves[-1], spread(1 << square)
        while not wave & around and (len(waves) < 3 or wave != waves[-3]):
            wave = spread(wave) & self._floor
            waves.append(wave)
        self._waves[target] = waves
        return exits(square, wave)


paths_over = lru_cache(maxsize=4)(Paths)


def region_of(square: Square, floor: Bitboard) -> Bitboard:
    return paths_over(floor).region(square)
