"""The hunter's turn: close what can be closed, share out the jobs, and build with the rest."""

from tickfold.bots.hunter.assignment import Auction, Job
from tickfold.bots.hunter.building import building_orders
from tickfold.bots.hunter.closing import find_catch
from tickfold.bots.hunter.field import Field, Human, PetId, hunting_ground
from tickfold.bots.hunter.layouts import LANES, drawn
from tickfold.bots.hunter.orders import Order, action, crew_orders, join, nearest
from tickfold.bots.hunter.pens import Scaffold
from tickfold.bots.hunter.tracking import Tracker
from tickfold.bots.hunter.tuning import TUNING, Tuning
from tickfold.bots.moves import legal_line
from tickfold.bots.view import View
from tickfold.core.bitboard import board_of
from tickfold.core.territory.legality import WAIT


class Hunter:
    """Builds lanes where the pets are, and shuts each pet into a short stretch of one."""

    def __init__(self, tuning: Tuning = TUNING, layout: str = LANES) -> None:
        self._tuning = tuning
        self._scaffold = Scaffold(drawn(layout))
        self._tracker = Tracker()
        self._last_pets: dict[Human, PetId] = {}

    def act(self, view: View) -> str:
        field = Field(view, hunting_ground(view), self._tuning)
        actions = [WAIT] * len(view.humans)
        notes = []
        free = list(field.humans)
        while catch := find_catch(field, free):
            for human, door in catch.doors.items():
                actions[human] = action(field, human, Order(field.humans[human], door))
            notes.append(f"catch: {_crew(list(catch.doors))} shut in {_pets(view, catch.pets)}")
            field = Field(view, catch.kept, self._tuning)
            free = [human for human in free if human in field.humans and human not in catch.doors]
        if field.pets and free:
            for human, order in self._hunt(field, free, notes).items():
                actions[human] = action(field, human, order)
        return "\n".join([*(f"# {note}" for note in notes), legal_line(view, actions)])

    def _hunt(self, field: Field, free: list[Human], notes: list[str]) -> dict[Human, Order]:
        self._scaffold.fit(field.territory)
        plan = self._scaffold.plan
        forecasts = self._tracker.forecasts(field)
        auction = Auction(field, self._scaffold, forecasts, free, self._last_pets)
        jobs: list[Job] = list(auction.jobs(self._tuning.building_merit))
        orders: dict[Human, Order] = {}
        if free and field.view.turn <= self._tuning.last_building_turn:
            orders = building_orders(field, plan, free)
            for human in orders:
                free.remove(human)
            if orders:
                notes.append(f"build: {_crew(sorted(orders))}")
        jobs += auction.jobs()
        for human in free:
            if jobs:
                join(field, jobs, plan, human)
            else:
                orders[human] = Order(
                    nearest(field, human, (p.square for p in field.pets.values()))
                )
        for job in jobs:
            claimed = board_of(order.fence for order in orders.values() if order.fence is not None)
            orders |= crew_orders(field, job, plan, plan & ~claimed)
            notes.append(f"hunt: {_crew(job.crew)} after {_pets(field.view, [job.pet])}")
        self._last_pets = {human: job.pet for job in jobs for human in job.crew}
        return orders


def _crew(humans: list[Human]) -> str:
    return "human" + "s" * (len(humans) > 1) + " " + ", ".join(str(h + 1) for h in humans)


def _pets(view: View, pets: list[PetId]) -> str:
    return ", ".join(f"{view.pets[pet].kind.name.lower()} {pet + 1}" for pet in pets)
