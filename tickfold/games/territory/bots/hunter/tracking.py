"""Tracking: where each dog and cat may be heading, told from the first step of each move."""

from tickfold.core.rules.territory.bitboard import STEPS, Bitboard, has, nth_square, spread
from tickfold.events.territory import Kind
from tickfold.games.territory.bots.hunter.field import Field, Human, PetId
from tickfold.games.territory.bots.hunter.forecast import Cat, Dog, Forecast, Wanderer
from tickfold.games.territory.bots.hunter.trails import Trail, trail
from tickfold.games.territory.bots.view import Pet

MOST_WATCHED = 14
SAMPLE = 12
"""So many of a cat's possible targets, evenly spaced, stand for them all."""


class Tracker:
    """Keeps the targets that fit every step a pet has taken since it last changed its mind."""

    def __init__(self) -> None:
        self.watched: list[PetId] = []
        self._targets: dict[PetId, Bitboard] = {}
        self._quarry: dict[PetId, list[Human]] = {}
        self._trails: dict[PetId, Trail] = {}

    def survey(self, field: Field) -> None:
        """Choose the pets to watch: those nearest the humans, the nearest first."""
        away = field.away_from(field.humans)
        self.watched = sorted(field.pets, key=lambda i: away[field.pets[i].square])[:MOST_WATCHED]
        self._trails = {}

    def follow(self, field: Field) -> None:
        """Learn from the last steps of the dogs and cats. Call this before any forecast."""
        for i in self.watched:
            if (pet := field.pets[i]).kind is Kind.CAT:
                ahead = approached(pet, field.view.floor) & field.territory
                if not (still := self._targets.get(i, 0) & ahead):
                    self._trails.pop(i, None)
                self._targets[i] = still or ahead or field.territory
            elif pet.kind is Kind.DOG:
                ahead = approached(pet, field.view.floor)
                fitting = [human for human, at in field.humans.items() if has(ahead, at)]
                chased = [human for human in self._quarry.get(i, ()) if human in fitting]
                self._quarry[i] = chased or fitting or list(field.humans)

    def forecast(self, field: Field, i: PetId) -> Forecast:
        pet = field.pets[i]
        if pet.kind is Kind.DOG:
            return Dog(field, pet, self._quarry[i])
        if pet.kind is not Kind.CAT:
            return Wanderer(field, pet)
        if i not in self._trails:
            targets, count = self._targets[i], self._targets[i].bit_count()
            places = {(2 * n + 1) * count // (2 * SAMPLE) for n in range(SAMPLE)}
            sample = [nth_square(targets, place) for place in sorted(places)]
            self._trails[i] = trail(field.away(pet.square), sample)
        return Cat(field, pet, self._trails[i])


def approached(pet: Pet, floor: Bitboard) -> Bitboard:
    """The squares that the pet's purposeful step brought nearer, and that it has not reached."""
    if len(pet.steps) != 2 or "." in pet.steps:
        return 0
    middle = pet.square - STEPS[pet.steps[1]]
    start = middle - STEPS[pet.steps[0]]
    # Two floods race: the squares that the one from the middle takes first are nearer to it.
    front, rival, nearer = 1 << middle, spread(1 << start) & floor, 0
    unseen = floor & ~(rival | 1 << start)
    while front := spread(front) & unseen:
        rival = spread(rival) & unseen
        unseen ^= rival
        nearer |= front
    return nearer & ~(1 << pet.square)
