"""Applies Snake's events."""

from typing import assert_never

from tickfold.core.rules.snake import BODY, World
from tickfold.events.snake import Event, SnakeGrew, SnakeStopped, SnakeTurned
from tickfold.reducers.fold import changed


def apply(world: World, event: Event) -> World:
    match event:
        case SnakeGrew(cell):
            return changed(world, grid=world.grid.set(cell, BODY), body=world.body.append(cell))
        case SnakeTurned(_, facing):
            return changed(world, facing=facing)
        case SnakeStopped(cause):
            return changed(world, stop=cause)
    assert_never(event)
