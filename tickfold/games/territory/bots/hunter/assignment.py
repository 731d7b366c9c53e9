"""Assignment: which humans wait for which pet at which pen."""

from collections import Counter
from collections.abc import Iterator, Mapping
from heapq import heapify, heappop, heappush, nlargest
from math import inf, log
from typing import NamedTuple

from tickfold.core.territory.bitboard import Bitboard, board_of
from tickfold.events.territory import Kind
from tickfold.games.territory.bots.hunter.distances import distances
from tickfold.games.territory.bots.hunter.field import Field, Human, PetId
from tickfold.games.territory.bots.hunter.forecast import HORIZON, Forecast
from tickfold.games.territory.bots.hunter.pens import Pen, Scaffold

SHORTLIST = 100
"""How many pairs of a pet and a pen get a close look each turn."""
NO_CHANCE = 1e-9


class Job(NamedTuple):
    pet: PetId
    pen: Pen
    crew: dict[Human, int]
    """Each human's door, as a place in `pen.doors`."""
    turns: int
    """Until the pen is ready."""


class Auction:
    """Hands out jobs, the best first.

    Merits only fall as humans are taken. So each job waits in a heap under a hopeful merit, and
    is weighed properly only when it comes to the top.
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
        self._busy: dict[Human, Job] = {}
        self._crews: Counter[PetId] = Counter()
        self._claimed: Bitboard = 0
        self._horizon = min(HORIZON, field.turns_left)
        tuning = field.tuning
        self._turn_cost = tuning.turn_cost * field.crowding**tuning.turn_cost_power
        self._second_crew_cost = tuning.second_crew_cost * field.crowding**tuning.second_crew_power
        bonuses = {
            Kind.COW: tuning.cow_bonus,
            Kind.RABBIT: tuning.rabbit_bonus,
            Kind.DOG: tuning.dog_bonus,
            Kind.CAT: tuning.cat_bonus,
        }
        self._bonuses = {i: bonuses.get(pet.kind, 0.0) for i, pet in field.pets.items()}
        self._heap = self._shortlist() if free else []

    def jobs(self, least_merit: float = -inf) -> Iterator[Job]:
        """Jobs that share no human and no pen. Their crews are taken out of `free`."""
        while self.free and self._heap and -self._heap[0][0] > least_merit:
            hoped, pet, index = heappop(self._heap)
            pen = self.scaffold.pens[index]
            if pen.floor & self._claimed or not (weighed := self._weigh(pet, pen)):
                continue
            merit, job = weighed
            if merit < -hoped:
                heappush(self._heap, (-merit, pet, index))
            elif pen not in self.scaffold.detours:  # Too slow to measure for any but the best.
                self.scaffold.measure_detour(pen)
                heappush(self._heap, (hoped, pet, index))
            else:
                self._claimed |= pen.floor | board_of(pen.doors)
                self._crews[pet] += 1
                for human in job.crew:
                    self.free.remove(human)
                    self._busy[human] = job
                yield job

    def _shortlist(self) -> list[tuple[float, PetId, int]]:
        """Each pet's most hopeful pens, supposing that the nearest humans are free for them."""
        field, tuning = self.field, self.field.tuning
        nearest = distances(board_of(field.humans[h] for h in self.free), field.territory)
        prospects = []
        for index, pen in enumerate(self.scaffold.pens):
            if pen.cost <= field.budget:
                walk = max([pen.walk(door, nearest) for door in range(len(pen.doors))])
                building, merit = self._terms(pen)
                if (turns := int(walk + building + 0.5)) < self._horizon:
                    # The least delay that `_weigh` can find: loyal humans, one of them in place.
                    merit += tuning.loyalty - self._turn_cost * 0.9 * walk
                    prospects.append((index, pen, pen.safe, turns, merit))
        heap = []
        for pet, forecast in self.forecasts.items():
            haunts, chance = forecast.haunts, forecast.chance
            hopes = [
                (merit + log(odds), index)
                for index, pen, safe, turns, merit in prospects
                if safe & haunts and (odds := chance(pen, turns)) > NO_CHANCE
            ]
            best = nlargest(SHORTLIST // len(self.forecasts), hopes)
            heap += [(-merit - self._bonuses[pet], pet, index) for merit, index in best]
        heapify(heap)
        return heap

    def _terms(self, pen: Pen) -> tuple[float, float]:
        """The turns that a pen's missing walls take, and the pen's own share of a job's merit."""
        tuning, doors = self.field.tuning, len(pen.doors)
        missing = (pen.walls & self.scaffold.plan).bit_count()
        building = tuning.turns_per_wall * missing / doors
        merit = (tuning.usual_cost - pen.cost - tuning.wall_cost * missing) / self.field.haste
        return building, merit + tuning.dead_end_bonus * (doors == 1) - self._turn_cost * building

    def _weigh(self, pet: PetId, pen: Pen) -> tuple[float, Job] | None:
        """A job with the best crew to be had now, and its merit."""
        tuning, detour = self.field.tuning, self.scaffold.detours.get(pen, 0)
        head_start = tuning.loyalty / self._turn_cost / len(pen.doors)
        keepers = self._keepers(pet, pen, head_start)
        crew = {human: door for door, (human, _) in enumerate(keepers) if human not in self._busy}
        if not crew or detour == inf:
            return None
        building, merit = self._terms(pen)
        walks = [walk for _, walk in keepers]
        if (turns := int(max(walks) + building + 0.5)) >= self._horizon:
            return None
        chance = self.forecasts[pet].chance(pen, turns, [human for human, _ in keepers])
        if chance <= NO_CHANCE:
            return None
        loyal = sum(self.last_pets.get(human) == pet for human, _ in keepers)
        # The last to arrive matters most, but the other's walk is time lost too.
        delay = 0.8 * max(walks) + 0.2 * sum(walks) / len(walks) - head_start * loyal
        merit += log(chance) + self._bonuses[pet] - self._turn_cost * delay
        merit += tuning.advance_party_bonus * (len(crew) < len(keepers))
        merit -= self._second_crew_cost * self._crews[pet] + tuning.detour_cost * detour
        return merit, Job(pet, pen, crew, turns)

    def _keepers(self, pet: PetId, pen: Pen, head_start: float) -> list[tuple[Human, float]]:
        """A human for each door, and the turns to get there. Nobody, if there are too few."""
        queues = [self._queue(pet, pen, door, head_start) for door in range(len(pen.doors))]
        if len(queues[0]) < len(queues):
            return []
        keepers: dict[int, tuple[Human, float]] = {}
        taken = set()
        # The door that is hardest to reach gets first pick.
        for door in sorted(range(len(queues)), key=lambda door: -min(queues[door])[0]):
            _, human, walk = min([bid for bid in queues[door] if bid[1] not in taken])
            keepers[door] = human, walk
            taken.add(human)
        return [keepers[door] for door in range(len(queues))]

    def _queue(
        self, pet: PetId, pen: Pen, door: int, head_start: float
    ) -> list[tuple[float, Human, float]]:
        """Who could keep a door, and how soon. A partner may come on from another pet's catch."""
        last_pets = self.last_pets
        walks: list[tuple[Human, float]] = [(h, pen.walk(door, self._away[h])) for h in self.free]
        if len(pen.doors) > 1:
            at, wait = pen.doors[door], self.field.tuning.turns_per_catch
            walks += [
                (human, job.turns + wait + self.forecasts[job.pet].away[at])
                for human, job in self._busy.items()
                if job.pet != pet
            ]
        return [(walk - head_start * (last_pets.get(h) == pet), h, walk) for h, walk in walks]
