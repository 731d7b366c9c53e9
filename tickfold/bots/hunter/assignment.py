"""Assignment: which humans wait for which pet at which pen."""

from collections import Counter
from collections.abc import Iterator, Mapping
from heapq import heapify, heappop, heappush, nlargest
from math import inf, log
from typing import NamedTuple

from tickfold.bots.hunter.distances import FAR, distances
from tickfold.bots.hunter.field import Field, Human, PetId
from tickfold.bots.hunter.forecast import HORIZON, Forecast
from tickfold.bots.hunter.pens import Pen, Scaffold
from tickfold.core.bitboard import Bitboard, Square, board_of
from tickfold.events.territory import Kind

SHORTLIST = 100
"""How many pairs of a pet and a pen get a close look each turn."""


class Job(NamedTuple):
    pet: PetId
    pen: Pen
    crew: list[Human]
    """A human for each door, in order, and then any helpers."""


class Auction:
    """Hands out jobs, the best first. Merits only fall as humans are taken, so each job waits in a
    heap under a hopeful merit, and is weighed properly only when it comes to the top.
    """

    def __init__(
        self,
        field: Field,
        scaffold: Scaffold,
        forecasts: Mapping[PetId, Forecast],
        free: list[Human],
        last_pets: Mapping[Human, PetId],
    ) -> None:
        self.field, self.scaffold, self.forecasts = field, scaffold, forecasts
        self.free, self.last_pets = free, last_pets
        self._away = {human: field.away(field.humans[human]) for human in free}
        self._walks: dict[tuple[Square, ...], dict[Human, int]] = {}
        self._crews: Counter[PetId] = Counter()
        self._claimed: Bitboard = 0
        tuning = field.tuning
        bonuses = {
            Kind.COW: tuning.cow_bonus,
            Kind.RABBIT: tuning.rabbit_bonus,
            Kind.DOG: tuning.dog_bonus,
            Kind.CAT: tuning.cat_bonus,
        }
        self._bonuses = {i: bonuses.get(pet.kind, 0.0) for i, pet in field.pets.items()}
        self._heap = self._shortlist()

    def jobs(self, least_merit: float = -inf) -> Iterator[Job]:
        """Jobs that share no human and no pen. Their crews are taken out of `free`."""
        while self.free and self._heap and -self._heap[0][0] > least_merit:
            hoped, pet, index = heappop(self._heap)
            pen = self.scaffold.pens[index]
            if len(pen.doors) > len(self.free) or pen.floor & self._claimed:
                continue
            merit, crew = self._weigh(pet, pen)
            if merit == -inf:
                continue
            if merit < -hoped:
                heappush(self._heap, (-merit, pet, index))
            elif self.scaffold.is_harmless(pen):
                self._claimed |= pen.floor | board_of(pen.doors)
                self._crews[pet] += 1
                for human in crew:
                    self.free.remove(human)
                yield Job(pet, pen, crew)

    def _shortlist(self) -> list[tuple[float, PetId, int]]:
        field, tuning = self.field, self.field.tuning
        nearest = distances(board_of(field.humans[h] for h in self.free), field.territory)
        horizon = min(HORIZON, field.turns_left)
        prospects = []
        for index, pen in enumerate(self.scaffold.pens):
            if pen.cost <= field.budget:
                walk = max([min([nearest[at] for at in posts]) for posts in pen.posts])
                building, merit = self._terms(pen)
                if (turns := int(walk + building + 0.5)) < horizon:
                    merit += tuning.loyalty - tuning.turn_cost * 0.9 * walk
                    prospects.append((index, pen, turns, merit))
        heap = []
        for pet, forecast in self.forecasts.items():
            haunts, chance = forecast.haunts, forecast.chance
            hopes = [
                (merit + log(odds), index)
                for index, pen, turns, merit in prospects
                if pen.safe & haunts and (odds := chance(pen, turns)) > 1e-9
            ]
            best = nlargest(max(4, SHORTLIST // len(self.forecasts)), hopes)
            heap += [(-merit - self._bonuses[pet], pet, index) for merit, index in best]
        heapify(heap)
        return heap

    def _terms(self, pen: Pen) -> tuple[float, float]:
        """The turns that a pen's missing walls take, and the pen's own share of a job's merit."""
        tuning = self.field.tuning
        missing = (pen.walls & self.scaffold.plan).bit_count()
        building = tuning.turns_per_wall * missing / len(pen.doors)
        merit = (8 - pen.cost - tuning.wall_cost * missing) / self.field.haste
        merit += tuning.solo_bonus * (len(pen.doors) == 1) - tuning.turn_cost * building
        return building, merit

    def _weigh(self, pet: PetId, pen: Pen) -> tuple[float, list[Human]]:
        """A job's merit with the best crew still free, and that crew."""
        tuning, size = self.field.tuning, len(pen.doors)
        head_start = tuning.loyalty / tuning.turn_cost / size
        starts = {human: head_start * (self.last_pets.get(human) == pet) for human in self.free}
        walks = [self._walks_to(posts) for posts in pen.posts]
        crew = [-1] * size
        # The door that is hardest to reach gets first pick.
        for door in sorted(range(size), key=lambda d: -min([walks[d][h] for h in self.free])):
            crew[door] = min([(walks[door][h] - starts[h], h) for h in self.free if h not in crew])[
                1
            ]
        steps = [walks[door][human] for door, human in enumerate(crew)]
        building, merit = self._terms(pen)
        turns = int(max(steps) + building + 0.5)
        if turns >= min(HORIZON, self.field.turns_left):
            return -inf, crew
        chance = self.forecasts[pet].chance(pen, turns, crew)
        if chance <= 1e-9:
            return -inf, crew
        delay = 0.8 * max(steps) + 0.2 * sum(steps) / size - sum(starts[human] for human in crew)
        merit += log(chance) + self._bonuses[pet] - tuning.turn_cost * delay
        return merit - tuning.second_crew_cost * self._crews[pet], crew

    def _walks_to(self, posts: tuple[Square, ...]) -> dict[Human, int]:
        if posts not in self._walks:
            self._walks[posts] = {
                human: min([away[at] for at in posts], default=FAR)
                for human, away in self._away.items()
            }
        return self._walks[posts]
