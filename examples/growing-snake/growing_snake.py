"""The classic snake, with apples and a moving tail. README.md has the rules."""

import random
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace

from tickfold import (
    Caption,
    Cell,
    Direction,
    Frame,
    Game,
    Look,
    Mark,
    Mistake,
    Option,
    Piece,
    Polygon,
    Reader,
    Subject,
    ahead,
)

WAYS = dict(zip("UDLR", Direction, strict=True))
SIDE = Option("side", 2, 30, "side of the map")
MOVES = Option("moves", 1, 1000, "number of moves")


@dataclass(frozen=True)
class World:
    time: int
    rows: tuple[str, ...]
    moves: str
    apples: frozenset[Cell]
    body: tuple[Cell, ...] = (Cell(0, 0),)  # Tail first.
    crashed: bool = False


@dataclass(frozen=True)
class HeadMoved:
    cell: Cell


@dataclass(frozen=True)
class AppleEaten:
    cell: Cell


@dataclass(frozen=True)
class TailMoved:
    left: Cell


@dataclass(frozen=True)
class Crashed:
    into: str


Event = HeadMoved | AppleEaten | TailMoved | Crashed


def in_the_way(world: World) -> Sequence[Cell]:
    """The tail's own cell is free by the time the head arrives."""
    return world.body[1:]


@dataclass(frozen=True)
class Rules:
    in_the_way: Callable[[World], Sequence[Cell]] = in_the_way

    def __call__(self, world: World) -> list[Event]:
        cell = ahead(world.body[-1], WAYS[world.moves[world.time]])
        if cell not in cells_with(".o", world.rows):
            return [Crashed("a wall")]
        if cell in self.in_the_way(world):
            return [Crashed("itself")]
        eaten = cell in world.apples
        return [HeadMoved(cell), AppleEaten(cell) if eaten else TailMoved(world.body[0])]


tick = Rules()


def reduce(world: World, events: Sequence[Event]) -> World:
    for event in events:
        match event:
            case HeadMoved(cell):
                world = replace(world, body=(*world.body, cell))
            case AppleEaten(cell):
                world = replace(world, apples=world.apples - {cell})
            case TailMoved():
                world = replace(world, body=world.body[1:])
            case Crashed():
                world = replace(world, crashed=True)
    return replace(world, time=world.time + 1)


def ending(world: World) -> str | None:
    return "crashed" if world.crashed else "no-moves" if world.time == len(world.moves) else None


def parse(text: str) -> World:
    reader = Reader(text)
    (side,) = reader.numbers(1, "the side of the map")
    rows: list[str] = []
    for index in range(reader.within(side, SIDE.low, SIDE.high, "the side")):
        (row,) = reader.words(1, f"row {index} of the map")
        if len(row) != side or row.strip(".#o") or (index == 0 and row[0] != "."):
            reader.fail(f"expected {side} of '.', '#' and 'o', with '.' at the top left")
        rows.append(row)
    (moves,) = reader.words(1, "the moves")
    if moves.strip("UDLR"):
        reader.fail("expected only the letters U, D, L and R")
    reader.finish()
    return World(0, tuple(rows), moves, frozenset(cells_with("o", rows)))


def unparse(world: World) -> str:
    return "\n".join([str(len(world.rows)), *world.rows, world.moves, ""])


def generate(seed: int, *, side: int | None = None, moves: int | None = None) -> World:
    dice = random.Random(seed)
    side = side or dice.randint(2, 8)
    text = "." + "".join(dice.choices(".o#", weights=(6, 3, 1), k=side * side - 1))
    rows = tuple(text[start : start + side] for start in range(0, len(text), side))
    world = World(0, rows, "", frozenset(cells_with("o", rows)))
    for _ in range(moves or dice.randint(1, 40)):  # Keep clear of a crash while that is possible.
        tries = [replace(world, moves=world.moves + way) for way in dice.sample("UDLR", 4)]
        world = min((reduce(each, tick(each)) for each in tries), key=lambda after: after.crashed)
    return parse(unparse(world))


def frame(world: World) -> Frame:
    facing = WAYS[world.moves[max(world.time - 1, 0)]]
    marks = (
        *(Mark("wall", cell, "#") for cell in cells_with("#", world.rows)),
        *(Mark("apple", cell, "o") for cell in sorted(world.apples)),
        *(Mark("body", cell, "*", "snake:1") for cell in world.body),
    )
    head, side = Piece("snake:1", "snake", world.body[-1], "@", facing), len(world.rows)
    return Frame(side, side, (head,), marks, ("length", len(world.body)), "@ head; o apple; # wall")


def narrate(before: World, events: Sequence[Event], after: World) -> Iterator[Caption]:
    for event in events:
        match event:
            case HeadMoved((row, col)):
                yield Caption(f"The snake moves to ({row}, {col}).", ("snake:1",))
            case AppleEaten():
                yield Caption("It eats an apple, and grows.", ("snake:1",), notable=True)
            case Crashed(into):
                yield Caption(f"The snake crashes into {into}.", ("snake:1",), notable=True)


def cells_with(symbols: str, rows: Sequence[str]) -> list[Cell]:
    return [Cell(r, c) for r, row in enumerate(rows) for c, s in enumerate(row) if s in symbols]


def cramped() -> Iterator[World]:
    """Inputs on which the snake gets in its own way."""
    return (generate(seed, side=4, moves=30) for seed in range(1000))


BRICK = Polygon(((-0.5, -0.5), (0.5, -0.5), (0.5, 0.5), (-0.5, 0.5)), "#a5553a", "ink")
MISTAKES = (
    Mistake("tail-blocks", "crashes into a tail that is leaving", in_the_way=lambda w: w.body),
    Mistake("no-bite", "lets the snake cross itself", in_the_way=lambda world: ()),
)

GAME: Game[World, Event] = Game(
    name="growing-snake",
    events=(HeadMoved, AppleEaten, TailMoved, Crashed),
    parse=parse,
    unparse=unparse,
    generate=generate,
    sizes=(SIDE, MOVES),
    tick=tick,
    reduce=reduce,
    ending=ending,
    result=lambda world: f"{len(world.body)} {world.time}",
    frame=frame,
    narrate=narrate,
    looks=lambda: {"wall": Look(1, lambda pose: [BRICK])},
    subject=lambda: Subject(mistakes=MISTAKES, small_inputs=cramped),
)
