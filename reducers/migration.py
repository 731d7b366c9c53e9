"""Applies Population Migration's events."""

from collections.abc import Sequence
from dataclasses import replace

from tickfold.core.rules.migration import World
from tickfold.events.migration import Event, UnionLevelled


def reduce(world: World, events: Sequence[Event]) -> World:
    unions = [event for event in events if isinstance(event, UnionLevelled)]
    return replace(
        world,
        time=world.time + 1,
        people=world.people.update({cell: u.population for u in unions for cell in u.cells}),
        unions=tuple(union.cells for union in unions),
        days=world.days + bool(unions),
        settled=len(unions) < len(events),
    )
