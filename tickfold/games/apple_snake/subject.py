"""What the checker knows of Snake with Apples."""

from itertools import accumulate

from tickfold.core.grid import Board
from tickfold.core.rules.apple_snake import Turn, World, unparse
from tickfold.events.grid import Direction
from tickfold.games.apple_snake.mistakes import MISTAKES
from tickfold.kit.followed import marked_cells, single_place
from tickfold.kit.shrinking import cropping, dropping, lowering
from tickfold.kit.subject import Subject, inputs_in, within


def _spiral() -> World:
    """Every turn is used to reach new cells."""
    times = accumulate(99 - max(n - 1, 0) // 2 for n in range(100))
    return World(0, Board(100, 100), (), tuple(Turn(time, Direction.RIGHT) for time in times))


def _circles_leftwards() -> World:
    """A facing that is counted down falls as low as it can. The first turn must be right."""
    lefts = (Turn(time, Direction.LEFT) for time in range(2, 101))
    return World(0, Board(3, 3), (), (Turn(1, Direction.RIGHT), *lefts))


def _edge_cases() -> dict[str, str]:
    cases = inputs_in(__package__)
    cases |= {"spiral": unparse(_spiral()), "circles-leftwards": unparse(_circles_leftwards())}
    for side in range(75, 100, 5):  # Long games from short inputs, to tell an overflow by.
        turns = tuple(Turn(n * (side - 1), Direction.RIGHT) for n in range(1, 14))
        cases[f"round-the-rim-of-{side}"] = unparse(World(0, Board(side, side), (), turns))
    return cases


SUBJECT: Subject[World] = Subject(
    beyond_limits=within(
        N=(lambda start: start.board.height, 100),
        K=(lambda start: len(start.apples), 100),
        L=(lambda start: len(start.turns), 100),
        X=(lambda start: start.turns[-1].time, 10_000),
    ),
    seconds=1,
    memory_mb=128,
    edge_cases=_edge_cases,
    size=lambda w: (len(w.turns) + len(w.apples), len(w.board), sum(t.time for t in w.turns)),
    shrinkers=(dropping("turns"), dropping("apples"), cropping(), lowering("time", of="turns")),
    mistakes=MISTAKES,
    followables=(
        marked_cells("the snake", lambda world: world.body, decisive=True),
        single_place("the head", lambda world: world.body[-1]),
        marked_cells("the apples", lambda world: world.apples),
    ),
)
