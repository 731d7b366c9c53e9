"""One second of Adult Shark: choose, move, evict, age, scent."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from tickfold.core.grid import neighbours
from tickfold.core.shark.world import NOBODY, WAYS, Shark, World
from tickfold.events.grid import Cell, Direction
from tickfold.events.shark import Event, MoveIntended, ScentExpired, ScentLaid, SharkEvicted

# Sharks retrace their paths, and sharing an event is quicker than making it again.
_move_intended = lru_cache(maxsize=2**14)(MoveIntended)
_scent_laid = lru_cache(maxsize=2**14)(ScentLaid)
_LIST_FOR_FACING = {facing: index for index, facing in enumerate(WAYS)}


def tick(world: World) -> list[Event]:
    return settle(world, [choose(world, shark) for shark in world.sharks])


def settle(world: World, moves: Sequence[MoveIntended]) -> list[Event]:
    """The sharks' moves, and all that follows from them."""
    winners: dict[Cell, int] = {}
    evictions = [
        SharkEvicted(move.shark, winner, move.cell)
        for move in moves  # The lowest number comes first, and so claims the cell.
        if (winner := winners.setdefault(move.cell, move.shark)) != move.shark
    ]
    scents = map(_scent_laid, winners.values(), winners.keys())
    return [*moves, *evictions, *_expirations(world), *scents]


def choose(world: World, shark: Shark) -> MoveIntended:
    """The first unscented neighbour on the shark's list, or else the first with its own scent."""
    number, owners = shark.number, world.owners
    priorities = world.priorities[number - 1][_LIST_FOR_FACING[shark.facing]]
    ways = _ways_out(shark.cell, priorities, world.side)
    for direction, cell, index in ways:
        if owners[index] == NOBODY:
            return _move_intended(number, direction, cell, False)
    for direction, cell, index in ways:
        if owners[index] == number:
            return _move_intended(number, direction, cell, True)
    raise ValueError(f"shark {number} is boxed in, which no valid input leads to")


@lru_cache(maxsize=2**14)
def _ways_out(
    cell: Cell, priorities: Sequence[Direction], side: int
) -> tuple[tuple[Direction, Cell, int], ...]:
    """The neighbours on the board, most wanted first, each with its row-major index."""
    around = neighbours(cell, side, side)
    return tuple((way, to, to.row * side + to.col) for way in priorities if (to := around.get(way)))


def _expirations(world: World) -> Iterator[ScentExpired]:
    now = world.time + 1
    if now < world.life:
        return
    expiries, index = list(world.expiries), -1
    for _ in range(expiries.count(now)):
        index = expiries.index(now, index + 1)
        yield ScentExpired(world.owners[index], Cell(*divmod(index, world.side)))
