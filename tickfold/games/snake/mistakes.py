"""The catalogue of wrong rules for Snake."""

from collections.abc import Callable, Container, Iterator
from dataclasses import replace
from functools import partial
from itertools import chain, combinations

from pyrsistent import pmap

from tickfold.core.grid import Board
from tickfold.core.messages import N_, gettext
from tickfold.core.rules.snake import BODY, CONTEST_TICKS, FREE, QUARTERS, Rules, World, new_world
from tickfold.core.steps import ahead, turned
from tickfold.core.text import worded
from tickfold.events.grid import Cell, Direction
from tickfold.events.snake import Event, SnakeGrew, Stop, Turn
from tickfold.kit.mistakes import (
    Mistake,
    MistakeIn,
    WouldCrash,
    around,
    crashing_if,
    more_ticks,
    swapped,
)

mistake = MistakeIn(World, Rules)
Obstruction = Callable[[World, Cell], Stop | None]
Halt = Callable[[World, Stop, Cell], list[Event]]
Result = Callable[[World], str]


def _of_time() -> Iterator[Mistake]:
    def retimed(delay: int, steps: int, start: World) -> World:
        turns = pmap({time + delay: turn for time, turn in start.turns.items()})
        return replace(start, turns=turns, max_ticks=steps)

    deed = N_("plays one tick too few; there are 100 steps, at times 0 to 99")
    yield mistake("steps-99", deed, start=more_ticks(-1))
    deed = N_("plays one tick too many; there are 100 steps, at times 0 to 99")
    yield mistake("steps-101", deed, start=more_ticks(1))
    deed = N_("steps before it turns; a turn at time t applies to the step of time t")
    yield mistake("steps-before-turning", deed, start=partial(retimed, 1, CONTEST_TICKS))
    deed = N_("counts time from 1, so it turns one step early; the first step is at time 0")
    for steps in CONTEST_TICKS, CONTEST_TICKS - 1:
        yield mistake("time-from-1", deed, start=partial(retimed, -1, steps))


def _of_edges() -> Iterator[Mistake]:
    def crashing(rows: bool, cols: bool, late: bool) -> Obstruction:
        def looks_beyond(world: World, cell: Cell) -> bool:
            beyond = (rows and cell.row == world.height) or (cols and cell.col == world.width)
            return beyond and (not late or world.time > max(world.turns))

        return crashing_if(looks_beyond)

    def round_the_edge(world: World, facing: Direction) -> Cell:
        row, col = ahead(world.body[-1], facing)
        return Cell(row % world.height, col % world.width)

    def negative(rows: bool, cols: bool, crashes: bool = False) -> Obstruction:
        """As in Python, indices below 0 count from the far side, for one lap."""

        def step(obstruction: Obstruction, world: World, cell: Cell) -> Stop | None:
            indices, facing = world.start, Direction.UP
            for turn in map(world.turns.get, range(world.time + 1)):
                indices = ahead(indices, facing := turned(facing, QUARTERS[turn] if turn else 0))
            (row, col), height, width = indices, world.height, world.width
            if -height * rows <= row < height and -width * cols <= col < width:
                return obstruction(world, cell)
            if crashes:
                raise WouldCrash
            return Stop.EDGE

        return around(step)

    early = N_(
        "reads a cell beyond the {edge} edge: it looks before it checks that the cell is on the "
        "map, or its check is off by one"
    )
    late = N_("reads a cell beyond the {edge} edge when it runs on after the last turn")
    for rows, cols, edge in (
        (True, True, gettext("bottom or right")),
        (True, False, gettext("bottom")),
        (False, True, gettext("right")),
    ):
        for deed in early, late:
            step = crashing(rows, cols, deed is late)
            yield mistake("reads-off-the-map", gettext(deed, edge=edge), obstruction=step)
    wraps = N_("lets index -1 wrap round to the far side; the snake stops at the {edge} edge")
    for edge, step in (
        (gettext("top or left"), negative(rows=True, cols=True)),
        (gettext("top or left"), negative(rows=True, cols=True, crashes=True)),
        (gettext("top"), negative(rows=True, cols=False)),
        (gettext("left"), negative(rows=False, cols=True)),
    ):
        deed = gettext(wraps, edge=edge)
        yield mistake("wraps-round", deed, aim=round_the_edge, obstruction=step)
    deed = N_("lets the snake wrap round to the far side; it stops at every edge")
    yield mistake("wraps-round", deed, aim=round_the_edge)


def _of_the_turn_list() -> Iterator[Mistake]:
    def running_out(extra: int, world: World) -> bool:
        return world.time == max(world.turns) + extra

    def ending_with_turns(extra: int, start: World) -> World:
        return replace(start, max_ticks=max(start.turns) + extra)

    for extra in 1, 0:
        deed = N_(
            "reads past the end of the list of turns; after the last, the snake goes straight on"
        )
        yield mistake("reads-past-turns", deed, steer=crashing_if(partial(running_out, extra)))
        deed = N_("stops when the turns run out; after the last, the snake goes straight on")
        yield mistake("stops-with-turns", deed, start=partial(ending_with_turns, extra))


def _blind_to(cause: Stop) -> Obstruction:
    return around(
        lambda right, world, cell: None if (seen := right(world, cell)) is cause else seen
    )


