"""Applies the events of Snake with Apples."""

from collections.abc import Sequence

from tickfold.core.rules.apple_snake import World
from tickfold.events.apple_snake import AppleEaten, Event, SnakeCrawled, SnakeTurned


def reduce(world: World, events: Sequence[Event]) -> World:
    apples, turns, body, facing, crash = world.apples, world.turns, world.body, world.facing, None
    for event in events:
        if isinstance(event, SnakeCrawled):
            body = (*body[1:], event.cell)
        elif isinstance(event, AppleEaten):
            eaten = apples.index(event.cell)
            body, apples = (*body, event.cell), apples[:eaten] + apples[eaten + 1 :]
        elif isinstance(event, SnakeTurned):
            turns, facing = turns[1:], event.facing
        else:
            crash = event.cause
    return World(world.time + 1, world.board, apples, turns, body, facing, crash)
