"""Applies Fishing King's events."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import repeat

from tickfold.core.fishing import Shark, World
from tickfold.events.fishing import Event, SharkCaught, SharksSwam


def reduce(world: World, events: Sequence[Event]) -> World:
    sharks, catch = {shark.size: shark for shark in world.sharks}, world.catch
    for event in events:
        if isinstance(event, SharksSwam):
            speeds = [sharks[size].speed for size in event.sharks]
            records = zip(event.sharks, event.cells, speeds, event.facings, strict=True)
            sharks.update(
                zip(event.sharks, map(tuple.__new__, repeat(Shark), records), strict=True)
            )
        else:
            del sharks[event.shark]
            catch += event.shark if isinstance(event, SharkCaught) else 0
    return replace(world, time=world.time + 1, sharks=tuple(sharks.values()), catch=catch)
