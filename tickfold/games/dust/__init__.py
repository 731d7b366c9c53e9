"""Fine Dust, put together. People count rows and columns from 1."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import pairwise
from typing import get_args

from tickfold.core.dice import Dice, Roller
from tickfold.core.errors import count_of
from tickfold.core.frame import Caption, Frame, Mark
from tickfold.core.game import SEED, Game, Option
from tickfold.core.grid import Board, Grid
from tickfold.core.rules import dust
from tickfold.core.rules.dust import LONGEST_SIDE, SHORTEST_SIDE, World, loops, receivers, share
from tickfold.core.steps import CLOCKWISE, ahead
from tickfold.core.text import place
from tickfold.events.dust import DustSpread, DustSwallowed, Event, WindBlew
from tickfold.events.grid import Cell
from tickfold.kit.heat import heat_map
from tickfold.kit.lazy import parts_of
from tickfold.reducers.dust import reduce

HEIGHT = Option("height", SHORTEST_SIDE, LONGEST_SIDE, "rows of the room, R")
WIDTH = Option("width", SHORTEST_SIDE, LONGEST_SIDE, "columns of the room, C")
TICKS = Option("ticks", 1, 1000, "ticks to play, T")


def generate(
    seed: int, *, height: int | None = None, width: int | None = None, ticks: int | None = None
) -> World:
    """A full room, amounts near 5, or a few heaps; for long enough to go round both loops."""
    roller = Roller(Dice(SEED.check(seed)))
    longest = roller.pick((8, 10, 12, 20))
    board = Board(HEIGHT.chosen(height, roller, longest), WIDTH.chosen(width, roller, longest))
    lap = 2 * (board.height + board.width)
    ticks = min(roller.between(lap, 2 * lap), TICKS.high) if ticks is None else TICKS.check(ticks)
    top = roller.between(2, board.height - 4)
    purifier = Cell(top, 0), Cell(top + 1, 0)
    most, rarity = roller.pick(((1000, 1), (12, 1), (100, 3), (1000, 8)))
    heaps = {cell: roller.between(0, most) for cell in board if not roller.below(rarity)}
    return World(0, ticks, Grid.filled(board, 0).update(heaps).fill(purifier, 0), purifier)


def frame(world: World) -> Frame:
    board, purifier = world.board, world.purifier
    marks = [mark for mark in heat_map("dust", world.dust, most=1000) if mark.cell not in purifier]
    for cell, way in _winds(board, purifier):
        marks.append(Mark("wind", cell, f"{'^>v<'[way]}{world.dust[cell]}", level=way))
    marks += [Mark("purifier", cell, "P", "purifier") for cell in purifier]
    legend = "P is the purifier; >7 is 7 of dust where the wind blows right"
    return Frame(board.height, board.width, (), (*marks,), ("dust", world.total), legend, 1)


@lru_cache(maxsize=1)
def _winds(board: Board, purifier: tuple[Cell, ...]) -> list[tuple[Cell, int]]:
    """Each cell of a loop, and its wind in quarter turns from up."""
    return [
        (cell, [ahead(cell, way) for way in CLOCKWISE].index(onward))
        for loop, end in zip(loops(board, purifier), purifier, strict=True)
        for cell, onward in pairwise((*loop, end))
    ]


def narrate(before: World, events: Sequence[Event], after: World) -> Iterator[Caption]:
    for event in events:
        match event:
            case DustSpread():
                yield Caption(_spreading(before))
            case DustSwallowed(cell, amount) if amount:
                text = f"The purifier swallows the {amount} that spreading left at {place(cell)}."
                yield Caption(text, ("purifier",), at=cell)
            case WindBlew((outlet, *_, inlet)):
                yield Caption(f"The loop from {place(outlet)} to {place(inlet)} moves a cell on.")


def _spreading(world: World) -> str:
    if not (givers := world.dust.where(share)):
        return "No dust spreads: no cell has 5 or more."
    most = max(world.dust.values)
    fullest = world.dust.holding(most, givers)[0]
    others = receivers(world.board, world.purifier)[fullest]
    return (
        f"Dust spreads from {count_of(len(givers), 'cell')} with 5 or more. The fullest, "
        f"{place(fullest)}, hands {share(most)} of its {most} to each of {others} neighbours."
    )


def objection(world: World, event: Event) -> str | None:
    match event:
        case DustSpread(rows) if list(map(len, rows)) != [world.board.width] * world.board.height:
            return f"expected {world.board.height} rows of {world.board.width} amounts"
        case DustSpread(rows) if min(map(min, rows)) < 0:
            return "an amount is below 0"
        case WindBlew(_, amounts) if min(amounts, default=0) < 0:
            return "an amount is below 0"
    return None


DUST: Game[World, Event] = Game(
    name="dust",
    events=get_args(Event),
    parse=dust.parse,
    unparse=dust.unparse,
    generate=generate,
    sizes=(HEIGHT, WIDTH, TICKS),
    tick=dust.RULES,
    reduce=reduce,
    ending=lambda world: "time-up" if world.time >= world.max_ticks else None,
    result=lambda world: str(world.total),
    frame=frame,
    narrate=narrate,
    objection=objection,
    snapshot=lambda world: (world.time, world.dust.values),
    **parts_of(__name__),
)
