"""Wrong ways to play one tick of Snake, each a twist on the true one."""

from collections.abc import Callable, Container, Sequence
from dataclasses import replace

from pyrsistent import pmap, pvector

from tickfold.core.grid import ahead, on_board
from tickfold.core.snake.tick import tick
from tickfold.core.snake.world import BODY, FREE, World, result
from tickfold.events.grid import Cell, Direction
from tickfold.events.snake import Event, SnakeGrew, SnakeStopped, SnakeTurned, Stop
from tickfold.kit.subject import WouldCrash

WrongTick = Callable[[World], Sequence[Event]]


def map_of(world: World) -> list[str]:
    """The rows of the map, without the snake."""
    return result(world).replace(BODY, FREE).split("\n")


def blind_to(symbol: str) -> WrongTick:
    def wrong_tick(world: World) -> Sequence[Event]:
        return tick(replace(world, grid=pvector(FREE if s == symbol else s for s in world.grid)))

    return wrong_tick


def blind_to_start(world: World) -> Sequence[Event]:
    start = world.body[0]
    if world.body.count(start) > 1:
        return tick(world)
    return tick(replace(world, grid=world.grid.set(world.index(start), FREE)))


def waiting_at(causes: Container[Stop]) -> WrongTick:
    def wrong_tick(world: World) -> Sequence[Event]:
        events = tick(world)
        last = world.time + 1 == world.max_ticks
        return events[:-1] if _stop(events) in causes and not last else events

    return wrong_tick


def marking_obstacle(world: World) -> Sequence[Event]:
    events = tick(world)
    if _stop(events) is not Stop.OBSTACLE:
        return events
    return [*events[:-1], SnakeGrew(_cell_ahead(world, events)), events[-1]]


def crashing_at(edges: Container[Direction], *, only_after_turns: bool = False) -> WrongTick:
    def wrong_tick(world: World) -> Sequence[Event]:
        events = tick(world)
        excused = only_after_turns and world.time <= max(world.turns)
        if _stop(events) is Stop.EDGE and _facing(world, events) in edges and not excused:
            raise WouldCrash
        return events

    return wrong_tick


def running_out_of_turns(delay: int) -> WrongTick:
    def wrong_tick(world: World) -> Sequence[Event]:
        if world.time == max(world.turns) + delay:
            raise WouldCrash
        return tick(world)

    return wrong_tick


def with_bounds_swapped(world: World) -> Sequence[Event]:
    events = tick(world)
    cell = _cell_ahead(world, events)
    if not on_board(cell, world.width, world.height):
        return [SnakeStopped(Stop.EDGE, world.body[-1])]
    if _stop(events) is Stop.EDGE:
        raise WouldCrash
    return events


def wrapping(start: World, *, rows: bool, cols: bool, crashes: bool) -> WrongTick:
    """Negative indices count from the far side, as in Python. It remembers them: one to a game.

    An index that is too large stops the snake, unless the program `crashes` there.
    """
    indices = start.body[0]
    lowest = Cell(-start.height if rows else 0, -start.width if cols else 0)

    def wrong_tick(world: World) -> Sequence[Event]:
        nonlocal indices
        row, col = indices = ahead(indices, _facing(world, tick(world)))
        if lowest.row <= row < world.height and lowest.col <= col < world.width:
            return round_the_edge(world)
        if crashes:
            raise WouldCrash
        return [SnakeStopped(Stop.EDGE, world.body[-1])]

    return wrong_tick


def round_the_edge(world: World) -> Sequence[Event]:
    events = tick(world)
    if _stop(events) is not Stop.EDGE:
        return events
    facing, cell = _facing(world, events), _cell_ahead(world, events)
    target = Cell(cell.row % world.height, cell.col % world.width)
    head = world.body[-1]
    outside = Cell(head.row + target.row - cell.row, head.col + target.col - cell.col)
    beyond = replace(world, body=pvector([outside]), facing=facing, turns=pmap())
    return [*events[:-1], *tick(beyond)]


def _stop(events: Sequence[Event]) -> Stop | None:
    return events[-1].cause if isinstance(events[-1], SnakeStopped) else None


def _facing(world: World, events: Sequence[Event]) -> Direction:
    return events[0].facing if isinstance(events[0], SnakeTurned) else world.facing


def _cell_ahead(world: World, events: Sequence[Event]) -> Cell:
    return ahead(world.body[-1], _facing(world, events))
