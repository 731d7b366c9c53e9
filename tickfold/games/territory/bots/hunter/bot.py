"""The hunter's turn: close what can be closed, share out the jobs, and build with the rest."""

import time
from collections.abc import Iterable

from tickfold.core.territory.bitboard import board_of
from tickfold.core.territory.legality import WAIT
from tickfold.games.territory.bots.hunter.assignment import Auction
from tickfold.games.territory.bots.hunter.building import building_orders, hot_fences
from tickfold.games.territory.bots.hunter.closing import find_catch
from tickfold.games.territory.bots.hunter.endgame import best_cordon
from tickfold.games.territory.bots.hunter.field import Field, Human, PetId, hunting_ground
from tickfold.games.territory.bots.hunter.forecast import Forecast
from tickfold.games.territory.bots.hunter.layouts import drawn, layout_for
from tickfold.games.territory.bots.hunter.orders import (
    Order,
    carry_out,
    crew_orders,
    fencing,
    join,
    nearest,
)
from tickfold.games.territory.bots.hunter.pens import Scaffold, necks
from tickfold.games.territory.bots.hunter.tracking import Tracker
from tickfold.games.territory.bots.hunter.tuning import TUNING, Tuning
from tickfold.games.territory.bots.moves import legal_line
from tickfold.games.territory.bots.view import View

EFFORT_A_TURN = 30
"""Planning for one human is a unit of effort. Over this allowance, the humans miss a turn."""
CORDON_EFFORT_A_TURN = 26
"""Over this, no cordons are looked for, so that they never use up the rest."""
EMERGENCY_SECONDS = 2.6
"""Of CPU inside `act`. After this the humans stand still, and only close what comes to them."""


class Hunter:
    """Builds lanes where the pets are, and shuts each pet into a short stretch of one."""

    def __init__(self, tuning: Tuning = TUNING, layout: str | None = None) -> None:
        self._tuning = tuning
        self._layout = layout
        self._scaffold = Scaffold(plan=0)
        self._tracker = Tracker()
        self._last_pets: dict[Human, PetId] = {}
        self._notes: list[str] = []
        self._effort = 0.0
        self._seconds = 0.0

    def act(self, view: View) -> str:
        started = time.thread_time()
        if not self._effort:  # Nothing has been planned yet.
            layout = self._layout or layout_for(len(view.pets), len(view.humans))
            self._scaffold = Scaffold(drawn(layout))
        self._notes = []
        actions = self._actions(view)
        line = legal_line(view, (actions.get(human, WAIT) for human in range(len(view.humans))))
        self._seconds += time.thread_time() - started
        return "\n".join([*(f"# {note}" for note in self._notes), line])

    def _actions(self, view: View) -> dict[Human, str]:
        field = Field(view, hunting_ground(view), self._tuning)
        actions: dict[Human, str] = {}
        free = list(field.humans)
        if not field.pets:
            self._notes.append("rest: no pet is loose")
        while catch := find_catch(field, free):
            actions |= {h: fencing(view.humans[h], door) for h, door in catch.doors.items()}
            self._note("catch", field, catch.doors, catch.pets)
            field = Field(view, catch.kept, self._tuning)
            free = [human for human in field.humans if human not in actions]
        rested = self._effort < EFFORT_A_TURN * view.turn and self._seconds < EMERGENCY_SECONDS
        if field.pets and free and rested:
            self._scaffold.fit(field.territory)
            forecasts = self._tracker.forecasts(field)
            field.effort += len(field.humans) + 1.5 * len(forecasts) + len(field.pets) / 10
            orders = self._cordon_off(field, forecasts, free) | self._hunt(field, forecasts, free)
            actions |= carry_out(field, orders, self._scaffold.plan)
            self._effort += field.effort
        return actions

    def _cordon_off(
        self, field: Field, forecasts: dict[PetId, Forecast], free: list[Human]
    ) -> dict[Human, Order]:
        """Orders for cordons, whose pets and humans are taken out of `forecasts` and `free`."""
        if self._effort > CORDON_EFFORT_A_TURN * field.view.turn:
            return {}
        cuttable = necks(self._scaffold.ground) | self._scaffold.plan
        orders: dict[Human, Order] = {}
        while cordon := best_cordon(field, cuttable, forecasts, free):
            self._note("cordon", field, cordon.orders, cordon.pets)
            orders |= cordon.orders
            free[:] = [human for human in free if human not in orders]
            for pet in cordon.pets:
                forecasts.pop(pet, None)
        return orders

    def _hunt(
        self, field: Field, forecasts: dict[PetId, Forecast], free: list[Human]
    ) -> dict[Human, Order]:
        """The good jobs get first pick of the humans, then building, then the poor jobs."""
        plan = self._scaffold.plan
        auction = Auction(field, self._scaffold, forecasts, free, self._last_pets)
        good = self._tuning.building_merit + self._tuning.shortage_merit * field.shortage
        jobs = list(auction.jobs(good))
        hot = hot_fences(field, self._scaffold, forecasts) if free else {}
        orders = building_orders(field, plan, hot, free)
        if orders:
            self._note("build", field, orders)
            free[:] = [human for human in free if human not in orders]
        jobs += auction.jobs()
        for human in free:
            if jobs:
                join(field, jobs, plan, human)
            elif forecasts:
                pets = [field.pets[pet].square for pet in forecasts]
                orders[human] = Order(nearest(field, human, pets))
        for job in jobs:
            self._note("hunt", field, job.crew, [job.pet])
            claimed = board_of(order.fence for order in orders.values() if order.fence is not None)
            orders |= crew_orders(field, job, plan, plan & ~claimed)
        self._last_pets = {human: job.pet for job in jobs for human in job.crew}
        return orders

    def _note(
        self, task: str, field: Field, humans: Iterable[Human], pets: Iterable[PetId] = ()
    ) -> None:
        """Such as `hunt cat 7: humans 2, 5`."""
        names = ",".join(f" {field.pets[pet].kind.name.lower()} {pet + 1}" for pet in pets)
        crew = [str(human + 1) for human in sorted(humans)]
        self._notes.append(f"{task}{names}: human{'s' * (len(crew) > 1)} {', '.join(crew)}")
