"""The state of an Adult Shark game."""

from collections.abc import Sequence
from dataclasses import dataclass

from pyrsistent import PVector, pvector

from tickfold.events.grid import Cell, Direction
from tickfold.events.shark import Event

CONTEST_TICKS = 1000
NOBODY = 0
WAYS = tuple(Direction)

Priorities = tuple[tuple[Direction, ...], ...]
"""A shark's directions, most wanted first, for each way that it can face."""


@dataclass(frozen=True, slots=True)
class Shark:
    number: int
    cell: Cell
    facing: Direction


@dataclass(frozen=True, slots=True)
class World:
    time: int
    max_ticks: int
    side: int
    life: int
    """How long a scent lasts: the statement's k."""
    priorities: tuple[Priorities, ...]
    """Entry n - 1 is shark n's."""
    sharks: PVector[Shark]
    """The survivors, lowest number first."""
    owners: PVector[int]
    """Whose scent is on each cell, in row-major order; `NOBODY` where there is none."""
    expiries: PVector[int]
    """The tick in which each cell's scent expires; 0 where there is none."""


def new_world(
    side: int,
    life: int,
    sharks: Sequence[Shark],
    priorities: Sequence[Priorities],
    max_ticks: int = CONTEST_TICKS,
) -> World:
    """Time 0, at which every shark scents its own cell."""
    owners = [NOBODY] * side**2
    for shark in sharks:
        owners[shark.cell.row * side + shark.cell.col] = shark.number
    expiries = pvector(life if owner else 0 for owner in owners)
    return World(
        0, max_ticks, side, life, tuple(priorities), pvector(sharks), pvector(owners), expiries
    )


def ending(world: World) -> str | None:
    if len(world.sharks) <= 1:
        return "one-shark-left"
    return "time-up" if world.time >= world.max_ticks else None


def result(world: World) -> str:
    return str(world.time if len(world.sharks) == 1 else -1)


def snapshot(world: World) -> object:
    return {
        "time": world.time,
        "sharks": [(shark.number, shark.cell, shark.facing) for shark in world.sharks],
        "owners": world.owners,
        "expiries": world.expiries,
    }


def objection(world: World, event: Event) -> str | None:
    for number in event.shark, getattr(event, "by", 1):
        if not 1 <= number <= len(world.priorities):
            return f"there is no shark {number}"
    return None
