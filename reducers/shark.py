"""Applies Adult Shark's events, many at once: a game has hundreds of thousands."""

from collections.abc import Sequence
from typing import assert_never

from pyrsistent import pvector

from tickfold.core.messages import gettext
from tickfold.core.rules.shark import NOBODY, World
from tickfold.events.grid import Cell
from tickfold.events.shark import Event, MoveIntended, ScentExpired, ScentLaid, SharkEvicted


def fold(world: World, events: Sequence[Event]) -> World:
    time = world.time + 1
    expiry = time + world.life
    arrivals = {last.shark: last for last in world.arrivals}
    owners: dict[Cell, int] = {}
    evicted = world.evicted
    for event in events:  # `match` or `isinstance` would take far longer.
        if type(event) is MoveIntended:
            arrivals[event.shark] = event
        elif type(event) is ScentLaid:
            owners[event.cell] = event.shark
        elif type(event) is ScentExpired:
            owners[event.cell] = NOBODY
        elif type(event) is SharkEvicted:
            del arrivals[event.shark]
            evicted = evicted.set(event.shark - 1, True)
        else:
            assert_never(event)
    scents = world.scents.after(time).laid(owners, expiry, ever_due=expiry <= world.max_ticks)
    rest = world.priorities, pvector(arrivals.values()), evicted, scents
    return World(world.time, world.max_ticks, world.life, *rest)


def objection(world: World, event: Event) -> str | None:
    number = event.shark
    if not 1 <= number <= len(world.priorities):
        return gettext("there is no shark {shark}", shark=number)
    if world.evicted[number - 1] and not isinstance(event, ScentExpired):
        return gettext("shark {shark} has been evicted", shark=number)
    if type(event) is SharkEvicted:
        return objection(world, ScentLaid(event.by, event.cell))
    return None
