"""Tracking: where each dog and cat may be heading, told from the first step of each move."""

from tickfold.core.territory.bitboard import STEPS, Bitboard, board_of, has, rings, spread, squares
from tickfold.events.territory import Kind
from tickfold.games.territory.bots.hunter.distances import distances
from tickfold.games.territory.bots.hunter.field import Field, Human, PetId
from tickfold.games.territory.bots.hunter.forecast import Cat, Dog, Forecast, Wanderer
from tickfold.games.territory.bots.view import Pet

MOST_WATCHED = 12


class Tracker:
    """Keeps the targets that fit every step a pet has taken since it last changed its mind."""

    def __init__(self) -> None:
        self._targets: dict[PetId, Bitboard] = {}
        self._quarry: dict[PetId, list[Human]] = {}

    def forecasts(self, field: Field) -> dict[PetId, Forecast]:
        """Forecasts of the pets nearest the humans, the nearest first. Call this once a turn."""
        away = distances(board_of(field.humans.values()), field.territory)
        watched = sorted(field.pets, key=lambda i: away[field.pets[i].square])[:MOST_WATCHED]
        return {i: self._forecast(field, i, field.pets[i]) for i in watched}

    def _forecast(self, field: Field, i: PetId, pet: Pet) -> Forecast:
        if pet.kind not in (Kind.DOG, Kind.CAT):
            return Wanderer(field, pet)
        ahead = approached(pet, field.view.floor) & field.territory
        if pet.kind is Kind.CAT:
            self._targets[i] = self._targets.get(i, 0) & ahead or ahead or field.territory
            return Cat(field, pet, list(squares(self._targets[i])))
        fitting = [human for human, at in field.humans.items() if has(ahead, at)]
        still = [human for human in self._quarry.get(i, ()) if human in fitting]
        self._quarry[i] = still or fitting or list(field.humans)
        return Dog(field, pet, self._quarry[i])


def approached(pet: Pet, floor: Bitboard) -> Bitboard:
    """The squares that the pet's purposeful step brought nearer, and that it has not reached."""
    if len(pet.steps) != 2:
        return 0
    middle = pet.square - STEPS[pet.steps[1]]
    start = middle - STEPS[pet.steps[0]]
    front, nearer = 1 << middle, 0
    for ring in list(rings(1 << start, floor))[2:]:
        front = spread(front) & ring
        nearer |= front
    return nearer & ~(1 << pet.square)
