"""Adult Shark in pictures and words. People count rows and columns from 1."""

from collections.abc import Iterator, Sequence
from typing import assert_never

from tickfold.core.frame import Caption, Frame, Mark, Piece, place
from tickfold.core.shark.world import World
from tickfold.events.grid import Cell
from tickfold.events.shark import Event, MoveIntended, ScentExpired, ScentLaid, SharkEvicted


def frame(world: World) -> Frame:
    side = world.side
    sharks = tuple(
        Piece(f"shark:{shark.number}", "shark", shark.cell, str(shark.number), shark.facing)
        for shark in world.sharks
    )
    scents = tuple(_scent(world, cell) for cell in world.scents.owners.where())
    legend = (
        f"2> is shark 2 facing right, on its own scent of life {world.life}; "
        "2:1 is the scent of shark 2 with life 1"
    )
    return Frame(side, side, sharks, scents, ("sharks", len(sharks)), legend, origin=1)


def _scent(world: World, cell: Cell) -> Mark:
    owner, expiry = world.scents.owners[cell], world.scents.expiries[cell]
    return Mark("scent", cell, f"{owner}:{expiry - world.time}", f"shark:{owner}", expiry)


def narrate(before: World, events: Sequence[Event], after: World) -> Iterator[Caption]:
    for event in events:
        shark, where = event.shark, place(event.cell)
        about = (f"shark:{shark}",)
        match event:
            case MoveIntended(direction=direction, retreat=False):
                yield Caption(f"Shark {shark} moves {direction} to {where}.", about)
            case MoveIntended(direction=direction):
                yield Caption(
                    f"Shark {shark} has no unscented neighbour, and retreats {direction} "
                    f"to its own scent at {where}.",
                    about,
                )
            case SharkEvicted(by=by):
                text = f"Shark {shark} is evicted by shark {by} at {where}."
                yield Caption(text, (*about, f"shark:{by}"), notable=True)
            case ScentExpired():
                yield Caption(f"The scent of shark {shark} at {where} expires.")
            case ScentLaid():
                yield Caption(f"Shark {shark} scents {where} with life {before.life}.")
            case _:
                assert_never(event)
