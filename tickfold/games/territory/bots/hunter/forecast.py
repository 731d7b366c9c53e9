"""Forecasts: the chance that a pet can be shut in a pen whose doors are kept from some turn on."""

from collections.abc import Sequence
from functools import lru_cache
from math import exp
from typing import Protocol

from tickfold.core.rules.territory.bitboard import CELLS, Bitboard, Square, board_of
from tickfold.events.territory import Kind
from tickfold.games.territory.bots.hunter.clouds import SURE, wander
from tickfold.games.territory.bots.hunter.distances import FAR, within
from tickfold.games.territory.bots.hunter.field import Field, Human
from tickfold.games.territory.bots.hunter.pens import MOST_DOORS, Pen
from tickfold.games.territory.bots.hunter.trails import Trail, trail
from tickfold.games.territory.bots.hunter.tuning import Tuning
from tickfold.games.territory.bots.view import Pet

PACES = {Kind.COW: 1, Kind.PIG: 2, Kind.RABBIT: 3}
COLOUR_BOUND = {Kind.PIG, Kind.DOG, Kind.CAT}
"""A pet that takes two steps a turn keeps to one colour of the chessboard."""
COLOURS = [board_of(at for at in CELLS if at % 2 == colour) for colour in (0, 1)]

HORIZON = 60
"""No job is planned so many turns ahead."""
FORESIGHT = 6
"""For how many steps a random walk is followed exactly. From then on it only thins out."""
NEAR = 3
"""Rings and pens are tried within so many steps of any pet..."""
HAUNTS = 6
"""...pens within so many of a cow, pig or rabbit..."""
AHEAD = 8
"""...and rings so far along a trail."""


class Forecast(Protocol):
    haunts: Bitboard
    """Only pens with a safe square among these are worth a look."""
    near: Bitboard
    """Likewise the centres of rings."""

    def at(self, square: Square, turns: int) -> float:
        """That the pet is on a square in so many turns, or soon after."""
        ...

    def chance(self, pen: Pen, turns: int, crew: Sequence[Human] = ()) -> float:
        """With a human for each door there in so many turns. With no crew named, a hopeful one."""
        ...

    def grace(self, square: Square) -> int:
        """For how many turns the pet is unlikely to come near enough to stop a fence here."""
        ...


class Wanderer:
    """A cow, pig or rabbit."""

    def __init__(self, field: Field, pet: Pet) -> None:
        self.haunts = within(HAUNTS, pet.square, field.territory)
        self.near = within(NEAR, pet.square, field.territory)
        if pet.kind in COLOUR_BOUND:
            self.near &= COLOURS[pet.square % 2]
        self._field, self._square, self._pace = field, pet.square, PACES[pet.kind]
        clouds = wander(pet.square, self._pace, FORESIGHT // self._pace, field.territory)
        self._clouds = [clouds[0], *clouds] + [clouds[-1]] * HORIZON
        self._scales = _scales(len(clouds))

    def at(self, square: Square, turns: int) -> float:
        return self._clouds[turns][square] * self._scales[turns]

    def chance(self, pen: Pen, turns: int, crew: Sequence[Human] = ()) -> float:
        cloud, total = self._clouds[turns], 0
        for square in pen.safe_squares:
            total += cloud[square]
        return total * self._scales[turns]

    def grace(self, square: Square) -> int:
        tuning, steps = self._field.tuning, self._field.away(self._square)[square]
        return int(tuning.grace + tuning.wandering_grace / self._pace * (steps - 1) ** 2)


class Cat:
    """It takes a shortest way to one of some targets, at about a step a turn."""

    def __init__(self, field: Field, pet: Pet, trail: Trail) -> None:
        self.away = field.away(pet.square)
        self.trail = trail.chances
        near = within(NEAR, pet.square, field.territory)
        self.haunts = near | trail.beaten & field.territory
        ahead = trail.beaten & within(AHEAD, pet.square, field.territory)
        self.near = (near | ahead) & COLOURS[pet.square % 2]
        self._tuning, self._timings = field.tuning, _timings(field.tuning)

    def at(self, square: Square, turns: int) -> float:
        return self.trail[square] * self._timings[turns][self.away[square]]

    def chance(self, pen: Pen, turns: int, crew: Sequence[Human] = ()) -> float:
        timing, total = self._timings[turns], 0.0
        for square in pen.safe_squares:
            total += self.trail[square] * timing[self.away[square]]
        return total

    def grace(self, square: Square) -> int:
        return int(self._tuning.grace + self._tuning.chasing_grace * (self.away[square] - 2))


class Dog(Cat):
    """Its target is a human, who can lure it through a pen by keeping the far door."""

    def __init__(self, field: Field, pet: Pet, quarry: list[Human]) -> None:
        targets = [field.humans[human] for human in quarry]
        super().__init__(field, pet, trail(field.away(pet.square), targets))
        self.haunts |= within(NEAR, targets[0], field.territory)
        self._quarry = quarry
        self._from_quarry = field.away(targets[0])

    def chance(self, pen: Pen, turns: int, crew: Sequence[Human] = ()) -> float:
        if len(pen.doors) == 1:  # No human waits inside a dead end.
            return 0.0
        if len(pen.doors) > MOST_DOORS:
            return self.at(pen.centre, turns)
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
            return best / (len(self._quarry) if crew else 1)
        for square in pen.safe_squares:
            if (chance := self.trail[square] * timing[away[square]]) > best:
                best = chance
        return best


@lru_cache(maxsize=3)
def _scales(foreseen: int) -> list[float]:
    """What turns a cloud into chances, for each turn."""
    return [foreseen / max(foreseen, turns) / SURE for turns in range(HORIZON)]


@lru_cache(maxsize=1)
def _timings(tuning: Tuning) -> list[list[float]]:
    """By turns and then steps, the chance that the humans are there before a pet on its way."""

    def timing(turns: int, steps: int) -> float:
        late = (turns - steps - tuning.lead) / (0.3 + tuning.lead_blur * steps**0.5)
        return exp(-tuning.doubt * steps) / (1 + exp(min(late, 50)))

    return [[0.0 if n % 2 else timing(t, n) for n in range(FAR + 1)] for t in range(HORIZON)]
