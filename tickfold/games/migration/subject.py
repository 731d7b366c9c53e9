"""What the checker knows of Population Migration."""

from itertools import count, islice

from tickfold.core.grid import Grid
from tickfold.core.rules.migration import MOST, World, unparse
from tickfold.events.grid import Cell
from tickfold.games.migration import MIGRATION, generate
from tickfold.games.migration.mistakes import MISTAKES, MOST_DAYS
from tickfold.kit.followed import on_cells
from tickfold.kit.shrinking import clearing, cropping, lowering
from tickfold.kit.subject import Subject, inputs_in, within
from tickfold.kit.thinning import thinning
from tickfold.replay.run import last_world, run


def _days(start: World) -> int:
    """Only playing tells how long a game is. One day too many is enough to know."""
    return last_world(start, islice(run(MIGRATION, start), MOST_DAYS + 1)).days


def _edge_cases() -> dict[str, str]:
    chequers = Grid.of([[(row + col) % 2 for col in range(50)] for row in range(50)])
    pairs = Grid.of([[(2 * row + col) % 4 * 3 // 2 for col in range(50)] for row in range(50)])
    # The 97 joins in on day 2 only if the others' total was right.
    witnessed = chequers.map(lambda odd: 98 + 2 * odd).set(Cell(49, 49), 97)
    largest = {
        "one-union-of-2500": World(0, 1, 1, chequers.map(lambda odd: 99 + odd)),
        "large-total-decides-day-2": World(0, 2, 2, witnessed),
        "1250-unions": World(0, 1, 1, pairs),
        "random-50x50": generate(0, side=50),
    }
    return inputs_in(__package__) | {name: unparse(start) for name, start in largest.items()}


SUBJECT: Subject[World] = Subject(
    beyond_limits=within(
        N=(lambda start: start.board.height, 50),
        R=(lambda start: start.high, 100),
        population=(lambda start: max(start.people.values), 100),
        days=(_days, MOST_DAYS),
    ),
    seconds=2,
    memory_mb=512,
    patience=40,
    edge_cases=_edge_cases,
    small_inputs=lambda: (generate(seed, side=2 + seed % 4) for seed in count()),
    size=lambda w: (len(w.board), sum(w.people.values), w.low + w.high),
    shrinkers=(
        cropping(),
        clearing("people", 0),
        thinning("people"),
        lowering("low"),
        lowering("high"),
    ),
    mistakes=MISTAKES,
    followables=(
        on_cells("the populations", lambda w: w.people.items(), range(MOST + 1), decisive=True),
    ),
)
