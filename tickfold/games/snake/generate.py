"""Random Snake inputs in which the snake gets somewhere."""

from typing import NamedTuple

from pyrsistent import PVector, pvector

from tickfold.core.dice import Dice, Roller
from tickfold.core.game import SEED, Option
from tickfold.core.grid import Board
from tickfold.core.snake import (
    CONTEST_TICKS,
    FREE,
    LONGEST_SIDE,
    MAX_TICKS,
    OBSTACLE,
    QUARTERS,
    World,
    new_world,
)
from tickfold.core.steps import ahead, turned
from tickfold.events.grid import Cell, Direction
from tickfold.events.snake import Turn

HEIGHT = Option("height", 1, LONGEST_SIDE, "rows of the map, H")
WIDTH = Option("width", 1, LONGEST_SIDE, "columns of the map, W")
STEPS = Option("steps", 1, MAX_TICKS.high, "try to steer clear of trouble for this many steps")


def generate(
    seed: int, *, height: int | None = None, width: int | None = None, steps: int | None = None
) -> World:
    """Sizes that are not given are drawn within the contest's limits."""
    roller = Roller(Dice(SEED.check(seed)))
    longest = roller.pick((6, 12, 25, 50))
    height = roller.between(2, longest) if height is None else HEIGHT.check(height)
    width = roller.between(2, longest) if width is None else WIDTH.check(width)
    steps = min(roller.between(5, 200), CONTEST_TICKS) if steps is None else STEPS.check(steps)
    start = Cell(roller.between(min(1, height - 1), height - 1), roller.below(width))
    percent = roller.pick((0, 5, 10, 20))
    free = {cell for cell in Board(height, width) if roller.below(100) >= percent}
    free |= {start, ahead(start, Direction.UP)} if start.row else {start}
    rows = [
        "".join(FREE if (row, col) in free else OBSTACLE for col in range(width))
        for row in range(height)
    ]
    walk = _long_walk(roller, start, free - {start}, steps)
    turns = {time: step.turn for time, step in enumerate(walk) if step.turn}
    if not turns or roller.below(3) == 0:  # One that may come too late; the contest needs one.
        turns[roller.between(1, CONTEST_TICKS - 1)] = roller.pick(list(Turn))
    return new_world(rows, start, turns)


class _Step(NamedTuple):
    turn: Turn | None
    facing: Direction
    cell: Cell


def _long_walk(roller: Roller, start: Cell, free: set[Cell], steps: int) -> PVector[_Step]:
    """A random walk that backs out of dead ends, and never tries a cell twice."""
    first = _Step(None, Direction.UP, ahead(start, Direction.UP))  # No turn at time 0.
    longest: PVector[_Step] = pvector()
    walks = [pvector([first])]
    while walks and len(longest) < steps:
        walk = walks.pop()
        _, facing, head = walk[-1]
        if head in free:
            free.remove(head)
            longest = max(longest, walk, key=len)
            for turn in roller.sample([None, None, *Turn], 4):
                way = turned(facing, QUARTERS[turn]) if turn else facing
                walks.append(walk.append(_Step(turn, way, ahead(head, way))))
    return longest
