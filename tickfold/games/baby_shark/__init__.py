"""Baby Shark, put together. People count rows and columns from 1."""

from collections.abc import Iterator, Sequence
from typing import get_args

from tickfold.core.dice import Dice, Roller
from tickfold.core.errors import count_of
from tickfold.core.frame import Caption, Frame, Mark, Piece
from tickfold.core.game import SEED, Game, Option
from tickfold.core.grid import Grid
from tickfold.core.routes import Route
from tickfold.core.rules import baby_shark
from tickfold.core.rules.baby_shark import LONGEST_SIDE, RULES, WATER, World, ending
from tickfold.core.text import place
from tickfold.events.baby_shark import Event, FishEaten, SharkGrew, SharkSwam
from tickfold.kit.lazy import parts_of
from tickfold.reducers.baby_shark import reduce

SIDE = Option("side", 2, LONGEST_SIDE, "rows and columns of the board, N")
_MIXES = "00011112233456", "00000000001112233456", "00000000111236666"
"""Dense; open, for ties and long swims; and walled, for detours."""
_NAME = "shark"


def generate(seed: int, *, side: int | None = None) -> World:
    """Small fish are put in, and the shark has room, so that it mostly gets to grow."""
    roller = Roller(Dice(SEED.check(seed)))
    side, mix = SIDE.chosen(side, roller, roller.pick((10, 20))), roller.pick(_MIXES)
    fish = Grid.of([[int(roller.pick(mix)) for _ in range(side)] for _ in range(side)])
    shark, *others = roller.sample(list(fish.board), side + 1)
    fry = dict(zip(others, (1, 1, 2, 1, 2, 3, 2), strict=False))
    fish = fish.fill(fish.board.neighbours(shark).values(), WATER) if side > 4 else fish
    return World(0, fish.update(fry).set(shark, WATER), shark)


def frame(world: World) -> Frame:
    def kind(size: int) -> str:
        return "equal" if size == world.size else "prey" if size < world.size else "larger"

    state = f"size {world.size}, {world.meals} of {world.size} meals to grow"
    shark = Piece(_NAME, "shark", world.shark, f"S{world.size}", level=world.size, state=state)
    wake = [Mark("wake", cell, "~") for cell in world.wake]
    fish = [Mark(kind(n), cell, str(n), level=n) for cell, n in world.fish.items() if n]
    legend = "S2 is the shark, of size 2; 3 is a fish of size 3; ~ is water that it last swam"
    side = world.board.height
    return Frame(side, side, (shark,), (*wake, *fish), ("seconds", world.clock), legend, 1)


def narrate(before: World, events: Sequence[Event], after: World) -> Iterator[Caption]:
    for event in events:
        match event:
            case SharkSwam(route):
                swims = f"swims {count_of(len(route), 'second')} to {place(route[-1])}"
                nearest = next(RULES.measure(before), [])
                rivals = tuple(other[-1] for other in nearest if other[-1] != route[-1])
                text = f"The shark {swims}{_why(before, route, nearest)}."
                yield Caption(text, (_NAME,), weighed=rivals)
            case FishEaten(size, _):
                meal = f"meal {before.meals + 1} of the {before.size} that it needs to grow"
                yield Caption(f"It eats a fish of size {size}: {meal}.", (_NAME,))
            case SharkGrew(size):
                yield Caption(f"The shark grows to size {size}.", (_NAME,), notable=True)
    if ending(after):
        hidden = any(after.fish.where(lambda size: WATER < size < after.size))
        why = "larger fish wall off all that it could eat" if hidden else "no smaller fish is left"
        yield Caption(f"The hunt is over: {why}.", (_NAME,), notable=True)


def _why(world: World, route: Route, nearest: list[Route]) -> str:
    row, col = route[-1]
    reason = f": the nearest edible fish is {len(route)} away"
    if len(route) > abs(row - world.shark.row) + abs(col - world.shark.col):
        reason += ", round larger fish"
    if len(nearest) > 1:
        level = sum(other[-1].row == row for other in nearest) > 1
        choice = "the leftmost of the topmost" if level else "the topmost"
        reason += f"; of the {len(nearest)} so near, {choice}"
    return reason


BABY_SHARK: Game[World, Event] = Game(
    name="baby-shark",
    events=get_args(Event),
    parse=baby_shark.parse,
    unparse=baby_shark.unparse,
    generate=generate,
    sizes=(SIDE,),
    tick=RULES,
    reduce=reduce,
    ending=ending,
    result=lambda world: str(world.clock),
    frame=frame,
    narrate=narrate,
    snapshot=lambda w: (w.time, w.fish.values, w.shark, w.size, w.meals, w.clock),
    **parts_of(__name__),
)
