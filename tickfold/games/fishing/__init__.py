"""Fishing King, put together. People count rows and columns from 1."""

from collections.abc import Iterator, Sequence
from typing import get_args

from tickfold.core.dice import Dice, Roller
from tickfold.core.errors import count_of
from tickfold.core.flock import Flock
from tickfold.core.frame import Caption, Frame, Mark, Piece
from tickfold.core.game import SEED, Game, Option
from tickfold.core.grid import Board
from tickfold.core.rules import fishing
from tickfold.core.rules.fishing import CODES, LONGEST_SIDE, Shark, World
from tickfold.core.text import place
from tickfold.events.fishing import Event, SharkCaught, SharkEaten, SharksSwam
from tickfold.events.grid import Cell
from tickfold.kit.lazy import parts_of
from tickfold.kit.telling import told
from tickfold.reducers.fishing import reduce

HEIGHT = Option("height", 2, LONGEST_SIDE, "rows of the pool, R")
WIDTH = Option("width", 2, LONGEST_SIDE, "columns of the pool, C")


def generate(seed: int, *, height: int | None = None, width: int | None = None) -> World:
    """A crowded pool, in which most sharks reach a wall or two."""
    roller = Roller(Dice(SEED.check(seed)))
    longest = roller.pick((5, 7, 10, 30))
    board = Board(HEIGHT.chosen(height, roller, longest), WIDTH.chosen(width, roller, longest))
    cells = roller.sample(list(board), roller.between(len(board) // 4, len(board)))
    sizes = roller.sample(range(1, max(len(board), 99) + 1), len(cells))
    brisk = min(3 * max(board.height, board.width), 1000)
    sharks = (
        Shark(size, cell, roller.between(0, brisk if roller.below(8) else 1000), roller.pick(CODES))
        for size, cell in zip(sizes, cells, strict=True)
    )
    return World(0, board.width, board, Flock.of(Shark, sharks))


def frame(world: World) -> Frame:
    sharks = [
        Piece(f"shark:{size}", "shark", cell, str(size), way, state=f"speed {speed}")
        for size, cell, speed, way in world.sharks
    ]
    height, col = world.board.height, world.time - 1
    line = [Mark("line", Cell(row, col), "|") for row in range(height) if world.time]
    legend = "7> is the shark of size 7, facing right; | is the angler's column"
    return Frame(height, world.board.width, (*sharks,), (*line,), ("catch", world.catch), legend, 1)


def narrate(before: World, events: Sequence[Event], after: World) -> Iterator[Caption]:
    if not any(isinstance(event, SharkCaught) for event in events):
        yield Caption(f"The angler steps to column {after.time}, which has no shark.")
    sharks = before.sharks.by_name()
    for event in events:
        match event:
            case SharkCaught(size, cell):
                yield told(
                    "shark", [size], f"is caught at {place(cell)}: none is above it", at=cell
                )
            case SharksSwam(sizes, cells, facings):
                for size, cell, facing in zip(sizes, cells, facings, strict=True):
                    _, start, speed, way = sharks[size]
                    swims = f"swims {count_of(speed, 'step')} from {place(start)}, at first {way},"
                    straight = abs(cell.row - start.row) + abs(cell.col - start.col) == speed
                    turns = "" if straight and facing == way else ": it turns back at each wall"
                    ends = f"to {place(cell)} facing {facing}{turns}"
                    yield told("shark", [size], f"{swims} {ends}", notable=False)
            case SharkEaten(size, by, cell):
                eaten = f"is eaten at {place(cell)} by shark {by}, the largest there"
                yield told("shark", [size], eaten, by, at=cell)


FISHING: Game[World, Event] = Game(
    name="fishing",
    events=get_args(Event),
    parse=fishing.parse,
    unparse=fishing.unparse,
    generate=generate,
    sizes=(HEIGHT, WIDTH),
    tick=fishing.RULES,
    reduce=reduce,
    ending=lambda world: "last-column" if world.time >= world.max_ticks else None,
    result=lambda world: str(world.catch),
    frame=frame,
    narrate=narrate,
    snapshot=lambda world: (world.time, tuple(world.sharks), world.catch),
    **parts_of(__name__),
)
