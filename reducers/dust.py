"""Applies Fine Dust's events."""

from collections.abc import Sequence
from dataclasses import replace

from tickfold.core.grid import Grid
from tickfold.core.rules.dust import World
from tickfold.events.dust import DustSpread, DustSwallowed, Event, WindBlew


def reduce(world: World, events: Sequence[Event]) -> World:
    dust = world.dust
    for event in events:
        match event:
            case DustSpread(amounts):
                dust = Grid.of(amounts)
            case DustSwallowed(cell):
                dust = dust.set(cell, 0)
            case WindBlew(cells, amounts_left):
                dust = dust.update(dict(zip(cells, amounts_left, strict=True)))
    return replace(world, time=world.time + 1, dust=dust)
