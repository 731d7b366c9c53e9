"""One turn's position, as the hunt sees it, and the price of time in it."""

from collections.abc import Iterable
from math import exp

from tickfold.core.rules.territory.bitboard import Bitboard, Square, board_of, flood, has, spread
from tickfold.core.rules.territory.legality import TURNS
from tickfold.events.territory import Kind
from tickfold.games.territory.bots.hunter.distances import Distances, distances
from tickfold.games.territory.bots.hunter.tuning import Tuning
from tickfold.games.territory.bots.view import View

Human = int
"""A place in `View.humans`."""
PetId = int
"""A place in `View.pets`."""

_NAMES = {kind: kind.name.lower() for kind in Kind}


class Field:
    """A territory, the humans and loose pets in it, and how much a catch may cost."""

    def __init__(self, view: View, territory: Bitboard, tuning: Tuning) -> None:
        self.view, self.territory, self.tuning = view, territory, tuning
        self.area = territory.bit_count()
        self.humans = {i: at for i, at in enumerate(view.humans) if has(territory, at)}
        self.pets = {i: pet for i, pet in enumerate(view.pets) if has(territory, pet.square)}
        self.pet_squares = pets = board_of([pet.square for pet in self.pets.values()])
        self.fenceable = territory & ~(pets | spread(pets) | board_of(view.humans))
        self.turns_left = TURNS + 1 - view.turn
        works = {Kind.DOG: tuning.dog_work, Kind.CAT: tuning.cat_work}
        work_each = sum([works.get(pet.kind, 1) for pet in self.pets.values()]) / len(self.humans)
        self.haste = self._haste(work_each)
        self.budget = self._budget(work_each)
        self.effort = 0.0
        """The work of planning this turn: counted rather than timed, so that games repeat."""

    def away(self, square: Square) -> Distances:
        return distances(1 << square, self.territory)

    def away_from(self, humans: Iterable[Human]) -> Distances:
        """From the nearest of them."""
        return distances(board_of([self.humans[human] for human in humans]), self.territory)

    def budget_for(self, pets: int) -> float:
        """The most squares to give up for several pets at once. Each would halve the score."""
        return min(self.budget * pets, self.area * (1 - 0.5**pets))

    def note(self, task: str, humans: Iterable[Human], pets: Iterable[PetId] = ()) -> str:
        """Such as `# hunt cat 7: humans 2, 5`."""
        names = ",".join([f" {_NAMES[self.pets[pet].kind]} {pet + 1}" for pet in pets])
        crew = [str(human + 1) for human in sorted(humans)]
        return f"# {task}{names}: human{'s' * (len(crew) > 1)} {', '.join(crew)}"

    def _haste(self, work_each: float) -> float:
        """How many squares it is worth giving up for one unit of a job's merit."""
        tuning = self.tuning
        return tuning.haste * 100 * work_each / max(self.turns_left - tuning.spare_turns, 1)

    def _budget(self, work_each: float) -> float:
        """The most squares to give up for one pet: more as the risk grows of its staying loose."""
        tuning = self.tuning
        turns_needed = tuning.turns_needed + tuning.turns_per_work * work_each
        risk = tuning.risk * exp(-self.turns_left / turns_needed)
        return min(max(tuning.budget, risk * self.area / 2), self.area / 2)


def hunting_ground(view: View) -> Bitboard:
    """The region with a loose pet where the most score is at stake, or none when all is clear."""
    pets = board_of([pet.square for pet in view.pets])
    grounds = [region for region in regions(board_of(view.humans), view.floor) if region & pets]
    if len(grounds) < 2:
        return sum(grounds)
    return max(grounds, key=lambda g: g.bit_count() * sum(has(g, at) for at in view.humans))


def regions(starts: Bitboard, ground: Bitboard) -> list[Bitboard]:
    """The connected pieces of the ground that hold any of the starts."""
    pieces = []
    while starts:
        pieces.append(flood(starts & -starts, ground))
        starts &= ~pieces[-1]
    return pieces
