"""The catalogue of wrong rules for Baby Shark, those seen in real programs first."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import chain, permutations

from tickfold.core.messages import N_
from tickfold.core.routes import Route
from tickfold.core.rules.baby_shark import READING_ORDER, SHARK, WATER, Routes, Rules, World, edible
from tickfold.core.steps import ahead, distance
from tickfold.events.baby_shark import Event, FishEaten
from tickfold.events.grid import Cell, Direction
from tickfold.kit.mistakes import Mistake, MistakeIn, Unpredictable, around
from tickfold.reducers.fold import Fold

mistake = MistakeIn(World, Rules)

Ways = tuple[Direction, ...]
Onward = Callable[[World, Cell, Ways], list[Cell]]
Nearest = Callable[[World, Routes], list[Route]]
Choose = Callable[[World, list[Route]], Route]
Grows = Callable[[World, FishEaten], bool]


def _ties_by(key: Callable[[Cell], tuple[int, ...]]) -> Choose:
    return lambda world, nearest: min(nearest, key=lambda route: key(route[-1]))


def _by_the_cell_before(world: World, nearest: list[Route]) -> Route:
    best, *others = nearest
    for route in others:
        if (world.shark, *route)[-2] < best[-1]:
            best = route
    return best


def _least(routes: list[Route], key: Callable[[Cell], int]) -> list[Route]:
    least = min((key(route[-1]) for route in routes), default=0)
    return [route for route in routes if key(route[-1]) == least]


def _least_offset(world: World, routes: Routes) -> list[Route]:
    return _least([*chain(*routes)], partial(distance, world.shark))


def _smallest(choose: Choose, world: World, nearest: list[Route]) -> Route:
    return choose(world, _least(nearest, world.fish.__getitem__))


def _timed_by_offset(reduce: Fold[World, Event], world: World, events: Sequence[Event]) -> World:
    after = reduce(world, events)
    return replace(after, clock=world.clock + distance(world.shark, after.shark))


def _nine_put_down(world: World) -> World:
    return replace(world, fish=world.fish.set(world.shark, SHARK))


def _leaving_nines(reduce: Fold[World, Event], world: World, events: Sequence[Event]) -> World:
    if world.size > SHARK:  # It eats its own nines for ever.
        raise Unpredictable
    return reduce(_nine_put_down(world), events)


def _if_first_in_reach(nearest: Nearest, world: World, routes: Routes) -> list[Route]:
    first, rings = next((cell for cell in world.board if edible(world, cell)), None), list(routes)
    return nearest(world, iter(rings)) if any(r[-1] == first for r in chain(*rings)) else []


def _fed_by_size(reduce: Fold[World, Event], world: World, events: Sequence[Event]) -> World:
    after = reduce(world, events)
    food = sum(event.size for event in events if isinstance(event, FishEaten))
    return replace(after, meals=world.meals + food) if after.meals else after


def _count_kept(grows: Grows, world: World, meal: FishEaten) -> bool:
    """Once it has grown, the count is always one meal short of its size."""
    return grows(replace(world, meals=world.size - 1) if world.size > 2 else world, meal)


def _shunning_equals(onward: Onward, world: World, cell: Cell, ways: Ways) -> list[Cell]:
    return [to for to in onward(world, cell, ways) if world.fish[to] != world.size]


def _through_larger(onward: Onward, world: World, cell: Cell, ways: Ways) -> list[Cell]:
    larger = [to for to in world.board.neighbours(cell).values() if world.fish[to] > world.size]
    return onward(world, cell, ways) + larger


def _wrapping(world: World, cell: Cell, ways: Ways) -> list[Cell]:
    side, steps = world.board.height, (ahead(cell, way) for way in ways)
    cells = (Cell(row % side, col % side) for row, col in steps if max(row, col) < side)
    return [other for other in cells if world.fish[other] <= world.size]


def catalogue() -> Iterator[Mistake]:
    deed = N_(
        "eats the first fish that its search meets, wrong in any order of directions; of the "
        "nearest fish, the topmost is eaten, and then the leftmost"
    )
    for ways in permutations(READING_ORDER):
        yield mistake("first-found", deed, ways=ways, choose=_ties_by(lambda cell: ()))
    deed = N_(
        "times a swim by row offset plus column offset, although larger fish can force a detour"
    )
    yield mistake("manhattan", deed, reduce=around(_timed_by_offset))
    deed = N_(
        "chooses a fish by row offset plus column offset, although larger fish can force a detour"
    )
    yield mistake("manhattan", deed, nearest=_least_offset)
    deed = N_("measures by row offset plus column offset, although larger fish can force a detour")
    yield mistake("manhattan", deed, nearest=_least_offset, reduce=around(_timed_by_offset))
    deed = N_(
        "leaves the 9 on the starting cell, where it acts as a wall; a cell that the shark has "
        "left is water"
    )
    yield mistake("nine-left", deed, start=_nine_put_down)
    deed = N_(
        "leaves a 9 behind after each meal, where it acts as a wall; a cell that the shark has "
        "left is water"
    )
    yield mistake("nine-left", deed, reduce=around(_leaving_nines))
    deed = N_("prints the meals, not the seconds")
    yield mistake("counts-meals", deed, result=lambda w: str(w.time))
    deed = N_(
        "stops when the first edible fish in reading order is out of reach; others may not be"
    )
    yield mistake("gives-up-early", deed, nearest=around(_if_first_in_reach))
    deed = N_(
        "breaks ties by column before row; of the nearest fish, the topmost is eaten, and then the "
        "leftmost"
    )
    leftmost = _ties_by(lambda cell: (cell.col, cell.row))
    yield mistake("column-first", deed, choose=leftmost)
    deed = N_(
        "prefers the smaller fish; of the nearest fish, the topmost is eaten, and then the leftmost"
    )
    yield mistake("smaller-first", deed, choose=around(_smallest))
    deed = N_(
        "leaves a tie within one row to the order of its search; of the nearest fish, the topmost "
        "is eaten, and then the leftmost"
    )
    for ways in permutations(READING_ORDER):
        topmost = _ties_by(lambda cell: (cell.row,))
        yield mistake("row-only", deed, ways=ways, choose=topmost)
    deed = N_(
        "breaks ties by the cell that its search comes from, not by the cell of the fish that it "
        "finds; of the nearest fish, the topmost is eaten, and then the leftmost"
    )
    for ways in permutations(READING_ORDER):
        yield mistake("cell-before", deed, ways=ways, choose=_by_the_cell_before)
    deed = N_("takes a fish of the shark's own size for a wall; such a fish can be passed")
    yield mistake("equal-blocks", deed, onward=around(_shunning_equals))
    deed = N_("eats a fish of the shark's own size; only smaller ones are food")
    yield mistake(
        "eats-equal", deed, edible=lambda world, cell: WATER < world.fish[cell] <= world.size
    )
    yield mistake("through-larger", N_("swims through larger fish"), onward=around(_through_larger))
    deed = N_("does not count its meals from 0 again when the shark grows")
    yield mistake("count-not-reset", deed, grows=around(_count_kept))
    deed = N_("counts a meal as the fish's size; any fish counts 1")
    yield mistake(
        "grows-by-size",
        deed,
        grows=lambda world, meal: world.meals + meal.size >= world.size,
        reduce=around(_fed_by_size),
    )
    deed = N_("stops the shark's growth at 6, so that fish of size 6 are never eaten")
    up_to_6 = around(lambda grows, world, meal: grows(world, meal) and world.size < 6)
    yield mistake("size-capped", deed, grows=up_to_6)
    yield mistake("wraps", N_("lets index -1 lead to the far side of the board"), onward=_wrapping)
