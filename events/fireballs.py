"""What happens in Fireballs. They are numbered from 1: first the input's, then each new piece."""

from dataclasses import dataclass

from tickfold.events.grid import Cell, Heading


@dataclass(frozen=True, slots=True)
class FireballsFlew:
    """All fly at once. Each lands on the cell in its place in the lists."""

    fireballs: tuple[int, ...]
    cells: tuple[Cell, ...]


@dataclass(frozen=True, slots=True)
class FireballsBurst:
    """Those that met on a cell give way to new `pieces`, all of one mass and speed."""

    fireballs: tuple[int, ...]
    cell: Cell
    mass: int
    speed: int
    pieces: tuple[int, ...]
    headings: tuple[Heading, ...]


@dataclass(frozen=True, slots=True)
class FireballsVanished:
    """Those that met on a cell were too light to leave pieces."""

    fireballs: tuple[int, ...]
    cell: Cell


Event = FireballsFlew | FireballsBurst | FireballsVanished
