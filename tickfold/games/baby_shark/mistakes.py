"""The catalogue of wrong rules for Baby Shark, those seen in real programs first."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import chain, permutations

from tickfold.core.routes import Route
from tickfold.core.rules.baby_shark import READING_ORDER, SHARK, WATER, World, edible, onward
from tickfold.core.steps import ahead
from tickfold.events.baby_shark import Event, FishEaten
from tickfold.events.grid import Cell
from tickfold.kit.mistakes import Mistake, Unpredictable
from tickfold.reducers.baby_shark import reduce

Routes = Iterator[list[Route]]

# The true ending looks for food by the true rules. These games end with a tick that has no meal.
_mistake = partial(Mistake, ending=lambda world: "no-food" if world.time > world.eaten else None)


def _nearest_by(key: Callable[[World, Cell], tuple[int, ...]]) -> Callable[[World, Routes], Route]:
    return lambda w, routes: min(next(routes, []), key=lambda r: key(w, r[-1]), default=())


def _offset(one: Cell, other: Cell) -> int:
    return abs(one.row - other.row) + abs(one.col - other.col)


def _least_offset(world: World, routes: Routes) -> Route:
    return min(chain(*routes), key=lambda r: (_offset(world.shark, r[-1]), r[-1]), default=())


def _timed_by_offset(world: World, events: Sequence[Event]) -> World:
    after = reduce(world, events)
    return replace(after, clock=world.clock + _offset(world.shark, after.shark))


def _nine_put_down(world: World) -> World:
    return replace(world, fish=world.fish.set(world.shark, SHARK))


def _leaving_nines(world: World, events: Sequence[Event]) -> World:
    if world.size > SHARK:  # It eats its own nines for ever.
        raise Unpredictable
    return reduce(_nine_put_down(world), events)


def _if_first_in_reach(world: World, routes: Routes) -> Route:
    first = next((cell for cell in world.board if edible(world, cell)), None)
    ends = {route[-1]: route for route in chain(*routes)}
    return min(ends.values(), key=lambda r: (len(r), r[-1])) if first in ends else ()


def _fed_by_size(world: World, events: Sequence[Event]) -> World:
    after = reduce(world, events)
    food = sum(event.size for event in events if isinstance(event, FishEaten))
    return replace(after, meals=world.meals + food) if after.meals else after


def _wrapping(world: World, cell: Cell) -> list[Cell]:
    side, steps = world.board.height, (ahead(cell, way) for way in READING_ORDER)
    cells = (Cell(row % side, col % side) for row, col in steps if max(row, col) < side)
    return [other for other in cells if world.fish[other] <= world.size]


_SEARCHES = [partial(onward, ways=ways) for ways in permutations(READING_ORDER)]
_TIES = "of the nearest fish, the topmost is eaten, and then the leftmost"
_OFFSET = "by row offset plus column offset, although larger fish can force a detour"
_NINE = "where it acts as a wall; a cell that the shark has left is water"
MISTAKES = (
    *(
        _mistake(
            "first-found",
            f"eats the first fish that its search meets, wrong in any order of directions; {_TIES}",
            onward=search,
            choose=_nearest_by(lambda world, cell: ()),
        )
        for search in _SEARCHES
    ),
    _mistake("manhattan", f"times a swim {_OFFSET}", reduce=_timed_by_offset),
    _mistake("manhattan", f"chooses a fish {_OFFSET}", choose=_least_offset),
    _mistake("manhattan", f"measures {_OFFSET}", choose=_least_offset, reduce=_timed_by_offset),
    _mistake("nine-left", f"leaves the 9 on the starting cell, {_NINE}", start=_nine_put_down),
    _mistake("nine-left", f"leaves a 9 behind after each meal, {_NINE}", reduce=_leaving_nines),
    _mistake("counts-meals", "prints the meals, not the seconds", result=lambda w: str(w.eaten)),
    _mistake(
        "gives-up-early",
        "stops when the first edible fish in reading order is out of reach; others may not be",
        choose=_if_first_in_reach,
    ),
    _mistake(
        "column-first",
        f"breaks ties by column before row; {_TIES}",
        choose=_nearest_by(lambda world, cell: (cell.col, cell.row)),
    ),
    _mistake(
        "smaller-first",
        f"prefers the smaller fish; {_TIES}",
        choose=_nearest_by(lambda world, cell: (world.fish[cell], *cell)),
    ),
    *(
        _mistake(
            "row-only",
            f"breaks ties by row, and leaves the column to the order of its search; {_TIES}",
            onward=search,
            choose=_nearest_by(lambda world, cell: (cell.row,)),
        )
        for search in _SEARCHES
    ),
    _mistake(
        "equal-blocks",
        "takes a fish of the shark's own size for a wall; such a fish can be passed",
        onward=lambda world, cell: onward(replace(world, size=world.size - 1), cell),
    ),
    _mistake(
        "eats-equal",
        "eats a fish of the shark's own size; only smaller ones are food",
        edible=lambda world, cell: WATER < world.fish[cell] <= world.size,
    ),
    _mistake(
        "through-larger",
        "swims through larger fish",
        onward=lambda world, cell: list(world.board.neighbours(cell).values()),
    ),
    _mistake(
        "count-not-reset",
        "does not count its meals from 0 again when the shark grows",
        grows=lambda world, meal: world.eaten + 1 == world.size,
    ),
    _mistake(
        "grows-by-size",
        "counts a meal as the fish's size; any fish counts 1",
        grows=lambda world, meal: world.meals + meal.size >= world.size,
        reduce=_fed_by_size,
    ),
    _mistake(
        "size-capped",
        "stops the shark's growth at 6, so that fish of size 6 are never eaten",
        grows=lambda world, meal: world.meals + 1 == world.size < 6,
    ),
    _mistake("wraps", "lets index -1 lead to the far side of the board", onward=_wrapping),
)
