"""What happens in Fine Dust."""

from dataclasses import dataclass

from tickfold.events.grid import Cell


@dataclass(frozen=True, slots=True)
class DustSpread:
    """All cells hand out their shares at once, which leaves these rows of amounts."""

    amounts: tuple[tuple[int, ...], ...]


@dataclass(frozen=True, slots=True)
class DustSwallowed:
    """The purifier takes all that is on an inlet."""

    cell: Cell
    amount: int


@dataclass(frozen=True, slots=True)
class WindBlew:
    """Round one loop, from outlet to inlet. Each cell is left the amount in its place."""

    cells: tuple[Cell, ...]
    amounts: tuple[int, ...]


Event = DustSpread | DustSwallowed | WindBlew
