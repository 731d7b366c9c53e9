"""One turn's position, as the hunt sees it."""

from tickfold.bots.hunter.distances import Distances, distances
from tickfold.bots.hunter.tuning import Tuning
from tickfold.bots.view import View
from tickfold.core.bitboard import Bitboard, Square, board_of, flood, has, spread
from tickfold.core.territory.legality import TURNS
from tickfold.events.territory import Kind

Human = int
"""A place in `View.humans`."""
PetId = int
"""A place in `View.pets`."""


class Field:
    """A territory, who is in it, and how much time is left to clear it."""

    def __init__(self, view: View, territory: Bitboard, tuning: Tuning) -> None:
        self.view, self.territory, self.tuning = view, territory, tuning
        self.humans = {i: at for i, at in enumerate(view.humans) if has(territory, at)}
        self.pets = {i: pet for i, pet in enumerate(view.pets) if has(territory, pet.square)}
        self.turns_left = TURNS + 1 - view.turn
        pets = board_of(pet.square for pet in view.pets)
        self.fenceable = territory & ~(pets | spread(pets) | board_of(view.humans))
        self.haste = self._haste()
        self.budget = self._budget()

    def away(self, square: Square) -> Distances:
        return distances(1 << square, self.territory)

    def _haste(self) -> float:
        """How many squares it is worth giving up for one unit of a job's merit."""
        tuning = self.tuning
        works = {Kind.COW: tuning.cow_work, Kind.DOG: tuning.dog_work, Kind.CAT: tuning.cat_work}
        work = sum(works.get(pet.kind, 1) for pet in self.pets.values())
        labour = max(len(self.humans), 1) * max(self.turns_left - tuning.spare_turns, 1)
        return float(tuning.haste * (100 * work / labour) ** tuning.haste_power)

    def _budget(self) -> float:
        """The most squares that one catch may cost. A loose pet costs half of them all."""
        half = self.territory.bit_count() / 2
        budget = self.tuning.budget + self.tuning.budget_per_haste * self.haste
        if self.turns_left < self.tuning.last_turns:
            budget = max(budget, half / self.turns_left)
        return min(budget, half)


def hunting_ground(view: View) -> Bitboard:
    """The region with a loose pet where the most score is at stake, or none when all is clear."""
    pets = board_of(pet.square for pet in view.pets)
    best, most = 0, 0
    unplaced = board_of(view.humans)
    while unplaced:
        region = flood(unplaced & -unplaced, view.floor)
        unplaced &= ~region
        stake = region.bit_count() * sum(has(region, human) for human in view.humans)
        if region & pets and stake > most:
            best, most = region, stake
    return best
