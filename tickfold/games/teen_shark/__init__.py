"""Teen Shark, put together. People count rows and columns from 1."""

from collections.abc import Iterator, Sequence
from typing import get_args

from tickfold.core.dice import Dice, Roller
from tickfold.core.frame import Caption, Frame, Mark, Piece
from tickfold.core.game import SEED, Game, Option
from tickfold.core.rules import teen_shark
from tickfold.core.rules.teen_shark import BOARD, CODES, CORNER, Rules, Swimmer, World, new_world
from tickfold.core.steps import ahead
from tickfold.core.text import place
from tickfold.events.teen_shark import Ahead, Event, FishEaten, FishMoved, SharkWentHome
from tickfold.kit.lazy import parts_of
from tickfold.reducers.teen_shark import reduce
from tickfold.replay.run import run

RULES = Rules(apply=reduce)
MEALS = Option("meals", 1, 8, "fewest fish that the best line eats")
_NAME = "shark"
_CAUSES = {Ahead.EDGE: "it faces the edge", Ahead.NO_FISH: "it faces only empty cells"}


def generate(seed: int, *, meals: int | None = None) -> World:
    """The first fish faces into the board, as otherwise the game ends at once."""
    roller, wanted = Roller(Dice(SEED.check(seed))), MEALS.check(1 if meals is None else meals)
    inwards = [way for way in CODES if ahead(CORNER, way) in BOARD]
    while True:
        numbers = roller.sample(range(1, len(BOARD) + 1), len(BOARD))
        fish = (Swimmer(cell, roller.pick(inwards if cell == CORNER else CODES)) for cell in BOARD)
        start = new_world(dict(zip(numbers, fish, strict=True)))
        if wanted <= 2 or len(list(run(TEEN_SHARK, start))) >= wanted:  # Any of them eats two.
            return start


def frame(world: World) -> Frame:
    fish = [
        Piece(f"fish:{n}", "fish", cell, str(n), way, level=n)
        for n, (cell, way) in sorted(world.fish.items())
    ]
    shark = Piece(_NAME, "shark", world.shark.cell, "S", world.shark.facing)
    line = [Mark("line", cell, ".") for cell in teen_shark.in_line(world)]
    legend = "7> is fish 7, facing right; S is the shark"
    measure = "score", world.score
    return Frame(BOARD.height, BOARD.width, (shark, *fish), (*line,), measure, legend, 1)


def narrate(before: World, events: Sequence[Event], after: World) -> Iterator[Caption]:
    world = before
    for event in events:
        match event:
            case FishMoved(number, cell, facing, displaced):
                start, way = world.fish[number]
                text = f"Fish {number} "
                if facing != way:
                    obstacle = "the shark" if ahead(start, way) in BOARD else "the edge"
                    degrees = (CODES.index(facing) - CODES.index(way)) % 8 * 45
                    text += f"faces {obstacle}, turns {degrees} degrees left and "
                text += f"moves {facing} to {place(cell)}"
                text += f", which puts fish {displaced} on {place(start)}." if displaced else "."
                yield Caption(text, tuple(f"fish:{n}" for n in (number, displaced) if n))
            case FishEaten(number, cell):
                eats = f"The shark eats fish {number} at {place(cell)}: {_why(world, event)}."
                spared = tuple(c for c in teen_shark.in_line(world) if world.grid[c] and c != cell)
                yield Caption(
                    eats, (_NAME, f"fish:{number}"), notable=True, at=cell, weighed=spared
                )
            case SharkWentHome(cause):
                yield Caption(f"The shark goes home: {_CAUSES[cause]}.", (_NAME,), notable=True)
        world = reduce(world, [event])


def _why(world: World, meal: FishEaten) -> str:
    totals = {o.fish: n for o, n in RULES.prospects(world).items() if isinstance(o, FishEaten)}
    if list(totals) == [meal.fish]:
        return "it is the only fish in line"
    lines = ", ".join(f"{total} after fish {fish}" for fish, total in totals.items())
    tied = list(totals.values()).count(totals.get(meal.fish, 0)) > 1
    return f"the best total is {lines}" + "; of equals it takes the nearer" * tied


TEEN_SHARK: Game[World, Event] = Game(
    name="teen-shark",
    events=get_args(Event),
    parse=teen_shark.parse,
    unparse=teen_shark.unparse,
    generate=generate,
    sizes=(MEALS,),
    tick=RULES,
    reduce=reduce,
    ending=lambda world: "went-home" if world.home else None,
    result=lambda world: str(world.score),
    frame=frame,
    narrate=narrate,
    snapshot=lambda w: (w.time, sorted(w.fish.items()), w.shark, w.score, w.home),
    **parts_of(__name__),
)
