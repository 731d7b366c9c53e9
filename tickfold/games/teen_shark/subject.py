"""What the checker knows of Teen Shark. Every valid input is within the contest's limits."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cache

from tickfold.core.rules.teen_shark import BOARD, CODES, CORNER, Swimmer, World, new_world, school
from tickfold.events.grid import Heading
from tickfold.games.teen_shark import TEEN_SHARK, generate
from tickfold.games.teen_shark.mistakes import MISTAKES
from tickfold.kit.followed import on_cells, piece_codes
from tickfold.kit.subject import Subject, inputs_in
from tickfold.replay.run import last_world, run

_IN_ORDER = dict(enumerate(BOARD, start=1))


@cache  # It takes a search.
def _size(start: World) -> tuple[int, ...]:
    """All inputs are as long. The simplest has a short game, and its fish in order, facing up."""
    fish = school(start)
    turned = sum(facing != Heading.UP for _, facing in fish.values())
    strays = sum(fish[number].cell != cell for number, cell in _IN_ORDER.items())
    return last_world(start, run(TEEN_SHARK, start)).time, turned, strays


def _one_faces_up(start: World) -> Iterator[World]:
    fish = school(start)
    for number, (cell, facing) in sorted(fish.items()):
        if facing != Heading.UP:
            yield new_world(fish | {number: Swimmer(cell, Heading.UP)})


def _one_in_order(start: World) -> Iterator[World]:
    fish = school(start)
    numbers = {cell: number for number, (cell, _) in fish.items()}
    for number, cell in _IN_ORDER.items():
        if (other := numbers[cell]) != number:
            yield new_world(fish | {number: fish[other], other: fish[number]})


def _small_inputs() -> Iterator[World]:
    """Now and then the shark faces the edge from the start."""
    for seed in range(150):
        start = generate(seed)
        yield start if seed % 10 else replace(start, shark=Swimmer(CORNER, Heading.UP))


SUBJECT: Subject[World] = Subject(
    seconds=1,
    memory_mb=512,
    extra_time=False,
    edge_cases=lambda: inputs_in(__package__),
    small_inputs=_small_inputs,
    size=_size,
    shrinkers=(_one_faces_up, _one_in_order),
    mistakes=MISTAKES,
    followables=(
        on_cells(
            "the fish",
            lambda w: w.grid.items(),
            range(1, len(BOARD) + 1),
            numbered=True,
            searched=True,
        ),
        piece_codes(
            "the fish's facings",
            lambda w: ((n, f.cell, CODES.index(f.facing) + 1) for n, f in w.fish.items()),
            searched=True,
        ),
    ),
)
