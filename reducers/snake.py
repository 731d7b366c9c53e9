"""Applies Snake's events."""

from collections.abc import Sequence
from typing import assert_never

from tickfold.core.rules.snake import BODY, World
from tickfold.events.snake import Event, SnakeGrew, SnakeStopped, SnakeTurned


def reduce(world: World, events: Sequence[Event]) -> World:
    grid, body, facing, stop = world.grid, world.body, world.facing, world.stop
    for event in events:
        match event:
            case SnakeGrew(cell):
                grid, body = grid.set(cell, BODY), body.append(cell)
            case SnakeTurned():
                facing = event.facing
            case SnakeStopped():
                stop = event.cause
            case _:
                assert_never(event)
    time = world.time + 1
    return World(time, world.max_ticks, world.turns, grid, world.start, body, facing, stop)
