"""Applies the events of Fireballs."""

from collections.abc import Sequence

from tickfold.core.rules.fireballs import Fireball, World
from tickfold.events.fireballs import Event, FireballsBurst, FireballsFlew


def reduce(world: World, events: Sequence[Event]) -> World:
    balls, fused, pieces = world.fireballs, list[int](), list[Fireball]()
    for event in events:
        if isinstance(event, FireballsFlew):
            balls = balls.moved(event.fireballs, cell=event.cells)
        else:
            fused += event.fireballs
        if isinstance(event, FireballsBurst):
            for number, heading in zip(event.pieces, event.headings, strict=True):
                pieces.append(Fireball(number, event.cell, event.mass, event.speed, heading))
    balls, last_number = balls.without(fused).plus(pieces), world.last_number + len(pieces)
    return World(world.time + 1, world.max_ticks, world.board, balls, last_number)
