"""The catalogue of wrong rules for Robot Vacuum, those seen in real programs first."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial

from tickfold.core.messages import N_
from tickfold.core.routes import shortest_routes
from tickfold.core.rules.vacuum import CLEAN, DIRTY, WALL, Rules, World, new_world
from tickfold.core.steps import CLOCKWISE, ahead, turned
from tickfold.events.grid import Cell, Direction
from tickfold.events.vacuum import Event, RobotReversed
from tickfold.kit.mistakes import (
    Mistake,
    MistakeIn,
    Unpredictable,
    around,
    crashing_if,
    direction_codes,
    redirected,
    swapped,
)
from tickfold.reducers.fold import Fold

mistake = MistakeIn(World, Rules)

_UP, _RIGHT, _DOWN, _LEFT = CLOCKWISE


def _flooded(world: World) -> str:
    def onward(cell: Cell) -> list[Cell]:
        return [to for to in world.board.neighbours(cell).values() if world.room[to] != WALL]

    return str(1 + sum(map(len, shortest_routes(world.robot, onward, lambda cell: True))))


def _right_turns(facing: Direction) -> list[Direction]:
    return [turned(facing, quarters) for quarters in (1, 2, 3, 4)]


def _off_square_grid(walls_too: bool, world: World, cell: Cell) -> bool:
    """A program may test for a wall before it looks at its grid of cleaned cells, or after."""
    looked_at = cell if walls_too or world.room[cell] != WALL else world.robot
    return max(looked_at.col, world.robot.col) >= world.board.height


def _aside(quarters: int) -> Callable[[World], Cell]:
    return around(lambda behind, w: behind(replace(w, facing=turned(w.facing, quarters))))


def _backing_turned(quarters: int) -> Fold[World, Event]:
    """Three turns, or five, leave it facing aside for its step back. So it may circle for ever."""

    def step(reduce: Fold[World, Event], world: World, events: Sequence[Event]) -> World:
        if world.time > 2 * len(world.board):
            raise Unpredictable
        after, back = reduce(world, events), isinstance(events[0], RobotReversed)
        return replace(after, facing=turned(after.facing, quarters)) if back else after

    return around(step)


def _unmarked(start: World) -> World:
    return replace(start, room=start.room.fill(start.room.cells_of(CLEAN), DIRTY))


def _misplaced(start: World) -> World:
    """The robot's cell has changed."""
    if start.room[start.robot] == WALL:
        raise Unpredictable
    return new_world(_unmarked(start).room, start.robot, start.facing)


def catalogue() -> Iterator[Mistake]:
    deed = N_(
        "cleans all the floor that can be reached, as a flood fill does, or a recursive search "
        "that goes on in its callers; the robot has one path, and halts for good"
    )
    yield mistake("flood-fill", deed, result=_flooded)
    deed = N_(
        "looks ahead before it turns; the robot should look left, behind, right, and straight "
        "ahead last"
    )
    ahead_first = around(lambda ways, facing: [facing, *ways(facing)[:3]])
    yield mistake("ahead-first", deed, ways=ahead_first)
    deed = N_("makes its grid of cleaned cells N by N; the room is N by M")
    for walls_too in True, False:
        yield mistake("square-grid", deed, dirty=crashing_if(partial(_off_square_grid, walls_too)))
    for n in -1, 1:
        yield mistake("backs-sideways", N_("steps sideways when it should back"), behind=_aside(n))
    deed = N_("has east and west swapped in its table of steps; the codes 0 1 2 3 run clockwise")
    mirrored = partial(redirected, CLOCKWISE, (_UP, _LEFT, _DOWN, _RIGHT))
    yield mistake("east-west", deed, start=mirrored, ways=_right_turns)
    deed = N_("has a table of steps that runs anticlockwise; the codes 0 1 2 3 run clockwise")
    for first in _RIGHT, _DOWN, _LEFT:
        ways = [turned(first, -quarters) for quarters in range(4)]
        mirrored = partial(redirected, CLOCKWISE, ways)
        yield mistake("anticlockwise", deed, start=mirrored, ways=_right_turns)
    yield from direction_codes(CLOCKWISE, first=0)
    deed = N_("never backs onto a cleaned cell; only a wall stops the robot")
    yield mistake("clean-is-wall", deed, blocks=lambda world, cell: world.room[cell] != DIRTY)
    deed = N_("turns right; the robot should look left, behind, right, and straight ahead last")
    yield mistake("turns-right", deed, ways=_right_turns)
    deed = N_(
        "looks only three ways; the robot should look left, behind, right, and straight ahead last"
    )
    three = around(lambda ways, facing: ways(facing)[:3])
    yield mistake("three-looks", deed, ways=three)
    deed = N_(
        "turns only three times; the robot should look left, behind, right, and straight ahead last"
    )
    yield mistake("three-looks", deed, ways=three, behind=_aside(1), reduce=_backing_turned(1))
    deed = N_("turns five times before it backs; after four the robot faces as it did")
    yield mistake("five-turns", deed, behind=_aside(-1), reduce=_backing_turned(-1))
    deed = N_("counts a cell again when the robot backs onto it")
    yield mistake("counts-steps-back", deed, result=lambda world: str(world.time))
    deed = N_("counts the starting cell but leaves it dirty, so that it can be cleaned twice")
    yield mistake("start-not-marked", deed, start=_unmarked)
    deed = N_("takes the robot's row and column as counted from 1; they are counted from 0")
    yield mistake(
        "start-from-1",
        deed,
        start=lambda w: _misplaced(replace(w, robot=ahead(ahead(w.robot, _UP), _LEFT))),
    )
    deed = N_("swaps the robot's row and column; the input gives the row first")
    yield mistake("row-column-swapped", deed, start=lambda start: _misplaced(swapped(start)))
