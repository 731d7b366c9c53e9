"""Applies the events of Snake with Apples."""

from typing import assert_never

from pyrsistent import pvector

from tickfold.core.rules.apple_snake import World
from tickfold.events.apple_snake import AppleEaten, Event, SnakeCrashed, SnakeCrawled, SnakeTurned
from tickfold.reducers.fold import changed


def apply(world: World, event: Event) -> World:
    match event:
        case SnakeCrawled(cell):
            return changed(world, body=pvector([*world.body.tolist()[1:], cell]))
        case AppleEaten(cell):
            return changed(world, body=world.body.append(cell), apples=world.apples.remove(cell))
        case SnakeTurned(_, facing):
            return changed(world, turns=world.turns[1:], facing=facing)
        case SnakeCrashed(cause):
            return changed(world, crash=cause)
    assert_never(event)
