"""Adult Shark in pictures and words. People count rows and columns from 1."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import assert_never

from tickfold.core.frame import Caption, Frame, Mark, Piece
from tickfold.core.rules.shark.world import NOBODY, Priorities, Shark, Wishes, World
from tickfold.core.steps import WAYS, ahead
from tickfold.core.text import place
from tickfold.events.grid import Cell, Direction
from tickfold.events.shark import Event, MoveIntended, ScentExpired, ScentLaid, SharkEvicted


def frame(world: World) -> Frame:
    side = world.side
    sharks = tuple(_piece(world, shark) for shark in world.sharks)
    scents = tuple(_scent(world, cell) for cell in world.scents.owners.where())
    legend = (
        f"2> is shark 2 facing right, on its own scent of life {world.life}; "
        "2:1 is the scent of shark 2 with life 1"
    )
    return Frame(side, side, sharks, scents, ("sharks", len(sharks)), legend, origin=1)


def _piece(world: World, shark: Shark) -> Piece:
    """Its level is the life of the scent under it."""
    number, lists = shark.number, _lists(world.priorities[shark.number - 1])
    cell, facing = shark.cell, shark.facing
    return Piece(f"shark:{number}", "shark", cell, str(number), facing, world.life, details=lists)


@lru_cache(maxsize=2**10)
def _lists(priorities: Priorities) -> str:
    lists = zip(WAYS, priorities, strict=True)
    return "\n".join(f"Facing {way}: {', '.join(wishes)}" for way, wishes in lists)


def _scent(world: World, cell: Cell) -> Mark:
    owner, expiry = world.scents.owners[cell], world.scents.expiries[cell]
    return Mark("scent", cell, f"{owner}:{expiry - world.time}", f"shark:{owner}", expiry)


def narrate(before: World, events: Sequence[Event], after: World) -> Iterator[Caption]:
    sharks = {shark.number: shark for shark in before.sharks}
    for event in events:
        number, cell = event.shark, event.cell
        match event:
            case MoveIntended():
                shark = sharks[number]
                wishes = before.priorities[number - 1][WAYS.index(shark.facing)]
                exits, owners = before.scents.owners.around(shark.cell, wishes)
                around = tuple((way, owner) for (way, _), owner in zip(exits, owners, strict=True))
                yield _move(event, shark, wishes, around)
            case SharkEvicted(by=by):
                text = f"Shark {number} is evicted by shark {by} at {place(cell)}."
                why = "Of the sharks that meet, the lowest number stays."
                yield Caption(text, (f"shark:{number}", f"shark:{by}"), True, why, cell)
            case ScentExpired():
                yield Caption(f"The scent of shark {number} at {place(cell)} expires.", at=cell)
            case ScentLaid():
                text = f"Shark {number} scents {place(cell)} with life {before.life}."
                yield Caption(text, at=cell)
            case _:
                assert_never(event)


@lru_cache(maxsize=2**14)  # Sharks retrace their paths.
def _move(
    move: MoveIntended, shark: Shark, wishes: Wishes, around: tuple[tuple[Direction, int], ...]
) -> Caption:
    """`around` has the scent's owner for each way that stays on the board."""
    owners = dict(around)

    def found(way: Direction) -> str:
        if way not in owners:
            return f"{way} was the edge"
        names = {NOBODY: "no", shark.number: "its own"}
        whose = names.get(owners[way], f"shark {owners[way]}'s")
        return f"{place(ahead(shark.cell, way))} had {whose} scent"

    if move.retreat:
        deed, tried = f"retreats {move.direction} to its own scent at", wishes
    else:
        deed, tried = f"moves {move.direction} to", wishes[: wishes.index(move.direction)]
    why, evidence = f"Facing {shark.facing}, its list is {', '.join(wishes)}", ""
    if tried:
        why += "."
        evidence = f"Before any scent expired{', none was free:' if move.retreat else ','} "
        evidence += f"{', '.join(map(found, tried))}."
    else:
        why += ", and the first is free."
    passed = tuple(ahead(shark.cell, w) for w in tried if w in owners and w != move.direction)
    text = f"Shark {shark.number} {deed} {place(move.cell)}."
    return Caption(text, (f"shark:{shark.number}",), False, why, move.cell, passed, evidence)
