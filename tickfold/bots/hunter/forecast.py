"""Forecasts: the chance that a pet can be shut in a pen whose doors are kept from some turn on.

They are rough, but cheap enough to try on every pen near every pet.
"""

from collections.abc import Sequence
from functools import lru_cache
from math import exp
from typing import Protocol

from tickfold.bots.hunter.distances import AROUND, FAR, Distances
from tickfold.bots.hunter.field import Field, Human
from tickfold.bots.hunter.pens import Pen
from tickfold.bots.hunter.tuning import Tuning
from tickfold.bots.view import Pet
from tickfold.core.bitboard import Bitboard, Square, board_of, spread
from tickfold.events.territory import Kind

WANDERING_RANGE = 10
STRAYING_RANGE = 6
CHASING_RANGE = 25
FAINTEST_TRAIL = 0.04


class Forecast(Protocol):
    away: Distances
    """From the pet."""
    haunts: Bitboard
    """Only pens with a safe square among these are worth a look."""

    def chance(self, pen: Pen, turns: int, crew: Sequence[Human] = ()) -> float:
        """With a human for each door there in so many turns. With no crew named, a hopeful one."""
        ...


class Wanderer:
    """A cow, pig or rabbit: its distance from here spreads like a bell curve."""

    def __init__(self, field: Field, pet: Pet) -> None:
        self.away = field.away(pet.square)
        self.haunts = _within(WANDERING_RANGE, pet.square, field.territory)
        self._bells = _bells(pet.kind, field.tuning)

    def chance(self, pen: Pen, turns: int, crew: Sequence[Human] = ()) -> float:
        bell, away = self._bells[turns], self.away
        total = 0.0
        for square in pen.safe_squares:
            total += bell[away[square]]
        return total


class Cat:
    """A cat walks to one of the squares that it may be heading for, straying as it goes."""

    def __init__(self, field: Field, pet: Pet, targets: Sequence[Square]) -> None:
        self.away = field.away(pet.square)
        self.trail = trail(self.away, targets)
        self.haunts = _beaten(self.trail, self.away)
        self.haunts |= _within(STRAYING_RANGE, pet.square, field.territory)
        self._timings, self._strays = _timings(field.tuning), _strays(field.tuning)

    def chance(self, pen: Pen, turns: int, crew: Sequence[Human] = ()) -> float:
        timing, stray, away, trail = (
            self._timings[turns],
            self._strays[turns],
            self.away,
            self.trail,
        )
        best = 0.0
        for square in pen.safe_squares:
            steps = away[square]
            if (chance := trail[square] * timing[steps] + stray[steps]) > best:
                best = chance
        return best


class Dog:
    """A dog runs to a human, who can lure it through a pen by keeping the far door."""

    def __init__(self, field: Field, pet: Pet, quarry: Sequence[Human]) -> None:
        self.away = field.away(pet.square)
        self.trail = trail(self.away, [field.humans[human] for human in quarry])
        self.haunts = _within(CHASING_RANGE, pet.square, field.territory)
        self._quarry = quarry
        self._from_quarry = field.away(field.humans[quarry[0]])
        self._timings, self._lure = _timings(field.tuning), field.tuning.lure

    def chance(self, pen: Pen, turns: int, crew: Sequence[Human] = ()) -> float:
        if len(pen.doors) != 2:
            return 0.0
        away, timing = self.away, self._timings[turns]
        far = away[pen.doors[1]] > away[pen.doors[0]]
        entry, leaving = away[pen.doors[not far]], away[pen.doors[far]]
        if crew and crew[not far] in self._quarry and len(self._quarry) == 1:
            return 0.0
        if crew:
            luring = crew[far] in self._quarry
        else:
            luring = self._from_quarry[pen.doors[far]] < leaving + 2
        if luring and away[pen.posts[far][0]] > leaving:
            pull = self._lure / (len(self._quarry) if crew else 1)
            steps = (away[square] for square in pen.safe_squares)
            return pull * max((timing[n] for n in steps if entry < n < leaving), default=0.0)
        best = 0.0
        for square in pen.safe_squares:
            if (chance := self.trail[square] * timing[away[square]]) > best:
                best = chance
        return best


def trail(away: Distances, targets: Sequence[Square]) -> list[float]:
    """For each square, the chance that a shortest walk to one of the targets crosses it."""
    chances = [0.0] * len(away)
    levels: list[list[Square]] = [[] for _ in range(FAR + 1)]
    for target in targets:
        if not chances[target]:
            levels[away[target]].append(target)
        chances[target] += 1 / len(targets)
    for steps in range(FAR - 1, 0, -1):
        for square in levels[steps]:
            sources = [square + step for step in AROUND if away[square + step] < steps]
            share = chances[square] / len(sources)
            for source in sources:
                if not chances[source]:
                    levels[steps - 1].append(source)
                chances[source] += share
    return chances


def _beaten(chances: Sequence[float], away: Distances) -> Bitboard:
    return board_of(
        square
        for square, chance in enumerate(chances)
        if chance >= FAINTEST_TRAIL and away[square] <= CHASING_RANGE
    )


def _within(steps: int, start: Square, ground: Bitboard) -> Bitboard:
    reached = 1 << start
    for _ in range(steps):
        reached |= spread(reached) & ground
    return reached


# The tables below are indexed by turns, then by steps. A pet that takes two steps a turn keeps to
# one colour of the chessboard, so it has no chance at an odd number of steps.
HORIZON = 48
Table = list[list[float]]


@lru_cache(maxsize=3)
def _bells(kind: Kind, tuning: Tuning) -> Table:
    pace = {Kind.COW: 1, Kind.PIG: 2, Kind.RABBIT: 3}[kind]
    weights = (1.0, 0.0) if kind is Kind.PIG else (0.5, 0.5)
    variances = [pace * tuning.diffusion * (turns + tuning.linger) for turns in range(HORIZON)]
    return [
        [weights[n % 2] * exp(-n * n / 2 / v) / (1 + v) ** tuning.thinning for n in range(FAR + 1)]
        for v in variances
    ]


@lru_cache(maxsize=1)
def _timings(tuning: Tuning) -> Table:
    """The chance that the humans are there before a pet that is on its way."""

    def timing(turns: int, steps: int) -> float:
        late = (turns - steps - tuning.lead) / tuning.lead_blur
        return exp(-tuning.doubt * steps) / (1 + exp(min(late, 50)))

    return [[0.0 if n % 2 else timing(t, n) for n in range(FAR + 1)] for t in range(HORIZON)]


@lru_cache(maxsize=1)
def _strays(tuning: Tuning) -> Table:
    return [
        [0.0 if n % 2 else tuning.cat_stray * exp(-n * n / 8 / t) / t for n in range(FAR + 1)]
        for t in range(3, HORIZON + 3)
    ]
