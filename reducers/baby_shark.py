"""Applies Baby Shark's events."""

from collections.abc import Sequence

from tickfold.core.rules.baby_shark import WATER, World
from tickfold.events.baby_shark import Event, FishEaten, SharkGrew, SharkSwam


def reduce(world: World, events: Sequence[Event]) -> World:
    fish, shark, size, wake = world.fish, world.shark, world.size, world.wake
    meals, eaten, clock = world.meals, world.eaten, world.clock
    for event in events:
        match event:
            case SharkSwam(route):
                wake, shark, clock = (shark, *route[:-1]), route[-1], clock + len(route)
            case FishEaten(_, cell):
                fish, meals, eaten = fish.set(cell, WATER), meals + 1, eaten + 1
            case SharkGrew():
                size, meals = event.size, 0
    return World(world.time + 1, fish, shark, size, meals, eaten, clock, wake)
