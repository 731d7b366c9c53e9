"""One turn's position, as the hunt sees it, and the price of time in it."""

from math import exp, log

from tickfold.core.territory.bitboard import Bitboard, Square, board_of, flood, has, spread
from tickfold.core.territory.legality import TURNS
from tickfold.events.territory import Kind
from tickfold.games.territory.bots.hunter.distances import Distances, distances
from tickfold.games.territory.bots.hunter.tuning import Tuning
from tickfold.games.territory.bots.view import View

USUAL_HUMANS = 7.5

Human = int
"""A place in `View.humans`."""
PetId = int
"""A place in `View.pets`."""


class Field:
    """A territory, the humans and loose pets in it, and how much a catch may cost."""

    def __init__(self, view: View, territory: Bitboard, tuning: Tuning) -> None:
        self.view, self.territory, self.tuning = view, territory, tuning
        self.area = territory.bit_count()
        self.humans = {i: at for i, at in enumerate(view.humans) if has(territory, at)}
        self.pets = {i: pet for i, pet in enumerate(view.pets) if has(territory, pet.square)}
        self.turns_left = TURNS + 1 - view.turn
        pets = board_of(pet.square for pet in view.pets)
        self.fenceable = territory & ~(pets | spread(pets) | board_of(view.humans))
        works = {Kind.DOG: tuning.dog_work, Kind.CAT: tuning.cat_work}
        work = sum(works.get(pet.kind, 1) for pet in self.pets.values())
        self._work_each = work / max(len(self.humans), 1)
        self.haste = self._haste()
        self.shortage = log(USUAL_HUMANS / max(len(self.humans), 1))
        """Above 0 with fewer humans than usual. They need more pens built ahead."""
        self.crowding = len(self.pets) / max(len(self.humans), 1)
        """Loose pets for each human. With few, the humans can afford to be patient."""
        self.budget = self._budget()
        self.effort = 0.0
        """The work of planning this turn, which is counted so that no clock steers the game."""

    def away(self, square: Square) -> Distances:
        return distances(1 << square, self.territory)

    def budget_for(self, pets: int) -> float:
        """The most squares to give up for several pets at once. Each would halve the score."""
        budget = self.budget * (1 + self.tuning.extra_pet_share * (pets - 1))
        return min(budget, self.area * (1 - 0.5**pets))

    def _haste(self) -> float:
        """How many squares it is worth giving up for one unit of a job's merit."""
        tuning = self.tuning
        load = 100 * self._work_each / max(self.turns_left - tuning.spare_turns, 1)
        return float(tuning.haste * load**tuning.haste_power)

    def _budget(self) -> float:
        """The most squares to give up for one pet: more as the risk grows of its staying loose."""
        tuning = self.tuning
        turns_needed = tuning.turns_needed + tuning.turns_per_work * self._work_each
        risk = tuning.risk * exp(-self.turns_left / turns_needed)
        usual = tuning.budget + tuning.budget_per_haste * self.haste
        return min(max(usual, risk * self.area / 2), self.area / 2)


def hunting_ground(view: View) -> Bitboard:
    """The region with a loose pet where the most score is at stake, or none when all is clear."""
    pets = board_of(pet.square for pet in view.pets)
    stakes = {
        region: region.bit_count() * sum(has(region, human) for human in view.humans)
        for region in regions(board_of(view.humans), view.floor)
        if region & pets
    }
    return max(stakes, key=stakes.__getitem__, default=0)


def regions(starts: Bitboard, ground: Bitboard) -> list[Bitboard]:
    """The connected pieces of the ground that hold any of the starts."""
    pieces = []
    while starts:
        pieces.append(flood(starts & -starts, ground))
        starts &= ~pieces[-1]
    return pieces
