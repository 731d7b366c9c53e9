"""Applies the events of Fireballs, many at once: thousands may burst in a tick."""

from collections.abc import Sequence
from typing import assert_never

from tickfold.core.rules.fireballs import Fireball, World
from tickfold.events.fireballs import Event, FireballsBurst, FireballsFlew, FireballsVanished
from tickfold.reducers.fold import changed


def fold(world: World, events: Sequence[Event]) -> World:
    balls, gone, new = world.fireballs, list[int](), list[Fireball]()
    for event in events:
        match event:
            case FireballsFlew(numbers, cells):
                balls = balls.moved(numbers, cells)
            case FireballsBurst(numbers, cell, mass, speed, pieces, headings):
                gone += numbers
                for number, heading in zip(pieces, headings, strict=True):
                    new.append(Fireball(number, cell, mass, speed, heading))
            case FireballsVanished(numbers):
                gone += numbers
            case _:
                assert_never(event)
    balls = balls.without(gone).plus(new)
    return changed(world, fireballs=balls, last_number=world.last_number + len(new))
