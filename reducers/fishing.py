"""Applies Fishing King's events."""

from collections.abc import Sequence
from dataclasses import replace

from tickfold.core.rules.fishing import World
from tickfold.events.fishing import Event, SharkCaught, SharksSwam


def reduce(world: World, events: Sequence[Event]) -> World:
    sharks, catch, eaten = world.sharks, world.catch, []
    for event in events:
        if isinstance(event, SharkCaught):
            sharks, catch = sharks.without([event.shark]), catch + event.shark
        elif isinstance(event, SharksSwam):
            sharks = sharks.moved(event.sharks, cell=event.cells, facing=event.facings)
        else:
            eaten.append(event.shark)
    return replace(world, time=world.time + 1, sharks=sharks.without(eaten), catch=catch)
