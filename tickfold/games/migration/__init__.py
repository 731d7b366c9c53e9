"""Population Migration, put together. People count rows and columns from 1."""

from collections.abc import Iterator, Sequence
from itertools import count
from string import ascii_lowercase
from typing import get_args

from tickfold.core.dice import Dice, Roller
from tickfold.core.frame import Caption, Frame, Mark
from tickfold.core.game import SEED, Game, Option
from tickfold.core.grid import Grid
from tickfold.core.rules import migration
from tickfold.core.rules.migration import LONGEST_SIDE, World, border
from tickfold.core.text import place
from tickfold.events.grid import Cell
from tickfold.events.migration import Event, UnionLevelled
from tickfold.kit.heat import heat_map
from tickfold.kit.lazy import parts_of
from tickfold.reducers.migration import reduce

SIDE = Option("side", 1, LONGEST_SIDE, "rows and columns of the board, N")


def generate(seed: int, *, side: int | None = None) -> World:
    """A low L, and an R that opens some borders but not most: then unions keep re-forming."""
    roller = Roller(Dice(SEED.check(seed)))
    side = roller.between(4, roller.pick((6, 10, 16))) if side is None else SIDE.check(side)
    most = roller.pick((6, 20, 100, 100))
    low = roller.between(1, 1 + most // 20)
    high = low + roller.between(most // 10, most // 4 + most // (2 * side))
    rows = [[roller.between(0, most) for _ in range(side)] for _ in range(side)]
    return World(0, low, high, Grid.of(rows))


def frame(world: World) -> Frame:
    marks, people = heat_map("population", world.people, most=100), world.people
    for name, union in zip(map(_letters, count()), world.unions, strict=False):
        marks += [Mark("union", cell, f"{name}{people[cell]}", f"union:{name}") for cell in union]
    side, legend = world.board.height, "a7 is a population of 7, levelled that day in union a"
    opening = f"A border opens where neighbours differ by {world.low} to {world.high}."
    return Frame(side, side, (), (*marks,), ("people", sum(people.values)), legend, 1, (opening,))


def _letters(number: int) -> str:
    """From 0: a to z, then aa."""
    more, last = divmod(number, len(ascii_lowercase))
    return (_letters(more - 1) if more else "") + ascii_lowercase[last]


def narrate(before: World, events: Sequence[Event], after: World) -> Iterator[Caption]:
    unions = (event for event in events if isinstance(event, UnionLevelled))
    for name, union in zip(map(_letters, count()), unions, strict=False):
        size, each = len(union.cells), union.population
        lost = f", losing {rest}" if (rest := union.total - size * each) else ""
        shares = f"its {size} countries share a total of {union.total}: {each} each{lost}"
        why = _first_border(before, union.cells[0])
        yield Caption(f"Union {name} forms{why}; {shares}.", (f"union:{name}",), at=union.cells[0])
    if after.settled:
        gaps = f"{before.low} to {before.high}" if before.low < before.high else before.low
        shut = f"No border opens, as no neighbours differ by {gaps}"
        yield Caption(f"{shut}; this day is not counted.", notable=True)


def _first_border(world: World, cell: Cell) -> str:
    here, opens = world.people[cell], border(world)
    for (_, other), there in zip(*world.people.around(cell), strict=True):
        if opens(here, there):
            return f", as {place(cell)} and {place(other)} differ by {abs(here - there)}"
    return ""


def objection(world: World, event: Event) -> str | None:
    if isinstance(event, UnionLevelled) and (len(event.cells) < 2 or event.population < 0):
        return "expected two or more cells, and a population of 0 or more"
    return None


MIGRATION: Game[World, Event] = Game(
    name="migration",
    events=get_args(Event),
    parse=migration.parse,
    unparse=migration.unparse,
    generate=generate,
    sizes=(SIDE,),
    tick=migration.RULES,
    reduce=reduce,
    ending=lambda world: "quiet-day" if world.settled else None,
    result=lambda world: str(world.days),
    frame=frame,
    narrate=narrate,
    objection=objection,
    snapshot=lambda world: (world.time, world.people.values, world.days),
    **parts_of(__name__),
)
