"""The catalogue of wrong rules for Teen Shark, those seen in real programs first."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import partial
from itertools import islice, takewhile
from typing import NoReturn

from tickfold.core.rules.teen_shark import EMPTY, SHARK, Swimmer, World, blocked, in_line
from tickfold.core.steps import ahead, veered
from tickfold.events.grid import Cell, Heading
from tickfold.events.teen_shark import Event, FishEaten, FishMoved
from tickfold.games.teen_shark import RULES
from tickfold.kit.mistakes import Mistake, Settled, Unpredictable
from tickfold.reducers.teen_shark import reduce


def _misapplying(name: str, deed: str, wrongly: Callable[[World, Event], World]) -> Mistake:
    def apply(world: World, events: Sequence[Event]) -> World:
        for event in events:
            world = wrongly(world, event)
        return world

    return Mistake(name, deed, apply=apply, reduce=apply)


def _without_copies(board_too: bool, start: World) -> NoReturn:
    """A depth-first search in which one branch's facings, or all its fish, reach the next."""
    facings: dict[int, Heading] = {}

    def search(world: World) -> tuple[int, World]:
        _, world = RULES.fish_phase(world)
        facings.update((number, fish.facing) for number, fish in world.fish.items())
        best, world = world.score, replace(world, grid=world.grid.set(world.shark.cell, EMPTY))
        for cell in in_line(world):
            if prey := world.grid[cell]:
                # From the prey's own cell, as a fish may since have taken the shark's.
                landed = replace(world, shark=world.fish[prey])
                score, left = search(reduce(landed, [FishEaten(prey, cell)]))
                best, world = max(best, score), _faced(world, facings)
                if board_too:
                    world = replace(world, grid=left.grid, fish=left.fish)
        return best, world

    raise Settled(search(start)[0])


def _clears_before_target(world: World, event: Event) -> World:
    """The grid loses a fish that lives on in the table, and the two drift apart."""
    try:
        after = reduce(world, [event])
    except KeyError:  # The grid still shows a fish that was eaten.
        raise Unpredictable from None
    match event:
        case FishEaten(_, cell):
            before_target = ahead(cell, veered(world.shark.facing, 4))
            return replace(after, grid=world.grid.update({before_target: EMPTY, cell: SHARK}))
        case FishMoved(number, cell, facing, displaced) if displaced:
            fish = after.fish.set(number, Swimmer(world.fish[displaced].cell, facing))
            grid = after.grid.set(cell, world.grid[world.fish[number].cell])
            return replace(after, fish=fish, grid=grid)
    return after


def _old_cell_kept(world: World, event: Event) -> World:
    after = reduce(world, [event])
    return replace(after, grid=after.grid.set(world.shark.cell, SHARK))


def _faced(world: World, facings: dict[int, Heading]) -> World:
    turned = {n: Swimmer(world.fish[n].cell, way) for n, way in facings.items() if n in world.fish}
    return replace(world, fish=world.fish.update(turned))


def _turn_forgotten(world: World, event: Event) -> World:
    if isinstance(event, FishMoved):
        event = replace(event, facing=world.fish[event.fish].facing)
    return reduce(world, [event])


def _facings_stay(world: World, event: Event) -> World:
    after = reduce(world, [event])
    if isinstance(event, FishMoved) and (other := event.displaced):
        return _faced(after, {event.fish: world.fish[other].facing, other: event.facing})
    return after


def _as_far_as(reach: int, world: World) -> Iterable[Cell]:
    return islice(in_line(world), reach)


_REACH = "the shark may jump 1, 2 or 3 cells"
MISTAKES = (
    Mistake(
        "board-shared",
        "lets one branch of its search change the board of the next; each needs a deep copy",
        start=partial(_without_copies, True),
    ),
    Mistake(
        "facings-shared",
        "restores the board after a branch of its search, but not the fish's facings",
        start=partial(_without_copies, False),
    ),
    _misapplying(
        "wrong-cell-cleared",
        "clears the cell just before a jump's target, not the cell that the shark left",
        _clears_before_target,
    ),
    Mistake(
        "avoids-empty",
        "keeps fish off empty cells, as if they held the shark",
        blocked=lambda world, cell: blocked(world, cell) or world.grid[cell] == EMPTY,
    ),
    _misapplying(
        "old-cell-blocks",
        "never clears the cell that the shark left, so fish avoid it",
        _old_cell_kept,
    ),
    Mistake("short-jumps", f"tries only the next cell; {_REACH}", in_line=partial(_as_far_as, 1)),
    Mistake("short-jumps", f"tries jumps of 1 and 2; {_REACH}", in_line=partial(_as_far_as, 2)),
    Mistake(
        "stops-at-gap",
        "looks no further than the first empty cell; the shark jumps over those",
        in_line=lambda world: takewhile(world.grid.__getitem__, in_line(world)),
    ),
    Mistake(
        "greedy",
        "always eats the highest number in line; a lower one may lead to more",
        worth=lambda rules, world: world.score,
    ),
    Mistake(
        "clockwise", "turns a blocked fish clockwise; a fish turns anticlockwise", turns=range(8)
    ),
    _misapplying("turn-forgotten", "does not keep a fish's facing after it turns", _turn_forgotten),
    _misapplying(
        "facings-stay", "swaps two fish's numbers but leaves their facings behind", _facings_stay
    ),
    *(
        Mistake(
            "gives-up-turning",
            f"tries only {tries} directions for a fish; in a corner it may need 7",
            turns=range(0, -tries, -1),
        )
        for tries in (4, 5, 6)
    ),
    Mistake(
        "board-order",
        "moves the fish in the order of their cells; they move by rising number",
        order=lambda world: sorted(world.fish, key=world.fish.__getitem__),
    ),
    Mistake(
        "fish-16-still",
        "never moves fish 16",
        order=lambda world: sorted(number for number in world.fish if number < 16),
    ),
    Mistake(
        "best-after-jump",
        "notes a best score only after a jump; a shark that cannot jump has still eaten a fish",
        result=lambda world: str(world.score if world.time > 1 else 0),
    ),
)
