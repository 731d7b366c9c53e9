"""Forecasts: the chance that a pet can be shut in a pen whose doors are kept from some turn on.

They are rough, but cheap enough to try on every pen near every pet.
"""

from collections import defaultdict
from collections.abc import Sequence
from functools import lru_cache
from math import exp
from typing import Protocol

from tickfold.core.territory.bitboard import Bitboard, Square, board_of, spread
from tickfold.events.territory import Kind
from tickfold.games.territory.bots.hunter.distances import AROUND, FAR, Distances
from tickfold.games.territory.bots.hunter.field import Field, Human
from tickfold.games.territory.bots.hunter.pens import Pen
from tickfold.games.territory.bots.hunter.tuning import Tuning
from tickfold.games.territory.bots.view import Pet

PACES = {Kind.COW: 1, Kind.PIG: 2, Kind.RABBIT: 3}

# How far from a pet, in steps, pens are worth a look.
WANDERING_RANGE = 10
STRAYING_RANGE = 6
CHASING_RANGE = 25

# The chance that a pet crosses a square, above which a pen is worth a look, or a door is at risk.
FAINTEST_TRAIL = 0.04
CLEAR_TRAIL = 0.1


class Forecast(Protocol):
    away: Distances
    """From the pet."""
    haunts: Bitboard
    """Only pens with a safe square among these are worth a look."""

    def chance(self, pen: Pen, turns: int, crew: Sequence[Human] = ()) -> float:
        """With a human for each door there in so many turns. With no crew named, a hopeful one."""
        ...

    def grace(self, square: Square) -> int:
        """For how many turns the pet is unlikely to come near enough to stop a fence here."""
        ...


class Wanderer:
    """A cow, pig or rabbit: its distance from here spreads like a bell curve."""

    def __init__(self, field: Field, pet: Pet) -> None:
        self.away = field.away(pet.square)
        self.haunts = _within(WANDERING_RANGE, pet.square, field.territory)
        self._bells = _bells(pet.kind, field.tuning)
        self._slowness = field.tuning.wandering_grace / PACES[pet.kind]

    def chance(self, pen: Pen, turns: int, crew: Sequence[Human] = ()) -> float:
        bell, away = self._bells[turns], self.away
        total = 0.0
        for square in pen.safe_squares:
            total += bell[away[square]]
        return total

    def grace(self, square: Square) -> int:
        return int(self._slowness * (self.away[square] - 1) ** 2)


class Chaser:
    """A pet that takes a shortest way to one of some targets, at about a step a turn."""

    def __init__(self, field: Field, pet: Pet, targets: Sequence[Square]) -> None:
        self.away = field.away(pet.square)
        self.trail = trail(self.away, targets)
        self._tuning, self._timings = field.tuning, _timings(field.tuning)

    def grace(self, square: Square) -> int:
        tuning = self._tuning
        slowness = (
            tuning.trail_grace if self.trail[square] > CLEAR_TRAIL else tuning.off_trail_grace
        )
        return int(slowness * (self.away[square] - 2))


class Cat(Chaser):
    """A cat may be heading for any of many squares, and strays as it goes."""

    def __init__(self, field: Field, pet: Pet, targets: Sequence[Square]) -> None:
        super().__init__(field, pet, targets)
        beaten = board_of([at for at, chance in enumerate(self.trail) if chance > FAINTEST_TRAIL])
        self.haunts = beaten & _within(CHASING_RANGE, pet.square, field.territory)
        self.haunts |= _within(STRAYING_RANGE, pet.square, field.territory)
        self._strays = _strays(field.tuning)

    def chance(self, pen: Pen, turns: int, crew: Sequence[Human] = ()) -> float:
        timing, stray = self._timings[turns], self._strays[turns]
        total = 0.0
        for square in pen.safe_squares:
            steps = self.away[square]
            total += self.trail[square] * timing[steps] + stray[steps]
        return total


class Dog(Chaser):
    """A dog runs to a human, who can lure it through a pen by keeping the far door."""

    def __init__(self, field: Field, pet: Pet, quarry: list[Human]) -> None:
        super().__init__(field, pet, [field.humans[human] for human in quarry])
        self.haunts = _within(CHASING_RANGE, pet.square, field.territory)
        self._quarry = quarry
        self._from_quarry = field.away(field.humans[quarry[0]])

    def chance(self, pen: Pen, turns: int, crew: Sequence[Human] = ()) -> float:
        if len(pen.doors) != 2:  # No human waits inside a dead end.
            return 0.0
        away, timing = self.away, self._timings[turns]
        far = away[pen.doors[1]] > away[pen.doors[0]]
        entry, leaving = away[pen.doors[not far]], away[pen.doors[far]]
        if crew and self._quarry == [crew[not far]]:
            return 0.0
        luring = crew[far] in self._quarry if crew else self._from_quarry[pen.doors[far]] <= leaving
        best = 0.0
        if luring and pen.walk(far, away) > leaving:
            for square in pen.safe_squares:
                if entry < away[square] < leaving and timing[away[square]] > best:
                    best = timing[away[square]]
            return best * self._tuning.lure / (len(self._quarry) if crew else 1)
        for square in pen.safe_squares:
            if (chance := self.trail[square] * timing[away[square]]) > best:
                best = chance
        return best


def trail(away: Distances, targets: Sequence[Square]) -> list[float]:
    """For each square, the chance that a shortest walk to one of the targets crosses it."""
    chances = [0.0] * len(away)
    levels: defaultdict[int, list[Square]] = defaultdict(list)
    for target in targets:
        if not chances[target]:
            levels[away[target]].append(target)
        chances[target] += 1 / len(targets)
    levels.pop(FAR, None)
    # From the far end inward, each square shares its chance among the squares that lead to it.
    for steps in range(max(levels, default=0), 0, -1):
        nearer = levels[steps - 1]
        for square in levels[steps]:
            sources = []
            for step in AROUND:
                if away[square + step] < steps:
                    sources.append(square + step)
            share = chances[square] / len(sources)
            for source in sources:
                if not chances[source]:
                    nearer.append(source)
                chances[source] += share
    return chances


def _within(steps: int, start: Square, ground: Bitboard) -> Bitboard:
    reached = 1 << start
    for _ in range(steps):
        reached |= spread(reached) & ground
    return reached


# The tables below are indexed by turns, then by steps. A pet that takes two steps a turn keeps to
# one colour of the chessboard, so it has no chance at an odd number of steps.
HORIZON = 60
Table = list[list[float]]


@lru_cache(maxsize=3)
def _bells(kind: Kind, tuning: Tuning) -> Table:
    pace = PACES[kind]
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
        late = (turns - steps - tuning.lead) / (0.3 + tuning.lead_blur * steps**0.5)
        return exp(-tuning.doubt * steps) / (1 + exp(min(late, 50)))

    return [[0.0 if n % 2 else timing(t, n) for n in range(FAR + 1)] for t in range(HORIZON)]


@lru_cache(maxsize=1)
def _strays(tuning: Tuning) -> Table:
    """A wide, low bell: a cat near a pen may enter it whatever it seems to be heading for."""
    return [
        [0.0 if n % 2 else tuning.cat_stray * exp(-n * n / 8 / t) / t for n in range(FAR + 1)]
        for t in range(3, HORIZON + 3)
    ]
