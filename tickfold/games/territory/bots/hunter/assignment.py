"""Assignment: which humans wait for which pet at which pen."""

from bisect import insort
from collections.abc import Iterator, Mapping, Sequence
from heapq import heapify, heappop, heappush
from math import inf, log
from typing import NamedTuple

from tickfold.core.rules.territory.bitboard import Bitboard, Square, squares
from tickfold.events.territory import Kind
from tickfold.games.territory.bots.hunter.distances import SIZE, Distances
from tickfold.games.territory.bots.hunter.field import Field, Human, PetId
from tickfold.games.territory.bots.hunter.forecast import HORIZON, Forecast
from tickfold.games.territory.bots.hunter.pens import MOST_DOORS, Pen, Scaffold
from tickfold.games.territory.bots.hunter.rings import ring_round, ring_sizes
from tickfold.games.territory.bots.hunter.staffing import Bid, staff

NO_CHANCE = 1e-9
USUAL_COST = 8
"""A pen of so many squares neither gains nor loses merit by its size."""
PENS_TRIED = 4
"""For each pet. Likewise rings."""
RINGS_TRIED = 2

Site = int
"""A place in `Scaffold.pens`; or, below 0, the negated centre of a ring."""


class Job(NamedTuple):
    pet: PetId
    pen: Pen
    crew: dict[Human, int]
    """Each human's door, as a place in `pen.doors`."""
    turns: int
    """Until the pen is ready."""


