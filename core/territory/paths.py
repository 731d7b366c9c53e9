"""Reachability and shortest paths. Answers are remembered: on most turns no fence goes up."""

from functools import lru_cache

from tickfold.core.bitboard import Bitboard, Square, flood, spread


@lru_cache(maxsize=8)
def _regions_found(floor: Bitboard) -> list[Bitboard]:
    return []


def region_of(square: Square, floor: Bitboard) -> Bitboard:
    """The squares that can be reached from an open one."""
    regions, here = _regions_found(floor), 1 << square
    for region in regions:
        if region & here:
            return region
    region = flood(here, floor)
    regions.append(region)
    return region


def nearer(square: Square, target: Square, floor: Bitboard) -> Bitboard:
    """Squares nearer to `target` than `square` is, with all such neighbours. 0 if there is no way.

    A wave is where walks of exactly n steps from the target can end. The first one to touch
    `square` is n = its distance, so the wave before holds its neighbours on the shortest paths.
    """
    here = 1 << square
    older, wave = 0, 1 << target
    while True:
        newer = spread(wave) & floor
        if newer & here:
            return wave
        if newer == older:
            return 0
        older, wave = wave, newer
