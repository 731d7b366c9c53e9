"""Robot Vacuum, put together. Its statement counts rows and columns from 0."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import compress, takewhile
from typing import get_args

from tickfold.core.dice import Dice, Roller
from tickfold.core.frame import Caption, Frame, Mark, Piece
from tickfold.core.game import SEED, Game, Option
from tickfold.core.grid import Board, Grid
from tickfold.core.rules import vacuum
from tickfold.core.rules.vacuum import DIRTY, LONGEST_SIDE, WALL, World, new_world
from tickfold.core.steps import CLOCKWISE, ahead, turned
from tickfold.core.text import place
from tickfold.events.grid import Cell
from tickfold.events.vacuum import CellCleaned, Event, RobotHalted, RobotReversed
from tickfold.kit.lazy import parts_of
from tickfold.reducers.vacuum import reduce

HEIGHT = Option("height", 3, LONGEST_SIDE, "rows of the room, N")
WIDTH = Option("width", 3, LONGEST_SIDE, "columns of the room, M")
_NAME = "robot"
_FINDS = {
    -1: "finds dirt on its left",
    -2: "finds no dirt on its left, but some behind",
    -3: "finds no dirt on its left or behind, but some on its right",
    -4: "finds dirt only straight ahead",
}


def generate(seed: int, *, height: int | None = None, width: int | None = None) -> World:
    """Few inner walls, as many make for a short game."""
    roller = Roller(Dice(SEED.check(seed)))
    longest, percent = roller.pick((12, 20, 30, 50)), roller.pick((0, 2, 5, 10))
    board = Board(HEIGHT.chosen(height, roller, longest), WIDTH.chosen(width, roller, longest))
    room = Grid.filled(board, DIRTY).fill((c for c in board if roller.below(100) < percent), WALL)
    robot = Cell(roller.between(1, board.height - 2), roller.between(1, board.width - 2))
    return new_world(walled(room), robot, roller.pick(CLOCKWISE))


def walled(room: Grid[int]) -> Grid[int]:
    rows, cols = (0, room.board.height - 1), (0, room.board.width - 1)
    return room.fill((cell for cell in room.board if cell.row in rows or cell.col in cols), WALL)


def frame(world: World) -> Frame:
    board, values = world.board, list(world.room.values)
    walls = compress(_everywhere(board, "wall", "#"), map(WALL.__eq__, values))
    dirt = compress(_everywhere(board, "dirt", "*"), map(DIRTY.__eq__, values))
    robot = Piece(_NAME, "robot", world.robot, "@", world.facing)
    legend = "@> is the robot facing right; * dirty; . clean; # wall"
    measure = "cleaned", world.cleaned
    return Frame(board.height, board.width, (robot,), (*walls, *dirt), measure, legend)


@lru_cache(maxsize=2)  # A game has thousands of frames, each with thousands of marks.
def _everywhere(board: Board, kind: str, symbol: str) -> list[Mark]:
    return [Mark(kind, cell, symbol) for cell in board]


def narrate(before: World, events: Sequence[Event], after: World) -> Iterator[Caption]:
    around = [ahead(before.robot, turned(before.facing, quarters)) for quarters in _FINDS]
    for event in events:
        match event:
            case CellCleaned(cell, facing):
                finds = next(say for n, say in _FINDS.items() if turned(before.facing, n) == facing)
                deed = f"{finds}: it steps {facing} to {place(cell, 0)} and cleans it"
            case RobotReversed(cell):
                deed = f"finds no dirt: it backs to {place(cell, 0)}, still facing {before.facing}"
            case RobotHalted(wall):
                deed = f"finds no dirt, and the wall at {place(wall, 0)} is behind it: it halts"
        clean = takewhile(lambda cell: not vacuum.dirty(before, cell), around)
        yield Caption(f"The robot {deed}.", (_NAME,), after.halted, weighed=tuple(clean))


def objection(world: World, event: Event) -> str | None:
    if not isinstance(event, RobotHalted) and vacuum.blocks(world, event.cell):
        return f"{place(event.cell, 0)} is a wall"
    return None


VACUUM: Game[World, Event] = Game(
    name="vacuum",
    events=get_args(Event),
    parse=vacuum.parse,
    unparse=vacuum.unparse,
    generate=generate,
    sizes=(HEIGHT, WIDTH),
    tick=vacuum.RULES,
    reduce=reduce,
    ending=lambda world: "halted" if world.halted else None,
    result=lambda world: str(world.cleaned),
    frame=frame,
    narrate=narrate,
    snapshot=lambda w: (w.time, w.room.values, w.robot, w.facing, w.cleaned, w.halted),
    objection=objection,
    **parts_of(__name__),
)
