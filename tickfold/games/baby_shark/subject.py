"""What the checker knows of Baby Shark."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import cycle, product

from tickfold.core.grid import Board, Grid
from tickfold.core.rules.baby_shark import LARGEST_FISH, WATER, World, unparse
from tickfold.events.grid import Cell
from tickfold.games.baby_shark import generate
from tickfold.games.baby_shark.mistakes import MISTAKES
from tickfold.kit.followed import on_cells, single_number, single_place
from tickfold.kit.shrinking import clearing, cropping, halvings
from tickfold.kit.subject import Subject, inputs_in, within

_FORK = (0, 0, 0, 0, 0), (0, 6, 0, 0, 0), (1, 6, 0, 6, 1), (0, 0, 0, 6, 0), (0, 0, 0, 0, 0)
"""From the middle, the way up leads to the right fish and the way down to the left."""


def _edge_cases() -> dict[str, str]:
    cases, corner = inputs_in(__package__), Cell(19, 19)
    for size in range(2, LARGEST_FISH + 1):  # Some programs keep a list for each size.
        sea = Grid.filled(Board(20, 20), size).set(corner, WATER)
        cases[f"399-fish-of-size-{size}"] = unparse(World(0, sea, corner))
    return cases


def _small_inputs() -> Iterator[World]:
    """Forks first: chance seldom makes a tie that every order of directions gets wrong."""
    for row, col, rows in product((0, 4), (0, 1, 3, 4), (_FORK, _FORK[::-1])):
        yield World(0, Grid.of(rows).set(Cell(row, col), 2), Cell(2, 2))
    yield from (generate(seed, side=side) for seed, side in enumerate(cycle((3, 4, 2, 5, 7, 4))))


def _smaller_fish(start: World) -> Iterator[World]:
    for cell, size in start.fish.items():
        for cut in halvings(size - 1):
            yield replace(start, fish=start.fish.set(cell, size - cut))


SUBJECT: Subject[World] = Subject(
    beyond_limits=within(N=(lambda start: start.board.height, 20)),
    seconds=2,
    memory_mb=512,
    edge_cases=_edge_cases,
    small_inputs=_small_inputs,
    size=lambda start: (len(start.board), len(start.fish.where()), sum(start.fish.values)),
    shrinkers=(cropping(), clearing("fish", WATER), _smaller_fish),
    mistakes=MISTAKES,
    followables=(
        single_place("the shark", lambda world: world.shark),
        on_cells("the fish", lambda world: world.fish.items(), range(1, LARGEST_FISH + 1)),
        single_number("the shark's size", lambda world: world.size),
        single_number("the meals since it last grew", lambda world: world.meals),
        single_number("the seconds swum", lambda world: world.clock, decisive=True),
    ),
)
