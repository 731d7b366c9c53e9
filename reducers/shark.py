"""Applies Adult Shark's events."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from typing import assert_never

from pyrsistent import pvector

from tickfold.core.shark.world import NOBODY, Shark, World
from tickfold.events.shark import Event, MoveIntended, ScentExpired, ScentLaid, SharkEvicted

_shark = lru_cache(maxsize=2**14)(Shark)


def reduce(world: World, events: Sequence[Event]) -> World:
    time, side = world.time + 1, world.side
    expiry = time + world.life
    sharks = {shark.number: shark for shark in world.sharks}
    owners, expiries = world.owners.evolver(), world.expiries.evolver()
    for event in events:  # `match` would take several times as long.
        if isinstance(event, MoveIntended):
            sharks[event.shark] = _shark(event.shark, event.cell, event.direction)
        elif isinstance(event, ScentLaid):
            index = event.cell.row * side + event.cell.col
            owners[index], expiries[index] = event.shark, expiry
        elif isinstance(event, ScentExpired):
            index = event.cell.row * side + event.cell.col
            owners[index], expiries[index] = NOBODY, 0
        elif isinstance(event, SharkEvicted):
            del sharks[event.shark]
        else:
            assert_never(event)
    return replace(
        world,
        time=time,
        sharks=pvector(sharks.values()),
        owners=owners.persistent(),
        expiries=expiries.persistent(),
    )
