"""The catalogue of wrong rules for Snake."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from itertools import combinations

from pyrsistent import pmap

from tickfold.core.grid import on_board
from tickfold.core.snake.tick import tick
from tickfold.core.snake.world import BODY, CONTEST_TICKS, FREE, OBSTACLE, World, new_world, result
from tickfold.events.grid import Cell, Direction
from tickfold.events.snake import Stop, Turn
from tickfold.games.snake import SNAKE
from tickfold.games.snake import wrong_ticks as wrong
from tickfold.games.snake.wrong_ticks import WrongTick, map_of
from tickfold.kit.subject import Mistake, WouldCrash
from tickfold.replay.run import run

Rule = Mistake[World]


def _history(start: World, tick: WrongTick) -> Iterator[World]:
    yield start
    yield from (step.world for step in run(replace(SNAKE, tick=tick), start))


def _rule(
    name: str,
    deed: str,
    tick: WrongTick = tick,
    *,
    start: Callable[[World], World] = lambda start: start,
    answer: Callable[[World], str] = result,
) -> Rule:
    return Mistake(name, deed, lambda world: _history(start(world), tick), answer)


def _of_time() -> Iterator[Rule]:
    def retimed(delay: int, steps: int, start: World) -> World:
        turns = pmap({time + delay: turn for time, turn in start.turns.items()})
        return replace(start, turns=turns, max_ticks=steps)

    for steps in CONTEST_TICKS - 1, CONTEST_TICKS + 1:
        deed = f"takes {steps} steps; there are 100, at times 0 to 99"
        yield _rule(f"steps-{steps}", deed, start=partial(retimed, 0, steps))
    deed = "steps before it turns; a turn at time t applies to the step of time t"
    yield _rule("steps-before-turning", deed, start=partial(retimed, 1, CONTEST_TICKS))
    deed = "counts time from 1, so it turns one step early; the first step is at time 0"
    for steps in CONTEST_TICKS, CONTEST_TICKS - 1:
        yield _rule("time-from-1", deed, start=partial(retimed, -1, steps))


def _of_edges() -> Iterator[Rule]:
    def wrapping(rows: bool, cols: bool, crashes: bool, start: World) -> Iterator[World]:
        return _history(start, wrong.wrapping(start, rows=rows, cols=cols, crashes=crashes))

    down, right = Direction.DOWN, Direction.RIGHT
    for edges, where in ({down, right}, "bottom or right"), ({down}, "bottom"), ({right}, "right"):
        deed = (
            f"reads a cell beyond the {where} edge: it looks before it checks that the cell is on "
            "the map, or its check is off by one"
        )
        yield _rule("reads-off-the-map", deed, wrong.crashing_at(edges))
        deed = f"reads a cell beyond the {where} edge when it runs on after the last turn"
        yield _rule("reads-off-the-map", deed, wrong.crashing_at(edges, only_after_turns=True))
    for rows, cols, crashes, where in (
        (True, True, False, "top or left"),
        (True, True, True, "top or left"),
        (True, False, False, "top"),
        (False, True, False, "left"),
    ):
        deed = f"lets index -1 wrap round to the far side; the snake stops at the {where} edge"
        yield Mistake("wraps-round", deed, partial(wrapping, rows, cols, crashes), result)
    deed = "lets the snake wrap round to the far side; it stops at every edge"
    yield _rule("wraps-round", deed, wrong.round_the_edge)


def _of_the_turn_list() -> Iterator[Rule]:
    def ending_with_turns(extra: int, start: World) -> World:
        return replace(start, max_ticks=max(start.turns) + extra)

    for extra in 1, 0:
        deed = "reads past the end of the list of turns; after the last, the snake goes straight on"
        yield _rule("reads-past-turns", deed, wrong.running_out_of_turns(extra))
        deed = "stops when the turns run out; after the last, the snake goes straight on"
        yield _rule("stops-with-turns", deed, start=partial(ending_with_turns, extra))


def _of_blocking() -> Iterator[Rule]:
    deed = "does not check for obstacles; the snake stops in front of a #"
    yield _rule("ignores-obstacles", deed, wrong.blind_to(OBSTACLE))
    deed = "lets the snake cross its own trail; it stops in front of its body"
    yield _rule("crosses-itself", deed, wrong.blind_to(BODY))
    deed = "lets the snake enter its start cell again; that is body like any other"
    yield _rule("crosses-its-start", deed, wrong.blind_to_start)
    deed = "lets a blocked snake wait for a later turn; the first blocked step ends the run"
    for how_many in 3, 2, 1:
        for causes in combinations((Stop.EDGE, Stop.OBSTACLE, Stop.BODY), how_many):
            yield _rule("waits-when-blocked", deed, wrong.waiting_at(causes))


def _of_drawing() -> Iterator[Rule]:
    def without_start(final: World) -> str:
        start = final.body[0]
        symbol = BODY if final.body.count(start) > 1 else FREE
        return result(replace(final, grid=final.grid.set(final.index(start), symbol)))

    for wrong_tick in wrong.blind_to_start, tick:
        deed = "leaves the start cell unmarked; it is part of the snake"
        yield _rule("start-unmarked", deed, wrong_tick, answer=without_start)
    deed = "marks the obstacle that stopped the snake; that cell stays a #"
    yield _rule("marks-obstacle", deed, wrong.marking_obstacle)


def _of_swapping() -> Iterator[Rule]:
    def mirrored(facing: Direction, start: World) -> World:
        other = {Turn.LEFT: Turn.RIGHT, Turn.RIGHT: Turn.LEFT}
        turns = pmap({time: other[turn] for time, turn in start.turns.items()})
        return replace(start, facing=facing, turns=turns)

    def start_swapped(start: World) -> World:
        head = Cell(start.body[0].col, start.body[0].row)
        if not on_board(head, start.height, start.width):
            raise WouldCrash
        return new_world(map_of(start), head, start.turns)

    def transposed(start: World) -> World:
        return mirrored(Direction.LEFT, start_swapped(start))

    def only_square(start: World) -> World:
        if start.height != start.width:
            raise WouldCrash
        return start

    deed = "swaps left and right; facing north, R turns the snake east"
    yield _rule("left-right-swapped", deed, start=partial(mirrored, Direction.UP))
    deed = "takes the row axis to point up; north is towards row 0"
    yield _rule("north-is-down", deed, start=partial(mirrored, Direction.DOWN))
    deed = "swaps row and column in its steps; north is row - 1"
    yield _rule("row-column-swapped", deed, start=partial(mirrored, Direction.LEFT))
    deed = "swaps the start's row and column; the input gives the row, sy, first"
    yield _rule("row-column-swapped", deed, start=start_swapped)
    deed = "swaps row and column when it looks at the map, as in map[x][y]; the row comes first"
    for wrong_tick in wrong.with_bounds_swapped, tick:
        yield _rule("row-column-swapped", deed, wrong_tick, start=transposed)
    deed = "swaps H and W when it checks the edges; rows go up to H, and columns to W"
    yield _rule("height-width-swapped", deed, wrong.with_bounds_swapped)
    deed = "crashes on every map that is not square, as when H and W are swapped; H is the rows"
    yield _rule("height-width-swapped", deed, start=only_square)
    for facing in Direction.RIGHT, Direction.DOWN, Direction.LEFT:
        deed = f"starts the snake facing {facing}; it starts facing north, towards row 0"
        yield _rule("first-facing", deed, start=partial(replace, facing=facing))


MISTAKES: tuple[Rule, ...] = (
    *_of_time(),
    *_of_edges(),
    *_of_the_turn_list(),
    *_of_blocking(),
    *_of_drawing(),
    *_of_swapping(),
)
