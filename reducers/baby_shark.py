"""Applies Baby Shark's events."""

from typing import assert_never

from pyrsistent import pvector

from tickfold.core.rules.baby_shark import WATER, World
from tickfold.events.baby_shark import Event, FishEaten, SharkGrew, SharkSwam
from tickfold.reducers.fold import changed


def apply(world: World, event: Event) -> World:
    match event:
        case SharkSwam(route):
            wake = pvector([world.shark, *route[:-1]])
            return changed(world, shark=route[-1], wake=wake, clock=world.clock + len(route))
        case FishEaten(_, cell):
            return changed(world, fish=world.fish.set(cell, WATER), meals=world.meals + 1)
        case SharkGrew(size):
            return changed(world, size=size, meals=0)
    assert_never(event)
