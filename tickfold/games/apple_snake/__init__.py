"""Snake with Apples, put together. People count rows and columns from 1."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import get_args

from tickfold.core.dice import Dice, Roller
from tickfold.core.frame import Caption, Frame, Mark, Piece
from tickfold.core.game import SEED, Game, Option
from tickfold.core.grid import Board
from tickfold.core.rules import apple_snake
from tickfold.core.rules.apple_snake import LONGEST_SIDE, SIDES, START, Turn, World, obstacle, turn
from tickfold.core.steps import ahead
from tickfold.core.text import place
from tickfold.events.apple_snake import AppleEaten, Crash, Event, SnakeCrawled, SnakeTurned
from tickfold.kit.lazy import parts_of
from tickfold.reducers.apple_snake import reduce

SIDE = Option("side", 2, LONGEST_SIDE, "side of the board, N")
_SNAKE = "snake:1"


def generate(seed: int, *, side: int | None = None) -> World:
    """Blind turns would end a game at once, so they are chosen in play, with apples on the way."""
    roller = Roller(Dice(SEED.check(seed)))
    side = SIDE.chosen(side, roller, roller.pick((5, 8, 12, 30)))
    wanted, hunger = roller.between(1, min(5 * side, 99)), roller.between(2, 4)
    whim = roller.pick((2, 2, 3, min(side, 50)))
    world, seen, apples, turns = World(0, Board(side, side), (), ()), {START}, [], list[Turn]()
    while world.time < 9000 and not obstacle(world, head := ahead(world.body[-1], world.facing)):
        eats = head not in seen and len(world.body) <= 100 and roller.below(4) < hunger
        seen.add(head)
        apples += [head] * eats
        world = replace(world, time=world.time + 1, body=(*world.body[not eats :], head))
        blocked = obstacle(world, ahead(head, world.facing))
        if len(turns) < wanted and (blocked or not roller.below(whim)):
            ways = {way: turn(world.facing, way) for way in SIDES.values()}
            # Now and then it may turn into its body, and seldom into a wall.
            allowed = (None, Crash.BODY, Crash.WALL)[: roller.pick((1,) * 12 + (2,) * 5 + (3,))]
            if sides := [way for way in ways if obstacle(world, ahead(head, ways[way])) in allowed]:
                turns.append(Turn(world.time, roller.pick(sides)))
                world = replace(world, facing=ways[turns[-1].side])
    if not turns or roller.below(2):
        turns.append(Turn(world.time + roller.between(1, 9), roller.pick([*SIDES.values()])))
    return World(0, world.board, tuple(roller.sample(apples, len(apples))), tuple(turns))


def frame(world: World) -> Frame:
    head = Piece(_SNAKE, "snake", world.body[-1], "@", world.facing)
    marks = [Mark("apple", cell, "a") for cell in world.apples]
    marks += [Mark("body", cell, "o", _SNAKE) for cell in world.body]
    marks += [Mark("crash", head.cell, "o", _SNAKE)] if world.crash else []
    side, legend = world.board.height, "@> is the head, facing right; o body; a apple"
    return Frame(side, side, (head,), tuple(marks), ("length", len(world.body)), legend, 1)


def narrate(before: World, events: Sequence[Event], after: World) -> Iterator[Caption]:
    for event in events:
        match event:
            case SnakeCrawled(cell):
                deed = f"crawls {before.facing} to {place(cell)}; with no apple, its tail follows"
            case AppleEaten(cell):
                deed = f"eats the apple at {place(cell)}, and grows to length {len(after.body)}"
            case SnakeTurned(side, facing):
                deed = f"then turns {side}, as listed for time {after.time}, and faces {facing}"
            case _ if event.cause is Crash.WALL:
                deed = f"crashes: going {before.facing} from {place(event.cell)} leaves the board"
            case _:
                bitten = ahead(event.cell, before.facing)
                part = "tail, which has yet to move," if bitten == before.body[0] else "body"
                deed = f"crashes into its own {part} at {place(bitten)}"
        notable = not isinstance(event, SnakeCrawled | SnakeTurned)
        yield Caption(f"The snake {deed}.", (_SNAKE,), notable)


APPLE_SNAKE: Game[World, Event] = Game(
    name="apple-snake",
    events=get_args(Event),
    parse=apple_snake.parse,
    unparse=apple_snake.unparse,
    generate=generate,
    sizes=(SIDE,),
    tick=apple_snake.RULES,
    reduce=reduce,
    ending=lambda world: world.crash,
    result=lambda world: str(world.time),
    frame=frame,
    narrate=narrate,
    snapshot=lambda w: (w.time, w.apples, w.turns, w.body, w.facing, w.crash),
    **parts_of(__name__, own_looks=False),
)
