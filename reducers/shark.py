"""Applies Adult Shark's events."""

from collections.abc import Sequence
from functools import lru_cache
from typing import assert_never

from pyrsistent import pvector

from tickfold.core.shark.world import NOBODY, Shark, World
from tickfold.events.grid import Cell
from tickfold.events.shark import Event, MoveIntended, ScentExpired, ScentLaid, SharkEvicted

_shark = lru_cache(maxsize=2**14)(Shark)


def reduce(world: World, events: Sequence[Event]) -> World:
    time = world.time + 1
    expiry = time + world.life
    sharks = {shark.number: shark for shark in world.sharks}
    owners: dict[Cell, int] = {}
    evicted = []
    for event in events:  # `match` or `isinstance` would take far longer.
        if type(event) is MoveIntended:
            sharks[event.shark] = _shark(event.shark, event.cell, event.direction)
        elif type(event) is ScentLaid:
            owners[event.cell] = event.shark
        elif type(event) is ScentExpired:
            owners[event.cell] = NOBODY
        elif type(event) is SharkEvicted:
            del sharks[event.shark]
            evicted.append(event.shark)
        else:
            assert_never(event)
    return World(
        time,
        world.max_ticks,
        world.life,
        world.priorities,
        pvector(sharks.values()),
        world.evicted.union(evicted) if evicted else world.evicted,
        world.scents.after(time).laid(owners, expiry, ever_due=expiry <= world.max_ticks),
    )
