"""One second of Adult Shark."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from functools import lru_cache

from tickfold.core.crowds import crowds_of
from tickfold.core.errors import NoMove
from tickfold.core.messages import N_
from tickfold.core.rules.shark.world import NOBODY, Wishes, World
from tickfold.core.steps import WAYS
from tickfold.events.grid import Cell
from tickfold.events.shark import Event, MoveIntended, ScentExpired, ScentLaid, SharkEvicted

Choose = Callable[[World, MoveIntended, Wishes], MoveIntended]

# Sharks retrace their paths, and sharing an event is quicker than making it again.
_move_intended = lru_cache(maxsize=2**14)(MoveIntended)
_scent_expired = lru_cache(maxsize=2**14)(ScentExpired)
_scent_laid = lru_cache(maxsize=2**14)(ScentLaid)
_LIST_FOR_FACING = {facing: index for index, facing in enumerate(WAYS)}


def choose(world: World, last: MoveIntended, wishes: Wishes) -> MoveIntended:
    """The first unscented neighbour on the shark's list, or else the first with its own scent."""
    number = last.shark
    exits, owners = world.scents.owners.around(last.cell, wishes)
    retreat = NOBODY not in owners
    try:
        direction, cell = exits[owners.index(number if retreat else NOBODY)]
    except ValueError:
        raise NoMove(f"shark {number} is boxed in") from None
    return _move_intended(number, direction, cell, retreat)


def move(world: World, choose: Choose) -> list[MoveIntended]:
    """All look at the same board, each with its list for the way that it faces."""
    priorities = world.priorities.tolist()
    return [
        choose(world, last, priorities[last.shark - 1][_LIST_FOR_FACING[last.direction]])
        for last in world.arrivals
    ]


def survivors(world: World, crowd: list[int]) -> list[int]:
    """Of the sharks that meet, the lowest number stays."""
    return [min(crowd)]


def scenter(world: World, crowd: list[int], survivors: list[int]) -> int:
    return survivors[0]


def expire(world: World) -> list[ScentExpired]:
    """The scents whose time has come, unless they have been renewed since."""
    now, scents = world.time + 1, world.scents
    cells = scents.expiries.holding(now, among=scents.due.get(now, ()))
    return list(map(_scent_expired, scents.owners.at(cells), cells))


def scent(world: World, holders: Mapping[Cell, int]) -> Iterable[Event]:
    return map(_scent_laid, holders.values(), holders)


def ending(world: World) -> str | None:
    if len(world.arrivals) <= 1:
        return "one-shark-left"
    return "time-up" if world.time >= world.max_ticks else None


@dataclass(frozen=True, eq=False, repr=False)
class Rules:
    """Choose, move, evict, age, scent."""

    choose: Choose = choose
    move: Callable[[World, Choose], list[MoveIntended]] = move
    survivors: Callable[[World, list[int]], list[int]] = survivors
    scenter: Callable[[World, list[int], list[int]], int] = scenter
    expire: Callable[[World], Iterable[ScentExpired]] = expire
    scent: Callable[[World, Mapping[Cell, int]], Iterable[Event]] = scent
    ending: Callable[[World], str | None] = ending
    result: Callable[[World], str] = lambda w: str(w.time if len(w.arrivals) == 1 else -1)

    def __call__(self, world: World) -> list[Event]:
        moves = self.move(world, self.choose)
        holders = {move.cell: move.shark for move in moves}
        evictions = []
        if len(holders) < len(moves):
            crowds = crowds_of([move.cell for move in moves], [move.shark for move in moves])
            for cell, crowd in crowds.items():
                staying = self.survivors(world, crowd)
                evictions += [SharkEvicted(n, staying[0], cell) for n in crowd if n not in staying]
                holders[cell] = self.scenter(world, crowd, staying)
            evictions.sort(key=lambda eviction: eviction.shark)
        return [*moves, *evictions, *self.expire(world), *self.scent(world, holders)]


PHASES = {
    N_("moving"): (MoveIntended,),
    N_("evicting"): (SharkEvicted,),
    N_("scenting"): (ScentExpired, ScentLaid),
}
