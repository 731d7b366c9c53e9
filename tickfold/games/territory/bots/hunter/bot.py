"""The hunter's turn: close what can be closed, and plan with the humans who are left."""

import time

from tickfold.core.rules.territory.legality import WAIT
from tickfold.games.territory.bots.hunter.closing import find_catch
from tickfold.games.territory.bots.hunter.field import Field, Human, hunting_ground
from tickfold.games.territory.bots.hunter.lanes import lanes_for
from tickfold.games.territory.bots.hunter.orders import carry_out, fencing
from tickfold.games.territory.bots.hunter.planner import Planner
from tickfold.games.territory.bots.hunter.tuning import Tuning, tuning_in_force
from tickfold.games.territory.bots.moves import legal_line
from tickfold.games.territory.bots.view import View

EFFORT_A_TURN = 30
"""A unit of effort is about one human's or one pet's planning. Over this, a turn is missed."""
EMERGENCY_SECONDS = 2.6
"""Of CPU inside `act`. After this the humans stand still, and only close what comes to them."""


class Hunter:
    """Builds lanes where the pets are, and shuts each pet into a short stretch of one."""

    def __init__(self, tuning: Tuning | None = None) -> None:
        self._tuning = tuning or tuning_in_force()
        self._planner: Planner | None = None
        self._effort = 0.0
        self._seconds = 0.0

    def act(self, view: View) -> str:
        started = time.thread_time()
        notes: list[str] = []
        actions = self._actions(view, notes)
        line = legal_line(view, [actions.get(human, WAIT) for human in range(len(view.humans))])
        self._seconds += time.thread_time() - started
        return "\n".join([*notes, line])

    def _actions(self, view: View, notes: list[str]) -> dict[Human, str]:
        if not (territory := hunting_ground(view)):
            notes.append("# rest: no pet is loose")
            return {}
        field = Field(view, territory, self._tuning)
        actions: dict[Human, str] = {}
        free = list(field.humans)
        while catch := find_catch(field, free):
            actions |= {h: fencing(view.humans[h], door) for h, door in catch.doors.items()}
            notes.append(field.note("catch", catch.doors, catch.pets))
            field = Field(view, catch.kept, self._tuning)
            free = [human for human in field.humans if human not in actions]
        rested = self._effort < EFFORT_A_TURN * view.turn and self._seconds < EMERGENCY_SECONDS
        if field.pets and free and rested:
            if not self._planner or not self._planner.scaffold.ground & territory:
                self._planner = Planner(lanes_for(field))  # Each region has a plan of its own.
            orders = self._planner.orders(field, free, notes)
            actions |= carry_out(field, orders, self._planner.scaffold.plan)
            self._effort += field.effort
        return actions