class Auction:
    """Hands out jobs, the best first.

    Merits seldom rise as humans are taken. So each job waits in a heap under a hopeful merit, and
    is weighed properly only when it comes to the top.
    """

    def __init__(
        self,
        field: Field,
        scaffold: Scaffold,
        forecasts: Mapping[PetId, Forecast],
        free: list[Human],
        partners: Mapping[Human, PetId],
        standing: Sequence[Job],
    ) -> None:
        """`partners` has the pet that each human was after in the last turn."""
        self.field, self.scaffold, self.forecasts = field, scaffold, forecasts
        self.free, self.partners = free, partners
        tuning = field.tuning
        self._bonuses = {Kind.DOG: tuning.dog_bonus, Kind.CAT: tuning.cat_bonus}
        self._horizon = min(HORIZON, field.turns_left)
        self._bidders = list(free)
        self._walks = b"".join([field.away(field.humans[human]) for human in free])
        self._nearest = field.away_from(free)
        self._queues: dict[tuple[Square, ...], list[Bid]] = {}
        self._prospects: dict[Site, tuple[int, float]] = {}
        self._latecomers: list[tuple[PetId, float, Distances, Human]] = []
        self._crews = dict.fromkeys(field.pets, 0)
        self._claimed: Bitboard = 0
        for job in standing:
            self._book(job)
        self._heap = [hope for pet in forecasts for hope in self._shortlist(pet)]
        heapify(self._heap)

    def jobs(self, least_merit: float = -inf) -> Iterator[Job]:
        """Jobs that share no human and no pen. Their crews are taken out of `free`."""
        territory, weighed = self.field.territory, dict[tuple[PetId, Site], Job]()
        while self.free and self._heap and -self._heap[0][0] > least_merit:
            _, pet, site = heappop(self._heap)
            if job := weighed.pop((pet, site), None):
                if not self.scaffold.parts(job.pen, territory):
                    self._book(job)
                    self.free[:] = [human for human in self.free if human not in job.crew]
                    weighed.clear()
                    yield job
                continue
            pen = self.scaffold.pens[site] if site >= 0 else ring_round(-site, territory)
            if pen and not pen.room & self._claimed and (offer := self._weigh(pet, pen)):
                merit, weighed[pet, site] = offer
                heappush(self._heap, (-merit, pet, site))

    def _book(self, job: Job) -> None:
        self._claimed |= job.pen.room
        self._crews[job.pet] += 1
        if job.pet in self.forecasts:
            done = job.turns + self.field.tuning.turns_per_catch
            away = self.field.away(self.field.pets[job.pet].square)
            self._latecomers += [(job.pet, done, away, human) for human in job.crew]

    def _weigh(self, pet: PetId, pen: Pen) -> tuple[float, Job] | None:
        """A job with the best crew to be had now, and its merit."""
        tuning, doors = self.field.tuning, len(pen.doors)
        if pen.cost > self.field.budget or doors > max(len(self.free), MOST_DOORS):
            return None
        if not (bids := staff(self._bids(pet, pen))):
            return None
        keepers = [human for _, human in bids]
        crew = {human: door for door, human in enumerate(keepers) if human in self.free}
        missing = (pen.walls & self.field.territory).bit_count()
        turns, merit = self._terms(max(bids)[0], doors, pen.cost, missing)
        if not crew or turns >= self._horizon:
            return None
        if (chance := self.forecasts[pet].chance(pen, turns, keepers)) <= NO_CHANCE:
            return None
        merit += log(chance) + self._bonuses.get(self.field.pets[pet].kind, 0)
        merit += tuning.loyalty * [*map(self.partners.get, keepers)].count(pet) / doors
        merit -= tuning.second_crew_cost * self._crews[pet]
        return merit, Job(pet, pen, crew, turns)

    def _terms(self, walk: float, doors: int, cost: int, missing: int) -> tuple[int, float]:
        """The turns until a pen is ready, and its merit apart from the pet and the crew."""
        field, tuning = self.field, self.field.tuning
        turns = walk + tuning.turns_per_wall * missing / doors
        merit = (USUAL_COST - cost - missing) / field.haste
        if doors > MOST_DOORS:
            merit += tuning.ring_bonus - tuning.keeper_cost * (doors - MOST_DOORS)
        return int(turns + 0.5), merit - tuning.turn_cost * turns

    def _bids(self, pet: PetId, pen: Pen) -> list[list[Bid]]:
        """Each door's queue. One of a pair may be a human who has another pet to catch first."""
        queues = []
        for posts in pen.posts:
            if posts not in self._queues:
                columns = [self._walks[post::SIZE] for post in posts]
                self._queues[posts] = sorted(
                    zip(map(min, columns[0], *columns), self._bidders, strict=True)
                )
            queues.append([bid for bid in self._queues[posts] if bid[1] in self.free])
        if len(queues) == MOST_DOORS:
            for other, done, away, human in self._latecomers:
                if other != pet:
                    insort(queues[0], (done + away[pen.doors[0]], human))
                    insort(queues[1], (done + away[pen.doors[1]], human))
        return queues

    def _shortlist(self, pet: PetId) -> list[tuple[float, PetId, Site]]:
        """A pet's most hopeful sites, supposing that the nearest humans are free and loyal.

        A hope is a merit negated, so that the best sorts first.
        """
        forecast, field = self.forecasts[pet], self.field
        hopes = sorted(self._pen_hopes(forecast))[:PENS_TRIED]
        if len(self.free) > MOST_DOORS:
            hopes += sorted(self._ring_hopes(forecast))[:RINGS_TRIED]
        bonus = field.tuning.loyalty + self._bonuses.get(field.pets[pet].kind, 0)
        return [(hope - bonus, pet, site) for hope, site in hopes]

    def _pen_hopes(self, forecast: Forecast) -> Iterator[tuple[float, Site]]:
        pens, prospects, haunts = self.scaffold.pens, self._prospects, forecast.haunts
        for site in [site for site, pen in enumerate(pens) if pen.safe & haunts]:
            pen = pens[site]
            if site not in prospects:
                walk = max(pen.walk(0, self._nearest), pen.walk(-1, self._nearest))
                missing = (pen.walls & self.scaffold.plan).bit_count()
                prospects[site] = self._terms(walk, len(pen.doors), pen.cost, missing)
            turns, merit = prospects[site]
            if turns < self._horizon and (chance := forecast.chance(pen, turns)) > NO_CHANCE:
                yield -merit - log(chance), site

    def _ring_hopes(self, forecast: Forecast) -> Iterator[tuple[float, Site]]:
        floors, doors = ring_sizes(self.field.territory)
        for centre in squares(forecast.near):
            if MOST_DOORS < (crew := doors[centre]) <= len(self.free):
                # A post is three steps from the centre, and often on the near side.
                walk = max(sorted(self._walks[centre::SIZE])[crew - 1] - 2, 0)
                turns, merit = self._terms(walk, crew, floors[centre] + crew, 0)
                if turns < self._horizon and (chance := forecast.at(centre, turns)) > NO_CHANCE:
                    yield -merit - log(chance), -centre
