"""Wrong ways to play one tick of Adult Shark, each a twist on the true one."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from operator import attrgetter
from typing import Any

from pyrsistent import pvector

from tickfold.core.grid import neighbours
from tickfold.core.shark.tick import choose, settle, tick
from tickfold.core.shark.world import NOBODY, WAYS, Shark, World
from tickfold.events.grid import Cell
from tickfold.events.shark import Event, MoveIntended, ScentExpired, ScentLaid, SharkEvicted
from tickfold.kit.subject import Unpredictable

WrongTick = Callable[[World], Sequence[Event]]
Moves = Sequence[MoveIntended]
Choice = Callable[[World, Shark, Moves], MoveIntended]
"""Picks one of a shark's options: its moves to free cells and to its own scent, in list order."""
Survivors = Callable[[World, list[int]], list[int]]
"""Of the sharks that meet, lowest first, those that stay. The first of them scents the cell."""


def index_of(world: World, cell: Cell) -> int:
    return cell.row * world.side + cell.col


def choosing(choice: Choice) -> WrongTick:
    return lambda world: settle(world, [choice(world, s, _options(world, s)) for s in world.sharks])


def retreating(choice: Choice) -> WrongTick:
    """Free cells are chosen rightly."""

    def move(world: World, shark: Shark) -> MoveIntended:
        right = choose(world, shark)
        return choice(world, shark, _options(world, shark)) if right.retreat else right

    return lambda world: settle(world, [move(world, shark) for shark in world.sharks])


def _options(world: World, shark: Shark) -> Moves:
    around = neighbours(shark.cell, world.side, world.side)
    owners = {way: world.owners[index_of(world, cell)] for way, cell in around.items()}
    options = [
        MoveIntended(shark.number, way, around[way], owners[way] != NOBODY)
        for way in world.priorities[shark.number - 1][WAYS.index(shark.facing)]
        if owners.get(way) in (NOBODY, shark.number)
    ]
    if not options:
        raise Unpredictable
    return options


def one_by_one(
    owner_after: Callable[[MoveIntended], int], order: Callable[[Shark], Any] = attrgetter("number")
) -> WrongTick:
    """Each shark sees the cells that those before it have just moved to as `owner_after`'s."""

    def wrong_tick(world: World) -> Sequence[Event]:
        seen, moves = world, []
        for shark in sorted(world.sharks, key=order):
            moves.append(move := choose(seen, shark))
            index, owner = index_of(world, move.cell), owner_after(move)
            if seen.owners[index] != owner:
                seen = replace(seen, owners=seen.owners.set(index, owner))
        return settle(world, sorted(moves, key=attrgetter("shark")))

    return wrong_tick


def colliding(survivors: Survivors, scenter: Survivors | None = None) -> WrongTick:
    def wrong_tick(world: World) -> Sequence[Event]:
        events = tick(world)
        crowds: dict[Cell, list[int]] = {}
        for event in events:
            if isinstance(event, SharkEvicted):
                crowds.setdefault(event.cell, [event.by]).append(event.shark)
        for cell, crowd in crowds.items():
            staying = survivors(world, crowd)
            events = [e for e in events if isinstance(e, MoveIntended) or e.cell != cell]
            events += [SharkEvicted(n, staying[0], cell) for n in crowd if n not in staying]
            events.append(ScentLaid((scenter or survivors)(world, crowd)[0], cell))
        return events

    return wrong_tick


def lowest(world: World, crowd: list[int]) -> list[int]:
    return crowd[:1]


def highest(world: World, crowd: list[int]) -> list[int]:
    return crowd[-1:]


def first_on_board(world: World, crowd: list[int]) -> list[int]:
    return [min((s.cell, s.number) for s in world.sharks if s.number in crowd)[1]]


def last_on_board(world: World, crowd: list[int]) -> list[int]:
    return [max((s.cell, s.number) for s in world.sharks if s.number in crowd)[1]]


def wiping_trails(world: World) -> Sequence[Event]:
    events = tick(world)
    evicted = {event.shark for event in events if isinstance(event, SharkEvicted)}
    if not evicted:
        return events
    trails = (index for index, owner in enumerate(world.owners) if owner in evicted)
    return [*_wipe(world, trails), *events]


def not_renewing(*, relays_expired: bool) -> WrongTick:
    def is_skipped(world: World, event: Event) -> bool:
        expiry = world.expiries[index_of(world, event.cell)]
        return isinstance(event, ScentLaid) and expiry > (world.time + 1 if relays_expired else 0)

    return lambda world: [event for event in tick(world) if not is_skipped(world, event)]


def expiring_each_deposit(*, only_own: bool, before_laying: bool) -> WrongTick:
    """Every deposit wipes its cell k ticks on, renewed or not. It remembers: one to a game."""
    deposits = defaultdict[int, list[tuple[int, Cell]]](list)

    def wrong_tick(world: World) -> Sequence[Event]:
        deposits[world.time + world.life] = [(s.number, s.cell) for s in world.sharks]
        due = [(number, index_of(world, cell)) for number, cell in deposits[world.time + 1]]
        wiped = _wipe(world, (i for n, i in due if not only_own or world.owners[i] == n))
        return [*wiped, *tick(world)] if before_laying else [*tick(world), *wiped]

    return wrong_tick


def _wipe(world: World, indices: Iterable[int]) -> list[Event]:
    return [ScentExpired(world.owners[i], Cell(*divmod(i, world.side))) for i in indices]


def with_early_expiries(world: World) -> Sequence[Event]:
    """The true tick looks for no expiry before tick k, unless it is told that k is 1."""
    return tick(replace(world, life=1) if world.time < world.life else world)


def blind_to_shark_1(world: World) -> Sequence[Event]:
    return tick(replace(world, owners=pvector(NOBODY if n == 1 else n for n in world.owners)))
