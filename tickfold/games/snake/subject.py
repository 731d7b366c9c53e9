"""What the checker knows of Snake."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import count, cycle

from pyrsistent import pmap

from tickfold.core.dice import Dice, Roller
from tickfold.core.rules.snake import BODY, CONTEST_TICKS, FREE, OBSTACLE, World
from tickfold.events.snake import Turn
from tickfold.games.snake import SNAKE
from tickfold.games.snake.mistakes import MISTAKES
from tickfold.kit.followed import marked_cells, single_place
from tickfold.kit.shrinking import clearing, cropping, dropping, halvings
from tickfold.kit.subject import Subject, inputs_in

_LONGEST_SIDE = 50
_SMALL_SIDES = (3, 4, 3, 5, 7)


def _beyond_limits(start: World) -> str | None:
    if max(start.height, start.width) > _LONGEST_SIDE:
        return f"H, W <= {_LONGEST_SIDE}"
    if not start.turns:
        return "at least one turn"
    if min(start.turns) < 1 or max(start.turns) >= CONTEST_TICKS:
        return f"turns at times 1 to {CONTEST_TICKS - 1}"
    return None


def _small_inputs() -> Iterator[World]:
    """Steered games, half of them with a careless turn or two added."""
    roller = Roller(Dice(0))
    for seed, longest in zip(count(), cycle(_SMALL_SIDES)):
        height, width = roller.between(2, longest), roller.between(1, longest)
        start = SNAKE.generate(
            seed, height=height, width=width, steps=roller.between(2, 3 * longest)
        )
        careless = {
            roller.between(1, 2 * longest): roller.pick(list(Turn))
            for _ in range(roller.pick((0, 0, 1, 2)))
        }
        yield replace(start, turns=pmap({**careless, **start.turns}))


def _earlier_turns(start: World) -> Iterator[World]:
    """Shortens one straight stretch, and brings every later turn forward with it."""
    times = sorted(start.turns)
    for previous, time in zip([0, *times], times, strict=False):
        for cut in halvings(time - previous - 1):
            turns = {t - cut if t >= time else t: turn for t, turn in start.turns.items()}
            yield replace(start, turns=pmap(turns))


def _size(start: World) -> tuple[int, ...]:
    return len(start.board), len(start.turns), start.grid.values.count(OBSTACLE), sum(start.turns)


SUBJECT: Subject[World] = Subject(
    beyond_limits=_beyond_limits,
    memory_mb=512,
    edge_cases=lambda: inputs_in(__package__),
    small_inputs=_small_inputs,
    size=_size,
    shrinkers=(
        cropping(cols=False),
        cropping(rows=False),
        clearing("grid", FREE, keep=BODY),
        dropping("turns"),
        _earlier_turns,
    ),
    mistakes=MISTAKES,
    followables=(
        marked_cells("the snake", lambda world: world.body, decisive=True),
        single_place("the head", lambda world: world.body[-1]),
    ),
)
