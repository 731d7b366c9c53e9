"""Adult Shark's limits, small inputs and ways to shrink one."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import count, cycle, islice, product

from tickfold.core.grid import on_board
from tickfold.core.shark.world import Shark, World, new_world
from tickfold.events.grid import Cell
from tickfold.games.shark import SHARK
from tickfold.games.shark.mistakes import MISTAKES
from tickfold.games.shark.readings import readings
from tickfold.kit.subject import Subject, gaps, halvings
from tickfold.replay.run import last_world, run

_LONGEST_SIDE, _LONGEST_LIFE = 20, 1000
_SHORT_GAME = 60
_SIDES_AND_SHARKS = ((3, 2), (3, 4), (4, 3), (3, 3), (4, 5), (3, 5), (4, 4), (5, 5), (4, 8))
_LIVES = (2, 3, 5, 4, 1, 6, 3, 8, 4, 12)


def _beyond_limits(start: World) -> str | None:
    if start.side > _LONGEST_SIDE:
        return f"N <= {_LONGEST_SIDE}"
    return f"k <= {_LONGEST_LIFE}" if start.life > _LONGEST_LIFE else None


def _small_inputs() -> Iterator[World]:
    """Games that end soon. An answer of -1 says little, as most mistakes leave it alone."""
    for seed, (side, sharks), life in zip(count(), cycle(_SIDES_AND_SHARKS), cycle(_LIVES)):
        start = SHARK.generate(seed, side=side, sharks=sharks, life=life)
        if SHARK.ending(last_world(start, islice(run(SHARK, start), _SHORT_GAME))):
            yield start


def _fewer_sharks(start: World) -> Iterator[World]:
    for gap in gaps(len(start.sharks)):
        kept = (shark for index, shark in enumerate(start.sharks) if index not in gap)
        yield _rebuilt(start, start.side, kept)


def _smaller_board(start: World) -> Iterator[World]:
    for cut in halvings(start.side - 2):
        side = start.side - cut
        for top, left in product((0, cut), repeat=2):
            moved = (
                replace(shark, cell=Cell(shark.cell.row - top, shark.cell.col - left))
                for shark in start.sharks
            )
            yield _rebuilt(start, side, (s for s in moved if on_board(s.cell, side, side)))


def _shorter_life(start: World) -> Iterator[World]:
    for cut in halvings(start.life - 1):
        yield new_world(start.side, start.life - cut, start.sharks, start.priorities)


def _rebuilt(start: World, side: int, sharks: Iterable[Shark]) -> World:
    """A start with only these sharks, numbered afresh in the same order."""
    kept = list(sharks)
    numbered = [replace(shark, number=number) for number, shark in enumerate(kept, start=1)]
    return new_world(side, start.life, numbered, [start.priorities[s.number - 1] for s in kept])


SUBJECT: Subject[World] = Subject(
    game=SHARK,
    suite="tickfold.games.shark",
    beyond_limits=_beyond_limits,
    small_inputs=_small_inputs,
    size=lambda start: (start.side, len(start.sharks), start.life),
    shrinkers=(_fewer_sharks, _smaller_board, _shorter_life),
    mistakes=MISTAKES,
    readings=readings,
)
