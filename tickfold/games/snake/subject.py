"""Snake's limits, small inputs and ways to shrink one."""

from collections.abc import Iterator, Sequence
from itertools import count, cycle

from tickfold.core.dice import Dice, Roller
from tickfold.core.grid import all_cells, on_board
from tickfold.core.snake.world import CONTEST_TICKS, FREE, OBSTACLE, World, new_world
from tickfold.events.grid import Cell
from tickfold.events.snake import Turn
from tickfold.games.snake import SNAKE
from tickfold.games.snake.mistakes import MISTAKES
from tickfold.games.snake.readings import readings
from tickfold.games.snake.wrong_ticks import map_of
from tickfold.kit.subject import Subject, gaps, halvings

_LONGEST_SIDE = 50
_SMALL_SIDES = (3, 4, 3, 5, 7)


def _beyond_limits(start: World) -> str | None:
    if max(start.height, start.width) > _LONGEST_SIDE:
        return f"H, W <= {_LONGEST_SIDE}"
    if not start.turns:
        return "at least one turn"
    if min(start.turns) < 1 or max(start.turns) >= CONTEST_TICKS:
        return f"turns at times 1 to {CONTEST_TICKS - 1}"
    return None


def _small_inputs() -> Iterator[World]:
    """Steered games, half of them with a careless turn or two added."""
    roller = Roller(Dice(0))
    for seed, longest in zip(count(), cycle(_SMALL_SIDES)):
        height, width = roller.between(2, longest), roller.between(1, longest)
        start = SNAKE.generate(
            seed, height=height, width=width, steps=roller.between(2, 3 * longest)
        )
        careless = {
            roller.between(1, 2 * longest): roller.pick(list(Turn))
            for _ in range(roller.pick((0, 0, 1, 2)))
        }
        yield new_world(map_of(start), start.body[0], {**careless, **start.turns})


def _fewer_rows(start: World) -> Iterator[World]:
    for cut in halvings(start.height - 1):
        for top in 0, cut:
            yield from _cropped(start, range(top, top + start.height - cut), range(start.width))


def _fewer_columns(start: World) -> Iterator[World]:
    for cut in halvings(start.width - 1):
        for left in 0, cut:
            yield from _cropped(start, range(start.height), range(left, left + start.width - cut))


def _cropped(start: World, rows: range, cols: range) -> Iterator[World]:
    head = Cell(start.body[0].row - rows.start, start.body[0].col - cols.start)
    if on_board(head, len(rows), len(cols)):
        kept = [row[cols.start : cols.stop] for row in map_of(start)[rows.start : rows.stop]]
        yield new_world(kept, head, start.turns)


def _fewer_turns(start: World) -> Iterator[World]:
    turns = sorted(start.turns.items())
    for gap in gaps(len(turns)):
        yield new_world(map_of(start), start.body[0], dict(turns[: gap.start] + turns[gap.stop :]))


def _earlier_turns(start: World) -> Iterator[World]:
    """Shortens one straight stretch, and brings every later turn forward with it."""
    times = sorted(start.turns)
    for previous, time in zip([0, *times], times, strict=False):
        for cut in halvings(time - previous - 1):
            turns = {t - cut if t >= time else t: turn for t, turn in start.turns.items()}
            yield new_world(map_of(start), start.body[0], turns)


def _fewer_obstacles(start: World) -> Iterator[World]:
    obstacles = _obstacles(start)
    for gap in gaps(len(obstacles)):
        kept = {cell for index, cell in enumerate(obstacles) if index not in gap}
        rows = [
            "".join(OBSTACLE if (row, col) in kept else FREE for col in range(start.width))
            for row in range(start.height)
        ]
        yield new_world(rows, start.body[0], start.turns)


def _obstacles(start: World) -> Sequence[Cell]:
    cells = all_cells(start.height, start.width)
    return [cell for cell, symbol in zip(cells, start.grid, strict=True) if symbol == OBSTACLE]


def _size(start: World) -> tuple[int, ...]:
    return len(start.grid), len(start.turns), start.grid.count(OBSTACLE), sum(start.turns)


SUBJECT: Subject[World] = Subject(
    game=SNAKE,
    suite="tickfold.games.snake",
    beyond_limits=_beyond_limits,
    small_inputs=_small_inputs,
    size=_size,
    shrinkers=(_fewer_rows, _fewer_columns, _fewer_obstacles, _fewer_turns, _earlier_turns),
    mistakes=MISTAKES,
    readings=readings,
)
