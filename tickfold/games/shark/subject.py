"""What the checker knows of Adult Shark."""

from collections.abc import Iterator
from itertools import count, cycle, islice

from tickfold.core.rules.shark.world import World
from tickfold.core.steps import WAYS
from tickfold.events.grid import Cell
from tickfold.games.shark import SHARK
from tickfold.games.shark.mistakes import MISTAKES
from tickfold.kit.followed import on_cells, piece_codes
from tickfold.kit.shrinking import cropping, dropping, lowering
from tickfold.kit.subject import Subject, inputs_in, within
from tickfold.replay.run import last_world, run

_SHORT_GAME = 60
_NUMBERS = range(1, 401)
_SIDES_AND_SHARKS = ((3, 2), (3, 4), (4, 3), (3, 3), (4, 5), (3, 5), (4, 4), (5, 5), (4, 8))
_LIVES = (2, 3, 5, 4, 1, 6, 3, 8, 4, 12)


def _small_inputs() -> Iterator[World]:
    """Games that end soon. An answer of -1 says little, as most mistakes leave it alone."""
    for seed, (side, sharks), life in zip(count(), cycle(_SIDES_AND_SHARKS), cycle(_LIVES)):
        start = SHARK.generate(seed, side=side, sharks=sharks, life=life)
        if SHARK.ending(last_world(start, islice(run(SHARK, start), _SHORT_GAME))):
            yield start


def _scents(world: World) -> dict[Cell, tuple[int, int]]:
    owners, expiries = world.scents.owners, world.scents.expiries
    return {cell: (owners[cell], expiries[cell] - world.time) for cell in owners.where()}


SUBJECT: Subject[World] = Subject(
    beyond_limits=within(N=(lambda start: start.side, 20), k=(lambda start: start.life, 1000)),
    seconds=1,
    memory_mb=512,
    edge_cases=lambda: inputs_in(__package__),
    small_inputs=_small_inputs,
    size=lambda start: (start.side, len(start.sharks), start.life),
    shrinkers=(dropping("arrivals"), cropping(), lowering("life")),
    mistakes=MISTAKES,
    followables=(
        on_cells(
            "the sharks",
            lambda w: ((s.cell, s.number) for s in w.sharks),
            _NUMBERS,
            numbered=True,
            decisive=True,
        ),
        piece_codes(
            "the sharks' facings",
            lambda w: ((s.number, s.cell, WAYS.index(s.facing) + 1) for s in w.sharks),
        ),
        on_cells("the scents' owners", lambda w: w.scents.owners.items(), _NUMBERS, numbered=True),
        on_cells(
            "the scents' lives",
            lambda w: ((cell, life) for cell, (_, life) in _scents(w).items()),
            decisive=True,  # The freshest are where the sharks are.
        ),
    ),
)