def _blind_to_start(obstruction: Obstruction, world: World, cell: Cell) -> Stop | None:
    return None if cell == world.start and world.body.count(cell) == 1 else obstruction(world, cell)


def _of_blocking() -> Iterator[Mistake]:
    def waiting(
        causes: Container[Stop], halt: Halt, world: World, cause: Stop, cell: Cell
    ) -> list[Event]:
        waits = cause in causes and world.time + 1 < world.max_ticks
        return [] if waits else halt(world, cause, cell)

    deed = N_("does not check for obstacles; the snake stops in front of a #")
    yield mistake("ignores-obstacles", deed, obstruction=_blind_to(Stop.OBSTACLE))
    deed = N_("lets the snake cross its own trail; it stops in front of its body")
    yield mistake("crosses-itself", deed, obstruction=_blind_to(Stop.BODY))
    deed = N_("lets the snake enter its start cell again; that is body like any other")
    yield mistake("crosses-its-start", deed, obstruction=around(_blind_to_start))
    deed = N_("lets a blocked snake wait for a later turn; the first blocked step ends the run")
    for how_many in 3, 2, 1:
        for causes in combinations((Stop.EDGE, Stop.OBSTACLE, Stop.BODY), how_many):
            yield mistake("waits-when-blocked", deed, halt=around(partial(waiting, causes)))


def _of_drawing() -> Iterator[Mistake]:
    def without_start(result: Result, final: World) -> str:
        symbol = BODY if final.body.count(final.start) > 1 else FREE
        return result(replace(final, grid=final.grid.set(final.start, symbol)))

    def without_last_head(result: Result, final: World) -> str:
        symbol = FREE if final.stop is Stop.TIME_UP else BODY
        return result(replace(final, grid=final.grid.set(final.body[-1], symbol)))

    def marking(halt: Halt, world: World, cause: Stop, cell: Cell) -> list[Event]:
        return [*[SnakeGrew(cell)] * (cause is Stop.OBSTACLE), *halt(world, cause, cell)]

    deed = N_("leaves the start cell unmarked; it is part of the snake")
    result = around(without_start)
    yield mistake("start-unmarked", deed, obstruction=around(_blind_to_start), result=result)
    yield mistake("start-unmarked", deed, result=result)
    deed = N_(
        "marks a cell only when it starts the next step, so after step 100 the last head is not "
        "drawn"
    )
    yield mistake("last-head-undrawn", deed, result=around(without_last_head))
    deed = N_("marks the obstacle that stopped the snake; that cell stays a #")
    yield mistake("marks-obstacle", deed, halt=around(marking))


def _of_swapping() -> Iterator[Mistake]:
    def mirrored(facing: Direction, start: World) -> World:
        other = {Turn.LEFT: Turn.RIGHT, Turn.RIGHT: Turn.LEFT}
        turns = pmap({time: other[turn] for time, turn in start.turns.items()})
        return replace(start, facing=facing, turns=turns)

    def redrawn(start: World) -> World:
        return new_world(
            start.grid.map(lambda s: FREE if s == BODY else s), start.start, start.turns
        )

    def transposed(start: World) -> World:
        return mirrored(Direction.LEFT, redrawn(swapped(start)))

    def bounds_swapped(obstruction: Obstruction, world: World, cell: Cell) -> Stop | None:
        if cell not in Board(world.width, world.height):
            return Stop.EDGE
        if cell not in world.board:
            raise WouldCrash
        return obstruction(world, cell)

    def only_square(start: World) -> World:
        if start.height != start.width:
            raise WouldCrash
        return start

    deed = N_("swaps left and right; facing north, R turns the snake east")
    yield mistake("left-right-swapped", deed, start=partial(mirrored, Direction.UP))
    deed = N_("takes the row axis to point up; north is towards row 0")
    yield mistake("north-is-down", deed, start=partial(mirrored, Direction.DOWN))
    deed = N_("swaps row and column in its steps; north is row - 1")
    yield mistake("row-column-swapped", deed, start=partial(mirrored, Direction.LEFT))
    deed = N_("swaps the start's row and column; the input gives the row first")
    yield mistake("row-column-swapped", deed, start=lambda start: redrawn(swapped(start)))
    deed = N_("swaps row and column when it looks at the map, as in map[x][y]; the row comes first")
    yield mistake("row-column-swapped", deed, start=transposed, obstruction=around(bounds_swapped))
    yield mistake("row-column-swapped", deed, start=transposed)
    deed = N_("swaps H and W when it checks the edges; rows go up to H, and columns to W")
    yield mistake("height-width-swapped", deed, obstruction=around(bounds_swapped))
    deed = N_("crashes on every map that is not square, as when H and W are swapped; H is the rows")
    yield mistake("height-width-swapped", deed, start=only_square)
    deed = N_("starts the snake facing {way}; it starts facing north, towards row 0")
    for way in Direction.RIGHT, Direction.DOWN, Direction.LEFT:
        misread = partial(replace, facing=way)
        yield mistake("first-facing", gettext(deed, way=worded(way)), start=misread)


def catalogue() -> Iterator[Mistake]:
    return chain(
        _of_time(), _of_edges(), _of_the_turn_list(), _of_blocking(), _of_drawing(), _of_swapping()
    )
