"""Fine Dust (Baekjoon 17144): spread, then blow."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from operator import add, mul, sub

from tickfold.core.grid import Board, Grid
from tickfold.core.steps import WAYS, ahead
from tickfold.core.text import Reader, lines_of, place
from tickfold.events.dust import DustSpread, DustSwallowed, Event, WindBlew
from tickfold.events.grid import Cell

SHORTEST_SIDE, LONGEST_SIDE, MOST = 6, 500, 1_000_000
PURIFIER = -1
UP, DOWN, LEFT, RIGHT = WAYS

Loop = tuple[Cell, ...]
Share = Callable[[int], int]


@dataclass(frozen=True, slots=True)
class World:
    """The purifier's two cells, the upper one first, hold no dust."""

    time: int
    max_ticks: int
    dust: Grid[int]
    purifier: tuple[Cell, ...]

    @property
    def board(self) -> Board:
        return self.dust.board

    @property
    def total(self) -> int:
        return sum(self.dust.values)


def share(amount: int) -> int:
    return amount // 5


@lru_cache(maxsize=4)
def receivers(board: Board, purifier: tuple[Cell, ...]) -> Grid[int]:
    """How many neighbours each cell has, other than the purifier."""
    return Grid.filled(board, 1).fill(purifier, 0).sums_around()


def spread(world: World, share: Share) -> Grid[int]:
    """All at once, each cell hands a share to each of its receivers, and keeps the rest."""
    shares = world.dust.map(share)
    given = shares.map(mul, receivers(world.board, world.purifier))
    kept = world.dust.map(sub, given)
    return kept.map(add, shares.sums_around()).fill(world.purifier, 0)


@lru_cache(maxsize=4)
def loops(board: Board, purifier: tuple[Cell, ...]) -> tuple[Loop, ...]:
    """From outlet to inlet: away from the purifier, and back to it along the walls."""
    top, bottom = purifier
    upper = board.walk(ahead(top, RIGHT), RIGHT, UP, LEFT, DOWN)
    lower = board.walk(ahead(bottom, RIGHT), RIGHT, DOWN, LEFT, UP)
    return tuple(upper[: upper.index(top)]), tuple(lower[: lower.index(bottom)])


def blow(amounts: Sequence[int]) -> tuple[int, ...]:
    """Clean air comes out, all else moves one place on, and the inlet's dust is gone."""
    return 0, *amounts[:-1]


@dataclass(frozen=True, slots=True)
class Rules:
    share: Share = share
    spread: Callable[[World, Share], Grid[int]] = spread
    loops: Callable[[Board, tuple[Cell, ...]], Sequence[Loop]] = loops
    blow: Callable[[Sequence[int]], tuple[int, ...]] = blow

    def __call__(self, world: World) -> list[Event]:
        dust = self.spread(world, self.share)
        events: list[Event] = [DustSpread(tuple(map(tuple, dust.rows())))]
        for loop in self.loops(world.board, world.purifier):
            amounts = dust.at(loop)
            events += DustSwallowed(loop[-1], amounts[-1]), WindBlew(loop, self.blow(amounts))
        return events


RULES = Rules()


def parse(text: str) -> World:
    reader = Reader(text)
    height, width, ticks = reader.bounded(
        "the first line, R C T",
        (SHORTEST_SIDE, LONGEST_SIDE, "the number of rows R"),
        (SHORTEST_SIDE, LONGEST_SIDE, "the number of columns C"),
        (1, MOST, "the number of ticks T"),
    )
    rows, purifier = [], list[Cell]()
    for row in range(height):
        rows.append(reader.numbers(width, f"row {row + 1} of the room"))
        for col, amount in enumerate(rows[-1]):
            if amount == PURIFIER:
                purifier.append(Cell(row, col))
            elif not 0 <= amount <= MOST:
                reader.within(amount, 0, MOST, f"the dust at {place(Cell(row, col))}")
        if fault := _misplaced(purifier, row, height):
            reader.fail(
                f"{fault}; expected -1 at (p, 1) and (p + 1, 1) only, with p 3 to {height - 3}"
            )
    reader.finish()
    return World(0, ticks, Grid.of(rows).fill(purifier, 0), tuple(purifier))


def _misplaced(purifier: Sequence[Cell], row: int, height: int) -> str | None:
    """What is wrong with the -1s of the rows so far."""
    for count, cell in enumerate(purifier):
        if cell.col or count >= 2 or not 2 <= cell.row - count <= height - 4:
            return f"the purifier is at {place(cell)}"
    if len(purifier) == 1 and purifier[0].row < row:
        return f"the purifier at {place(purifier[0])} has no lower half"
    return "the room has no purifier" if not purifier and row == height - 1 else None


def unparse(world: World) -> str:
    room = world.dust.fill(world.purifier, PURIFIER)
    return lines_of([world.board.height, world.board.width, world.max_ticks], *room.rows())
