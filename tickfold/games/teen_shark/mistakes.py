"""The catalogue of wrong rules for Teen Shark, those seen in real programs first."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import islice, takewhile
from typing import NoReturn

from tickfold.core.messages import N_, gettext
from tickfold.core.rules.teen_shark import EMPTY, SHARK, Swimmer, World, in_line
from tickfold.core.steps import ahead, veered
from tickfold.events.grid import Cell, Heading
from tickfold.events.teen_shark import Event, FishEaten, FishMoved
from tickfold.games.teen_shark import RULES, Rules
from tickfold.kit.mistakes import Mistake, MistakeIn, Settled, Unpredictable, around
from tickfold.reducers.fold import Fold

mistake = MistakeIn(World, Rules)
Apply = Callable[[World, Event], World]


def _misapplying(name: str, deed: str, wrongly: Callable[[Apply, World, Event], World]) -> Mistake:
    """The search and the game itself both apply each event wrongly."""

    def step(fold: Fold[World, Event], world: World, events: Sequence[Event]) -> World:
        after = world
        for event in events:
            after = wrongly(lambda before, event: fold(before, [event]), after, event)
        return replace(after, time=fold(world, []).time)

    return mistake(name, deed, fold=around(step), reduce=around(step))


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
                score, left = search(RULES.fold(landed, [FishEaten(prey, cell)]))
                best, world = max(best, score), _faced(world, facings)
                if board_too:
                    world = replace(world, grid=left.grid, fish=left.fish)
        return best, world

    raise Settled(search(start)[0])


def _clears_before_target(apply: Apply, world: World, event: Event) -> World:
    """The grid loses a fish that lives on in the table, and the two drift apart."""
    try:
        after = apply(world, event)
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


def _old_cell_kept(apply: Apply, world: World, event: Event) -> World:
    after = apply(world, event)
    return replace(after, grid=after.grid.set(world.shark.cell, SHARK))


def _faced(world: World, facings: dict[int, Heading]) -> World:
    turned = {n: Swimmer(world.fish[n].cell, way) for n, way in facings.items() if n in world.fish}
    return replace(world, fish=world.fish.update(turned))


def _turn_forgotten(apply: Apply, world: World, event: Event) -> World:
    if isinstance(event, FishMoved):
        event = replace(event, facing=world.fish[event.fish].facing)
    return apply(world, event)


def _facings_stay(apply: Apply, world: World, event: Event) -> World:
    after = apply(world, event)
    if isinstance(event, FishMoved) and (other := event.displaced):
        return _faced(after, {event.fish: world.fish[other].facing, other: event.facing})
    return after


def _as_far_as(reach: int) -> Callable[[World], Iterable[Cell]]:
    return around(lambda in_line, world: islice(in_line(world), reach))


def _giving_up(tries: int) -> Callable[[Heading], Iterable[Heading]]:
    return around(lambda ways, facing: islice(ways(facing), tries))


def catalogue() -> Iterator[Mistake]:
    deed = N_("lets one branch of its search change the board of the next; each needs a deep copy")
    yield mistake("board-shared", deed, start=partial(_without_copies, True))
    deed = N_("restores the board after a branch of its search, but not the fish's facings")
    yield mistake("facings-shared", deed, start=partial(_without_copies, False))
    deed = N_("clears the cell just before a jump's target, not the cell that the shark left")
    yield _misapplying("wrong-cell-cleared", deed, _clears_before_target)
    deed = N_("keeps fish off empty cells, as if they held the shark")
    empty_too = around(lambda blocked, w, cell: blocked(w, cell) or w.grid[cell] == EMPTY)
    yield mistake("avoids-empty", deed, blocked=empty_too)
    deed = N_("never clears the cell that the shark left, so fish avoid it")
    yield _misapplying("old-cell-blocks", deed, _old_cell_kept)
    deed = N_("tries only the next cell; the shark may jump 1, 2 or 3 cells")
    yield mistake("short-jumps", deed, in_line=_as_far_as(1))
    deed = N_("tries jumps of 1 and 2; the shark may jump 1, 2 or 3 cells")
    yield mistake("short-jumps", deed, in_line=_as_far_as(2))
    deed = N_("looks no further than the first empty cell; the shark jumps over those")
    up_to_a_gap = around(lambda in_line, world: takewhile(world.grid.__getitem__, in_line(world)))
    yield mistake("stops-at-gap", deed, in_line=up_to_a_gap)
    deed = N_("always eats the highest number in line; a lower one may lead to more")
    yield mistake("greedy", deed, worth=lambda rules, world: world.score)
    deed = N_("turns a blocked fish clockwise; a fish turns anticlockwise")
    yield mistake("clockwise", deed, ways=lambda facing: (veered(facing, n) for n in range(8)))
    deed = N_("does not keep a fish's facing after it turns")
    yield _misapplying("turn-forgotten", deed, _turn_forgotten)
    deed = N_("swaps two fish's numbers but leaves their facings behind")
    yield _misapplying("facings-stay", deed, _facings_stay)
    deed = N_("tries only {tries} directions for a fish; in a corner it may need 7")
    for n in 4, 5, 6:
        yield mistake("gives-up-turning", gettext(deed, tries=n), ways=_giving_up(n))
    deed = N_("moves the fish in the order of their cells; they move by rising number")
    yield mistake(
        "board-order", deed, order=lambda world: sorted(world.fish, key=world.fish.__getitem__)
    )
    deed = N_("never moves fish 16")
    all_but_16 = around(lambda order, world: (number for number in order(world) if number < 16))
    yield mistake("fish-16-still", deed, order=all_but_16)
    deed = N_(
        "notes a best score only after a jump; a shark that cannot jump has still eaten a fish"
    )
    yield mistake(
        "best-after-jump", deed, result=lambda world: str(world.score if world.time > 1 else 0)
    )
