"""Applies Snake's events."""

from collections.abc import Sequence
from dataclasses import replace
from functools import reduce as fold
from typing import assert_never

from tickfold.core.snake.world import BODY, World
from tickfold.events.snake import Event, SnakeGrew, SnakeStopped, SnakeTurned


def reduce(world: World, events: Sequence[Event]) -> World:
    return replace(fold(_apply, events, world), time=world.time + 1)


def _apply(world: World, event: Event) -> World:
    match event:
        case SnakeTurned(facing=facing):
            return replace(world, facing=facing)
        case SnakeGrew(cell):
            grid = world.grid.set(world.index(cell), BODY)
            return replace(world, grid=grid, body=world.body.append(cell))
        case SnakeStopped(cause):
            return replace(world, stop=cause)
        case _:
            assert_never(event)
