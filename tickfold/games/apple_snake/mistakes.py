"""The catalogue of wrong rules for Snake with Apples, those seen in real programs first."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import accumulate, product

from pyrsistent import pvector

from tickfold.core.messages import N_, gettext
from tickfold.core.rules.apple_snake import SIDES, START, Rules, Turn, World, obstacle, turn
from tickfold.core.steps import turned
from tickfold.core.text import worded
from tickfold.events.apple_snake import Crash, Event
from tickfold.events.grid import Cell, Direction
from tickfold.kit.mistakes import (
    Mistake,
    MistakeIn,
    Settled,
    WouldCrash,
    around,
    crashing_if,
    swapped,
)
from tickfold.reducers.fold import Fold

mistake = MistakeIn(World, Rules)

Step = Callable[[World, Cell], Crash | None]


def _blind(when: Callable[[World, Cell], bool]) -> Step:
    return around(lambda right, world, cell: None if when(world, cell) else right(world, cell))


def _eaten_on_leaving(reduce: Fold[World, Event], world: World, events: Sequence[Event]) -> World:
    apples = pvector(apple for apple in world.apples if apple != world.body[-1])
    return replace(reduce(world, events), apples=apples)


def _first_left(due: Callable[[World], Direction | None], world: World) -> Direction | None:
    if world.time == 0 and world.turns[0].side is Direction.LEFT:
        raise Settled(world.turns[0].time)
    return due(world)


def _wrong_entry(facing: Direction, side: Direction) -> Mistake:
    wrong = turned(right := turn(facing, side), 2)
    deed = N_("heads {wrong} after a turn to the {side} while heading {facing}; that leads {right}")
    ways = {"wrong": wrong, "side": side, "facing": facing, "right": right}
    return mistake(
        "turn-table",
        gettext(deed, **{field: worded(way) for field, way in ways.items()}),
        turn=around(lambda turn, f, s: wrong if (f, s) == (facing, side) else turn(f, s)),
    )


def _early(start: World) -> World:
    turns = pvector(Turn(time - 1, side) for time, side in start.turns)
    if turns[0].time:
        return replace(start, turns=turns)
    return replace(start, turns=turns[1:], facing=turn(start.facing, turns[0].side))


def _durations(start: World) -> World:
    turns = accumulate(start.turns, lambda last, this: Turn(last.time + this.time, this.side))
    return replace(start, turns=pvector(turns))


def _shifted(start: World) -> World:
    apples = pvector(Cell(row + 1, col + 1) for row, col in start.apples)
    if not all(apple in start.board for apple in apples):
        raise WouldCrash
    return replace(start, apples=apples)


def catalogue() -> Iterator[Mistake]:
    deed = N_(
        "does not mark (1, 1) as snake at the start, so the head can pass into its tail there"
    )
    unmarked = _blind(lambda world, target: target == START and len(world.body) > world.time)
    yield mistake("start-not-marked", deed, obstacle=unmarked)
    deed = N_(
        "swaps row and column, either in the apples or in the snake's moves; the input gives the "
        "row first, and the snake sets off along row 1"
    )
    yield mistake("row-column-swapped", deed, start=swapped)
    deed = N_("stops when the turns are used up; the snake goes straight on")
    yield mistake(
        "stops-after-last-turn",
        deed,
        ending=lambda world: world.crash or (None if world.turns else "no-turns"),
    )
    deed = N_("answers X at once if the first turn is L")
    yield mistake("first-turn-left", deed, due=around(_first_left))
    for entry in product(Direction, SIDES.values()):
        yield _wrong_entry(*entry)
    deed = N_("fails when the head leaves by the top; test for the wall before reading the grid")
    at_the_top = crashing_if(lambda world, target: target.row < 0)
    yield mistake("grid-before-wall", deed, obstacle=at_the_top)
    deed = N_(
        "fails when the head leaves by the bottom or the right; test for the wall before reading "
        "the grid"
    )
    at_the_far_edges = crashing_if(lambda world, target: max(target) == world.board.height)
    yield mistake("grid-before-wall", deed, obstacle=at_the_far_edges)
    deed = N_("fails after about 1000 ticks, as one recursive call for each tick does; use a loop")
    yield mistake("recursion", deed, obstacle=crashing_if(lambda world, target: world.time > 1000))
    deed = N_(
        "moves the tail before it tests for a crash, or has a body one cell too short; "
        "the head may not enter the tail's cell"
    )
    blind_to_tail = _blind(lambda world, target: target == world.body[0])
    yield mistake("tail-leaves-first", deed, obstacle=blind_to_tail)
    deed = N_("grows one tick late, when the head leaves the apple; it must grow as it eats")
    just_fed = _blind(lambda w, target: target == w.body[0] and w.body[-1] in w.apples)
    yield mistake("grows-late", deed, obstacle=just_fed, reduce=around(_eaten_on_leaving))
    deed = N_("leaves an eaten apple on the board, and eats it again")
    keeping_apples = around(lambda reduce, w, events: replace(reduce(w, events), apples=w.apples))
    yield mistake("apple-stays", deed, reduce=keeping_apples)
    deed = N_("turns before the step of tick X, not after it")
    yield mistake("turn-before-move", deed, start=_early)
    deed = N_("does not count the tick of the crash")
    yield mistake("fatal-tick", deed, result=lambda w: str(w.time - 1))
    deed = N_("counts X from the last turn, not the start")
    yield mistake("times-as-durations", deed, start=_durations)
    deed = N_("fails once the turns are used up; it must not read past the last one")
    past_the_turns = crashing_if(lambda world, target: not (world.turns or obstacle(world, target)))
    yield mistake("past-last-turn", deed, obstacle=past_the_turns)
    deed = N_("puts apples counted from 1 on a grid from 0")
    yield mistake("apples-shifted", deed, start=_shifted)
    deed = N_("takes L as right and D as left")
    other_way = around(lambda turn, facing, side: turned(turn(facing, side), 2))
    yield mistake("turns-swapped", deed, turn=other_way)
