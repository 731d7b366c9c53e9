"""Random Snake inputs in which the snake gets somewhere."""

from tickfold.core.dice import Dice, Roller
from tickfold.core.game import SEED, Option
from tickfold.core.grid import ahead, all_cells
from tickfold.core.snake.text import LONGEST_SIDE, MAX_TICKS
from tickfold.core.snake.tick import turned
from tickfold.core.snake.world import CONTEST_TICKS, FREE, OBSTACLE, World, new_world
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
    steps = roller.pick((10, 30, CONTEST_TICKS)) if steps is None else STEPS.check(steps)
    start = Cell(roller.between(min(1, height - 1), height - 1), roller.below(width))
    percent = roller.pick((0, 5, 10, 20))
    free = {cell for cell in all_cells(height, width) if roller.below(100) >= percent} | {start}
    rows = [
        "".join(FREE if (row, col) in free else OBSTACLE for col in range(width))
        for row in range(height)
    ]
    turns = _steer(roller, start, free - {start}, steps)
    if not turns or roller.below(3) == 0:  # One that may come too late; the contest needs one.
        turns[roller.between(1, CONTEST_TICKS - 1)] = roller.pick(list(Turn))
    return new_world(rows, start, turns)


def _steer(roller: Roller, head: Cell, free: set[Cell], steps: int) -> dict[int, Turn]:
    """Turns that keep the snake on free cells, as long as there is a way."""
    turns, facing = {}, Direction.UP
    for time in range(steps):
        # Mostly straight on. The contest has no turn at time 0.
        choices = [None, None, None, *Turn] if time else [None]
        ways = {turn: turned(facing, turn) if turn else facing for turn in choices}
        safe = [turn for turn in choices if ahead(head, ways[turn]) in free]
        if not safe:
            break
        if turn := roller.pick(safe):
            turns[time] = turn
        facing = ways[turn]
        head = ahead(head, facing)
        free.remove(head)
    return turns
