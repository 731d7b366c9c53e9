"""Applies Adult Shark's events."""

from collections.abc import Sequence
from typing import assert_never

from pyrsistent import pvector

from tickfold.core.rules.shark.world import NOBODY, World
from tickfold.events.grid import Cell
from tickfold.events.shark import Event, MoveIntended, ScentExpired, ScentLaid, SharkEvicted


def reduce(world: World, events: Sequence[Event]) -> World:
    time = world.time + 1
    expiry = time + world.life
    arrivals = {last.shark: last for last in world.arrivals}
    owners: dict[Cell, int] = {}
    evicted = []
    for event in events:  # `match` or `isinstance` would take far longer.
        if type(event) is MoveIntended:
            arrivals[event.shark] = event
        elif type(event) is ScentLaid:
            owners[event.cell] = event.shark
        elif type(event) is ScentExpired:
            owners[event.cell] = NOBODY
        elif type(event) is SharkEvicted:
            del arrivals[event.shark]
            evicted.append(event.shark)
        else:
            assert_never(event)
    return World(
        time,
        world.max_ticks,
        world.life,
        world.priorities,
        pvector(arrivals.values()),
        world.evicted.union(evicted) if evicted else world.evicted,
        world.scents.after(time).laid(owners, expiry, ever_due=expiry <= world.max_ticks),
    )
