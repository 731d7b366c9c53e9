"""Planning: share the humans out among cordons, jobs and building.

Every few turns a survey plans everything afresh. In between, only those who are near their pet,
or have finished a task, get new orders.
"""

from collections.abc import Collection

from tickfold.core.rules.territory.bitboard import Bitboard, Square, board_of
from tickfold.games.territory.bots.hunter.assignment import Auction, Job
from tickfold.games.territory.bots.hunter.building import building_orders, hot_fences, meanwhile
from tickfold.games.territory.bots.hunter.cordons import best_cordon
from tickfold.games.territory.bots.hunter.field import Field, Human, PetId
from tickfold.games.territory.bots.hunter.forecast import Forecast
from tickfold.games.territory.bots.hunter.orders import Order, crew_orders, surround
from tickfold.games.territory.bots.hunter.pens import Scaffold
from tickfold.games.territory.bots.hunter.tracking import Tracker

SURVEY_TURNS = 3
QUICK_SURVEY = 60
"""With no more pairs of a human and a loose pet than this, there is time for one every turn."""
HEAT_TURNS = 7
"""For so long the same fences stay hot."""
STEERED_TURNS = 3
"""A job that is so nearly ready is weighed again every turn."""


class Planner:
    def __init__(self, plan: Bitboard) -> None:
        self.scaffold = Scaffold(plan)
        self._tracker = Tracker()
        self._orders: dict[Human, Order] = {}
        self._jobs: list[Job] = []
        self._builders: list[Human] = []
        self._cordoned: list[PetId] = []
        self._hot: dict[Square, float] = {}
        self._next_survey = self._next_heat = 0
        self._surveyed: tuple[Collection[Human], Collection[PetId]] = (), ()

    def orders(self, field: Field, free: list[Human], notes: list[str]) -> dict[Human, Order]:
        self.scaffold.fit(field.territory)
        partners = {human: job.pet for job in self._jobs for human in job.crew}
        survey = self._survey_is_due(field)
        pets = self._survey(field) if survey else self._keep_standing_orders(field)
        self._tracker.follow(field)
        free = [human for human in free if human not in self._orders]
        forecasts = {pet: self._tracker.forecast(field, pet) for pet in pets}
        field.effort += len(free) + len(forecasts) + len(field.pets) / 10
        if survey or self._cordoned:
            self._cordon_off(field, forecasts, free, notes)
        if free:
            self._hunt(field, forecasts, free, partners, survey)
        notes += [field.note("hunt", job.crew, [job.pet]) for job in self._jobs]
        if self._builders:
            notes.append(field.note("build", self._builders))
        return self._orders | meanwhile(field, self.scaffold.plan, self._hot, self._orders)

    def _survey_is_due(self, field: Field) -> bool:
        changed = self._surveyed != (field.humans.keys(), field.pets.keys())
        quick = len(field.humans) * len(field.pets) <= QUICK_SURVEY
        return changed or quick or field.view.turn >= self._next_survey

    def _survey(self, field: Field) -> list[PetId]:
        """Drop every order. Gives the pets to plan for."""
        self._surveyed = field.humans.keys(), field.pets.keys()
        self._next_survey = field.view.turn + SURVEY_TURNS
        self._orders, self._jobs, self._builders = {}, [], []
        self._tracker.survey(field)
        return self._tracker.watched

    def _keep_standing_orders(self, field: Field) -> list[PetId]:
        """Drop the orders that need another look. Gives the pets that they were about."""
        orders = self._orders
        arrived = {human for human, order in orders.items() if order.post == field.humans[human]}
        working = {human for human in arrived if orders[human].fence is not None}
        jobs, self._jobs, steered = self._jobs, [], set(self._cordoned)
        for job in jobs:
            if job.turns > STEERED_TURNS and working.isdisjoint(job.crew):
                self._jobs.append(job._replace(turns=job.turns - 1))
            else:
                steered.add(job.pet)
        self._builders = [human for human in self._builders if human not in arrived]
        crews = [human for job in self._jobs for human in job.crew]
        self._orders = {human: orders[human] for human in crews + self._builders}
        return [pet for pet in self._tracker.watched if pet in steered]

    def _cordon_off(
        self, field: Field, forecasts: dict[PetId, Forecast], free: list[Human], notes: list[str]
    ) -> None:
        """The cordons' pets and humans are taken out of `forecasts` and `free`."""
        self._cordoned = []
        while cordon := best_cordon(field, forecasts, free):
            notes.append(field.note("cordon", cordon.orders, cordon.pets))
            self._give(cordon.orders, free)
            self._cordoned += cordon.pets
            for pet in cordon.pets:
                forecasts.pop(pet, None)

    def _hunt(
        self,
        field: Field,
        forecasts: dict[PetId, Forecast],
        free: list[Human],
        partners: dict[Human, PetId],
        survey: bool,
    ) -> None:
        """The good jobs get first pick of the humans, then building, then the poor jobs."""
        plan = self.scaffold.plan
        auction = Auction(field, self.scaffold, forecasts, free, partners, self._jobs)
        jobs = list(auction.jobs(field.tuning.building_merit))
        if free and survey and field.view.turn >= self._next_heat:
            self._hot = hot_fences(field, self.scaffold, forecasts)
            self._next_heat = field.view.turn + HEAT_TURNS
        building = building_orders(field, plan, self._hot, self._claimed(), free)
        self._give(building, free)
        self._builders += building
        jobs += auction.jobs()
        for job in jobs:
            self._orders |= crew_orders(field, job, plan, self._claimed())
        self._jobs += jobs
        hunted = [field.pets[job.pet] for job in self._jobs] or field.pets.values()
        for human in free:
            self._orders[human] = surround(field, human, hunted, self._orders.values())

    def _give(self, orders: dict[Human, Order], free: list[Human]) -> None:
        self._orders |= orders
        free[:] = [human for human in free if human not in orders]

    def _claimed(self) -> Bitboard:
        return board_of([fence for _, fence, _ in self._orders.values() if fence is not None])
