"""What happens in Teen Shark. A tick ends with what the shark does."""

from dataclasses import dataclass
from enum import StrEnum

from tickfold.events.grid import Cell, Heading


class Ahead(StrEnum):
    EDGE = "edge"
    NO_FISH = "no-fish"


@dataclass(frozen=True, slots=True)
class FishMoved:
    """The fish that was on `cell` is `displaced` to where this one was; 0 if there was none."""

    fish: int
    cell: Cell
    facing: Heading
    displaced: int


@dataclass(frozen=True, slots=True)
class FishEaten:
    """The shark jumps to its cell, and takes its facing."""

    fish: int
    cell: Cell


@dataclass(frozen=True, slots=True)
class SharkWentHome:
    cause: Ahead


Event = FishMoved | FishEaten | SharkWentHome
