"""The catalogue of wrong rules for Robot Vacuum, those seen in real programs first."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from tickfold.core.routes import shortest_routes
from tickfold.core.rules.vacuum import CLEAN, DIRTY, WALL, World, behind, blocks, dirty, new_world
from tickfold.core.steps import CLOCKWISE, ahead, turned
from tickfold.events.grid import Cell
from tickfold.events.vacuum import Event, RobotReversed
from tickfold.kit.mistakes import (
    Mistake,
    Unpredictable,
    WouldCrash,
    direction_codes,
    redirected,
    rows_for_columns,
)
from tickfold.reducers.vacuum import reduce

_UP, _RIGHT, _DOWN, _LEFT = CLOCKWISE
_RIGHT_TURNS = 1, 2, 3, 4


def _flooded(world: World) -> str:
    def onward(cell: Cell) -> list[Cell]:
        return [to for to in world.board.neighbours(cell).values() if not blocks(world, to)]

    return str(1 + sum(map(len, shortest_routes(world.robot, onward, lambda cell: True))))


def _on_square_grid(walls_too: bool, world: World, cell: Cell) -> bool:
    """A program may test for a wall before it looks at its grid of cleaned cells, or after."""
    looked_at = cell if walls_too or not blocks(world, cell) else world.robot
    if max(looked_at.col, world.robot.col) >= world.board.height:
        raise WouldCrash
    return dirty(world, cell)


def _aside(quarters: int, world: World) -> Cell:
    return behind(replace(world, facing=turned(world.facing, quarters)))


def _backing_turned(quarters: int, world: World, events: Sequence[Event]) -> World:
    """Three turns, or five, leave it facing aside for its step back. So it may circle for ever."""
    if world.time > 2 * len(world.board):
        raise Unpredictable
    after = reduce(world, events)
    back = isinstance(events[0], RobotReversed)
    return replace(after, facing=turned(after.facing, quarters)) if back else after


def _unmarked(start: World) -> World:
    return replace(start, room=start.room.fill(start.room.where(CLEAN.__eq__), DIRTY))


def _misplaced(start: World) -> World:
    """The robot's cell has changed."""
    if start.room[start.robot] == WALL:
        raise Unpredictable
    return new_world(_unmarked(start).room, start.robot, start.facing)


_ORDER = "the robot should look left, behind, right, and straight ahead last"
MISTAKES = (
    Mistake(
        "flood-fill",
        "cleans all the floor that can be reached, as a flood fill does, or a recursive search "
        "that goes on in its callers; the robot has one path, and halts for good",
        result=_flooded,
    ),
    Mistake("ahead-first", f"looks ahead before it turns; {_ORDER}", looks=(0, -1, -2, -3)),
    *(
        Mistake(
            "square-grid",
            "makes its grid of cleaned cells N by N; the room is N by M",
            dirty=partial(_on_square_grid, walls_too),
        )
        for walls_too in (True, False)
    ),
    *(
        Mistake("backs-sideways", "steps sideways when it should back", behind=partial(_aside, n))
        for n in (-1, 1)
    ),
    Mistake(
        "east-west",
        "has east and west swapped in its table of steps; the codes 0 1 2 3 run clockwise",
        start=partial(redirected, CLOCKWISE, (_UP, _LEFT, _DOWN, _RIGHT)),
        looks=_RIGHT_TURNS,
    ),
    *direction_codes(CLOCKWISE, first=0),
    Mistake(
        "clean-is-wall",
        "never backs onto a cleaned cell; only a wall stops the robot",
        blocks=lambda world, cell: not dirty(world, cell),
    ),
    Mistake("turns-right", f"turns right; {_ORDER}", looks=_RIGHT_TURNS),
    Mistake("three-looks", f"looks only three ways; {_ORDER}", looks=(-1, -2, -3)),
    Mistake(
        "three-looks",
        f"turns only three times; {_ORDER}",
        looks=(-1, -2, -3),
        behind=partial(_aside, 1),
        reduce=partial(_backing_turned, 1),
    ),
    Mistake(
        "five-turns",
        "turns five times before it backs; after four the robot faces as it did",
        behind=partial(_aside, -1),
        reduce=partial(_backing_turned, -1),
    ),
    Mistake(
        "counts-steps-back",
        "counts a cell again when the robot backs onto it",
        result=lambda world: str(world.time),
    ),
    Mistake(
        "start-not-marked",
        "counts the starting cell but leaves it dirty, so that it can be cleaned twice",
        start=_unmarked,
    ),
    Mistake(
        "start-from-1",
        "takes the robot's row and column as counted from 1; they are counted from 0",
        start=lambda w: _misplaced(replace(w, robot=ahead(ahead(w.robot, _UP), _LEFT))),
    ),
    rows_for_columns("the robot's", then=_misplaced),
)
