"""Applies Population Migration's events."""

from typing import assert_never

from pyrsistent import pvector

from tickfold.core.messages import gettext
from tickfold.core.rules.migration import World
from tickfold.events.migration import BordersStayedShut, Event, UnionLevelled
from tickfold.reducers.fold import changed


def apply(world: World, event: Event) -> World:
    match event:
        case UnionLevelled(cells, _, population):
            people, today = world.people.fill(cells, population), world.time + 1
            unions = world.unions if world.days == today else pvector()
            return changed(world, people=people, unions=unions.append(cells), days=today)
        case BordersStayedShut():
            return changed(world, unions=pvector(), settled=True)
    assert_never(event)


def objection(world: World, event: Event) -> str | None:
    if isinstance(event, UnionLevelled) and (len(event.cells) < 2 or event.population < 0):
        return gettext("expected two or more cells, and a population of 0 or more")
    return None
