"""Applies Robot Vacuum's events."""

from collections.abc import Sequence

from tickfold.core.rules.vacuum import CLEAN, World
from tickfold.events.vacuum import CellCleaned, Event, RobotHalted, RobotReversed


def reduce(world: World, events: Sequence[Event]) -> World:
    room, robot, facing, cleaned = world.room, world.robot, world.facing, world.cleaned
    (event,) = events
    if isinstance(event, CellCleaned):
        robot, facing = event.cell, event.facing
        room, cleaned = room.set(robot, CLEAN), cleaned + 1
    elif isinstance(event, RobotReversed):
        robot = event.cell
    return World(world.time + 1, room, robot, facing, cleaned, isinstance(event, RobotHalted))
