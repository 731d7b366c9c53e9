"""Applies Fishing King's events, many at once: thousands of sharks may be eaten in a tick."""

from collections.abc import Sequence
from typing import assert_never

from tickfold.core.rules.fishing import World
from tickfold.events.fishing import Event, SharkCaught, SharkEaten, SharksSwam
from tickfold.reducers.fold import changed


def fold(world: World, events: Sequence[Event]) -> World:
    sharks, catch, eaten = world.sharks, world.catch, []
    for event in events:
        match event:
            case SharkCaught(size):
                sharks, catch = sharks.without([size]), catch + size
            case SharksSwam(sizes, cells, facings):
                sharks = sharks.moved(sizes, cells, facings)
            case SharkEaten(size):
                eaten.append(size)
            case _:
                assert_never(event)
    return changed(world, sharks=sharks.without(eaten), catch=catch)
