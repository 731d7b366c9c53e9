"""Applies Robot Vacuum's events."""

from typing import assert_never

from tickfold.core.messages import gettext
from tickfold.core.rules.vacuum import CLEAN, WALL, World
from tickfold.core.text import place
from tickfold.events.vacuum import CellCleaned, Event, RobotHalted, RobotReversed
from tickfold.reducers.fold import changed


def apply(world: World, event: Event) -> World:
    match event:
        case CellCleaned(cell, facing):
            room = world.room.set(cell, CLEAN)
            return changed(world, room=room, robot=cell, facing=facing, cleaned=world.cleaned + 1)
        case RobotReversed(cell):
            return changed(world, robot=cell)
        case RobotHalted():
            return changed(world, halted=True)
    assert_never(event)


def objection(world: World, event: Event) -> str | None:
    if not isinstance(event, RobotHalted) and world.room[event.cell] == WALL:
        return gettext("{cell} is a wall", cell=place(event.cell, 0))
    return None
