"""What happens in Robot Vacuum. A tick has one event."""

from dataclasses import dataclass

from tickfold.events.grid import Cell, Direction


@dataclass(frozen=True, slots=True)
class CellCleaned:
    """The robot turned until it faced this dirty cell, and stepped onto it."""

    cell: Cell
    facing: Direction


@dataclass(frozen=True, slots=True)
class RobotReversed:
    """With no dirt beside it, it stepped back onto this cell."""

    cell: Cell


@dataclass(frozen=True, slots=True)
class RobotHalted:
    """It has no dirt beside it, and this wall behind."""

    wall: Cell


Event = CellCleaned | RobotReversed | RobotHalted
